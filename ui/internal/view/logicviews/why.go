package logicviews

import (
	"slices"

	"tris/circuit/logic"
	"tris/circuit/timeline"
	"tris/display/scene"
	"tris/ui/internal/teach/lesson"
	"tris/ui/internal/text"
	"tris/ui/internal/view/kit"
)

// Why lists the steps from a net back to its first cause: those that hold now
// at the left, and those that held before the edge at the right.
var Why = kit.Panel{Draw: drawWhy, Height: whyHeight, Caption: whyCaption}

const (
	// stepsInColumn is enough on either side of an edge for two levels of gates: a lamp or a function, a bus, and its source.
	stepsInColumn = 3
	eraHeight     = 18
	stepHeight    = 44 // the least, for more steps than those
	roomyWhy      = 200
)

// whyHeight leaves the view all the room that the steps do not need.
func whyHeight(p *kit.Pen, _ float64) float64 {
	const mostSteps = 6
	height := roomyWhy + stepHeight*float64(min(stepRows(p), mostSteps)-stepsInColumn)
	if edgeStep(p) < 0 {
		height -= eraHeight
	}
	return height
}

// stepRows is the length of the longer column. Two steps stand side by side.
func stepRows(p *kit.Pen) int {
	steps, before := len(p.Chain.Steps), edgeStep(p)+1
	switch steps {
	case 0:
		return stepsInColumn
	case 2:
		return 1
	}
	return max(before, steps-before)
}

func drawWhy(p *kit.Pen, r scene.Rect) {
	p.Line(scene.Rule, 1, r.Origin(), scene.Pt(r.Right(), r.Y))
	rows := kit.Rows(r.Inset(kit.Margin, 2), 0, kit.Fixed(kit.ButtonHeight), kit.Share(1))
	// The steps come first for Tab.
	if len(p.Chain.Steps) == 0 {
		p.Paragraph(rows[1], whyWithheld(p), kit.Regular(kit.TextSize))
	} else {
		drawSteps(p, rows[1])
	}
	if p.Paper {
		p.Word(rows[0], whyQuestion(p), kit.Bold(kit.TitleSize))
		return
	}
	head := p.ButtonsAtRight(rows[0].Inset(0, 1), whyButtons(p)...)
	head = p.Word(head, whyQuestion(p), kit.Bold(kit.TitleSize))
	if hint, t := p.Say(text.WhyHint), kit.Muted(kit.LabelSize); t.Width(hint) < head.W {
		p.Word(head, hint, t)
	}
}

func whyButtons(p *kit.Pen) []kit.Button {
	name := p.C.Name(p.Chain.Asked)
	stick := func(value bool) kit.Button {
		fault := logic.Fault{Net: name, Value: value}
		b := kit.Button{Label: p.Say(text.StickAt, logic.Digit(value)), Chosen: slices.Contains(p.C.Faults, fault)}
		if p.Lab.Hunting {
			b.Label = p.Say(text.GuessStuck, logic.Digit(value))
		}
		if !slices.Contains(p.Lab.Wrong, fault) {
			b.Action = lesson.Stick(fault)
		}
		return b
	}
	watch := kit.Button{Label: p.Say(text.Watch), Action: lesson.Watch(name)}
	if slices.Contains(p.Timing.Nets, name) {
		watch.Label = p.Say(text.Unwatch)
	}
	closed := p.View
	closed.Why = ""
	return []kit.Button{stick(false), stick(true), watch, {Icon: kit.CloseIcon, Action: closed, Tip: p.Say(text.Close)}}
}

// edgeStep returns the index of the flip-flop at which the chain goes back through an edge, or -1.
func edgeStep(p *kit.Pen) int {
	return slices.IndexFunc(p.Chain.Steps, func(step timeline.Link) bool { return step.Loaded > 0 && len(step.Causes) > 0 })
}

func drawSteps(p *kit.Pen, r scene.Rect) {
	steps, edge := p.Chain.Steps, edgeStep(p)
	columns := kit.Columns(r, kit.Margin, kit.Share(1), kit.Share(1))
	switch {
	case edge >= 0:
		clock := steps[edge].Loaded
		before := p.Say(text.WhyBefore, clock, p.Names.Given(p.Now.History.Stimulus(clock)))
		drawColumn(p, underEra(p, columns[0], p.Say(text.WhyNow)), 1, steps[:edge+1])
		drawColumn(p, underEra(p, columns[1], before), edge+2, steps[edge+1:])
	case len(steps) == 2:
		drawColumn(p, columns[0], 1, steps[:1])
		drawColumn(p, columns[1], 2, steps[1:])
	default:
		drawColumn(p, r, 1, steps)
	}
}

// underEra heads a column with its side of the edge, and returns the rest.
func underEra(p *kit.Pen, r scene.Rect, title string) scene.Rect {
	heading, rest := r.CutTop(eraHeight)
	p.Label(heading, title, kit.Muted(kit.LabelSize).At(scene.Left))
	return rest
}

// drawColumn draws steps, numbered from the first.
func drawColumn(p *kit.Pen, list scene.Rect, first int, steps []timeline.Link) {
	const widestClaim = 0.4 // of a row
	claims, claimWidth := kit.Bold(kit.MinValueSize).At(scene.Left), 0.0
	if slices.ContainsFunc(steps, p.Outdated) { // "was" is wider than "="
		claims.Size = kit.LabelSize
	}
	for _, step := range steps {
		claimWidth = min(max(claimWidth, claims.Width(shortClaim(p, step))), list.W*widestClaim)
	}
	// Where there are too many, the last row but one stands for all that have no room.
	rows := max(min(len(steps), int(list.H/stepHeight)), min(stepRows(p), stepsInColumn))
	skipped := max(len(steps)-rows, 0)
	for n := range min(len(steps), rows) {
		row, fill, i := list.Cell(n, 1, rows).Inset(0, 1), scene.CauseWash, n
		if n == rows-1 {
			i += skipped
		} else if n == rows-2 && skipped > 0 {
			p.Label(row.Inset(kit.Gap, 0), p.Say(text.WhyStepsBetween, first+i, first+i+skipped), kit.Muted(kit.TextSize).At(scene.Left))
			continue
		}
		step := steps[i]
		if step.Stuck {
			fill = scene.AlarmWash
		}
		p.Box(row, scene.Style{Fill: fill, Radius: kit.Radius})
		parts := kit.Columns(row.Inset(kit.Gap, 0), kit.Gap, kit.Fixed(kit.BadgeSize), kit.Fixed(claimWidth+kit.Gap/2), kit.Share(1))
		p.StepBadge(parts[0].Centre(), first+i)
		p.Label(parts[1], shortClaim(p, step), claims)
		p.Paragraph(parts[2], sentence(reason(p, step)), kit.Regular(reasonSize(row.H)).At(scene.Left))
		p.Offer(kit.Region{Rect: row, Action: p.Inside(blockOf(p.C, step.Net)), Nets: logic.Bus{step.Net}})
	}
}

// reasonSize leaves room in a row for two lines, so that the reasons, long and short, are set alike.
func reasonSize(height float64) float64 {
	if kit.Regular(kit.TextSize).Height(2) <= height {
		return kit.TextSize
	}
	return kit.LabelSize
}

// blockOf is the block that drives a net, or for an input the one that takes it.
func blockOf(c *logic.Circuit, net logic.Net) *logic.Block {
	if c.Gates[net].Kind == logic.Input {
		for _, block := range c.Root.Children {
			if slices.Contains(logic.Nets(block.In), net) {
				return block
			}
		}
	}
	return c.Owner(net)
}
