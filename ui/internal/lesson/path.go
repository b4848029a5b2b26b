package lesson

import (
	"slices"

	"tris/fsm"
)

// Visited is a state of the game so far, with the clock that entered it.
type Visited struct {
	Code  fsm.Code
	Key   fsm.Key
	Clock int
}

// longestGame is the start and four moves. Only a fault gives a longer path.
const longestGame = 5

// Path returns the states since the last start, ending in the flip-flops' own.
func (l *Lesson) Path() []Visited {
	h, clock := l.history, l.cursor.Clock
	if l.cursor.Tick < l.Machine().Schedule.Loaded {
		clock--
	}
	var path []Visited
	for ; clock >= 0 && len(path) < longestGame; clock-- {
		if clock == 0 || h.codes[clock] != h.codes[clock-1] {
			if path = append(path, Visited{h.codes[clock], h.key(clock), clock}); h.codes[clock] == h.codes[0] {
				break
			}
		}
	}
	slices.Reverse(path)
	return path
}

// Play plays a game's keys, given as in "2 7 1". It goes on from the game in
// progress if that is their beginning, and otherwise presses Reset first.
type Play string

func (p Play) apply(l *Lesson) {
	keys, _ := fsm.ParseKeys(string(p)) // they are written by Keys.String
	m, kept := l.Machine(), l.keptByPress()
	done := len(keys)
	for done >= 0 && m.Codes[m.Table.Follow(keys[:done])] != l.history.codes[kept] {
		done--
	}
	if done < 0 {
		keys = append(fsm.Keys{fsm.Reset}, keys...)
	} else if keys = keys[done:]; len(keys) == 0 {
		return
	}
	if l.branch(kept, keys...) && l.paused {
		l.moveTo(l.history.end())
	}
	l.Advance()
}
