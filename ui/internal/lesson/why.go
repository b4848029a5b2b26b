package lesson

import (
	"slices"

	"tris/circuit"
)

// Link is one step in a chain of causes.
type Link struct {
	Net   circuit.Net
	Value bool
	At    Cursor
	Stuck bool // a fault holds it, so it has no cause
	// Causes are inputs of its gate that were enough to fix its value a tick
	// earlier, and Inputs is that tick. For an OR at 0 they are all its terms,
	// nearest to 1 first.
	Causes []circuit.Net
	Inputs circuit.Frame
	// Loaded is the clock at which a flip-flop took its value: 0 for power-on.
	Loaded int
}

// Ask opens Why on a net.
type Ask circuit.Net

func (a Ask) apply(l *Lesson) { l.View.Why = l.Machine().Name(circuit.Net(a)) }

// Why follows a net's value back to a key or to power-on. Each link is the
// most telling of the causes of the one before.
func (l *Lesson) Why(net circuit.Net) []Link {
	h, m, at := l.history, l.Machine(), l.cursor
	if m.Gates[net].Kind == circuit.Driver && l.ledsHeld(at) {
		at.Tick = m.Schedule.Loaded
	}
	var chain []Link
	for {
		link := Link{Net: net, Value: h.frame(at).Bit(net), At: at}
		_, link.Stuck = m.Stuck(net)
		switch gate := m.Gates[net]; {
		case link.Stuck:
		case gate.Kind == circuit.FlipFlop:
			if link.Loaded = h.lastLoad(net, at); link.Loaded > 0 {
				at = Cursor{link.Loaded, m.Schedule.Rise}
				link.Causes, link.Inputs = gate.In[:1], h.frame(at)
			}
		default:
			at = h.before(at, ByGate)
			link.Inputs = h.frame(at)
			link.Causes = causes(m, gate, link.Inputs)
		}
		if chain = append(chain, link); len(link.Causes) == 0 {
			return chain
		}
		net = h.telling(link, at)
	}
}

// lastLoad returns the last clock whose edge changed a flip-flop.
func (h *history) lastLoad(q circuit.Net, at Cursor) int {
	clock, shift := at.Clock, len(h.machine.S)-1-slices.Index(h.machine.S, q)
	if at.Tick < h.machine.Schedule.Loaded {
		clock--
	}
	for clock > 0 && (h.codes[clock]^h.codes[clock-1])>>shift&1 == 0 {
		clock--
	}
	return clock
}

// causes returns inputs that fix a gate's output, whatever the others are.
func causes(m *circuit.Machine, gate circuit.Gate, inputs circuit.Frame) []circuit.Net {
	at := func(value bool) []circuit.Net {
		return slices.DeleteFunc(slices.Clone(gate.In), func(net circuit.Net) bool { return inputs.Bit(net) != value })
	}
	switch gate.Kind {
	case circuit.And:
		if blockers := at(false); len(blockers) > 0 {
			return blockers
		}
	case circuit.Or:
		if ones := at(true); len(ones) > 0 {
			return ones[:1]
		}
		terms := slices.Clone(gate.In)
		slices.SortStableFunc(terms, func(a, b circuit.Net) int { return len(Blockers(m, a, inputs)) - len(Blockers(m, b, inputs)) })
		return terms
	case circuit.Mux:
		choice := inputs.Value(gate.In)
		for i, other := range []int{1, 2} {
			if gate.Data>>choice&1 == gate.Data>>(choice^other)&1 {
				return gate.In[i : i+1]
			}
		}
	default:
	}
	return gate.In
}

// Blockers returns the inputs that keep a product term at 0.
func Blockers(m *circuit.Machine, term circuit.Net, frame circuit.Frame) []circuit.Net {
	return slices.DeleteFunc(slices.Clone(m.Gates[term].In), frame.Bit)
}

// telling chooses the cause to follow: one that leads to a key, else to the
// flip-flop that changed last, else one that is 1.
func (h *history) telling(link Link, at Cursor) circuit.Net {
	m := h.machine
	if m.Gates[link.Net].Kind == circuit.Or {
		return link.Causes[0]
	}
	interest := func(net circuit.Net) int {
		if m.Gates[net].Kind == circuit.Not {
			net = m.Gates[net].In[0]
		}
		score := 0
		switch one := link.Inputs.Bit(net); {
		case one && slices.Contains(m.U, net):
			return 2*MaxClocks + 2
		case one:
			score = 1
		}
		if m.Gates[net].Kind == circuit.FlipFlop {
			score += 2 * h.lastLoad(net, at)
		}
		return score
	}
	return slices.MaxFunc(link.Causes, func(a, b circuit.Net) int { return interest(a) - interest(b) })
}
