package lesson

import (
	"slices"

	"tris/fsm"
	"tris/ui/internal/text"
)

// Press puts a key down.
type Press fsm.Key

// keptByPress counts the clocks that a press comes after. Before the edge it
// takes the current clock's place.
func (l *Lesson) keptByPress() int {
	switch {
	case l.paused && l.cursor.Tick < l.Machine().Schedule.Rise:
		return l.cursor.Clock - 1
	case !l.paused && !l.replaying:
		return len(l.Keys())
	}
	return l.cursor.Clock
}

func (p Press) apply(l *Lesson) {
	kept := l.keptByPress()
	waiting := l.Behind() > 0 && !l.replaying
	if !l.branch(kept, fsm.Key(p)) {
		return
	}
	switch {
	case l.paused:
		l.moveTo(Cursor{kept + 1, l.Machine().Schedule.KeyDown})
	case !waiting:
		l.Advance()
	}
}

// branch keeps the first clocks and gives them a new future.
func (l *Lesson) branch(kept int, keys ...fsm.Key) bool {
	if kept+len(keys) > MaxClocks {
		l.problem = text.HistoryFull.Err(MaxClocks)
		return false
	}
	if kept < len(l.Keys()) {
		l.remember()
		l.history.cut(kept)
		l.reached = slices.MinFunc([]Cursor{l.reached, l.history.end()}, Cursor.Compare)
	}
	for _, key := range keys {
		l.history.add(key)
	}
	l.replaying = false
	return true
}

// Behind counts the clocks that a running lesson has yet to finish.
func (l *Lesson) Behind() int {
	if l.paused {
		return 0
	}
	clocks := len(l.Keys()) - l.cursor.Clock
	if l.cursor != l.history.rest(l.cursor.Clock) {
		clocks++
	}
	return clocks
}

// Advance moves a running lesson to its next stop. The window's timer calls it
// until nothing is behind.
func (l *Lesson) Advance() {
	switch {
	case l.Behind() == 0:
	case l.Speed == InstantSpeed:
		l.moveTo(l.history.end())
	case l.Behind() > hurryAfter && !l.replaying:
		l.moveTo(l.history.rest(len(l.Keys()) - hurryAfter))
	default:
		l.moveTo(l.history.after(l.cursor, ByPhase))
	}
}

// Move is an action that only moves or stops the cursor.
type Move uint8

const (
	Step Move = iota
	Back
	First
	Last
	RunOrPause
)

func (m Move) apply(l *Lesson) {
	h := l.history
	wasPaused := l.paused
	l.paused = true
	switch m {
	case Step:
		guesses := l.openGuesses(l.hidden(l.shown(l.cursor)))
		if l.cursor != h.end() || l.branch(len(h.keys), fsm.NoKey) {
			l.moveTo(h.after(l.cursor, l.unit))
			l.answers = guesses
		}
	case Back:
		l.moveTo(h.before(l.cursor, l.unit))
	case First:
		l.moveTo(h.rest(0))
	case Last:
		l.moveTo(h.end())
	case RunOrPause:
		l.paused = !wasPaused
		l.replaying = l.Behind() > 0
		l.Advance()
	}
}

// Jump moves the cursor to the nearest stop. Clock steps would be too coarse
// for a pointer, so they get the phase stops.
type Jump Cursor

func (j Jump) apply(l *Lesson) {
	at := l.history.within(Cursor(j))
	if l.unit != ByGate && !slices.Contains(l.history.stops(at.Clock, ByPhase), at.Tick) {
		early, late := l.history.before(at, ByPhase), l.history.after(at, ByPhase)
		ticks := l.Machine().Schedule.Ticks()
		if late.Tick-at.Tick > (at.Clock-early.Clock)*ticks+at.Tick-early.Tick {
			late = early
		}
		at = late
	}
	l.paused = true
	l.moveTo(at)
}

// A Phase, as an action, goes to its stop in the current clock.
func (p Phase) apply(l *Lesson) {
	if clock := l.cursor.Clock; clock > 0 {
		l.paused = true
		l.moveTo(Cursor{clock, l.history.phaseStops(clock)[p]})
	}
}

// A Unit, as an action, chooses how far a step goes.
func (u Unit) apply(l *Lesson) { l.unit = u }
