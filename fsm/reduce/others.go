package reduce

import (
	"context"
	"math/rand/v2"
	"slices"

	"tris/fsm/automaton"
)

// Another returns a cover of the same size at random, if a short search finds one.
func (s Smallest) Another(ctx context.Context, dice *rand.PCG) (Cover, bool) {
	p := *s.problem
	p.left = anotherBudget
	classes := p.solve(ctx, len(s.Classes), dice)
	if len(classes) != len(s.Classes) {
		return Cover{}, false
	}
	return s.trimmed(p.cover(classes))
}

const anotherBudget = 100_000

// Nearby returns a cover in which one arc, taken at random, leads to another class, if that can be.
func (s Smallest) Nearby(c Cover, dice *rand.PCG) (Cover, bool) {
	class, input, to := roll(dice, len(c.Classes)), roll(dice, len(c.Next[0])), roll(dice, len(c.Classes))
	if now := c.Next[class][input]; now == automaton.Open || now == to {
		return c, false
	}
	c.Next = slices.Clone(c.Next)
	c.Next[class] = slices.Clone(c.Next[class])
	c.Next[class][input] = to
	return s.trimmed(c)
}

// trimmed keeps a cover's arcs, and gives each class only the states that those bring to it. The
// fewer its states, the more of its entries are left open. It fails if those states are not compatible.
func (s Smallest) trimmed(old Cover) (Cover, bool) {
	r := s.problem
	c := Cover{Classes: make([]Class, len(old.Classes)), Start: old.Start}
	for _, next := range old.Next {
		c.Next = append(c.Next, slices.Repeat([]int{automaton.Open}, len(next)))
	}
	covered := make([]bool, len(r.Table.States))
	var bring func(state, class int) bool
	bring = func(state, class int) bool {
		at, has := slices.BinarySearch(c.Classes[class], state)
		if has || slices.ContainsFunc(c.Classes[class], func(other int) bool { return !r.compatible(state, other) }) {
			return has
		}
		c.Classes[class], covered[state] = slices.Insert(c.Classes[class], at, state), true
		for input, arc := range r.Table.States[state].Arcs {
			if arc.Next == automaton.Open {
				continue
			}
			next := &c.Next[class][input]
			if *next == automaton.Open {
				*next = old.Next[class][input]
			}
			if *next == automaton.Open {
				*next = Holding(old.Classes, Class{arc.Next})[0]
			}
			if !bring(arc.Next, *next) {
				return false
			}
		}
		return true
	}
	if !bring(r.Table.Start, c.Start) {
		return c, false
	}
	for _, state := range r.States {
		if !covered[state] && !bring(state, Holding(old.Classes, Class{state})[0]) {
			return c, false
		}
	}
	return c, !slices.ContainsFunc(c.Classes, func(class Class) bool { return class == nil })
}

// Sorted has the classes in the order of their states.
func (c Cover) Sorted() Cover {
	order, place := make([]int, len(c.Classes)), make([]int, len(c.Classes))
	for n := range order {
		order[n] = n
	}
	slices.SortStableFunc(order, func(a, b int) int { return slices.Compare(c.Classes[a], c.Classes[b]) })
	for n, old := range order {
		place[old] = n
	}
	sorted := Cover{Start: place[c.Start]}
	for _, old := range order {
		next := slices.Clone(c.Next[old])
		for input, class := range next {
			if class != automaton.Open {
				next[input] = place[class]
			}
		}
		sorted.Classes, sorted.Next = append(sorted.Classes, c.Classes[old]), append(sorted.Next, next)
	}
	return sorted
}
