package designviews

import (
	"strings"

	"tris/display/scene"
	"tris/ui/internal/teach/lesson"
	"tris/ui/internal/text"
	"tris/ui/internal/view/kit"
)

// AllPasses is the page once the last pass has been made.
func AllPasses(p *kit.Pen) lesson.FewestStep {
	return lesson.FewestStep{Pass: newFewestPage(p).Passes()}
}

// DrawFewestExcerpt draws as much as the window shows.
func DrawFewestExcerpt(p *kit.Pen, r scene.Rect) { newFewestPage(p).draw(r) }

func drawFewest(p *kit.Pen, r scene.Rect) {
	f := newFewestPage(p)
	f.whole = p.Paper
	f.draw(r)
}

// drawWholeWorking grows the picture, to hold every row, pair and partition or maximal class.
func (f fewestPage) drawWholeWorking(body scene.Rect) {
	p := f.p
	f.drawWholeStaircase(body, f.stateRows())
	below := scene.Rc(body.X, p.Extent().Bottom()+kit.Margin, body.W, 0)
	switch {
	case p.Missing != nil || f.trying && !f.finished():
	case !f.Uneven:
		f.drawAllPartitions(below)
	case f.needsCover() && f.finished() && !f.trying:
		if classes, all := f.maximal(); all {
			p.Label(below.Row(0, kit.TitleHeight), p.Say(text.FewestMaximalCount, len(classes)), kit.Bold(kit.TitleSize).At(scene.Left))
			f.drawClasses(below.Row(kit.TitleHeight, 0), classes, false)
		}
	}
}

func (f fewestPage) drawWholeStaircase(body scene.Rect, rows stateRows) {
	const mostStates, leastPair, pairHeight, leastTable, leastStairs = 128, 76, 34, 380, 300
	p, states := f.p, float64(len(f.States))
	if len(f.States) > mostStates {
		p.Missing = text.StaircaseTooLarge.Err(len(f.States), mostStates)
		return
	}
	namesWidth := f.widestName(kit.Bold(kit.TitleSize)) + kit.Gap
	width := namesWidth + (states-1)*max(leastPair, namesWidth) + 1
	stairs := scene.Rc(body.X, body.Y, max(width, body.W-leastTable-2*kit.Margin), max(states*pairHeight+stairNamesHeight, leastStairs))
	f.drawStaircase(stairs)
	p.GrowTo(stairs.Right()+kit.Margin, stairs.Bottom())
	rows.draw(scene.Rc(stairs.Right()+kit.Margin, body.Y, leastTable, stairs.H))
}

func (f fewestPage) drawAllPartitions(r scene.Rect) {
	p, last := f.p, f.step.Pass
	if f.trying {
		last = f.Passes()
	}
	line := r.Row(0, kit.TitleHeight)
	p.Label(line, p.Say(text.FewestPartitions), kit.Muted(kit.TextSize).At(scene.Left))
	for pass := range last + 1 {
		var groups []string
		for _, group := range f.Partition(pass) {
			groups = append(groups, "("+strings.Join(f.names(group), ", ")+")")
		}
		t := kit.Emphasis(kit.TitleSize, pass == last).At(scene.Left)
		for i, words := range t.Wrap(strings.Join(groups, " "), r.W-passLabelWidth) {
			line = line.Row(line.H, t.Height(1))
			label, room := line.CutLeft(passLabelWidth)
			if i == 0 {
				p.Label(label, f.passLabel(pass), t)
			}
			p.Label(room, words, t)
		}
	}
	p.GrowTo(0, line.Bottom()+kit.Margin)
}
