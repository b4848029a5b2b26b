// Package strategytest makes strategies for tests.
package strategytest

import (
	"math/rand/v2"

	"tris/fsm"
)

// Random gives a random reply to about percent of the positions that the first
// depth moves reach. It works from the openings down, since a reply decides
// which positions follow.
func Random(random *rand.Rand, percent, depth int, symmetric bool) fsm.Strategy {
	var strategy fsm.Strategy
	for moves := 1; moves <= depth; moves++ {
		table, err := fsm.NewTable(strategy)
		if err != nil {
			panic(err) // every rule so far was for a free cell of a real position
		}
		for _, state := range table {
			if len(state.Moves) != moves || state.Reply == fsm.NoKey ||
				symmetric && state.Moves.Turns() != 0 || random.IntN(100) >= percent {
				continue
			}
			reply := fsm.NoKey
			for reply != state.Reply && !state.Board.Free(reply) {
				reply = fsm.Key(1 + random.IntN(fsm.Cells))
			}
			strategy = append(strategy, fsm.Rule{Moves: state.Moves, Reply: reply})
		}
	}
	return strategy
}
