// Package wanted turns what a machine should do into a state table that it can be proved against:
// a sequence to detect, a count, or some runs. Where that says nothing, the table is open.
package wanted

import (
	"slices"
	"strconv"

	"tris/fsm/automaton"
)

// Drive is how a detector or a counter is fed. It gives two values of the machine's inputs, and
// any other is left open.
type Drive struct {
	// Low and High carry a 0 and a 1, or stop and enable a counter. A counter that never stops has them equal.
	Low, High int
}

// Carrying gives the values of the inputs that bring some bits, one for each clock.
func (d Drive) Carrying(bits string) (values []int) {
	for _, bit := range bits {
		values = append(values, []int{d.Low, d.High}[bit-'0'])
	}
	return values
}

// Blank is a table with no states, for a machine with these signals.
type Blank struct{ Inputs, Outputs []string }

func (b Blank) table(states int) *automaton.Table {
	t := &automaton.Table{Inputs: b.Inputs, Outputs: b.Outputs}
	for range states {
		addState(t)
	}
	return t
}

func addState(t *automaton.Table) int {
	t.States = append(t.States, automaton.NewState(strconv.Itoa(len(t.States)), len(t.Inputs)))
	return len(t.States) - 1
}

// Detector sets one output when the latest bits are the sequence: as the last of them arrives, or if late
// after its edge, as a Moore machine does. With no overlap, the bits of one match are not used in the next.
func (b Blank) Detector(sequence string, overlap, late bool, drive Drive, output int) *automaton.Table {
	return b.detector(drive.Carrying(sequence), []int{drive.Low, drive.High}, overlap, late, output)
}

// SymbolDetector is a Detector of values of all the inputs together, so it leaves no case open.
func (b Blank) SymbolDetector(sequence []int, overlap, late bool, output int) *automaton.Table {
	all := make([]int, 1<<len(b.Inputs))
	for value := range all {
		all[value] = value
	}
	return b.detector(sequence, all, overlap, late, output)
}

func (b Blank) detector(sequence, alphabet []int, overlap, late bool, output int) *automaton.Table {
	t := b.table(len(sequence) + 1) // a state is the number of clocks matched
	for matched, state := range t.States {
		kept := sequence[:matched]
		if matched == len(sequence) && !overlap {
			kept = nil
		}
		for _, input := range alphabet {
			seen := append(slices.Clone(kept), input)
			for len(seen) > len(sequence) || !slices.Equal(seen, sequence[:len(seen)]) {
				seen = seen[1:]
			}
			found := len(seen) == len(sequence)
			if late {
				found = matched == len(sequence)
			}
			state.Arcs[input] = automaton.Arc{Next: len(seen), Output: automaton.Bits{}.With(output, found)}
		}
	}
	return t
}

// Counter goes round the values, and shows them on some outputs, listed from the most significant.
// If early it shows the value that the edge will bring, as a Mealy machine may.
func (b Blank) Counter(values []uint64, early bool, drive Drive, outputs []int) *automaton.Table {
	t := b.table(len(values))
	for place, state := range t.States {
		for step, input := range []int{drive.Low, drive.High} {
			arc, value := automaton.Arc{Next: (place + step) % len(values)}, values[place]
			if early {
				value = values[arc.Next]
			}
			for i, output := range outputs {
				arc.Output = arc.Output.With(output, value>>(len(outputs)-1-i)&1 == 1)
			}
			state.Arcs[input] = arc
		}
	}
	return t
}

// Runs gives each run's outputs from the start. They are read before each edge, or if late after it.
// A run with one more output than it has clocks has both ends, whether late or not.
func (b Blank) Runs(runs []Run, late bool) (*automaton.Table, error) {
	t := b.table(1) // a state is the inputs so far
	for _, run := range runs {
		inputs, outputs, err := run.clocks(len(b.Inputs), len(b.Outputs))
		if err != nil {
			return nil, err
		}
		if late && len(outputs) == len(inputs) {
			outputs = append([]automaton.Bits{{}}, outputs...)
		}
		state := t.Start
		for clock, output := range outputs {
			arcs := t.States[state].Arcs // after the last edge, the inputs do not matter
			if clock < len(inputs) {
				if arcs = arcs[inputs[clock]:][:1]; arcs[0].Next == automaton.Open {
					arcs[0].Next = addState(t)
				}
				state = arcs[0].Next
			}
			for i := range arcs {
				var agree bool
				if arcs[i].Output, agree = arcs[i].Output.Join(output); !agree {
					return nil, Error{Cause: Contradiction, Line: run.Line}
				}
			}
		}
	}
	return t, nil
}
