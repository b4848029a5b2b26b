package fsm

// classes groups the states that no sequence of keys can tell apart, by
// partition refinement. It gives each state its class; classes are numbered in
// order of first appearance.
func (t Table) classes() []int {
	classes, count := partition(len(t), func(s int) Board { return t[s].Board })
	for {
		// Code 0 holds the state, so a signature includes the state's own class.
		refined, n := partition(len(t), func(s int) [InputCodes]int { return renumbered(t[s].Next, classes) })
		if n == count {
			return classes
		}
		classes, count = refined, n
	}
}

// Merged returns the table with one state for each class.
func (t Table) Merged() Table {
	classes := t.classes()
	var merged Table
	for number, state := range t {
		if classes[number] == len(merged) {
			state.Parent, state.Next = classes[state.Parent], renumbered(state.Next, classes)
			merged = append(merged, state)
		}
	}
	return merged
}

func renumbered(next [InputCodes]int, classes []int) [InputCodes]int {
	for code, state := range next {
		next[code] = classes[state]
	}
	return next
}

func partition[S comparable](states int, signature func(state int) S) (classes []int, count int) {
	seen := map[S]int{}
	classes = make([]int, states)
	for state := range classes {
		s := signature(state)
		if _, ok := seen[s]; !ok {
			seen[s] = len(seen)
		}
		classes[state] = seen[s]
	}
	return classes, len(seen)
}
