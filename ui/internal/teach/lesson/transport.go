package lesson

import (
	"tris/circuit/logic"
	"tris/circuit/timeline"
)

// The actions on time. The player's methods say what each does.

// Press gives the next clock its stimulus.
type Press logic.Stimulus

func (p Press) apply(l *Lesson) { l.report(l.time.Press(logic.Stimulus(p))) }

// SetSwitches changes the inputs and gives no edge.
type SetSwitches logic.Stimulus

func (s SetSwitches) apply(l *Lesson) { l.report(l.time.SetSwitches(logic.Stimulus(s))) }

// FlipSwitches flips those whose bits are 1, however far the animation has come.
type FlipSwitches logic.Stimulus

func (f FlipSwitches) apply(l *Lesson) {
	l.report(l.time.SetSwitches(l.time.Switches() ^ logic.Stimulus(f)))
}

// Replay plays a run from power-on. Undo brings back the history that it replaces.
type Replay []logic.Stimulus

func (r Replay) apply(l *Lesson) { l.report(l.time.Replay(r)) }

// Expose replays a run whose last clock shows something before its edge, and stops there.
type Expose []logic.Stimulus

func (e Expose) apply(l *Lesson) { l.report(l.time.ReplayToLastEdge(e)) }

// Play takes a route to a state.
type Play timeline.Route

func (p Play) apply(l *Lesson) { l.report(l.time.Take(timeline.Route(p))) }

// Move is an action on time that needs no argument.
type Move uint8

const (
	Step Move = iota
	Back
	First
	Last
	RunOrPause
	GiveClock
)

func (m Move) apply(l *Lesson) {
	switch m {
	case Step:
		l.report(l.time.Step())
	case Back:
		l.time.Back()
	case First:
		l.time.GoTo(timeline.Cursor{})
	case Last:
		l.time.GoTo(l.time.History().End())
	case GiveClock:
		l.report(l.time.GiveClock())
	case RunOrPause:
		l.time.RunOrPause()
	}
}

// Jump moves the cursor to the nearest stop.
type Jump timeline.Cursor

func (j Jump) apply(l *Lesson) { l.time.Jump(timeline.Cursor(j)) }

// ShowEnd brings the screen to where a run was judged, unless it is there or on its way.
type ShowEnd Played

func (e ShowEnd) apply(l *Lesson) {
	switch {
	case !l.time.Follows(e.Run):
		l.time.PauseAt(l.time.History().Circuit(), timeline.Position{Stimuli: e.Run, Cursor: e.To})
	case l.time.Destination() != e.To:
		l.time.GoTo(e.To)
	}
}

// GoToPhase goes to a stop of the current clock.
type GoToPhase timeline.Phase

func (p GoToPhase) apply(l *Lesson) { l.time.GoToPhase(timeline.Phase(p)) }

// StepBy chooses how far a step goes.
type StepBy timeline.Unit

func (s StepBy) apply(l *Lesson) { l.time.Unit = timeline.Unit(s) }

// SetSpeed chooses a notch of the speed slider.
type SetSpeed timeline.Speed

func (s SetSpeed) apply(l *Lesson) { l.time.SetSpeed(timeline.Speed(s)) }

// Guess changes the student's value for a hidden bit.
type Guess logic.Net

func (g Guess) apply(l *Lesson) {
	l.view.Why = "" // it would cover the question
	l.time.Guess(logic.Net(g))
	l.inform(Guessed(l.time.Moment().Guesses))
}
