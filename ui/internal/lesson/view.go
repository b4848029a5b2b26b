package lesson

// View is what the main pane shows. As an action it goes there.
type View struct {
	Block string `json:"block,omitempty"` // the block that is open, or none for the whole circuit
}

func (v View) apply(l *Lesson) { l.View = v }

// Switch is a mode. As an action it turns it on or off.
type Switch uint8

const (
	Presenting Switch = iota
	Predicting
	TimingShown
)

// Is reports whether a mode is on. Presenting keeps its own choice for the
// timing diagram, which starts off to leave the screen to the circuit.
func (l *Lesson) Is(s Switch) bool { return *l.mode(s) }

func (l *Lesson) mode(s Switch) *bool {
	switch {
	case s == Presenting:
		return &l.presenting
	case s == Predicting:
		return &l.predicting
	case l.presenting:
		return &l.timingPresented
	}
	return &l.timingShown
}

func (s Switch) apply(l *Lesson) {
	*l.mode(s) = !l.Is(s)
	if s == Predicting {
		l.paused = l.paused || l.predicting
		l.guesses, l.answers = nil, nil
	}
}

// Request is an action that needs a dialog or the screen. The window serves it,
// and the lesson ignores it.
type Request uint8

const (
	EditBookmark Request = iota
)

func (Request) apply(*Lesson) {}
