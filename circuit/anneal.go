package circuit

import (
	"math/bits"
	"math/rand/v2"

	"tris/fsm"
)

// A temperature is the rise in terms that halves a swap's chance of being kept.
// It is in fixed point, because floats round differently on some processors.
const (
	degree    = 1 << 8
	hot, cold = 3 * degree, degree
)

// temperature falls evenly over the steps. A larger machine runs cooler: it
// gets too few swaps to recover from being melted.
func temperature(step, states int) int {
	const meltable = 256 // states
	return (hot - (hot-cold)*step/searchSteps) * meltable / max(states, meltable)
}

// annealer swaps position codes at random, and remembers the best assignment.
type annealer struct {
	current, trial *assignment
	best           fsm.Codes
	fewest         int // the terms of best
	random         *rand.PCG
}

func newAnnealer(table fsm.Table, rotation fsm.Codes, seed uint64) *annealer {
	s := &annealer{current: newAssignment(table, rotation), trial: newAssignment(table, rotation), random: rand.NewPCG(seed, 0)}
	for _, draft := range s.current.drafts {
		draft.Mend()
	}
	s.best, s.fewest = s.current.codes(), s.current.terms()
	return s
}

// run tries swaps until the work is spent.
func (s *annealer) run(temperature, work int) {
	for work > 0 {
		limit := s.current.terms() + s.allowance(temperature)
		spent, kept := s.trySwap(limit)
		work -= spent
		if !kept {
			continue
		}
		s.current, s.trial = s.trial, s.current
		if terms := s.current.terms(); terms < s.fewest {
			s.best, s.fewest = s.current.codes(), terms
		}
	}
}

// trySwap makes the trial a neighbour of the current assignment, and reports
// whether its terms keep within the limit.
func (s *annealer) trySwap(limit int) (work int, kept bool) {
	// Most swaps are bad, and the small cell functions show that cheaply. The
	// functions that are still to be mended seldom win back more than this.
	const recoverable = 8
	// The start is position 0 and keeps its code. The second position may be an
	// unused one, or the first again, which just improves the covers.
	positions := len(s.trial.table) / rotations
	s.trial.copy(s.current)
	s.trial.swap(1+s.roll(positions), 1+s.roll(len(s.trial.codeOf)-1))
	for i, draft := range s.trial.drafts {
		work += draft.Mend()
		if i >= cellDrafts-1 && s.trial.terms() > limit+recoverable {
			return work, false
		}
	}
	return work, s.trial.terms() <= limit
}

// allowance draws by how many terms a swap may make things worse. A random
// word's leading zeros, plus a random fraction, stand in for -log2 of it.
func (s *annealer) allowance(temperature int) int {
	word := s.random.Uint64()
	return temperature * (bits.LeadingZeros64(word)*degree + int(word%degree)) / (degree * degree)
}

func (s *annealer) roll(sides int) int { return int(s.random.Uint64() % uint64(sides)) }
