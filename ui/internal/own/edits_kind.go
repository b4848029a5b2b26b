package own

import (
	"cmp"
	"slices"

	"tris/fsm/automaton"
	"tris/ui/internal/lab"
	"tris/ui/internal/text"
)

// SetKind converts a machine as textbooks do. The Mealy machine gives the same
// outputs as the Moore machine, one clock sooner.
type SetKind struct{ Mealy bool }

func (k SetKind) Apply(design lab.Design) (lab.Design, error) {
	return edit(design, func(d *draft) error {
		was := d.Mealy
		d.Mealy = k.Mealy
		switch {
		case k.Mealy && !was:
			d.moveOutputsToArcs()
		case !k.Mealy && was:
			return d.moveOutputsToStates()
		}
		return nil
	})
}

func (k SetKind) Announce(before, after lab.Design) text.Phrase {
	old, _ := before.(Design)
	converted, _ := after.(Design)
	switch added := len(converted.Table.States) - len(old.Table.States); {
	case old.Mealy == k.Mealy:
		return text.Phrase{}
	case k.Mealy:
		return text.NowMealy.With()
	case added > 0:
		return text.NowMooreSplit.With(len(old.Table.States), len(converted.Table.States))
	}
	return text.NowMoore.With()
}

// moveOutputsToArcs gives each arc the outputs of the state that it leads to.
func (d *draft) moveOutputsToArcs() {
	outputs := make([]automaton.Bits, len(d.Table.States))
	for i, state := range d.Table.States {
		outputs[i], _ = state.Output()
	}
	d.eachArc(func(arc *automaton.Arc) {
		arc.Output = d.zeros()
		if arc.Next != automaton.Open {
			arc.Output = outputs[arc.Next]
		}
	})
}

// moveOutputsToStates gives each state the outputs of the arcs that lead to it.
// Where those disagree the state is split, and its copies come after the old states.
func (d *draft) moveOutputsToStates() error {
	t := d.Table
	arrivals, total := d.arrivals(), 0
	for _, outputs := range arrivals {
		total += len(outputs)
	}
	if total > len(t.States) {
		if err := d.checkGrowth(total, len(t.Inputs)); err != nil {
			return err
		}
	}
	copies, taken := make([][]int, len(arrivals)), stateNames(t)
	for state, outputs := range arrivals {
		copies[state] = []int{state}
		for range outputs[1:] {
			name := freeName(taken, "", t.States[state].Name+"_", len(copies[state])+1)
			taken = append(taken, name)
			copies[state] = append(copies[state], len(t.States))
			d.appendState(automaton.State{Name: name, Arcs: slices.Clone(t.States[state].Arcs)})
		}
	}
	d.eachArc(func(arc *automaton.Arc) {
		if arc.Next != automaton.Open {
			arc.Next = copies[arc.Next][slices.IndexFunc(arrivals[arc.Next], func(outputs automaton.Bits) bool {
				joined, agree := outputs.Join(arc.Output)
				return agree && joined == outputs
			})]
		}
	})
	for state, outputs := range arrivals {
		for n, number := range copies[state] {
			for input := range t.States[number].Arcs {
				t.States[number].Arcs[input].Output = outputs[n]
			}
		}
	}
	return nil
}

// arrivals lists, for each state, the different outputs with which arcs reach it, lowest first.
func (d *draft) arrivals() [][]automaton.Bits {
	arrivals := make([][]automaton.Bits, len(d.Table.States))
	d.eachArc(func(arc *automaton.Arc) {
		if arc.Next == automaton.Open {
			return
		}
		for i, outputs := range arrivals[arc.Next] {
			if joined, agree := outputs.Join(arc.Output); agree {
				arrivals[arc.Next][i] = joined
				return
			}
		}
		arrivals[arc.Next] = append(arrivals[arc.Next], arc.Output)
	})
	for state, outputs := range arrivals {
		slices.SortStableFunc(outputs, func(a, b automaton.Bits) int { return cmp.Compare(a.Value, b.Value) })
		if outputs == nil {
			arrivals[state] = []automaton.Bits{d.zeros()}
		}
	}
	return arrivals
}
