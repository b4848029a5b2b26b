package designviews

import (
	"slices"
	"sync/atomic"

	"tris/display/scene"
	"tris/fsm/automaton"
	"tris/fsm/reduce"
	"tris/ui/internal/machine/own"
	"tris/ui/internal/teach/lesson"
	"tris/ui/internal/teach/task"
	"tris/ui/internal/text"
	"tris/ui/internal/view/kit"
	"tris/ui/internal/view/ownviews"
)

// Fewest finds the equivalent states with an implication table, and merges them.
var Fewest = kit.View{
	Draw:     drawFewest,
	Caption:  func(p *kit.Pen) kit.Caption { return newFewestPage(p).caption() },
	Controls: func(p *kit.Pen) []kit.Button { return TryButton(p, lesson.FewestPage) },
	Tall:     true,
}

// lastReduction is kept because a view is drawn on every frame.
var lastReduction atomic.Pointer[reduced]

type reduced struct {
	*reduce.Reduction
	of *automaton.Table
}

// fewestPage works on the table as it was written, even once the machine is merged.
type fewestPage struct {
	*reduce.Reduction
	p      *kit.Pen
	design own.Design
	step   lesson.FewestStep
	attempt
	crosses task.Crosses
	whole   bool // for a picture, which grows to hold it all
}

func newFewestPage(p *kit.Pen) fewestPage {
	design := designOf(p)
	reduction := lastReduction.Load()
	if reduction == nil || reduction.of != design.Table {
		reduction = &reduced{design.Reduction(), design.Table}
		lastReduction.Store(reduction)
	}
	f := fewestPage{Reduction: reduction.Reduction, p: p, design: design, step: p.Steps.Fewest}
	f.attempt, f.crosses = attemptAt[task.Crosses](p, task.Crossing{})
	return f
}

func (f fewestPage) name(state int) string { return f.Table.States[state].Name }
func (f fewestPage) Fewest() int           { return len(f.Partition(f.Passes())) }
func (f fewestPage) minimal() bool         { return f.Fewest() == len(f.Table.States) }
func (f fewestPage) hasPicked() bool       { return f.step.Picked != reduce.Pair{} }

// finished reports whether all the crosses are on show, by whoever's hand.
func (f fewestPage) finished() bool {
	if f.trying {
		return f.step.Checked && !f.hasPicked()
	}
	return f.step.Pass == f.Passes() || len(f.States) == 1
}

func (f fewestPage) showsResult() bool {
	return f.design.Merge && !f.minimal() && !f.step.Reviewing && !f.trying
}

// liveState is the one that the flip-flops show, or -1.
func (f fewestPage) liveState() int {
	state, known := f.p.State(f.p.C.S)
	if !known {
		return -1
	}
	name := f.p.C.Table.States[state].Name // merging changes the numbers
	return slices.IndexFunc(f.Table.States, func(s automaton.State) bool { return s.Name == name })
}

func (f fewestPage) draw(r scene.Rect) {
	const calloutHeight = 84
	callout, body := r.Inset(kit.Margin, kit.Gap/2).CutTop(calloutHeight)
	_, body = body.CutTop(kit.Gap)
	if f.showsResult() {
		f.drawResult(callout, body)
		return
	}
	heading, words, fill := f.commentary()
	f.p.Callout(callout, fill, heading, words, f.buttons()...)
	f.drawWorking(body)
}

func (f fewestPage) drawWorking(body scene.Rect) {
	const partitionsShare = 0.2
	if f.whole {
		f.drawWholeWorking(body)
		return
	}
	if !f.trying || f.finished() {
		var band scene.Rect
		band, body = body.CutBottom(body.H * partitionsShare)
		f.drawPartitions(band)
		body.H -= kit.Gap / 2
	}
	columns := kit.Columns(body, kit.Margin, kit.Share(2), kit.Share(3))
	f.drawStateTable(columns[0])
	f.drawStaircase(columns[1])
}

func (f fewestPage) buttons() []kit.Button {
	p := f.p
	var buttons []kit.Button
	if !f.trying {
		buttons = append(buttons, kit.Button{Icon: kit.LessIcon, Tip: p.Say(text.FewestPassBack), Action: f.goToPass(f.step.Pass - 1)})
	}
	switch {
	case f.finished() && f.minimal():
		return append(buttons, kit.Button{Label: p.Say(text.FewestMerge)})
	case f.finished() && f.design.Merge:
		return append(buttons, kit.Button{Label: p.Say(text.FewestSeeResult), Action: lesson.FewestStep{}, Chosen: true})
	case f.finished():
		return append(buttons, kit.Button{Label: p.Say(text.FewestMerge), Action: f.merging(true), Chosen: true})
	case f.atStop:
		return nil
	case f.trying:
		return []kit.Button{{Label: p.Say(text.FewestCheck), Action: lesson.CheckTry{Task: task.Crossing{}}, Chosen: true}}
	}
	return append(buttons,
		kit.Button{Label: p.Say(text.FewestNextPass), Action: f.goToPass(f.step.Pass + 1), Chosen: true},
		kit.Button{Icon: kit.RunIcon, Tip: p.Say(text.FewestAllPasses), Action: f.goToPass(f.Passes())})
}

func (f fewestPage) goToPass(pass int) lesson.Action {
	if pass < 0 {
		return nil
	}
	f.step.Pass, f.step.Picked = pass, reduce.Pair{}
	return f.step
}

func (f fewestPage) merging(merge bool) lesson.Action {
	coding := f.design.Coding()
	coding.Merge = merge
	return lesson.Change{Edit: coding}
}

func (f fewestPage) drawResult(callout, body scene.Rect) {
	p := f.p
	buttons := []kit.Button{
		{Label: p.Say(text.FewestSeePasses), Action: lesson.FewestStep{Reviewing: true}},
		{Label: p.Say(text.FewestUnmerge), Action: f.merging(false)},
	}
	p.Callout(callout, scene.HighWash, p.Say(text.FewestMerged, len(f.Table.States), f.Fewest()), f.outcome(), buttons...)
	titles, rooms := body.CutTop(kit.TitleHeight)
	before, after := float64(len(f.Table.States)), float64(f.Fewest())
	shares := []kit.Length{kit.Share(before + after/2), kit.Share(after + before/2)} // the larger gets somewhat more room
	halves := kit.Columns(rooms, 2*kit.Margin, shares...)
	if !ownviews.DrawBeforeAndAfter(p, halves[0], halves[1], f.Table) {
		f.step.Pass = f.Passes()
		f.drawWorking(body)
		return
	}
	heads := kit.Columns(titles, 2*kit.Margin, shares...)
	p.Label(heads[0], p.Say(text.FewestBefore), kit.Muted(kit.TitleSize))
	p.Label(heads[1], p.Say(text.FewestAfter), kit.Bold(kit.TitleSize))
	between := halves[0].Right() + kit.Margin
	p.Line(scene.Rule, 2, scene.Pt(between, body.Y), scene.Pt(between, body.Bottom()))
}
