package circuit

import (
	"context"
	"math/bits"
	"math/rand/v2"

	"tris/fsm"
)

// SearchProgress is one point of the search's curve. Until the last step the
// terms are those of quick covers, which Build would usually better a little.
// At the last step both counts are Build's, for the codes that are returned.
type SearchProgress struct {
	Step, Steps int // Step runs from 1 to Steps
	Terms       int // of the current assignment
	Best        int // the lowest so far
}

var (
	searchSteps = 150
	stepWork    = 6_000_000
	hot, cold   = 4 * 256, 256
	slack       = 4
)

// SearchCodes looks for compact codes by simulated annealing. A strategy gives
// the same codes on every system. It calls progress, if not nil, after each
// step, on the caller's goroutine. An error is the context's, an fsm.RuleError
// or fsm.ErrRotationsDiffer.
func SearchCodes(ctx context.Context, strategy fsm.Strategy, progress func(SearchProgress)) (fsm.Codes, error) {
	return searchFrom(ctx, strategy, 1, progress)
}

func searchFrom(ctx context.Context, strategy fsm.Strategy, seed uint64, progress func(SearchProgress)) (fsm.Codes, error) {
	table, err := fsm.NewTable(strategy)
	if err != nil {
		return nil, err
	}
	rotation, err := table.RotationCodes()
	if err != nil {
		return nil, err
	}
	if progress == nil {
		progress = func(SearchProgress) {}
	}
	s := newAnnealer(table, rotation, seed)
	for step := 1; step < searchSteps; step++ {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		s.run(hot - (hot-cold)*step/searchSteps)
		progress(SearchProgress{step, searchSteps, s.current.terms(), s.fewest})
	}
	terms := 0
	for _, cover := range minimizeAll(ctx, truthTables(table, s.best)) {
		terms += len(cover.Cubes)
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	progress(SearchProgress{searchSteps, searchSteps, terms, terms})
	return s.best, nil
}

type annealer struct {
	current, trial *assignment
	best           fsm.Codes
	fewest         int
	random         *rand.PCG
	work           int
}

func newAnnealer(table fsm.Table, rotation fsm.Codes, seed uint64) *annealer {
	s := &annealer{current: newAssignment(table, rotation), trial: newAssignment(table, rotation), random: rand.NewPCG(seed, 0)}
	for _, draft := range s.current.drafts {
		draft.Mend()
	}
	s.best, s.fewest = s.current.codes(), s.current.terms()
	return s
}

func (s *annealer) run(temperature int) {
	for s.work = 0; s.work < stepWork; {
		if s.try(s.current.terms() + s.allowance(temperature)) {
			s.current, s.trial = s.trial, s.current
			if terms := s.current.terms(); terms < s.fewest {
				s.best, s.fewest = s.current.codes(), terms
			}
		}
	}
}

func (s *annealer) try(limit int) bool {
	s.trial.copy(s.current)
	p := 1 + s.roll(len(s.trial.table)/rotations)
	q := 1 + s.roll(len(s.trial.codeOf)-1)
	s.trial.swap(p, q)
	for i, draft := range s.trial.drafts {
		s.work += draft.Mend()
		if i >= cellDrafts-1 && s.trial.terms() > limit+slack {
			return false
		}
	}
	return s.trial.terms() <= limit
}

func (s *annealer) allowance(temperature int) int {
	r := s.random.Uint64()
	return temperature * (bits.LeadingZeros64(r)<<8 | int(r&255)) >> 16
}

func (s *annealer) roll(sides int) int { return int(s.random.Uint64() % uint64(sides)) }
