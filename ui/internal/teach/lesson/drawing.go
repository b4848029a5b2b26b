package lesson

import (
	"tris/fsm/automaton"
	"tris/ui/internal/machine/lab"
)

// Selection is a state of the state diagram, or with To an arc, by name. As an
// action it selects that, and the zero one nothing. It is not saved.
type Selection struct {
	State, To string
	// Outputs are those of an arc that has just lost its last input, for the next one that it is given.
	Outputs *automaton.Bits
}

func (s Selection) apply(l *Lesson) { l.selection = s }

// Carry is a bubble, or the tip of a new arc from it, under the pointer. As an
// action it only shows that, until the next action.
type Carry struct {
	State string
	Arc   bool
	X, Y  float64 // as shares of the diagram's width and height
}

func (c Carry) apply(l *Lesson) { l.carry = c }

// Redraw is an edit made on the state diagram.
type Redraw struct {
	Edit   lab.Edit
	Select Selection
	// Meanwhile stays in view until the new machine is built, so that a bubble does not flick back.
	Meanwhile Carry
}

func (r Redraw) apply(l *Lesson) {
	l.selection, l.carry = r.Select, r.Meanwhile
	l.lab.Edit(r.Edit)
}
