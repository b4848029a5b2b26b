package lesson

import (
	"errors"
	"slices"

	"tris/circuit"
	"tris/fsm"
)

// SetStrategy builds the machine for other rules. Compact codes were found for
// the old ones, so rotation codes take their place.
func (l *Lesson) SetStrategy(strategy fsm.Strategy) {
	design := l.design()
	if design.Encoding == circuit.Compact && !sameStrategy(design.Strategy, strategy) {
		design.Encoding, design.Codes = circuit.Rotation, nil
	}
	design.Strategy = strategy
	l.searching.stop()
	l.rebuild(design)
}

// Reply gives a position, written as in "1 7", another reply.
type Reply struct {
	Moves string
	Cell  fsm.Key
}

func (r Reply) apply(l *Lesson) {
	moves, _ := fsm.ParseKeys(r.Moves) // they are written by Keys.String
	l.SetStrategy(edited(l.design().Strategy, fsm.Rule{Moves: moves, Reply: r.Cell}))
}

// edited puts a rule in place of those for its four rotations, and drops the
// rules that no game can reach any more. The rule is written for opening 1 or 2,
// unless a lopsided strategy has no such position.
func edited(old fsm.Strategy, rule fsm.Rule) fsm.Strategy {
	upright := func(r fsm.Rule) fsm.Rule {
		return fsm.Rule{Moves: r.Moves.Turned(-r.Moves.Turns()), Reply: r.Reply.Turned(-r.Moves.Turns())}
	}
	replaced := func(r fsm.Rule) bool { return slices.Equal(upright(r).Moves, upright(rule).Moves) }
	at := slices.IndexFunc(old, replaced)
	if at < 0 {
		at = len(old)
	}
	for _, written := range []fsm.Rule{upright(rule), rule} {
		strategy := slices.Insert(slices.DeleteFunc(slices.Clone(old), replaced), at, written)
		table, err := fsm.NewTable(strategy)
		for bad := (fsm.RuleError{}); errors.As(err, &bad); table, err = fsm.NewTable(strategy) {
			strategy = slices.Delete(strategy, bad.Index, bad.Index+1)
		}
		if state := table[table.Follow(rule.Moves)]; state.Reply == rule.Reply && slices.Equal(state.Moves, rule.Moves) {
			return strategy
		}
	}
	return old
}
