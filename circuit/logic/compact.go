package logic

import (
	"context"
	"slices"

	"tris/circuit/internal/assign"
	"tris/circuit/internal/minimize"
	"tris/fsm/automaton"
	"tris/fsm/reduce"
)

// CompactCodes searches for the codes that give a table the fewest terms, and
// then literals, on the fewest flip-flops. They are never worse than binary or
// Gray codes, and are the same on every system. Minimum reports that all others
// were tried. It calls progress on the caller's goroutine, with the terms in
// hand and the fewest so far. The only error is the context's.
func CompactCodes(ctx context.Context, table *automaton.Table, kind FlipFlopKind, form Form,
	progress func(step, steps, terms, best int),
) (codes automaton.Codes, minimum bool, err error) {
	pins := make([]assign.Pin, kind.Pins())
	for pin := range pins {
		for from := range 2 {
			for to := range 2 {
				pins[pin][from][to] = kind.Excitation(from == 1, to == 1)[pin]
				if need := &pins[pin][from][to]; form.ProductOfSums() && *need != '-' {
					*need = '0' + '1' - *need
				}
			}
		}
	}
	functions := func(codes automaton.Codes) []minimize.Table {
		e := Equations{Table: table, Codes: codes, FlipFlops: kind}
		tables := slices.Concat(e.nextTables(), e.outputTables())
		for i, table := range tables {
			tables[i] = form.covered(table)
		}
		return tables
	}
	searched := table
	if form.ProductOfSums() {
		searched = withOutputsInverted(table)
	}
	found, err := assign.Search(ctx, assign.Problem{Table: searched, Pins: pins, Functions: functions}, progress)
	return found.Codes, found.Minimum, err
}

// CheapestCover chooses, among covers as small as one, for the fewest terms with D flip-flops and good codes. It takes no
// account of the flip-flops and the codes in use, so that the merged table stays the same through the steps that follow.
func CheapestCover(ctx context.Context, table *automaton.Table, smallest reduce.Smallest) reduce.Cover {
	const mostVariables = 10 // beyond that the budget would end with the first few tries
	if len(table.Inputs)+automaton.BinaryCodes(len(smallest.Classes)).Width > mostVariables {
		return smallest.Cover
	}
	functions := func(merged *automaton.Table, codes automaton.Codes) []minimize.Table {
		e := Equations{Table: merged, Codes: codes}
		return slices.Concat(e.nextTables(), e.outputTables())
	}
	return assign.Merging{Table: table, Smallest: smallest, Functions: functions}.Cheapest(ctx).Sorted()
}

// withOutputsInverted lets the search, which counts groups of ones, count those of zeros.
func withOutputsInverted(table *automaton.Table) *automaton.Table {
	inverted := table.Clone()
	for _, state := range inverted.States {
		for i, arc := range state.Arcs {
			state.Arcs[i].Output.Value ^= arc.Output.Care
		}
	}
	return inverted
}
