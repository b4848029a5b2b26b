package designviews

import (
	"math/bits"
	"slices"

	"tris/display/scene"
	"tris/fsm/automaton"
	"tris/fsm/reduce"
	"tris/ui/internal/text"
	"tris/ui/internal/view/kit"
)

// neighbours lists the pairs of states that some input takes to one next state, first those for which most inputs do.
// A machine too large to be coded by hand has none.
func neighbours(table *automaton.Table) (pairs []reduce.Pair) {
	const mostStates = 16
	if len(table.States) > mostStates {
		return nil
	}
	shared := map[reduce.Pair]int{}
	for a, first := range table.States {
		for b := a + 1; b < len(table.States); b++ {
			pair := reduce.Pair{A: a, B: b}
			for input, arc := range first.Arcs {
				if arc.Next != automaton.Open && arc.Next == table.States[b].Arcs[input].Next {
					shared[pair]++
				}
			}
			if shared[pair] > 0 {
				pairs = append(pairs, pair)
			}
		}
	}
	slices.SortStableFunc(pairs, func(x, y reduce.Pair) int { return shared[y] - shared[x] })
	return pairs
}

func adjacent(a, b automaton.Code) bool { return bits.OnesCount64(uint64(a^b)) == 1 }

// drawNeighboursLine is the same advice in a line at the foot, for when the unused codes have its card. It returns the room above.
func drawNeighboursLine(p *kit.Pen, r scene.Rect) scene.Rect {
	const height = 24
	table, codes := p.C.Table, p.C.Codes
	pairs := neighbours(table)
	if pairs == nil || p.Paper {
		return r
	}
	line, above := r.CutBottom(height)
	p.Offer(kit.Region{Rect: line, Tip: p.Say(text.NeighboursRule)})
	advice, t := p.Say(text.NeighboursBrief), kit.Regular(kit.LabelSize).At(scene.Left)
	cell, line := line.CutLeft(min(t.Width(advice)+kit.Margin, line.W))
	p.Label(cell, advice, t)
	for _, pair := range pairs {
		names, bold := table.States[pair.A].Name+", "+table.States[pair.B].Name, kit.Bold(kit.LabelSize).At(scene.Left)
		width := kit.BadgeSize + bold.Width(names) + kit.Gap
		if width > line.W {
			break
		}
		icon := kit.TickIcon
		if !adjacent(codes.Of[pair.A], codes.Of[pair.B]) {
			icon, bold = kit.CloseIcon, bold.In(scene.Muted)
		}
		cell, line = line.CutLeft(width)
		mark, label := cell.CutLeft(kit.BadgeSize)
		p.Icon(icon, mark.Centre(), bold.Ink)
		p.Label(label, names, bold)
	}
	return above
}

// drawNeighbours gives the rule for choosing codes, and says for which pairs of states these codes keep it.
func drawNeighbours(p *kit.Pen, r scene.Rect) {
	const leastRow, tallestRow = 26, 44
	table, codes := p.C.Table, p.C.Codes
	pairs := neighbours(table)
	if pairs == nil {
		p.Paragraph(r, p.Say(text.UnusedNone), kit.Muted(kit.TitleSize))
		return
	}
	t := kit.Regular(kit.TextSize).At(scene.Left)
	rule, r := r.CutTop(t.Height(len(t.Wrap(p.Say(text.NeighboursRule), r.W))) + kit.Gap)
	p.Paragraph(rule, p.Say(text.NeighboursRule), t)
	pairs = pairs[:min(len(pairs), max(int(r.H/leastRow), 0))]
	r.H = min(r.H, tallestRow*float64(len(pairs)))
	for i, pair := range pairs {
		cells := kit.Columns(r.Cell(i, 1, len(pairs)), kit.Gap, kit.Share(3), kit.Share(2), kit.Fixed(kit.BadgeSize), kit.Share(2))
		a, b := codes.Of[pair.A], codes.Of[pair.B]
		p.Label(cells[0], table.States[pair.A].Name+", "+table.States[pair.B].Name, kit.Bold(kit.TitleSize))
		p.Label(cells[1], codes.Digits(a)+" "+codes.Digits(b), kit.Mono(kit.ValueSize))
		if adjacent(a, b) {
			p.Icon(kit.TickIcon, cells[2].Centre(), scene.Plain)
			p.Label(cells[3], p.Say(text.NeighboursAdjacent), t)
		} else {
			p.Label(cells[3], p.Say(text.NeighboursApart), t.In(scene.Muted))
		}
	}
}
