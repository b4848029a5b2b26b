package lesson

import (
	"slices"

	"tris/circuit"
	"tris/fsm"
)

// Moment is the machine as every view shows it at the cursor.
type Moment struct {
	Cursor
	Phase Phase
	Key   fsm.Key // this clock's
	// Raw is set between the phase stops, where glitches show.
	Raw bool

	Now    circuit.Frame
	Before circuit.Frame // a step ago: what differs from it gets a ring
	Start  circuit.Frame // as this clock began

	// While predicting: the nets that show as ?, the student's values for them,
	// and those that the last step revealed.
	Hidden, Guesses, Answers map[circuit.Net]bool
}

// Changed reports whether the last step changed the net.
func (m Moment) Changed(net circuit.Net) bool { return m.Now.Bit(net) != m.Before.Bit(net) }

// Moment returns the machine at the cursor.
func (l *Lesson) Moment() Moment {
	h, at := l.history, l.cursor
	stops := h.phaseStops(at.Clock)
	phase, _ := slices.BinarySearch(stops, at.Tick)
	now := l.shown(at)
	hidden := l.hidden(now)
	return Moment{
		Cursor: at,
		Phase:  Phase(phase),
		Key:    h.key(at.Clock),
		Raw:    l.raw(at),
		Now:    now,
		Before: l.shown(h.before(at, l.ringUnit())),
		Start:  h.frame(h.rest(max(at.Clock-1, 0))),
		Hidden: hidden, Guesses: l.openGuesses(hidden), Answers: l.answers,
	}
}

// ringUnit lets the rings add up while a clock runs, so that they show the
// whole move once it rests.
func (l *Lesson) ringUnit() Unit {
	if l.paused {
		return l.unit
	}
	return ByClock
}

func (l *Lesson) raw(at Cursor) bool {
	if at.Clock == 0 {
		return false
	}
	onStop := at.Tick == l.Machine().Schedule.KeyDown || slices.Contains(l.history.phaseStops(at.Clock), at.Tick)
	return l.paused && l.unit == ByGate || !onStop
}

// ledsHeld reports whether the LEDs still show the old board. At the Convert
// stop the real ones may be passing through a glitch.
func (l *Lesson) ledsHeld(at Cursor) bool {
	plan := l.Machine().Schedule
	return at.Tick > plan.Loaded && at.Tick < plan.Displayed && !l.raw(at)
}

func (l *Lesson) shown(at Cursor) circuit.Frame {
	frames := l.history.frames(at.Clock)
	if m := l.Machine(); l.ledsHeld(at) {
		return frames[at.Tick].With(m.LEDs, frames[m.Schedule.Loaded])
	}
	return frames[at.Tick]
}
