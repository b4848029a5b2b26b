package ownviews

import (
	"cmp"
	"slices"
	"strings"

	"tris/fsm/automaton"
	"tris/ui/internal/machine/own"
)

// joinedCases covers the inputs that lead to a state with patterns, each as wide as it can be.
func joinedCases(state automaton.State, next int, byOutput bool) []automaton.Case {
	var cases []automaton.Case
	covered := make([]bool, len(state.Arcs))
	for value, arc := range state.Arcs {
		if arc.Next != next || covered[value] {
			continue
		}
		when, cube := automaton.Widen(value, len(state.Arcs), func(other int) bool {
			return state.Arcs[other].Next == next && (!byOutput || state.Arcs[other].Output == arc.Output)
		})
		for _, member := range cube {
			covered[member] = true
		}
		cases = append(cases, automaton.Case{When: when, Arc: arc})
	}
	return withoutCovered(cases, len(state.Arcs))
}

// singleCases has one for each value of the inputs that leads from a state to another.
func singleCases(t *automaton.Table, from, to int) (cases []automaton.Case) {
	for value, arc := range t.States[from].Arcs {
		if arc.Next == to {
			cases = append(cases, automaton.Case{When: own.ArcAt(t, from, value).When, Arc: arc})
		}
	}
	return cases
}

// withoutCovered drops each case whose inputs the others all take in.
func withoutCovered(cases []automaton.Case, values int) []automaton.Case {
	count := make([]int, values)
	for _, each := range cases {
		for _, value := range automaton.Values(each.When) {
			count[value]++
		}
	}
	return slices.DeleteFunc(cases, func(each automaton.Case) bool {
		own := automaton.Values(each.When)
		if slices.ContainsFunc(own, func(value int) bool { return count[value] == 1 }) {
			return false
		}
		for _, value := range own {
			count[value]--
		}
		return true
	})
}

// typedCondition writes cases as a user would type them.
func typedCondition(inputs []string, cases []automaton.Case) string {
	var terms []string
	for _, each := range cases {
		var literals []string
		for input, digit := range each.When {
			switch digit {
			case '1':
				literals = append(literals, inputs[input])
			case '0':
				literals = append(literals, "not "+inputs[input])
			}
		}
		terms = append(terms, cmp.Or(strings.Join(literals, " and "), "1"))
	}
	return strings.Join(terms, " or ")
}
