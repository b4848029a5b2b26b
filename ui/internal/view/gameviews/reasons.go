package gameviews

import (
	"slices"
	"strconv"
	"strings"

	"tris/circuit/logic"
	"tris/display"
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

// Outputs reads the cells' codes as the cells that have each mark, as in "X 1 5, O 2", or else counts the marks.
func (n names) Outputs(frame logic.Frame) []string {
	const codeBits = 2
	cells, count := map[int]string{}, 0
	for i, bits := range slices.Collect(slices.Chunk(n.p.C.Outputs, codeBits)) {
		if code := frame.Value(bits); code != int(display.Blank) {
			cells[code] += " " + strconv.Itoa(i+1)
			count++
		}
	}
	crosses, noughts := cells[int(display.Cross)], cells[int(display.Nought)]
	switch {
	case count == 0:
		return []string{n.p.Say(text.SymbolBlank), "–"}
	case cells[int(display.AllLit)] != "":
		return []string{n.p.Say(text.SymbolAllLit), "!"}
	case noughts == "":
		return []string{"X" + crosses, "X"}
	case crosses == "":
		return []string{"O" + noughts, "O"}
	}
	return []string{"X" + crosses + ", O" + noughts, n.p.Say(text.SignalMarks, count), strconv.Itoa(count)}
}
