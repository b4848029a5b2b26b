package assign

import (
	"slices"

	"tris/fsm/automaton"
)

// wordInputs is how many inputs choose a row's bit inside a word.
const wordInputs = 6

// rows is a state table as bit sets over the values of the inputs, ready to be
// laid in a truth table at any code. The streams share it, and only read it.
type rows struct {
	inputs       int
	outputInputs int        // 0 in a Moore machine
	arcs         [][][]jump // by state and word
	outputs      [][][]word // by output, state and word
	sources      [][]int    // by state: those with an arc to it
}

// jump has the values of the inputs that lead to one state.
type jump struct {
	next int
	when uint64
}

type word struct{ on, off uint64 }

func (w *word) set(when uint64, need byte) {
	switch need {
	case '1':
		w.on |= when
	case '0':
		w.off |= when
	}
}

func wordsFor(inputs int) int { return 1 << max(inputs-wordInputs, 0) }

func newRows(t *automaton.Table) *rows {
	r := &rows{inputs: len(t.Inputs), outputs: make([][][]word, len(t.Outputs)), sources: make([][]int, len(t.States))}
	moore := t.Moore()
	if !moore {
		r.outputInputs = r.inputs
	}
	for number, state := range t.States {
		r.addArcs(number, state.Arcs)
		if moore {
			output, _ := state.Output()
			r.addOutputs([]automaton.Arc{{Output: output}})
		} else {
			r.addOutputs(state.Arcs)
		}
	}
	return r
}

func (r *rows) addArcs(state int, arcs []automaton.Arc) {
	words := make([][]jump, wordsFor(r.inputs))
	for input, arc := range arcs {
		if arc.Next == automaton.Open {
			continue
		}
		jumps := &words[input/64]
		i := slices.IndexFunc(*jumps, func(j jump) bool { return j.next == arc.Next })
		if i < 0 {
			i = len(*jumps)
			*jumps = append(*jumps, jump{next: arc.Next})
		}
		(*jumps)[i].when |= 1 << (input % 64)
		if !slices.Contains(r.sources[arc.Next], state) {
			r.sources[arc.Next] = append(r.sources[arc.Next], state)
		}
	}
	r.arcs = append(r.arcs, words)
}

func (r *rows) addOutputs(arcs []automaton.Arc) {
	for n := range r.outputs {
		words := make([]word, wordsFor(r.outputInputs))
		for input, arc := range arcs {
			if value, specified := arc.Output.Bit(n); value {
				words[input/64].on |= 1 << (input % 64)
			} else if specified {
				words[input/64].off |= 1 << (input % 64)
			}
		}
		r.outputs[n] = append(r.outputs[n], words)
	}
}
