package logisim

import (
	"slices"

	"tris/circuit/export/note"
	"tris/circuit/logic"
	"tris/circuit/schematic"
)

var flipFlopParts = map[logic.FlipFlopKind]string{
	logic.D: "D Flip-Flop", logic.T: "T Flip-Flop", logic.JK: "J-K Flip-Flop", logic.SR: "S-R Flip-Flop",
}

// flipFlopSymbol has room below it for the wire to its clear or its preset.
func flipFlopSymbol(dataPins int) schematic.FlipFlopSymbol {
	symbol := schematic.FlipFlopSymbol{Width: 40, Above: 10, Below: 40, Data: []int{20}, Clock: 0, Bar: 20}
	if dataPins == 2 {
		symbol.Data, symbol.Clock = []int{0, 20}, 10
	}
	return symbol
}

// forcingPin is the pin that gives a flip-flop a value at once: its preset, or its clear.
func forcingPin(q Point, value bool) Point {
	if value {
		return q.Plus(-30, 30)
	}
	return q.Plus(-10, 30)
}

// drawFlipFlops leads the start's line to the clear or the preset of each, and returns the level below all that.
// A stuck one has a constant there instead, so that it shows its value and its complement follows.
func (m machine) drawFlipFlops() (below int) {
	c := m.circuit
	starter := Pt(onSheet(m.layout.FlipFlops[0].Q).X, onSheet(m.layout.Size).Y+20)
	line := m.drawStarter(starter)
	for _, part := range slices.Backward(m.layout.FlipFlops) {
		q, values := onSheet(part.Q), classicFlipFlop(m.name(part.Net), "rising")
		values["labelfont"] = KeyFont
		m.Part(Memory, flipFlopParts[c.Kind(part.Net)], q, values)
		if value, stuck := c.Stuck(part.Net); stuck {
			m.Constant(forcingPin(q, value), 1, 1, "north")
		} else {
			m.force(line, q, c.Gates[part.Net].Data == 1)
		}
	}
	return starter.Y + 70
}

// force leads a line under a flip-flop, to the pin that gives it a value.
func (m machine) force(line *Rail, q Point, value bool) {
	pin := forcingPin(q, value)
	m.Branch(line, pin.Plus(0, Grid))
	m.Wire(pin.Plus(0, Grid), pin)
}

// drawStarter draws the flip-flop that drives the start's line. Logisim's clear and preset do not wait for
// the clock, as Reset must, and its flip-flops power on at 0, whatever the start. This one is 0 at power-on, and
// toggles to 0 at an edge with Reset. Its complement is then 1 until that presets it again, a moment later.
func (m machine) drawStarter(q Point) *Rail {
	m.Part(Memory, flipFlopParts[logic.T], q, classicFlipFlop("", "rising"))
	symbol := flipFlopSymbol(1)
	clock, toggle, bar := q.Plus(-symbol.Width, symbol.Clock), q.Plus(-symbol.Width, symbol.Data[0]), q.Plus(0, symbol.Bar)
	m.Branch(RailAt(onSheet(m.layout.Clock.At).Plus(-lead, 0)), clock)
	reset := toggle.Plus(-60, 0)
	m.input(reset, m.circuit.Reset, "east", "west")
	m.wireOrFault(logic.Bus{m.circuit.Reset}, []Point{reset, toggle}, reset.towards(toggle))
	m.Notes(q.Plus(40, 8), m.words.Say(note.Starter))
	line := m.NewRail(bar, bar.X+30)
	m.force(RailAt(line.end), q, true)
	return line
}
