package timeline

import (
	"math"
	"slices"

	"tris/circuit/logic"
)

// Link is one step in a chain of causes.
type Link struct {
	Net   logic.Net
	Value bool
	At    Cursor
	Stuck bool // a fault holds it, so it has no cause
	// Causes are inputs of its gate that were enough to fix its value a tick
	// earlier, and Inputs is that tick; for an Instant net it is the same one. Where
	// no term decides a function they are all its terms, the nearest to doing so first.
	Causes []logic.Net
	Inputs logic.Frame
	// Loaded is the clock at which a flip-flop took its value: 0 for power-on.
	Loaded int
	Forced bool // that clock was a load, so no pin is the cause
	// Remembered is a flip-flop that the gate needed too, where the chain goes on to an input. It has no causes.
	Remembered *Link
}

// Overtaken returns the causes of a gate that had changed by the time of a later frame.
func (l Link) Overtaken(later logic.Frame) []logic.Net {
	return slices.DeleteFunc(slices.Clone(l.Causes), func(net logic.Net) bool { return l.Inputs.Bit(net) == later.Bit(net) })
}

// shownAt returns the tick whose value of a net the views are showing.
func (m Moment) shownAt(net logic.Net) Cursor {
	h, at, raw := m.History, m.Cursor, m.Raw
	if m.Travel != nil && m.Shown(0).Bit(net) == m.Before.Bit(net) {
		at, raw = m.Travel.from, m.Travel.fromRaw
	}
	if h.circuit.Gates[net].Kind == logic.Driver && h.lampsWait(at, raw) {
		at.Tick = h.circuit.Schedule.Loaded
	}
	return at
}

// Settled reports whether a tick is one of a clock's three at which no gate is still switching.
func Settled(plan logic.Schedule, tick int) bool {
	return tick == plan.KeyDown-1 || tick == plan.Rise || tick == plan.Displayed
}

// Recall is how many clocks LastChange looks back, since it has to play them again.
const Recall = 200

// LastChange returns the first settled tick at which a net had its present value.
// Its clock is 0 if the net has had it since power-on. It is not known beyond Recall.
func (m Moment) LastChange(net logic.Net) (since Cursor, known bool) {
	h, now := m.History, m.shownAt(net)
	value := h.Frame(now).Bit(net)
	since = now
	for clock := now.Clock; clock >= 0; clock-- {
		if now.Clock-clock > Recall {
			return since, false
		}
		for tick, frame := range slices.Backward(h.Frames(clock)) {
			at := Cursor{clock, tick}
			if at.Compare(now) >= 0 || !Settled(h.circuit.Schedule, tick) {
				continue
			}
			if frame.Bit(net) != value {
				return since, true
			}
			since = at
		}
	}
	return since, true
}

// Why follows a net's value back to an input or to power-on, through one edge at
// most. Each link is one of the causes of the link before.
func (m Moment) Why(net logic.Net) []Link {
	h, c, at := m.History, m.History.circuit, m.shownAt(net)
	var chain []Link
	crossed := false
	for {
		link := Link{Net: net, Value: h.Frame(at).Bit(net), At: at}
		_, link.Stuck = c.Stuck(net)
		switch gate := c.Gates[net]; {
		case link.Stuck:
		case gate.Kind == logic.FlipFlop:
			link.Loaded = h.lastLoad(net, at)
			link.Forced = h.Stimulus(link.Loaded).IsLoad()
			if link.Loaded > 0 && !link.Forced && !crossed {
				crossed = true
				at = Cursor{link.Loaded, c.Schedule.Rise}
				link.Causes, link.Inputs = gate.In[:1], h.Frame(at)
				if len(c.DataPins(net)) == 2 && !link.Value { // only K, or R, can have cleared it
					link.Causes = gate.In[1:2]
				}
				if c.Reset != logic.NoNet && link.Inputs.Bit(c.Reset) {
					link.Causes = []logic.Net{c.Reset}
				}
			}
		case gate.Kind.Instant():
			link.Causes, link.Inputs = gate.In, h.Frame(at)
		default:
			at = h.Before(at, ByGate)
			link.Inputs = h.Frame(at)
			link.Causes = causes(c, net, link.Inputs)
		}
		if len(link.Causes) == 0 {
			return append(chain, link)
		}
		net = h.causeToFollow(link, at)
		if c.Gates[variable(c, net)].Kind == logic.Input {
			link.Remembered = h.remembered(link, at)
		}
		chain = append(chain, link)
	}
}

// remembered returns the most telling flip-flop among a gate's causes, if there is one.
func (h *History) remembered(link Link, at Cursor) *Link {
	c := h.circuit
	link.Causes = slices.DeleteFunc(slices.Clone(link.Causes), func(net logic.Net) bool { return c.Gates[variable(c, net)].Kind != logic.FlipFlop })
	if len(link.Causes) == 0 {
		return nil
	}
	q := variable(c, h.causeToFollow(link, at))
	_, stuck := c.Stuck(q)
	loaded := h.lastLoad(q, at)
	return &Link{Net: q, Value: link.Inputs.Bit(q), At: at, Stuck: stuck, Loaded: loaded, Forced: h.Stimulus(loaded).IsLoad()}
}

// variable looks through wires and an inverter.
func variable(c *logic.Circuit, net logic.Net) logic.Net {
	if net = c.Source(net); c.Gates[net].Kind == logic.Not || c.Shared(net) {
		return c.Gates[net].In[0]
	}
	return net
}

// lastLoad returns the last clock whose edge changed a flip-flop.
func (h *History) lastLoad(q logic.Net, at Cursor) int {
	clock, shift := at.Clock, len(h.circuit.S)-1-slices.Index(h.circuit.S, q)
	if at.Tick < h.circuit.Schedule.Loaded {
		clock--
	}
	for clock > 0 && (h.codes[clock]^h.codes[clock-1])>>shift&1 == 0 {
		clock--
	}
	return clock
}

// joinsTerms reports whether a gate is a function's second level, or any other OR.
func joinsTerms(c *logic.Circuit, net logic.Net) bool {
	if f := c.Owner(net).Function; f != nil && !f.Written {
		return net == f.Out
	}
	kind, _ := c.Gates[net].Kind.Uninverted()
	return kind == logic.Or
}

// causes returns inputs that fix a gate's output, whatever the others are.
func causes(c *logic.Circuit, net logic.Net, inputs logic.Frame) []logic.Net {
	gate := c.Gates[net]
	switch gate.Kind {
	case logic.And, logic.Nand, logic.Or, logic.Nor:
		switch deciding := Deciding(c, net, inputs); {
		case len(deciding) > 0 && joinsTerms(c, net):
			return deciding[:1]
		case len(deciding) > 0:
			return deciding
		}
		all := slices.Compact(slices.Clone(gate.In))
		if joinsTerms(c, net) {
			slices.SortStableFunc(all, func(a, b logic.Net) int { return len(Deciding(c, a, inputs)) - len(Deciding(c, b, inputs)) })
		}
		return all
	case logic.Mux:
		choice := inputs.Value(gate.In)
		for i, other := range []int{1, 2} {
			if gate.Data>>choice&1 == gate.Data>>(choice^other)&1 {
				return gate.In[i : i+1]
			}
		}
	default: // an XOR, for one, needs them all
	}
	return gate.In
}

// Deciding returns the inputs of a gate that fix it by themselves: an AND's at 0, an OR's at 1, and a wire's.
func Deciding(c *logic.Circuit, net logic.Net, frame logic.Frame) []logic.Net {
	gate := c.Gates[net]
	kind, _ := gate.Kind.Uninverted()
	return slices.DeleteFunc(slices.Compact(slices.Clone(gate.In)), func(in logic.Net) bool {
		return kind != logic.Wire && frame.Bit(in) != (kind == logic.Or)
	})
}

// causeToFollow prefers a cause that has changed since, else one that leads to an input, else to the
// flip-flop that changed last, else one that is 1.
func (h *History) causeToFollow(link Link, at Cursor) logic.Net {
	c := h.circuit
	if joinsTerms(c, link.Net) {
		return link.Causes[0]
	}
	if changed := link.Overtaken(h.Frame(link.At)); len(changed) > 0 {
		link.Causes = changed
	}
	interest := func(net logic.Net) int {
		net = variable(c, net)
		score := 0
		switch one := link.Inputs.Bit(net); {
		case one && slices.Contains(c.Inputs, net):
			return math.MaxInt32
		case one:
			score = 1
		}
		if c.Gates[net].Kind == logic.FlipFlop {
			score += 2 * h.lastLoad(net, at)
		}
		return score
	}
	return slices.MaxFunc(link.Causes, func(a, b logic.Net) int { return interest(a) - interest(b) })
}
