package lesson

import (
	"slices"

	"tris/circuit"
	"tris/fsm"
	"tris/ui/internal/text"
)

// Stick holds a net at a value, or frees it if it is already held there. During
// a hunt it is a guess.
type Stick circuit.Fault

func (s Stick) apply(l *Lesson) {
	fault, faults := circuit.Fault(s), l.design().Faults
	if l.hunt != nil {
		l.guess(fault)
	} else {
		l.setFaults(toggled(faults, fault))
	}
}

func (l *Lesson) setFaults(faults []circuit.Fault) {
	if design := l.design(); l.Building() {
		design.Faults = faults
		l.rebuild(design)
	} else if m, err := l.Public().WithFaults(faults); err != nil {
		l.problem = err
	} else {
		l.install(m)
	}
}

// detection is the shortest way to see a machine's faults on its LEDs.
type detection struct {
	of    *circuit.Machine
	keys  fsm.Keys
	shows bool
}

// Detect returns the shortest keys that show the public faults on the LEDs, if any do.
func (l *Lesson) Detect() (keys fsm.Keys, shows bool) {
	if m := l.Public(); l.detected.of != m {
		sound, _ := m.WithFaults(nil) // only a fault's name can be wrong
		l.detected.of = m
		l.detected.keys, l.detected.shows = circuit.Distinguish(sound, m)
	}
	return l.detected.keys, l.detected.shows
}

// Replay plays keys from power-on, in place of the history, which Undo brings
// back. A fault may break Reset, so Reset cannot stand in for power-on.
type Replay string

func (r Replay) apply(l *Lesson) {
	keys, _ := fsm.ParseKeys(string(r)) // they are written by Keys.String
	l.branch(0, keys...)
	l.moveTo(l.history.rest(0))
	l.paused, l.replaying = false, len(keys) > 0
	l.Advance()
}

// hunt is a game of "find the fault".
type hunt struct {
	sound *circuit.Machine
	fault circuit.Fault
	wrong []circuit.Fault
	over  bool // so that Undo does not hide the fault again
}

// Hunting reports whether a fault is hidden, and the wrong guesses so far.
func (l *Lesson) Hunting() (hunting bool, wrong []circuit.Fault) {
	if l.hunt == nil {
		return false, nil
	}
	return true, l.hunt.wrong
}

// startHunt hides a fault in one of the nets that the block diagram shows as digits.
func (l *Lesson) startHunt() {
	sound, _ := l.Public().WithFaults(nil) // only a fault's name can be wrong
	suspects := slices.Concat(sound.Lines, sound.U, sound.F, sound.S, sound.Y)
	for {
		fault := circuit.Fault{Net: sound.Name(suspects[l.Chance.IntN(len(suspects))]), Value: l.Chance.IntN(2) == 1}
		faulty, _ := sound.WithFaults([]circuit.Fault{fault})
		// One that shows at power-on would be no hunt.
		if keys, shows := circuit.Distinguish(sound, faulty); shows && len(keys) > 0 {
			l.searching.stop()
			if l.kept == l.Public() {
				l.kept = sound
			}
			l.remember()
			l.switchMachine(faulty, nil, &hunt{sound: sound, fault: fault})
			l.reached, l.replaying, l.paused = l.history.end(), false, false
			l.moveTo(l.reached)
			return
		}
	}
}

// guess counts a fault as right if no keys can tell it from the hidden one.
func (l *Lesson) guess(fault circuit.Fault) {
	guessed, err := l.hunt.sound.WithFaults([]circuit.Fault{fault})
	if err != nil {
		l.problem = err
		return
	}
	switch _, differ := circuit.Distinguish(guessed, l.Machine()); {
	case differ:
		if !slices.Contains(l.hunt.wrong, fault) {
			l.hunt.wrong = append(l.hunt.wrong, fault)
		}
		l.problem = text.HuntWrong.Err(fault.Net, bit(fault.Value))
	case fault == l.hunt.fault:
		l.endHunt(text.HuntRight)
	default:
		l.endHunt(text.HuntAlike)
	}
}

// endHunt leaves the fault in place, for all to see.
func (l *Lesson) endHunt(verdict text.Message) {
	if l.hunt == nil {
		return
	}
	if l.kept == l.hunt.sound || !l.Altered() { // the fault is not the user's work
		l.kept = l.Machine()
	}
	l.news = verdict.Err(l.hunt.fault.Net, bit(l.hunt.fault.Value))
	l.hunt.over, l.hunt = true, nil
}

func bit(value bool) int {
	if value {
		return 1
	}
	return 0
}
