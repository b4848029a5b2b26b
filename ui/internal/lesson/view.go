package lesson

// View is what the main pane shows. As an action it goes there.
type View struct {
	Block string // the block that is open, or none for the whole circuit
}

func (v View) apply(l *Lesson) { l.View = v }
