package own

import (
	"cmp"
	"slices"
	"strings"

	"tris/fsm/automaton"
	"tris/ui/internal/machine/lab"
)

// TypeNext leads arcs to the state that a typed name stands for, and makes it if there is none.
type TypeNext struct {
	Arcs Arcs
	Name string
}

func (n TypeNext) Apply(design lab.Design) (lab.Design, error) {
	return edit(design, func(d *draft) error {
		t := d.Table
		name, err := newName(n.Name, "", nil)
		if err != nil {
			return err
		}
		next := StateTyped(t, name)
		if next < 0 {
			if err := d.checkGrowth(len(t.States)+1, len(t.Inputs)); err != nil {
				return err
			}
			state := d.newState()
			state.Name = name
			d.appendState(state)
			next = d.sortLastState(n.Arcs.State)
		}
		return d.changeArcs(n.Arcs, func(arc *automaton.Arc) { arc.Next = next })
	})
}

// StateTyped finds a state by its name, or else by its name in another case. It returns -1 for none.
func StateTyped(t *automaton.Table, typed string) int {
	names, typed := t.StateNames(), strings.TrimSpace(typed)
	if exact := slices.Index(names, typed); exact >= 0 {
		return exact
	}
	return slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, typed) })
}

// sortLastState moves a new state up among the rows that are yet to be filled, below the one being
// typed, so that A, C, B come in the order in which a book lists them. It returns the state's number.
func (d *draft) sortLastState(typing string) int {
	t, last := d.Table, len(d.Table.States)-1
	state, at := t.States[last], last
	for ; at > 0 && d.Given.Of == nil; at-- {
		above := t.States[at-1]
		filled := slices.ContainsFunc(above.Arcs, func(arc automaton.Arc) bool { return arc.Next != automaton.Open })
		if filled || above.Name == typing || at-1 == t.Start || !comesBefore(state.Name, above.Name) {
			break
		}
	}
	t.States = slices.Insert(t.States[:last], at, state)
	d.eachArc(func(arc *automaton.Arc) {
		if arc.Next >= at {
			arc.Next++
		}
	})
	return at
}

// comesBefore orders the names of one series, such as B and C, or S2 and S10. Words have no order.
func comesBefore(a, b string) bool {
	const digits = "0123456789"
	letters := len(a) == 1 && len(b) == 1
	numbered := strings.TrimRight(a, digits) == strings.TrimRight(b, digits)
	return (letters || numbered) && cmp.Or(cmp.Compare(len(a), len(b)), cmp.Compare(a, b)) < 0
}
