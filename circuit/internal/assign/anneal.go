package assign

import (
	"context"
	"math/rand/v2"
	"slices"

	"tris/circuit/internal/minimize"
)

const (
	// streams is fixed, so that the result does not depend on the processors.
	streams = 2
	// mostFinalists is how many codes the real minimiser may judge.
	mostFinalists = 8
)

// A move may add one term with a chance, in thousandths, that falls from hot to
// cold during a round. It may add two with the square of that chance, and so on.
const (
	hot, cold = 150, 50
	// movesPerPair sets a round's length, by the pairs of a state and a place.
	movesPerPair = 100
)

// anneal spends what is left of the budget, given the work of one synthesis.
func (s *search) anneal(ctx context.Context, synthesis int) {
	const finalistsShare = 10
	finalists := min(max(s.left/finalistsShare/max(synthesis, 1), 1), mostFinalists)
	work := (s.left - finalists*synthesis) / streams
	// A small table has given all that it will long before the budget ends.
	const synthesesPerPair = 15
	pairs := int64(len(s.Table.States)) << s.best.codes.Width
	work = int(min(int64(work), synthesesPerPair*pairs*int64(synthesis)))
	if work <= 0 || ctx.Err() != nil {
		return
	}
	table := newRows(s.Table)
	var all [streams]*stream
	var ready [streams]bool
	minimize.InParallel(ctx, streams, func(i int) {
		start := newSketch(table, s.Pins, s.best.codes)
		all[i] = &stream{sketch: start, dice: rand.NewPCG(1, uint64(i)), inverts: s.polarityMatters()}
		all[i].left = work
		ready[i] = all[i].cover(func() bool { return ctx.Err() != nil })
	})
	if slices.Contains(ready[:], false) {
		return
	}
	for parts := s.stepsLeft(); parts > 0 && ctx.Err() == nil; parts-- {
		minimize.InParallel(ctx, streams, func(i int) { all[i].run(all[i].left / parts) })
		terms, best := all[0].terms, s.fewest
		for _, one := range all {
			terms = min(terms, one.terms)
			for _, record := range one.records {
				best = min(best, record.terms)
			}
		}
		s.report(ctx, terms, min(terms, best))
	}
	var records []candidate
	for _, one := range all {
		records = append(records, one.records...)
	}
	slices.SortStableFunc(records, func(a, b candidate) int { return a.compare(b.size) })
	for _, record := range records[:min(finalists, len(records))] {
		s.judge(ctx, record.codes)
	}
}

// stream is simulated annealing, heated again after each round.
type stream struct {
	*sketch
	dice    *rand.PCG
	inverts bool
	records []candidate // the best of each round

	moves, roundMoves int
	roundWork         int // what was left when the round began
}

func roll(dice *rand.PCG, sides int) int { return int(dice.Uint64() >> 32 * uint64(sides) >> 32) }

func (s *stream) run(work int) {
	for until := s.left - work; s.left > until; {
		if s.moves == s.roundMoves {
			s.moves, s.roundMoves, s.roundWork = 0, movesPerPair*len(s.places)*len(s.stateAt), s.left
			s.records = append(s.records, candidate{s.codes(), s.size()})
		}
		s.move()
		if record := &s.records[len(s.records)-1]; s.terms <= record.terms && s.size().compare(record.size) < 0 {
			*record = candidate{s.codes(), s.size()}
		}
	}
}

func (s *stream) move() {
	const invertOneIn = 20
	s.moves++
	allowed := 0
	for chance := s.chance(); roll(s.dice, 1000) < chance; {
		allowed++
	}
	if s.inverts && roll(s.dice, invertOneIn) == 0 {
		s.tryInverting(roll(s.dice, s.width), allowed)
		return
	}
	from := s.places[roll(s.dice, len(s.places))]
	s.trySwap(from, from^(1+roll(s.dice, len(s.stateAt)-1)), allowed)
}

// chance cools with the round's moves, or with its work if that will end first.
func (s *stream) chance() int {
	span := int64(hot - cold)
	byMoves := span * int64(s.roundMoves-s.moves) / int64(s.roundMoves)
	byWork := span * int64(s.left) / int64(s.roundWork)
	return cold + int(min(byMoves, byWork))
}
