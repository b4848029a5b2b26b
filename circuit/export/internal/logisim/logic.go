package logisim

import (
	"slices"

	"tris/circuit"
)

// rails holds the vertical wires from which a column of gates takes its inputs.
type rails map[circuit.Net]*rail

// gateRow draws an AND or an OR of the netlist beside the rails, no higher than
// top. It returns the output, and where the next gate may start.
func (p *project) gateRow(s *sheet, net circuit.Net, from rails, top point) (out, next point) {
	gate := p.Gates[net]
	half := max(reach(len(gate.In)), grid)
	out, next = top.plus(0, half), top.plus(0, 2*half+30)
	if gate.Kind == circuit.Constant {
		s.constant(out, int(gate.Data), 1, "east")
		return out, next
	}
	name := andGate
	if gate.Kind == circuit.Or {
		name = orGate
	}
	for i, in := range s.gate(name, out, len(gate.In), 1) {
		s.branch(from[gate.In[i]], in)
	}
	return out, next
}

func (p *project) codificaIngresso(heights []int) *sheet {
	block := p.Blocks(circuit.CodificaIngresso)[0]
	s := p.newSheet(block.Name, "Each bit of U is the OR of the lines whose code has that bit.")
	s.box = box{width: 70, height: slices.Max(heights) + 20, in: heights, out: heights[:1]}
	lines, right := rails{}, 100+20*len(p.Lines)
	for i, net := range p.Lines {
		lines[net] = s.newRail(s.input(point{80, 90 + 30*i}, p.Name(net), 1), right-20*i)
	}
	top := point{right + 80, 100 + 30*len(p.Lines)}
	var bits []point
	for _, net := range p.U {
		var out point
		out, top = p.gateRow(s, net, lines, top)
		s.text(out.plus(8, -8), p.Name(net), noteFont, "left")
		bits = append(bits, p.lead(s, net, out))
	}
	s.output(s.join(bits, 1), block.Out[0].Name, len(p.U))
	return s
}

// sumOfProducts draws a function as a PLA is laid out: a rail for each
// literal, a row for each term, and the OR at the top, where the sheet opens.
func (p *project) sumOfProducts(block *circuit.Block) *sheet {
	purpose := "A minimised sum of products. Beside each AND is its term, in the order of the inputs: 1 true, 0 inverted, - unused."
	if !slices.ContainsFunc(block.Gates, func(net circuit.Net) bool { return p.Gates[net].Kind == circuit.And }) {
		purpose = "This bit is the same in every state, so it is a constant and uses no input."
	}
	s := p.newSheet(block.Name, purpose)
	s.box = box{width: 80, height: 20 + 20*len(block.In), in: spaced(20, 20, len(block.In)), out: []int{20}}
	literals, top := p.literals(s, block)

	var products []point
	first := top
	for _, term := range block.Function.Terms {
		var out point
		out, top = p.gateRow(s, term.Net, literals, top)
		s.text(out.plus(6, -9), term.Cube, bitsFont, "left")
		end := out.plus(110, 0)
		s.wire(p.lead(s, term.Net, out), end)
		products = append(products, end)
	}
	sum := first
	if len(products) == 0 {
		s.constant(sum, 0, 1, "east")
	} else {
		sum = s.sum(products)
	}
	// The pin takes the letter alone, for a label may not be the circuit's name.
	s.output(p.lead(s, block.Function.Out, sum), block.Name[:1], 1)
	return s
}

// literals draws the input pins and the inverters. It returns their rails, and
// the place for the first gate.
func (p *project) literals(s *sheet, block *circuit.Block) (rails, point) {
	const left, pitch = 160, 40
	inputs := block.Function.Inputs
	found := rails{}
	// The last input is drawn highest and goes farthest, so that no wires cross.
	y := 90
	for _, port := range slices.Backward(block.In) {
		bus := s.input(point{left - 40, y}, port.Name, len(port.Nets))
		for bit, end := range s.splitter(bus, "east", len(port.Nets), 1, true) {
			net := port.Nets[len(port.Nets)-1-bit]
			found[net] = s.newRail(end, left+pitch*slices.Index(inputs, net))
		}
		y += grid*len(port.Nets) + 20
	}
	slices.Reverse(s.in) // the box takes them in the block's order

	for _, net := range inputs {
		r := found[net]
		s.text(point{r.end.x + 4, y + 4}, p.Name(net), noteFont, "left")
		s.branch(r, point{r.end.x, y + grid})
	}
	for _, net := range block.Gates {
		if gate := p.Gates[net]; gate.Kind == circuit.Not {
			found[net] = p.inverter(s, net, found[gate.In[0]])
		}
	}
	return found, point{left + pitch*len(inputs) + 60, y + 100}
}

// inverter hangs beside its input's rail, and starts a rail of its own.
func (p *project) inverter(s *sheet, net circuit.Net, input *rail) *rail {
	corner := input.end.plus(20, 0)
	s.wire(input.end, corner, corner.plus(0, grid))
	out := corner.plus(0, 30)
	s.part(gates, "NOT Gate", out, attrs{"facing": "south", "size": 20})
	if value, stuck := p.Stuck(net); stuck {
		s.text(out.plus(0, 16), "stuck", smallFont, "center")
		out = out.plus(0, 40)
		s.constant(out, digit(value), 1, "south")
	}
	return &rail{out}
}

// sum returns the OR of a column of points. Too many for one gate are shared
// evenly among several, whose outputs are summed in turn.
func (s *sheet) sum(terms []point) point {
	groups := (len(terms) + maxInputs - 1) / maxInputs
	x := terms[0].x + grid*((len(terms)+groups-1)/groups) + 60
	var sums []point
	for i := range groups {
		group := terms[i*len(terms)/groups : (i+1)*len(terms)/groups]
		out := point{x, group[0].y + reach(len(group))}
		s.funnel(group, s.gate(orGate, out, len(group), 1))
		sums = append(sums, out)
	}
	if groups == 1 {
		return sums[0]
	}
	return s.sum(sums)
}

// functions draws a block whose children each compute one bit of its output.
func (p *project) functions(block *circuit.Block, purpose string) *sheet {
	s := p.newSheet(block.Name, purpose)
	var inputs []*rail
	for i, port := range block.In {
		inputs = append(inputs, s.newRail(s.input(point{130, 90 + 40*i}, port.Name, len(port.Nets)), 180-20*i))
	}
	corner := point{210, 70 + 40*len(block.In)}
	var bits []point
	for _, child := range block.Children {
		inner := p.sumOfProducts(child)
		in, out := s.place(inner, corner)
		for i, r := range inputs {
			s.branch(r, in[i])
		}
		bits = append(bits, out[0])
		corner.y += inner.box.height + 20
	}
	s.output(s.join(bits, 1), block.Out[0].Name, len(bits))
	return s
}
