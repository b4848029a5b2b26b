package lesson

import "time"

// Speed is a notch of the speed slider. As an action it chooses that notch.
type Speed int

const (
	SlowestSpeed Speed = 0
	NormalSpeed  Speed = 3
	InstantSpeed Speed = 6
)

// hurryAfter is how many presses may wait to be animated. Older ones are played
// at once.
const hurryAfter = 4

func (s Speed) apply(l *Lesson) {
	l.Speed = min(max(s, SlowestSpeed), InstantSpeed)
	if l.Speed == InstantSpeed {
		l.Advance()
	}
}

// Pace returns how long the current stop stays on screen. Waiting presses
// shorten it, so that the animation catches up.
func (l *Lesson) Pace() time.Duration {
	pace := time.Duration([...]int{2400, 1200, 600, 300, 150, 70, 0}[l.Speed]) * time.Millisecond
	if behind := l.Behind(); behind > 1 && !l.replaying {
		pace /= time.Duration(behind * behind)
	}
	return pace
}
