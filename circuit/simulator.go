package circuit

import (
	"slices"

	"tris/fsm"
)

// wiring is the netlist rearranged for speed. Each gate keeps a sum of its
// inputs that are 1, so a change costs one addition for each pin it reaches,
// however wide the gate.
type wiring struct {
	fanout [][]pin
	truth  []truth
}

// pin adds its weight to a gate's sum while its net is 1.
type pin struct {
	gate   Net
	weight int32
}

// truth gives a gate's output from its sum.
type truth struct {
	sum   int32 // AND, OR, NOT and driver compare with this sum
	equal bool  // and give this when it is equal
	table uint8 // a multiplexer looks the sum up here
	mux   bool
	held  bool // the gate does not follow its sum
}

func (t truth) of(sum int32) bool {
	if t.mux {
		return t.table>>uint(sum)&1 == 1
	}
	return (sum == t.sum) == t.equal
}

func newWiring(n *Netlist) *wiring {
	w := &wiring{fanout: make([][]pin, len(n.Gates)), truth: make([]truth, len(n.Gates))}
	for net, gate := range n.Gates {
		switch gate.Kind {
		case Input, FlipFlop:
			w.truth[net].held = true
			continue
		case Constant, Mux:
			w.truth[net] = truth{mux: true, table: gate.Data}
		case And:
			w.truth[net] = truth{sum: int32(len(gate.In)), equal: true}
		case Not:
			w.truth[net] = truth{equal: true}
		case Or, Driver:
			w.truth[net] = truth{equal: false}
		}
		for i, in := range gate.In {
			p := pin{Net(net), 1}
			if gate.Kind == Mux && i == 0 {
				p.weight = 2
			}
			w.fanout[in] = append(w.fanout[in], p)
		}
	}
	return w
}

// Simulator runs a machine with unit delays: a gate's output at one tick
// follows from its inputs at the tick before.
type Simulator struct {
	machine *Machine
	now     Frame
	sums    []int32
	truth   []truth
	stirred []Net // gates whose sum may now give another output
	listed  []bool
	flips   []Net
	rose    bool // CLK has risen since the last tick
}

// NewSimulator powers the machine on: the flip-flops hold 0, no key is down and
// the logic has settled.
func NewSimulator(m *Machine) *Simulator {
	s := &Simulator{
		machine: m,
		now:     make(Frame, (len(m.Gates)+63)/64),
		sums:    make([]int32, len(m.Gates)),
		truth:   slices.Clone(m.wiring.truth),
		listed:  make([]bool, len(m.Gates)),
	}
	for net := range Net(len(m.Gates)) {
		value, stuck := m.Stuck(net)
		if stuck {
			s.truth[net].held = true
		} else {
			value = !s.truth[net].held && s.truth[net].of(s.sums[net])
		}
		if value {
			s.flip(net)
		}
	}
	s.settle()
	return s
}

// Frame returns the nets as they are now. The simulator goes on changing it:
// clone it to keep it.
func (s *Simulator) Frame() Frame { return s.now }

// Load settles the machine with a code in its flip-flops, no key down and CLK
// low. The logic has no other memory, so this is how it stands before any key
// in that state.
func (s *Simulator) Load(code fsm.Code) {
	for i, q := range s.machine.S {
		s.drive(q, code>>(len(s.machine.S)-1-i)&1 == 1)
	}
	s.drive(s.machine.CLK, false)
	s.press(fsm.NoKey)
	s.settle()
}

// become takes the nets of another simulator of the same machine, which is far
// quicker than settling to them. The other must have settled.
func (s *Simulator) become(other *Simulator) {
	s.settle()
	copy(s.now, other.now)
	copy(s.sums, other.sums)
}

// Rest settles the machine as it stands at the end of a clock: the code is in
// the flip-flops, the key is still down and CLK is high.
func (s *Simulator) Rest(code fsm.Code, key fsm.Key) {
	s.Load(code)
	s.drive(s.machine.CLK, true)
	s.press(key)
	s.settle()
}

// Clock plays one clock with a key. It calls watch, if not nil, after each tick
// of the schedule, with the simulator's own frame.
func (s *Simulator) Clock(key fsm.Key, watch func(tick int, frame Frame)) {
	plan := s.machine.Schedule
	for tick := range plan.Ticks() {
		s.tick()
		switch tick {
		case 0:
			s.drive(s.machine.CLK, false)
			s.press(fsm.NoKey)
		case plan.KeyDown:
			s.press(key)
		case plan.Rise:
			s.rose = s.drive(s.machine.CLK, true)
		}
		if watch != nil {
			watch(tick, s.now)
		}
	}
}

// press is the interlocked keypad: at most one line is 1.
func (s *Simulator) press(key fsm.Key) {
	for i, line := range s.machine.Lines {
		s.drive(line, key.Code() == i+1)
	}
}

// drive sets an input or a flip-flop, unless it is stuck, and reports a change.
func (s *Simulator) drive(net Net, value bool) bool {
	if s.now.Bit(net) == value {
		return false
	}
	if _, stuck := s.machine.Stuck(net); stuck {
		return false
	}
	s.flip(net)
	return true
}

func (s *Simulator) flip(net Net) {
	s.now.flip(net)
	sign := int32(-1)
	if s.now.Bit(net) {
		sign = 1
	}
	for _, p := range s.machine.wiring.fanout[net] {
		before := s.sums[p.gate]
		after := before + sign*p.weight
		s.sums[p.gate] = after
		if t := &s.truth[p.gate]; (t.mux || before == t.sum || after == t.sum) && !s.listed[p.gate] {
			s.listed[p.gate] = true
			s.stirred = append(s.stirred, p.gate)
		}
	}
}

// tick lets every gate read its inputs, and only then lets any of them write.
func (s *Simulator) tick() {
	s.flips = s.flips[:0]
	for _, net := range s.stirred {
		s.listed[net] = false
		if t := s.truth[net]; !t.held && t.of(s.sums[net]) != s.now.Bit(net) {
			s.flips = append(s.flips, net)
		}
	}
	s.stirred = s.stirred[:0]
	if s.rose {
		s.rose = false
		for _, q := range s.machine.S {
			s.drive(q, s.now.Bit(s.machine.Gates[q].In[0]))
		}
	}
	for _, net := range s.flips {
		s.flip(net)
	}
}

// settle ends because every loop in the netlist passes through a flip-flop.
func (s *Simulator) settle() {
	for len(s.stirred) > 0 {
		s.tick()
	}
}
