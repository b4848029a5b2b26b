package export

import (
	"bufio"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tris/circuit"
)

// signal is a port or a wire. Its indexes run from left to right, like its nets.
type signal struct {
	name        string
	left, right int // equal for a single bit
	output      bool
	nets        circuit.Bus // where the unit is used only once
}

func (s signal) width() int { return max(s.left, s.right) - min(s.left, s.right) + 1 }

func (s signal) named(name string) signal {
	s.name = name
	return s
}

func (s signal) out() signal {
	s.output = true
	return s
}

func vector(name string, width int) signal { return signal{name: name, left: width - 1} }

// netNumber is the n of Tn, Un, Fn, Sn, Yn, ROWn or LEDn.
func netNumber(m *circuit.Machine, net circuit.Net) int {
	n, _ := strconv.Atoi(strings.TrimLeft(m.Name(net), "ABCDEFGHIJKLMNOPQRSTUVWXYZ")) // R and CLK have none
	return n
}

func busSignal(m *circuit.Machine, name string, nets circuit.Bus) signal {
	return signal{name: name, left: netNumber(m, nets[0]), right: netNumber(m, nets[len(nets)-1]), nets: nets}
}

// topPorts are promised: clk, t, r, u, s, y and led.
func topPorts(m *circuit.Machine) []signal {
	last := len(m.Lines) - 1
	return []signal{
		busSignal(m, "clk", circuit.Bus{m.CLK}), busSignal(m, "t", reversed(m.Lines[:last])), busSignal(m, "r", m.Lines[last:]),
		busSignal(m, "u", m.U).out(), busSignal(m, "s", m.S).out(),
		busSignal(m, "y", reversed(m.Y)).out(), busSignal(m, "led", reversed(m.LEDs)).out(),
	}
}

// unit is a module or an entity, with its statements already in their language.
type unit struct {
	name, about  string
	ports, wires []signal
	register     *signal // a wire that powers up at 0 and is written by a clocked statement
	body         []string
}

func (u *unit) add(statements ...string) { u.body = append(u.body, statements...) }

func (u *unit) wire(s signal) string {
	u.wires = append(u.wires, s)
	return s.name
}

// dialect is what differs between Verilog and VHDL.
type dialect interface {
	comment() string
	operators() (not, and, or string)
	bit(name string, index int) string
	slice(name string, left, right int) string
	literal(bits string) string
	concatenate(parts []string) string
	assign(target, value string) string
	// choose assigns the option that a two-bit code selects.
	choose(target, code string, options [4]string) string
	clocked(target, value, clock string) string
	// instance connects the actuals to the unit's ports, in order.
	instance(of *unit, label string, actuals ...string) string
	write(out *bufio.Writer, u *unit)
}

// hdl builds the units of a machine in a dialect.
type hdl struct {
	dialect
	m     *circuit.Machine
	units []*unit // each after those that it uses
}

func writeHDL(out *bufio.Writer, m *circuit.Machine, d dialect) {
	h := hdl{dialect: d, m: m}
	h.top()
	banner(out, d.comment(), m)
	for _, u := range h.units {
		fmt.Fprintf(out, "\n%s %s\n", d.comment(), u.about)
		d.write(out, u)
	}
}

func (h *hdl) done(u *unit) *unit {
	h.units = append(h.units, u)
	return u
}

// ref names a net by its bus, as in s[6].
func (h *hdl) ref(net circuit.Net) string {
	name := strings.ToLower(h.m.Name(net))
	if bus := strings.TrimRight(name, "0123456789"); bus != name {
		return h.bit(bus, netNumber(h.m, net))
	}
	return name
}

// equation assigns a sum of products, a term to a line.
func (h *hdl) equation(f *circuit.Function) string {
	not, and, or := h.operators()
	var terms []string
	for _, cube := range cover(h.m, f) {
		var literals []string
		for i, input := range f.Inputs {
			switch cube[i] {
			case '1':
				literals = append(literals, h.ref(input))
			case '0':
				literals = append(literals, not+h.ref(input))
			}
		}
		if literals == nil {
			return h.assign(h.ref(f.Out), h.literal("1"))
		}
		terms = append(terms, "("+strings.Join(literals, " "+and+" ")+")")
	}
	if terms == nil {
		return h.assign(h.ref(f.Out), h.literal("0"))
	}
	return h.assign(h.ref(f.Out), "\n    "+strings.Repeat(" ", len(or)+1)+strings.Join(terms, "\n    "+or+" "))
}

// held returns a signal's value with its stuck bits replaced by constants. The
// signal's indexes must fall from left to right.
func (h *hdl) held(s signal) string {
	var parts []string
	from := s.left
	for i, net := range s.nets {
		value, stuck := h.m.Stuck(net)
		if index := s.left - i; stuck {
			if from > index {
				parts = append(parts, h.slice(s.name, from, index+1))
			}
			parts, from = append(parts, h.literal(digit(value))), index-1
		}
	}
	switch {
	case parts == nil:
		return s.name
	case from >= s.right:
		parts = append(parts, h.slice(s.name, from, s.right))
	case len(parts) == 1:
		return parts[0]
	}
	return h.concatenate(parts)
}

// faulty returns the name of a signal as the rest of the unit sees it.
func (h *hdl) faulty(u *unit, s signal) string {
	if !slices.ContainsFunc(s.nets, func(net circuit.Net) bool { _, stuck := h.m.Stuck(net); return stuck }) {
		return s.name
	}
	u.add(h.assign(s.name+"_stuck", h.held(s)))
	return u.wire(s.named(s.name + "_stuck"))
}

// connections lays out an instance's ports, one to a line if they are many.
func connections(of *unit, actuals []string, pattern string) string {
	pairs := make([]string, len(actuals))
	for i, actual := range actuals {
		pairs[i] = fmt.Sprintf(pattern, of.ports[i].name, actual)
	}
	if line := strings.Join(pairs, ", "); len(line) < 70 {
		return line
	}
	return "\n    " + strings.Join(pairs, ",\n    ")
}
