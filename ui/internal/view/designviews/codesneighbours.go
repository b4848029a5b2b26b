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

// sharedArc tells the first input that takes both states of a pair to one next state, unless every input does.
func sharedArc(p *kit.Pen, pair reduce.Pair) string {
	table := p.C.Table
	sameNext := func(a, b automaton.Arc) bool { return a.Next != automaton.Open && a.Next == b.Next }
	if len(table.Inputs) > 0 && slices.EqualFunc(table.States[pair.A].Arcs, table.States[pair.B].Arcs, sameNext) {
		return p.Say(text.NeighboursAlways)
	}
	for input, arc := range table.States[pair.A].Arcs {
		if !sameNext(arc, table.States[pair.B].Arcs[input]) {
			continue
		}
		if len(table.Inputs) == 0 {
			return p.Say(text.NeighboursGo, table.States[arc.Next].Name)
		}
		return p.Say(text.NeighboursGoWith, p.Names.Input(input), table.States[arc.Next].Name)
	}
	return ""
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
	verdictWidth := t.Width(p.Say(text.NeighboursApart)) + 1
	if fit := max(int(r.H/leastRow), 1); fit < len(pairs) {
		var foot scene.Rect
		foot, r = r.CutBottom(leastRow)
		p.Label(foot, p.Say(text.NeighboursMore, len(pairs)-fit+1), t.In(scene.Muted))
		pairs = pairs[:fit-1]
	}
	r.H = min(r.H, tallestRow*float64(len(pairs)))
	for i, pair := range pairs {
		cells := kit.Columns(r.Cell(i, 1, len(pairs)), kit.Gap, kit.Share(1), kit.Share(3.4), kit.Share(1.4), kit.Fixed(verdictWidth))
		a, b := codes.Of[pair.A], codes.Of[pair.B]
		p.Label(cells[0], table.States[pair.A].Name+", "+table.States[pair.B].Name, kit.Bold(kit.TitleSize).At(scene.Left))
		p.Label(cells[1], sharedArc(p, pair), t)
		p.Label(cells[2], codes.Digits(a)+" "+codes.Digits(b), kit.Mono(kit.ValueSize))
		if adjacent(a, b) {
			p.Label(cells[3], p.Say(text.NeighboursAdjacent), kit.Bold(kit.TextSize).At(scene.Left))
		} else {
			p.Label(cells[3], p.Say(text.NeighboursApart), t.In(scene.Muted))
		}
	}
}
