package hdl

import "fmt"

// Coverage compares what a test bench reached with what it set out to. A stuck
// wire can lead the gates off their tour, so this is counted, not assumed.
type Coverage struct {
	States, Transitions int // what the tour holds

	states      map[int]bool
	transitions map[[2]int]bool
}

func NewCoverage(states, transitions int) *Coverage {
	return &Coverage{States: states, Transitions: transitions, states: map[int]bool{}, transitions: map[[2]int]bool{}}
}

// Visit records that the gates were in a state of the tour.
func (c *Coverage) Visit(state int) { c.states[state] = true }

// Take records that the gates were given a transition of the tour.
func (c *Coverage) Take(state, input int) {
	c.Visit(state)
	c.transitions[[2]int{state, input}] = true
}

// Complete tells whether nothing was missed. No other bench may pass.
func (c *Coverage) Complete() bool {
	return len(c.states) == c.States && len(c.transitions) == c.Transitions
}

// Ending is the bench's last statement, reached when every value has matched.
func (c *Coverage) Ending(d Dialect, passed string) string {
	if c.Complete() {
		return d.report("PASS: "+passed, true)
	}
	const missed = "FAIL: matches the faulty machine, but reached only %d of %d states and %d of %d transitions"
	return d.report(fmt.Sprintf(missed, len(c.states), c.States, len(c.transitions), c.Transitions), false)
}
