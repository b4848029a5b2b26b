package logisim

import (
	"slices"

	"tris/circuit/export/note"
	"tris/circuit/logic"
	"tris/circuit/schematic"
)

// machine is a textbook circuit being drawn on one sheet.
type machine struct {
	*Sheet
	circuit *logic.Circuit
	name    func(logic.Net) string
	layout  *schematic.Drawing
	words   note.Words
	held    map[Point]bool // where a fault's constant is
}

// Machine draws a textbook circuit whole, under a sheet's heading, with identifiers for its pins' names.
// It returns the place for notes below it.
func (p *Project) Machine(s *Sheet, name func(logic.Net) string) Point {
	c := withNarrowGates(p.circuit)
	m := machine{s, c, name, schematic.Lay(c, Metrics(c, name)), p.Words, map[Point]bool{}}
	m.drawPins()
	m.drawGates()
	m.drawWires()
	m.writeNames()
	m.writeEquations()
	return Pt(20, m.drawFlipFlops())
}

// withNarrowGates shares out the inputs of each gate that has more than Logisim allows. The result is only for drawing.
func withNarrowGates(c *logic.Circuit) *logic.Circuit {
	narrow, netlist := *c, *c.Netlist
	narrow.Netlist, netlist.Gates = &netlist, slices.Clone(c.Gates)
	for net, gate := range c.Gates {
		each, _ := gate.Kind.Uninverted()
		for len(gate.In) > maxInputs {
			in, groups := gate.In, (len(gate.In)+maxInputs-1)/maxInputs
			gate.In = nil
			for i := range groups {
				gate.In = append(gate.In, logic.Net(len(netlist.Gates)))
				netlist.Gates = append(netlist.Gates, logic.Gate{Kind: each, In: in[i*len(in)/groups : (i+1)*len(in)/groups]})
			}
		}
		netlist.Gates[net] = gate
	}
	return &narrow
}

// lead is the least straight wire at a pin.
const lead = 2 * Grid

// Metrics gives the sizes of Logisim's parts.
func Metrics(c *logic.Circuit, name func(logic.Net) string) schematic.Metrics {
	return schematic.Metrics{
		Grid: Grid, Pitch: Grid, Gap: 2 * Grid, Lead: lead, Pad: schematic.Point{X: Grid, Y: Grid},
		Gate: gateSymbol, FlipFlop: flipFlopSymbol,
		Name: func(net logic.Net) schematic.Point {
			return schematic.Point{X: TextWidth(literal(c, name, net)) + Grid, Y: lineHeight}
		},
		Note: func(f *logic.Function) schematic.Point {
			lines := equation(name, f)
			return schematic.Point{X: TextWidth(lines...), Y: lineHeight * len(lines)}
		},
	}
}

// onSheet moves a point of the layout clear of the heading.
func onSheet(p schematic.Point) Point { return Pt(p.X+20, p.Y+70) }

func (m machine) input(at Point, net logic.Net, facing, labelSide string) {
	m.Part(Wiring, "Pin", at, Attrs{"label": m.name(net), "labelfont": KeyFont, "labelloc": labelSide, "facing": facing, "tristate": false})
}

func (m machine) drawPins() {
	for _, pin := range m.layout.Inputs {
		m.input(onSheet(pin.At), pin.Net, "south", "east")
	}
	for _, pin := range m.layout.Outputs {
		m.Part(Wiring, "Pin", onSheet(pin.At), Attrs{"label": m.name(pin.Net), "labelfont": KeyFont, "labelloc": "east", "facing": "west", "output": true})
	}
	m.Part(Wiring, "Clock", onSheet(m.layout.Clock.At), Attrs{"label": m.name(m.circuit.CLK), "labelfont": KeyFont, "labelloc": "east", "facing": "west"})
}

func (m machine) drawGates() {
	for _, constant := range m.layout.Constants {
		m.Constant(onSheet(constant.At), int(m.circuit.Gates[constant.Net].Data), 1, "east")
	}
	for _, placed := range m.layout.Gates {
		facing := "east"
		if placed.Down {
			facing = "south"
		}
		m.gatePart(m.circuit.Gates[placed.Net].Kind, onSheet(placed.Out), len(placed.In), Attrs{"facing": facing})
	}
}

// gateSymbol measures a gate by drawing it. Its outline is half a step beyond its outer pins, which the gaps allow for.
func gateSymbol(gate logic.Gate) schematic.Symbol {
	symbol := schematic.Symbol{Width: 2 * Grid, HalfHeight: Grid}
	if gate.Kind == logic.Constant {
		return symbol
	}
	for _, pin := range new(Sheet).Gate(gate.Kind, Point{}, len(gate.In), 1) {
		symbol.Width, symbol.HalfHeight = -pin.X, max(symbol.HalfHeight, pin.Y)
		symbol.Pins = append(symbol.Pins, pin.Y)
	}
	return symbol
}

func (m machine) drawWires() {
	for _, wire := range m.layout.Wires {
		var path []Point
		for _, p := range wire.Points {
			path = append(path, onSheet(p))
		}
		nets := wire.Nets
		fromFlipFlop := m.circuit.Gates[nets[len(nets)-1]].Kind == logic.FlipFlop
		switch {
		case wire.Tap: // its driver's fault is on the wire that it leaves
			m.wireOrFault(nets[:len(nets)-1], path, m.pastTheRails(path))
		case !fromFlipFlop:
			m.wireOrFault(nets, path, path[0].towards(path[1]))
		case len(path) > 2: // a shorter one leads only to the room for a value, which the flip-flop shows itself
			m.Wire(path...)
		}
	}
}

// pastTheRails is a point on the first piece of a tap, where no other wire crosses it.
func (m machine) pastTheRails(tap []Point) Point {
	return Pt(min(tap[1].X, onSheet(m.layout.Notes[0].At).X), tap[0].Y)
}

// wireOrFault draws a wire that has these names, the last being nearest to its driver.
// If one is stuck, the wire begins only at the cut, where a constant drives it.
func (m machine) wireOrFault(names logic.Bus, path []Point, cut Point) {
	for _, net := range names {
		value, stuck := m.circuit.Stuck(net)
		if !stuck || m.held[path[0]] {
			continue
		}
		facing := "east"
		if path[0].Y == cut.Y && path[0].towards(cut) == cut { // the gap is too short to hold it
			facing = "south"
		}
		m.Constant(cut, digit(value), 1, facing)
		path[0], m.held[cut] = cut, true
	}
	m.Wire(path...)
}

// writeNames names the rails. Pins and flip-flops have labels of their own.
func (m machine) writeNames() {
	for _, name := range m.layout.Names {
		if name.At.X < m.layout.Notes[0].At.X && !slices.Contains(m.circuit.Inputs, name.Net) {
			m.Text(onSheet(name.At).Plus(5, 16), literal(m.circuit, m.name, name.Net), equationFont, "left")
		}
	}
}

func (m machine) writeEquations() {
	for _, room := range m.layout.Notes {
		lines := equation(m.name, room.Function)
		for i, line := range lines {
			m.Text(onSheet(room.At).Plus(0, lineHeight*(i+1-len(lines))-6), line, equationFont, "left")
		}
	}
}
