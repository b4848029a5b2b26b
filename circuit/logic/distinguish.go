package logic

import (
	"slices"

	"tris/fsm/automaton"
)

// Distinguish returns a shortest run from power-on that shows different settled
// lamps on two circuits with the same controls: of several, the first in the
// order of their choices. It is empty if they differ at power-on. If nothing can
// tell them apart, differ is false. A circuit with no lamps, such as a counter, shows its flip-flops.
func Distinguish(a, b *Circuit) (run []Stimulus, differ bool) {
	return DistinguishBy(a, b, func(c *Circuit) Bus {
		if len(c.Lamps) == 0 {
			return c.S
		}
		return c.Lamps
	})
}

// DistinguishBy watches other nets in place of the lamps.
func DistinguishBy(a, b *Circuit, watched func(*Circuit) Bus) (run []Stimulus, differ bool) {
	type visit struct {
		a, b     automaton.Code
		parent   int // index in the queue
		stimulus Stimulus
	}
	left, right := newExplorer(a, watched(a)), newExplorer(b, watched(b))
	if left.sim.now.Bits(left.watched) != right.sim.now.Bits(right.watched) {
		return nil, true
	}
	queue := []visit{{a: a.Code(left.sim.now), b: b.Code(right.sim.now)}}
	seen := map[[2]automaton.Code]bool{{queue[0].a, queue[0].b}: true}
	for i := 0; i < len(queue); i++ {
		ours, theirs := left.from(queue[i].a), right.from(queue[i].b)
		for n, stimulus := range a.Controls.Choices {
			if ours[n].lamps != theirs[n].lamps {
				for run = []Stimulus{stimulus}; i > 0; i = queue[i].parent {
					run = append(run, queue[i].stimulus)
				}
				slices.Reverse(run)
				return run, true
			}
			if pair := [2]automaton.Code{ours[n].next, theirs[n].next}; !seen[pair] {
				seen[pair] = true
				queue = append(queue, visit{pair[0], pair[1], i, stimulus})
			}
		}
	}
	return nil, false
}

// outcome is what one clock shows and leaves behind.
type outcome struct {
	lamps string // after the edge, and in a Mealy machine before it too
	next  automaton.Code
}

// explorer simulates each clock once, however many pairs a code turns up in.
type explorer struct {
	sim, loaded *Simulator
	watched     Bus
	known       map[automaton.Code][]outcome
}

func newExplorer(c *Circuit, watched Bus) explorer {
	return explorer{NewSimulator(c), NewSimulator(c), watched, map[automaton.Code][]outcome{}}
}

// from returns the outcome of each choice.
func (e explorer) from(code automaton.Code) []outcome {
	if outcomes, known := e.known[code]; known {
		return outcomes
	}
	c := e.sim.circuit
	e.loaded.Load(code)
	for _, stimulus := range c.Controls.Choices {
		lamps := ""
		e.sim.Become(e.loaded)
		e.sim.Clock(stimulus, func(tick int, frame Frame) {
			if tick == c.Schedule.Displayed || tick == c.Schedule.Computed && !c.Moore {
				lamps += frame.Bits(e.watched)
			}
		})
		e.known[code] = append(e.known[code], outcome{lamps, c.Code(e.sim.now)})
	}
	return e.known[code]
}
