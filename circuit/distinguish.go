package circuit

import (
	"slices"

	"tris/display"
	"tris/fsm"
)

// Distinguish returns a shortest key sequence from power-on after which the
// settled LEDs of two machines differ: of several, the first in the order 0 to
// 9, Reset. It is empty if they differ at power-on. If no keys can tell the
// machines apart, differ is false.
func Distinguish(a, b *Machine) (keys fsm.Keys, differ bool) {
	type visit struct {
		a, b   *resting
		parent int // index in the queue
		key    fsm.Key
	}
	left, right := newExplorer(a), newExplorer(b)
	queue := []visit{{a: left.current(), b: right.current()}}
	seen := map[[2]fsm.Code]bool{{queue[0].a.code, queue[0].b.code}: true}
	for i := 0; i < len(queue); i++ {
		from := queue[i]
		if from.a.screen != from.b.screen {
			for ; i > 0; i = queue[i].parent {
				keys = append(keys, queue[i].key)
			}
			slices.Reverse(keys)
			return keys, true
		}
		for _, key := range fsm.Inputs() {
			to := visit{left.after(from.a, key), right.after(from.b, key), i, key}
			if pair := [2]fsm.Code{to.a.code, to.b.code}; !seen[pair] {
				seen[pair] = true
				queue = append(queue, to)
			}
		}
	}
	return nil, false
}

// resting is a machine between clocks. The flip-flops alone decide the LEDs.
type resting struct {
	code   fsm.Code
	screen display.Screen
	next   [fsm.Reset + 1]*resting // by key; nil until tried
}

// explorer simulates each clock once, however many pairs a code turns up in.
type explorer struct {
	sim   *Simulator
	known map[fsm.Code]*resting
}

func newExplorer(m *Machine) explorer {
	return explorer{NewSimulator(m), map[fsm.Code]*resting{}}
}

func (e explorer) current() *resting {
	m, frame := e.sim.machine, e.sim.Frame()
	code := m.Code(frame)
	if e.known[code] == nil {
		e.known[code] = &resting{code: code, screen: m.Screen(frame)}
	}
	return e.known[code]
}

func (e explorer) after(from *resting, key fsm.Key) *resting {
	if from.next[key] == nil {
		e.sim.Load(from.code)
		e.sim.Clock(key, nil)
		from.next[key] = e.current()
	}
	return from.next[key]
}
