package worksheet

import "fmt"

const (
	mostWaves   = 4 // of inputs, and of state bits
	mostOutputs = 3
)

// Timing is a run. Its inputs and its first state are given.
type Timing struct {
	Clocks []Clock
	Bits   []int // the places in the code whose waves are asked for
}

// step is an arc of the table.
type step struct{ state, input int }

// chooseRun takes the best of several walks: long, new to the class, and with something to draw.
func (s *setter) chooseRun() []step {
	const (
		tries          = 24
		perClock       = 1000
		perRepeat      = 100
		mostForOutputs = 3
	)
	var best []step
	bestScore := 0
	for range tries {
		run := s.walk()
		states, changes := map[int]bool{}, 0
		for i, at := range run {
			states[at.state] = true
			if i > 0 && s.arc(at.state, at.input).Output != s.arc(run[i-1].state, run[i-1].input).Output {
				changes++
			}
		}
		score := perClock*len(run) - perRepeat*s.runUses[fmt.Sprint(run)] + len(states) + min(changes, mostForOutputs)
		if len(run) > 0 && (best == nil || score > bestScore) {
			best, bestScore = run, score
		}
	}
	s.runUses[fmt.Sprint(best)]++
	return best
}

// walk follows only arcs that the table gives, so it may end early.
func (s *setter) walk() []step {
	clocks, state := 8, s.table.Start
	switch inputs := len(s.table.Inputs); {
	case inputs == 0: // nothing else could make one run differ from another
		state = pick(s.dice, s.reachable)
	case inputs > mostWaves: // their bits are written out, in wider columns
		clocks = 6
	}
	var run []step
	seen := []int{state}
	for exits := s.exits[state]; len(exits) > 0 && len(run) < clocks; exits = s.exits[state] {
		line := s.chooseExit(exits, seen)
		run = append(run, step{state, s.dice.input(line.When)})
		state, seen = line.Next, append(seen, line.Next)
	}
	return run
}

func (s *setter) chooseOutputs(run []step) []int {
	var rows []string
	for _, at := range run {
		rows = append(rows, s.arc(at.state, at.input).Output.Digits(len(s.table.Outputs)))
	}
	return s.liveliest(rows, len(s.table.Outputs), mostOutputs)
}

func (s *setter) timing(run []step) *Timing {
	if len(run) == 0 {
		return nil
	}
	t, state := &Timing{}, run[0].state
	var codes []string
	for _, at := range run {
		clock := s.read(state, at.input)
		t.Clocks, codes = append(t.Clocks, clock), append(codes, clock.Code)
		state, _ = s.gates.stateOf(clock.Next)
	}
	t.Bits = s.liveliest(codes, len(codes[0]), mostWaves)
	return t
}
