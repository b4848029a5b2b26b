package lesson

import (
	"maps"
	"slices"

	"tris/circuit"
)

// hidden returns the nets that the class has to predict: those that the next
// step changes, and the rest of their buses, since the places of the question
// marks would give the answer away.
func (l *Lesson) hidden(now circuit.Frame) map[circuit.Net]bool {
	if !l.predicting || !l.paused || l.cursor == l.history.end() {
		return nil
	}
	m, next := l.Machine(), l.shown(l.history.after(l.cursor, l.unit))
	hidden := map[circuit.Net]bool{}
	for net := range circuit.Net(len(m.Gates)) {
		if now.Bit(net) != next.Bit(net) && m.Gates[net].Kind != circuit.Input {
			hidden[net] = true
		}
	}
	for _, bus := range []circuit.Bus{m.U, m.F, m.S, m.Y, m.Rows} {
		if slices.ContainsFunc(bus, func(net circuit.Net) bool { return hidden[net] }) {
			for _, net := range bus {
				hidden[net] = true
			}
		}
	}
	return hidden
}

// Guess turns a hidden bit from ? to 0, to 1 and back.
type Guess circuit.Net

func (g Guess) apply(l *Lesson) {
	net := circuit.Net(g)
	switch value, guessed := l.guesses[net]; {
	case l.guesses == nil:
		l.guesses = map[circuit.Net]bool{net: false}
	case value:
		delete(l.guesses, net)
	default:
		l.guesses[net] = guessed
	}
}

// openGuesses leaves out guesses that another step size has made pointless.
func (l *Lesson) openGuesses(hidden map[circuit.Net]bool) map[circuit.Net]bool {
	open := maps.Clone(l.guesses)
	maps.DeleteFunc(open, func(net circuit.Net, _ bool) bool { return !hidden[net] })
	return open
}

// Score counts the right ones among the guesses that the last step revealed.
func (m Moment) Score() (right, of int) {
	for net, value := range m.Answers {
		if m.Now.Bit(net) == value {
			right++
		}
	}
	return right, len(m.Answers)
}
