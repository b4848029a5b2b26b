package timeline

import (
	"slices"

	"tris/circuit/logic"
)

// Player moves a cursor through a history. It belongs to one goroutine.
type Player struct {
	Unit Unit
	// Filmed is set by a window that shows each step's Film.
	Filmed bool
	// BeforeBranch, if set, is called before a future is given up.
	BeforeBranch func()

	history *History
	cursor  Cursor
	reached Cursor // the furthest that the cursor has been
	film    *Film
	speed   Speed
	paused  bool
	// replaying tells clocks that Run is playing again, which a press replaces,
	// from presses still waiting their turn, which it follows.
	replaying bool
	held      bool // the last clock waits before its edge

	predicting bool
	revealed   bool
	asked      Topic
	askedAt    Cursor
	guesses    map[logic.Net]bool // for the next step
	answers    map[logic.Net]bool // the guesses that the last step revealed
}

// NewPlayer returns a running player at power-on.
func NewPlayer(c *logic.Circuit) *Player {
	p := &Player{Unit: ByPhase, speed: NormalSpeed, history: NewHistory(c, nil)}
	p.moveTo(p.history.End())
	return p
}

func (p *Player) History() *History { return p.history }
func (p *Player) Cursor() Cursor    { return p.cursor }
func (p *Player) Paused() bool      { return p.paused }

// Position is a history and a place in it, apart from any circuit.
type Position struct {
	Stimuli         []logic.Stimulus
	Cursor, Reached Cursor
}

func (p *Player) Position() Position { return Position{p.history.Stimuli(), p.cursor, p.reached} }

// SetCircuit plays the same history on another circuit, and keeps the place.
func (p *Player) SetCircuit(c *logic.Circuit) {
	old, cursor := p.history, p.cursor
	p.history = NewHistory(c, old.stimuli)
	if c.Schedule != old.circuit.Schedule { // the ticks have moved, so go by the phase
		cursor = p.history.Stop(cursor.Clock, old.PhaseAt(cursor))
		p.reached = p.history.Stop(p.reached.Clock, old.PhaseAt(p.reached))
	}
	p.moveTo(p.history.within(cursor))
}

// Load takes another history and circuit. It pauses unless the place is the end.
func (p *Player) Load(c *logic.Circuit, at Position) {
	p.history = NewHistory(c, at.Stimuli)
	p.reached, p.replaying = p.history.within(at.Reached), false
	p.held, p.asked = false, NoTopic
	p.moveTo(p.history.within(at.Cursor))
	p.paused = p.paused || p.cursor != p.history.End()
}

// PauseAt is Load that always pauses. If the place is where a step has just ended, its film plays on.
func (p *Player) PauseAt(c *logic.Circuit, at Position) {
	h := p.history
	if c != h.circuit || len(at.Stimuli) != len(h.stimuli) || !p.Follows(at.Stimuli) {
		p.history = NewHistory(c, at.Stimuli)
	}
	film := p.film
	if c != h.circuit || p.cursor != at.Cursor || !p.paused || Shared(at.Stimuli, h.stimuli) < p.filmedClocks() {
		film = nil
	}
	p.reached, p.replaying, p.held, p.paused = p.history.within(at.Reached), false, false, true
	p.moveTo(p.history.within(at.Cursor))
	p.film = film
}

// Destination is where the cursor will be once a running player has caught up.
func (p *Player) Destination() Cursor {
	if p.paused {
		return p.cursor
	}
	return p.goal()
}

func (p *Player) moveTo(at Cursor) {
	p.cursor, p.film, p.guesses, p.answers, p.revealed = at, nil, nil, nil, false
	if at.Compare(p.reached) > 0 {
		p.reached = at
	}
	if at.Compare(p.goal()) > 0 {
		p.held = false
	}
	if at == p.goal() {
		p.replaying = false
	}
}

// GoTo pauses at the nearest cursor that the history has.
func (p *Player) GoTo(at Cursor) {
	p.paused = true
	p.moveTo(p.history.within(at))
}

// Step goes on by one unit. Past the end it adds a clock in which the user does nothing.
func (p *Player) Step() error {
	p.paused = true
	guesses := p.openGuesses(p.hidden())
	if h := p.history; p.cursor == h.End() {
		if err := p.branch(len(h.stimuli), p.idle(len(h.stimuli))); err != nil {
			return err
		}
	}
	p.travelTo(p.history.after(p.cursor, p.Unit))
	p.answers = guesses
	return nil
}

// Back goes back by one unit.
func (p *Player) Back() {
	p.paused = true
	p.travelTo(p.history.Before(p.cursor, p.Unit))
}

// GoToPhase goes to a stop of the current clock.
func (p *Player) GoToPhase(phase Phase) {
	if p.cursor.Clock > 0 {
		p.paused = true
		p.travelTo(p.history.Stop(p.cursor.Clock, phase))
	}
}

// Jump moves the cursor to the nearest stop. Clock steps would be too coarse
// for a pointer, so they get the phase stops.
func (p *Player) Jump(to Cursor) {
	h := p.history
	to = h.within(to)
	if p.Unit != ByGate && !slices.Contains(h.stops(to.Clock, ByPhase), to.Tick) {
		early, late := h.Before(to, ByPhase), h.after(to, ByPhase)
		sinceEarly := (to.Clock-early.Clock)*h.circuit.Schedule.Ticks() + to.Tick - early.Tick
		if late.Tick-to.Tick > sinceEarly {
			late = early
		}
		to = late
	}
	p.GoTo(to)
}

// RunOrPause stops a running player, or plays on from the cursor.
func (p *Player) RunOrPause() {
	p.paused = !p.paused
	p.replaying = p.Behind() > 0
	p.Advance()
}
