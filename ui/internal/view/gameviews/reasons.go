package gameviews

import (
	"strconv"
	"strings"

	"tris/fsm"
	"tris/ui/internal/text"
	"tris/ui/internal/view/kit"
	"tris/ui/internal/view/logicviews"
)

// statesByMoves groups the states by how many moves the player has made.
func statesByMoves(table fsm.Table) (groups [][]int) {
	for number, state := range table {
		for len(groups) <= len(state.Moves) {
			groups = append(groups, nil)
		}
		groups[len(state.Moves)] = append(groups[len(state.Moves)], number)
	}
	return groups
}

// sumOfStates counts them move by move, as in "1 + 8 + 48 + 32 + 8 = 97".
func sumOfStates(table fsm.Table) string {
	var counts []string
	for _, group := range statesByMoves(table) {
		counts = append(counts, strconv.Itoa(len(group)))
	}
	return strings.Join(counts, " + ") + " = " + strconv.Itoa(len(table))
}

func (n names) WhyStates() string { return n.p.Say(text.WhyStates, sumOfStates(n.p.m.Table)) }

// bitOrder says why F's numbers run against those of S.
func bitOrder(p pen) string {
	last := len(p.m.S) - 1
	return p.Say(text.BitOrder, p.m.Name(p.m.F[last]), p.m.Name(p.m.S[last]))
}

// msfView is any machine's, with that reason in its caption.
func msfView() kit.View {
	view := logicviews.Machine
	view.Caption = func(p *kit.Pen) kit.Caption {
		caption := logicviews.Machine.Caption(p)
		if !p.View.Critical {
			caption.Detail = bitOrder(penOf(p))
		}
		return caption
	}
	return view
}
