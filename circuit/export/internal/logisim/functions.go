package logisim

import (
	"slices"

	"tris/circuit/export/note"
	"tris/circuit/logic"
)

// Rails holds the vertical wires from which a column of gates takes its inputs.
type Rails map[logic.Net]*Rail

// GateRow draws a gate of the netlist beside the rails, no higher than
// top. It returns the output, and where the next gate may start.
func (p *Project) GateRow(s *Sheet, net logic.Net, from Rails, top Point) (out, next Point) {
	gate := p.circuit.Gates[net]
	half := max(reach(len(gate.In)), Grid)
	out, next = top.Plus(0, half), top.Plus(0, 2*half+30)
	if gate.Kind == logic.Constant {
		s.Constant(out, int(gate.Data), 1, "east")
		return out, next
	}
	for i, in := range s.Gate(gate.Kind, out, len(gate.In), 1) {
		s.Branch(from[gate.In[i]], in)
	}
	return out, next
}

// function draws a sum as a PLA is laid out: a rail for each literal, a row
// for each term, and the OR at the top, where the sheet opens.
func (p *Project) function(block *logic.Block) *Sheet {
	f, pin := block.Function, block.Name[:1]
	s := p.NewSheet(block.Name, p.Say(purposeOf(f)))
	s.Box = Box{Width: 80, Height: 20 + 20*len(block.In), In: Spaced(20, 20, len(block.In)), Out: []int{20}}
	rails, top := p.literals(s, block)
	s.Output(p.Lead(s, f.Out, p.sum(s, f, rails, top)), pin, 1)
	return s
}

func purposeOf(f *logic.Function) note.Note {
	if _, constant := f.Constant(); constant {
		return note.Constant
	}
	return note.Sum
}

// sum draws the terms from top down, and returns the output of their OR.
func (p *Project) sum(s *Sheet, f *logic.Function, from Rails, top Point) Point {
	const labelRoom = 110
	if len(f.Terms) == 0 {
		s.Constant(top, 0, 1, "east")
		return top
	}
	var ends []Point
	for _, term := range f.Terms {
		out, next := p.GateRow(s, term.Net, from, top)
		s.Text(out.Plus(6, -9), term.Cube, BitsFont, "left")
		s.Wire(p.Lead(s, term.Net, out), out.Plus(labelRoom, 0))
		ends, top = append(ends, out.Plus(labelRoom, 0)), next
	}
	return s.gather(ends)
}

// literals draws the input pins and the inverters. It returns their rails, and
// the place for the first gate.
func (p *Project) literals(s *Sheet, block *logic.Block) (Rails, Point) {
	inputs, ports := block.Function.Inputs, block.In
	const left, pitch = 160, 40
	found := Rails{}
	// The last input is drawn highest and goes farthest, so that no wires cross.
	y := 90
	for _, port := range slices.Backward(ports) {
		bus := s.Input(Pt(left-40, y), port.Name, len(port.Nets))
		for bit, end := range s.Splitter(bus, "east", len(port.Nets), 1, true) {
			net := port.Nets[len(port.Nets)-1-bit]
			found[net] = s.NewRail(end, left+pitch*slices.Index(inputs, net))
		}
		y += Grid*len(port.Nets) + 20
	}
	slices.Reverse(s.in) // the box takes them in the block's order

	for _, net := range inputs {
		r := found[net]
		s.Text(Pt(r.end.X+4, y+4), p.circuit.Name(net), NoteFont, "left")
		s.Branch(r, Pt(r.end.X, y+Grid))
	}
	for _, net := range block.Function.Tree.Gates() {
		if e := p.circuit.Tree(net); e.IsLiteral() {
			found[net] = p.inverter(s, net, found[e.In[0].Net])
		}
	}
	return found, Pt(left+pitch*len(inputs)+60, y+100)
}

// inverter hangs beside its input's rail, and starts a rail of its own.
func (p *Project) inverter(s *Sheet, net logic.Net, input *Rail) *Rail {
	corner := input.end.Plus(20, 0)
	s.Wire(input.end, corner, corner.Plus(0, Grid))
	out := corner.Plus(0, 30)
	s.Part(Gates, "NOT Gate", out, Attrs{"facing": "south", "size": 20})
	if value, stuck := p.circuit.Stuck(net); stuck {
		s.Text(out.Plus(0, 16), p.Say(note.Stuck), smallFont, "center")
		out = out.Plus(0, 40)
		s.Constant(out, digit(value), 1, "south")
	}
	return &Rail{out}
}

// gather leads a column of points into an OR, and returns its output. Too many
// for one gate are shared evenly among several, whose outputs are gathered in turn.
func (s *Sheet) gather(points []Point) Point {
	groups := (len(points) + maxInputs - 1) / maxInputs
	x := points[0].X + Grid*((len(points)+groups-1)/groups) + 60
	var outs []Point
	for i := range groups {
		group := points[i*len(points)/groups : (i+1)*len(points)/groups]
		out := Pt(x, group[0].Y+reach(len(group)))
		s.Funnel(group, s.Gate(logic.Or, out, len(group), 1))
		outs = append(outs, out)
	}
	if groups == 1 {
		return outs[0]
	}
	return s.gather(outs)
}

// FunctionBus draws a block whose children each compute one bit of its output bus.
func (p *Project) FunctionBus(block *logic.Block, purpose string) *Sheet {
	const left = 130
	s, ports := p.NewSheet(block.Name, purpose), block.In
	var inputs []*Rail
	for i, port := range ports {
		pin := s.Input(Pt(left, 90+40*i), port.Name, len(port.Nets))
		inputs = append(inputs, s.NewRail(pin, left+50-20*i))
	}
	corner := Pt(left+80, 70+40*len(ports))
	var bits []Point
	for _, function := range block.Children {
		inner := p.function(function)
		in, out := s.Place(inner, corner)
		for i, r := range inputs {
			s.Branch(r, in[i])
		}
		bits = append(bits, out[0])
		corner.Y += inner.Box.Height + 20
	}
	s.Output(s.Join(bits, 1), block.Out[0].Name, len(bits))
	return s
}
