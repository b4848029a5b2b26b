package reduce

import (
	"slices"

	"tris/fsm/automaton"
)

// Class is some states, in order.
type Class []int

// Holds reports whether a class has every state of another.
func (c Class) Holds(other Class) bool {
	return !slices.ContainsFunc(other, func(state int) bool {
		_, has := slices.BinarySearch(c, state)
		return !has
	})
}

// After is the states to which an input takes a class's. One class of a closed cover must hold them all.
func (c Class) After(table *automaton.Table, input int) (implied Class) {
	for _, state := range c {
		if next := table.States[state].Arcs[input].Next; next != automaton.Open {
			implied = append(implied, next)
		}
	}
	slices.Sort(implied)
	return slices.Compact(implied)
}

// Implication is a set of states that a class needs to be together, and the first input that makes it so.
type Implication struct {
	States Class
	Input  int
}

// Implications leaves out the single states, which any cover has, and the sets that the class holds itself.
func (c Class) Implications(table *automaton.Table) (all []Implication) {
	for input := range 1 << len(table.Inputs) {
		implied := c.After(table, input)
		known := func(i Implication) bool { return slices.Equal(i.States, implied) }
		if len(implied) > 1 && !c.Holds(implied) && !slices.ContainsFunc(all, known) {
			all = append(all, Implication{implied, input})
		}
	}
	return all
}

// Maximal lists the classes of compatible states to which none can be added, the largest first. There may
// be very many, so it stops at a limit, and reports whether it has them all. This is Bron and Kerbosch's method.
func (r *Reduction) Maximal(most int) (classes []Class, all bool) {
	beside := func(states []int, of int) []int {
		return slices.DeleteFunc(slices.Clone(states), func(state int) bool { return state == of || !r.compatible(state, of) })
	}
	var grow func(class Class, untried, tried []int)
	grow = func(class Class, untried, tried []int) {
		if len(untried) == 0 {
			if len(tried) == 0 {
				classes = append(classes, slices.Sorted(slices.Values(class)))
			}
			return
		}
		// Every maximal class has the pivot, or a state that is not compatible with it.
		pivot := slices.Concat(tried, untried)[0]
		for _, state := range slices.Clone(untried) {
			if len(classes) > most || state != pivot && r.compatible(state, pivot) {
				continue
			}
			grow(append(class, state), beside(untried, state), beside(tried, state))
			untried, tried = slices.DeleteFunc(untried, func(other int) bool { return other == state }), append(tried, state)
		}
	}
	grow(nil, slices.Clone(r.States), nil)
	slices.SortFunc(classes, func(a, b Class) int {
		if len(a) != len(b) {
			return len(b) - len(a)
		}
		return slices.Compare(a, b)
	})
	return classes[:min(len(classes), most)], len(classes) <= most
}

// FlawKind is what keeps some classes from being a closed cover.
type FlawKind uint8

const (
	NoFlaw FlawKind = iota
	NotCompatible
	Uncovered
	NotClosed
)

// Flaw is the first thing that is wrong with some classes.
type Flaw struct {
	Kind        FlawKind
	Class       int  // its place in the list, unless a state is Uncovered
	Pair        Pair // that is NotCompatible
	State       int  // that is Uncovered
	Implication      // that no class holds
}

// Flaw takes classes of the reduction's States.
func (r *Reduction) Flaw(classes []Class) Flaw {
	for n, class := range classes {
		for i, b := range class {
			if a := slices.IndexFunc(class[:i], func(a int) bool { return !r.compatible(a, b) }); a >= 0 {
				return Flaw{Kind: NotCompatible, Class: n, Pair: Pair{class[a], b}}
			}
		}
	}
	for _, state := range r.States {
		if Holding(classes, Class{state}) == nil {
			return Flaw{Kind: Uncovered, State: state}
		}
	}
	for n, class := range classes {
		for _, implied := range class.Implications(r.Table) {
			if Holding(classes, implied.States) == nil {
				return Flaw{Kind: NotClosed, Class: n, Implication: implied}
			}
		}
	}
	return Flaw{}
}

// Holding lists the places of the classes that hold some states.
func Holding(classes []Class, states Class) (places []int) {
	for n, class := range classes {
		if class.Holds(states) {
			places = append(places, n)
		}
	}
	return places
}
