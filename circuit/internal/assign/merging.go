package assign

import (
	"context"
	"math/rand/v2"
	"slices"

	"tris/circuit/internal/minimize"
	"tris/fsm/automaton"
	"tris/fsm/reduce"
)

const (
	// mergingBudget is the work of Cheapest on each stream, in the minimiser's units.
	mergingBudget = 40_000_000
	// movesPerEntry sets how long a cover is improved, by the entries of its table.
	movesPerEntry = 25
	mostRounds    = 60
	// workPerEntry is what making a table costs, by the entries of the original.
	workPerEntry = 40
)

// Merging is a choice among the smallest covers of a table.
type Merging struct {
	Table    *automaton.Table
	Smallest reduce.Smallest
	// Functions gives the truth tables that synthesis would minimise.
	Functions func(*automaton.Table, automaton.Codes) []minimize.Table
}

// coded is a cover with codes, and the size of its logic.
type coded struct {
	reduce.Cover
	candidate
}

// Cheapest looks for the cover whose logic can be made smallest. Each round takes
// another cover, and changes an arc or two codes at a time while that is no worse.
func (m Merging) Cheapest(ctx context.Context) reduce.Cover {
	var best [streams]coded
	minimize.InParallel(ctx, streams, func(i int) {
		s := &mergingStream{Merging: m, dice: rand.NewPCG(2, uint64(i)), left: mergingBudget}
		best[i] = s.improved(ctx, m.Smallest.Cover)
		for round := 0; round < mostRounds && s.left > 0 && ctx.Err() == nil; round++ {
			cover, found := m.Smallest.Another(ctx, s.dice)
			if !found {
				break
			}
			if other := s.improved(ctx, cover); other.compare(best[i].size) < 0 {
				best[i] = other
			}
		}
	})
	return slices.MinFunc(best[:], func(a, b coded) int { return a.compare(b.size) }).Cover
}

type mergingStream struct {
	Merging
	dice *rand.PCG
	left int
}

func (s *mergingStream) improved(ctx context.Context, cover reduce.Cover) coded {
	now := s.measured(cover, automaton.BinaryCodes(len(cover.Classes)))
	for moves := movesPerEntry * len(cover.Next) * len(cover.Next[0]); moves > 0 && s.left > 0 && ctx.Err() == nil; moves-- {
		s.left -= s.tableWork() / 4
		cover, codes, moved := now.Cover, now.codes, true
		if roll(s.dice, 8) == 0 {
			codes = s.swapped(codes)
		} else {
			cover, moved = s.Smallest.Nearby(cover, s.dice)
		}
		if !moved {
			continue
		}
		if trial := s.measured(cover, codes); trial.compare(now.size) <= 0 {
			now = trial
		}
	}
	return now
}

// swapped exchanges two codes, of which one may be unused.
func (s *mergingStream) swapped(codes automaton.Codes) automaton.Codes {
	state, code := roll(s.dice, len(codes.Of)), automaton.Code(roll(s.dice, 1<<codes.Width))
	codes.Of = slices.Clone(codes.Of)
	if other, used := codes.State(code); used {
		codes.Of[other] = codes.Of[state]
	}
	codes.Of[state] = code
	return codes
}

func (s *mergingStream) tableWork() int {
	return workPerEntry * len(s.Table.States) << len(s.Table.Inputs)
}

func (s *mergingStream) measured(cover reduce.Cover, codes automaton.Codes) coded {
	var total count
	for _, function := range s.Functions(cover.Table(s.Table), codes) {
		total.add(countOf(function))
	}
	s.left -= total.work + s.tableWork()
	return coded{cover, candidate{codes, total.size}}
}
