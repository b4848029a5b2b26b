package schematic

import (
	"slices"

	"tris/circuit/logic"
)

// isShiftRegister reports whether the circuit is only D flip-flops that each copy the one before. The first
// copies the one input or, in a ring or Johnson counter, the last flip-flop.
func (l *layout) isShiftRegister() bool {
	c := l.c
	if len(c.S) < 2 || len(c.Outputs) > 0 || !c.FlipFlops.All(logic.D) {
		return false
	}
	copies := func(r row, nets ...logic.Net) bool {
		return r.root.rail != nil && slices.Contains(nets, r.root.rail.net)
	}
	for i, r := range l.rows[1:] {
		if !copies(r, c.S[i]) {
			return false
		}
	}
	if last := c.S[len(c.S)-1]; len(c.Inputs) == 0 {
		return copies(l.rows[0], last, c.Complement(last))
	}
	return len(c.Inputs) == 1 && copies(l.rows[0], c.Inputs[0])
}

// drawShiftRegister puts the flip-flops in a row, as books do, with the clock beneath them.
func (l *layout) drawShiftRegister() {
	symbol := l.symbolOf(l.c.S[0])
	top := l.Pitch
	if len(l.c.Inputs) > 0 {
		top = l.placeInputs().Y
	}
	above := max(symbol.Above, l.Pad.Y+l.Name(l.c.S[0]).Y)
	for _, r := range l.rows {
		above = max(above, l.Note(r.function).Y-symbol.Data[0])
	}
	level := top + l.Gap + above

	x := 2 * l.Pad.X
	for i := range l.rows {
		x = l.placeStage(i, x, level)
	}
	parts := l.d.FlipFlops
	l.feedStage(0, l.serialInput(x, top)...)
	for i, before := range parts[:len(parts)-1] {
		l.feedStage(i+1, before.Q, Point{l.d.Notes[i+1].At.X - l.Lead, level})
	}
	if last := parts[len(parts)-1]; l.rows[0].root.rail.net != last.Net {
		l.wire(trunk(last.Net), last.Q, l.d.Values[len(l.d.Values)-1].At)
	}
	clock := level + symbol.Below + l.Gap + l.Pad.Y
	l.d.Size = Point{max(x+l.Pitch, l.drawClockBeneath(clock)), clock + l.Pad.Y}
}

// placeStage puts a flip-flop after x, with its equation and its values. It returns their right edge.
func (l *layout) placeStage(i, x, level int) int {
	q, f := l.c.S[i], l.rows[i].function
	symbol := l.symbolOf(q)
	data := level + symbol.Data[0]
	l.d.Notes = append(l.d.Notes, Note{f, Point{x, data}})
	value := x + l.Note(f).X + l.Pad.X
	left := value + l.Pad.X + l.Lead
	right := left + symbol.Width
	l.d.FlipFlops = append(l.d.FlipFlops, FlipFlop{
		Net: q, Data: []Point{{left, data}}, Clock: Point{left, level + symbol.Clock},
		Q: Point{right, level}, Bar: Point{right, level + symbol.Bar},
	})
	state := right + l.Lead
	l.d.Values = append(l.d.Values, Place{f.Out, Point{value, data}}, Place{q, Point{state + l.Pad.X, level}})
	l.d.Names = append(l.d.Names, Place{q, Point{state, level - l.Pad.Y - l.Name(q).Y}})
	return state + max(2*l.Pad.X, l.Name(q).X) + l.Lead
}

// serialInput is the way of what the first flip-flop copies: from the input, or back over the top from the right edge.
func (l *layout) serialInput(right, top int) []Point {
	if len(l.d.Inputs) > 0 {
		return []Point{l.d.Inputs[0].At}
	}
	last := l.d.FlipFlops[len(l.d.FlipFlops)-1]
	source := last.Bar
	if l.rows[0].root.rail.net == last.Net {
		source = last.Q
	}
	return []Point{source, {right, source.Y}, {right, top}, {l.Pad.X, top}}
}

// feedStage leads a net along a way to a flip-flop's equation. From there it is the flip-flop's input, which a fault may hold apart.
func (l *layout) feedStage(i int, way ...Point) {
	pin, r := l.d.FlipFlops[i].Data[0], l.rows[i]
	equation := l.d.Notes[i].At
	l.wire(trunk(r.root.rail.net), append(way, Point{way[len(way)-1].X, pin.Y}, equation)...)
	l.wire(Wire{Nets: r.root.nets, Tap: true, To: r.function.Out}, equation, pin)
}

// drawClockBeneath runs it from under the last flip-flop back to the first. It returns the right edge of its name.
func (l *layout) drawClockBeneath(level int) int {
	clk, parts := l.c.CLK, l.d.FlipFlops
	rising := func(part FlipFlop) []Point {
		x := part.Clock.X - l.Lead
		return []Point{{x, level}, {x, part.Clock.Y}, part.Clock}
	}
	l.d.Clock = Place{clk, Point{parts[len(parts)-1].Clock.X, level}}
	name := Point{l.d.Clock.At.X + 2*l.Pad.X, level - l.Name(clk).Y/2}
	l.d.Names = append(l.d.Names, Place{clk, name})
	l.wire(trunk(clk), append([]Point{l.d.Clock.At}, rising(parts[0])...)...)
	for _, part := range parts[1:] {
		branch := rising(part)
		l.d.Dots = append(l.d.Dots, Place{clk, branch[0]})
		l.wire(Wire{Nets: logic.Bus{clk}, Tap: true, To: logic.NoNet}, branch...)
	}
	return name.X + l.Name(clk).X
}
