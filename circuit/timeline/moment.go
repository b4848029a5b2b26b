package timeline

import (
	"slices"

	"tris/circuit/logic"
)

// Moment is the circuit as every view shows it at the cursor. It is read-only.
type Moment struct {
	Cursor
	History  *History
	Phase    Phase
	Stimulus logic.Stimulus // this clock's
	// Raw is set between the phase stops, where glitches show.
	Raw bool

	Now    logic.Frame
	Before logic.Frame // a step ago
	Start  logic.Frame // as this clock began

	// Travel is set while the values of Now are still on their way: see Shown.
	Travel *Travel

	Reached    Cursor // the furthest that the cursor has been
	Unit       Unit
	Speed      Speed
	Paused     bool
	Predicting bool

	// While predicting: the nets that show as ?, the student's values for them,
	// and those that the last step revealed.
	Hidden, Guesses, Answers map[logic.Net]bool

	asked    Topic
	revealed bool
}

// Changed reports whether the last step changed the net.
func (m Moment) Changed(net logic.Net) bool { return m.Now.Bit(net) != m.Before.Bit(net) }

// Passing reports a glitch: a value that is neither the old one nor the one to come.
func (m Moment) Passing(bus logic.Bus) bool {
	plan, frames := m.History.circuit.Schedule, m.History.Frames(m.Clock)
	from, to := frames[plan.Rise], frames[plan.Displayed]
	switch {
	case m.Tick < plan.KeyDown:
		from, to = frames[0], frames[plan.KeyDown-1]
	case m.Tick < plan.Rise:
		from, to = frames[plan.KeyDown], frames[plan.Rise]
	}
	return m.Now.Bits(bus) != from.Bits(bus) && m.Now.Bits(bus) != to.Bits(bus)
}

// Moment returns the circuit at the cursor, or as far as the film has come.
func (p *Player) Moment() Moment {
	h, at, hidden := p.history, p.cursor, p.hidden()
	before := h.Before(at, p.Unit)
	var travel *Travel
	if p.film != nil {
		before, at = p.film.hop()
		travel = &Travel{Beat: p.film.Beat, together: p.paused && p.Unit == ByGate, from: before, fromRaw: p.raw(before)}
	}
	return Moment{
		Cursor: at, History: h, Phase: h.PhaseAt(at), Stimulus: h.Stimulus(at.Clock), Raw: p.raw(at), Travel: travel,
		Now: p.shown(at), Before: p.shown(before), Start: h.Frame(h.Rest(max(at.Clock-1, 0))),
		Reached: p.reached, Unit: p.Unit, Speed: p.speed, Paused: p.paused, Predicting: p.predicting,
		Hidden: hidden, Guesses: p.openGuesses(hidden), Answers: p.answers, asked: p.Asked(), revealed: p.revealed,
	}
}

func (p *Player) raw(at Cursor) bool {
	if at.Clock == 0 {
		return false
	}
	h := p.history
	onStop := at.Tick == h.circuit.Schedule.KeyDown || slices.Contains(h.stops(at.Clock, ByPhase), at.Tick)
	return p.paused && p.Unit == ByGate || !onStop
}

// lampsWait reports whether the lamps are shown as they were at the edge. At the
// Convert stop the real ones may be passing through a glitch.
func (h *History) lampsWait(at Cursor, raw bool) bool {
	plan := h.circuit.Schedule
	return at.Tick > plan.Loaded && at.Tick < plan.Displayed && !raw
}

func (p *Player) shown(at Cursor) logic.Frame {
	h := p.history
	frames := h.Frames(at.Clock)
	if h.lampsWait(at, p.raw(at)) {
		return frames[at.Tick].With(h.circuit.Lamps, frames[h.circuit.Schedule.Loaded])
	}
	return frames[at.Tick]
}
