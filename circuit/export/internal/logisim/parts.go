package logisim

import (
	"fmt"
	"slices"
	"strconv"
)

const (
	headingFont = "SansSerif bold 18"
	keyFont     = "SansSerif bold 14"
	noteFont    = "SansSerif plain 12"
	smallFont   = "SansSerif plain 10"
	bitsFont    = "Monospaced plain 11"
)

// text writes a line; at is on its baseline.
func (s *sheet) text(at point, text, font, align string) {
	s.part(base, "Text", at, attrs{"text": text, "font": font, "halign": align, "valign": "base"})
}

// notes writes lines one below another.
func (s *sheet) notes(at point, lines ...string) {
	for i, line := range lines {
		s.text(at.plus(0, 18*i), line, noteFont, "left")
	}
}

// input puts a pin a little to the left of a point, and returns that point.
func (s *sheet) input(to point, label string, width int) point {
	at := to.plus(-20, 0)
	s.wire(at, to)
	s.part(wiring, "Pin", at, attrs{"label": label, "width": width, "tristate": false, "labelloc": "west"})
	s.in = append(s.in, pin{label, at})
	return to
}

// output puts a pin a little to the right of a point.
func (s *sheet) output(from point, label string, width int) {
	at := from.plus(30, 0)
	s.wire(from, at)
	s.part(wiring, "Pin", at, attrs{"label": label, "width": width, "output": true, "facing": "west", "labelloc": "east"})
	s.out = append(s.out, pin{label, at})
}

func (s *sheet) constant(at point, value, width int, facing string) {
	s.part(wiring, "Constant", at, attrs{"value": fmt.Sprintf("%#x", value), "width": width, "facing": facing})
}

// probe shows the value of a wire, on a stem above it.
func (s *sheet) probe(on point, radix string) {
	at := on.plus(0, -grid)
	s.wire(on, at)
	s.part(wiring, "Probe", at, attrs{"facing": "south", "radix": radix})
}

const (
	andGate = "AND Gate"
	orGate  = "OR Gate"
	// maxInputs is the most that a gate takes in Logisim 2.7.1.
	maxInputs = 32
)

// reach is how far a gate's outermost inputs are above and below its output.
func reach(inputs int) int { return inputs / 2 * grid }

// buffer returns its input.
func (s *sheet) buffer(out point, width int) point {
	s.part(gates, "Buffer", out, attrs{"width": width})
	return out.plus(-20, 0)
}

// gate draws an AND or an OR of one or more inputs, and returns them from the top.
func (s *sheet) gate(name string, out point, inputs, width int) []point {
	if inputs == 1 {
		return []point{s.buffer(out, width)}
	}
	size := 50
	if inputs <= 3 {
		size = 30
	}
	s.part(gates, name, out, attrs{"inputs": inputs, "size": size, "width": width})
	in := column(out.plus(-size, -reach(inputs)), grid, inputs|1)
	if inputs%2 == 0 { // the middle place stays empty
		in = slices.Delete(in, inputs/2, inputs/2+1)
	}
	return in
}

// flipFlop is a D flip-flop's connections, other than Q.
type flipFlop struct{ d, clock, preset point }

func (s *sheet) flipFlop(q point, label, trigger string) flipFlop {
	// Logisim 2.7.1 ignores the appearance. Without it, evolution moves every pin.
	s.part(memory, "D Flip-Flop", q, attrs{"label": label, "trigger": trigger, "appearance": "classic"})
	return flipFlop{d: q.plus(-40, 20), clock: q.plus(-40, 0), preset: q.plus(-30, 30)}
}

// splitter draws a bus's equal parts, to the east or west and below it. It
// returns their ends from the top: the most significant first, unless lowFirst.
func (s *sheet) splitter(bus point, facing string, parts, width int, lowFirst bool) []point {
	values := attrs{"facing": facing, "appear": "right", "incoming": parts * width, "fanout": parts}
	top := bus.plus(20, grid)
	if facing == "west" {
		values["appear"], top = "left", bus.plus(-20, grid)
	}
	for bit := range parts * width {
		end := bit / width
		if !lowFirst {
			end = parts - 1 - end
		}
		values["bit"+strconv.Itoa(bit)] = end
	}
	s.part(wiring, "Splitter", bus, values)
	return column(top, grid, parts)
}

// join makes a bus of a column of points, the top one most significant.
func (s *sheet) join(from []point, width int) point {
	bus := from[0].plus(grid*len(from)+30, -grid)
	s.funnel(from, s.splitter(bus, "west", len(from), width, false))
	return bus
}

// split is join's mirror image: it returns the bus that feeds the points.
func (s *sheet) split(to []point, width int) point {
	bus := to[0].plus(-grid*len(to)-30, -grid)
	s.fan(s.splitter(bus, "east", len(to), width, false), to)
	return bus
}
