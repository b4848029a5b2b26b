package circuit

import (
	"context"
	"slices"
	"strconv"

	"tris/circuit/internal/minimize"
	"tris/display"
	"tris/fsm"
)

// builder wires the machine's blocks into a netlist.
type builder struct {
	*Netlist
	tables []minimize.Table
	covers []minimize.Cover
}

func newNetlist(table fsm.Table, codes fsm.Codes) *Netlist {
	b := builder{Netlist: &Netlist{}, tables: truthTables(table, codes)}
	b.covers = minimizeAll(context.Background(), b.tables)

	b.Root = b.block(nil, Main, "main", 0)
	b.CLK = b.gate(b.Root, Gate{Name: "CLK", Kind: Input})
	for code := 1; code < fsm.Reset.Code(); code++ {
		b.Lines = append(b.Lines, b.gate(b.Root, Gate{Name: numbered("T", code), Kind: Input}))
	}
	b.Lines = append(b.Lines, b.gate(b.Root, Gate{Name: "R", Kind: Input}))

	b.codificaIngresso()
	b.msf(codes.Width())
	packed := b.convertiStato()
	for cell := range fsm.Cells {
		b.matrix(cell, b.espandiStringhe(cell, packed[2*cell:2*cell+2]))
	}
	b.Root.In = append([]Port{{"CLK", Bus{b.CLK}}}, b.keyPorts()...)
	b.Root.Out = []Port{{"U", b.U}, {"S", b.S}, {"Y", b.Y}, {"LED", b.LEDs}}
	return b.Netlist
}

func numbered(prefix string, n int) string { return prefix + strconv.Itoa(n) }

func (b *builder) block(parent *Block, kind BlockKind, name string, index int, in ...Port) *Block {
	block := &Block{Name: name, Kind: kind, Index: index, In: in, Parent: parent}
	if parent != nil {
		parent.Children = append(parent.Children, block)
	}
	b.blocks = append(b.blocks, block)
	return block
}

func (b *builder) gate(owner *Block, gate Gate) Net {
	net := Net(len(b.Gates))
	b.Gates = append(b.Gates, gate)
	b.owners = append(b.owners, owner)
	owner.Gates = append(owner.Gates, net)
	return net
}

// combine adds an AND or an OR. Of no input they are the constants 1 and 0.
func (b *builder) combine(owner *Block, kind GateKind, name string, in []Net) Net {
	gate := Gate{Name: name, Kind: kind, In: in}
	if len(in) == 0 {
		gate.Kind = Constant
		if kind == And {
			gate.Data = 1
		}
	}
	return b.gate(owner, gate)
}

func (b *builder) keyPorts() []Port {
	last := len(b.Lines) - 1
	t := slices.Clone(b.Lines[:last])
	slices.Reverse(t)
	return []Port{{"T", t}, {"R", b.Lines[last:]}}
}

// codificaIngresso makes Un the OR of the lines whose code has bit n.
func (b *builder) codificaIngresso() {
	block := b.block(b.Root, CodificaIngresso, "Codifica Ingresso", 0, b.keyPorts()...)
	for bit := inputBits - 1; bit >= 0; bit-- {
		var in []Net
		for i, line := range b.Lines {
			if (i+1)>>bit&1 == 1 {
				in = append(in, line)
			}
		}
		b.U = append(b.U, b.combine(block, Or, numbered("U", bit), in))
	}
	block.Out = []Port{{"U", b.U}}
}

// msf closes the one loop: U and S give F, and S takes F when CLK rises.
func (b *builder) msf(width int) {
	clk, u := Port{"CLK", Bus{b.CLK}}, Port{"U", b.U}
	msf := b.block(b.Root, MSF, "MSF", 0, clk, u)
	logic := b.block(msf, StatoFuturo, "Stato futuro", 0)
	memory := b.block(msf, Memoria, "Memoria", 0)
	for bit := width - 1; bit >= 0; bit-- {
		b.S = append(b.S, b.gate(memory, Gate{Name: numbered("S", bit), Kind: FlipFlop}))
	}
	s := Port{"S", b.S}
	for n, q := range b.S {
		b.F = append(b.F, b.sumOfProducts(logic, "F", n, u, s))
		b.Gates[q].In = []Net{b.F[n], b.CLK}
	}
	f := Port{"F", b.F}
	logic.In, logic.Out = []Port{u, s}, []Port{f}
	memory.In, memory.Out = []Port{clk, f}, []Port{s}
	msf.Out = []Port{s}
}

// sumOfProducts builds the next of the covers. It has inverters of its own, so
// that it shares no gate with another output.
func (b *builder) sumOfProducts(parent *Block, letter string, n int, in ...Port) Net {
	name := numbered(letter, n)
	block := b.block(parent, SumOfProducts, name, n, in...)
	cover := b.covers[len(b.Functions)]
	function := &Function{Minterms: len(b.tables[len(b.Functions)].On), Proven: cover.Proven}
	for _, port := range in {
		function.Inputs = append(function.Inputs, port.Nets...)
	}
	mask := func(i int) uint16 { return 1 << (len(function.Inputs) - 1 - i) }

	inverted := make([]Net, len(function.Inputs))
	for i, input := range function.Inputs {
		if slices.ContainsFunc(cover.Cubes, func(c minimize.Cube) bool { return c.Care&^c.Value&mask(i) != 0 }) {
			inverted[i] = b.gate(block, Gate{Name: name + ".not" + b.Name(input), Kind: Not, In: []Net{input}})
		}
	}
	var products []Net
	for _, cube := range cover.Cubes {
		var literals []Net
		pattern := make([]byte, len(function.Inputs))
		for i, input := range function.Inputs {
			switch {
			case cube.Care&mask(i) == 0:
				pattern[i] = '-'
			case cube.Value&mask(i) == 0:
				pattern[i], literals = '0', append(literals, inverted[i])
			default:
				pattern[i], literals = '1', append(literals, input)
			}
		}
		product := b.combine(block, And, name+"."+string(pattern), literals)
		products = append(products, product)
		function.Terms = append(function.Terms, Term{product, string(pattern)})
	}
	function.Out = b.combine(block, Or, name, products)
	block.Function, block.Out = function, []Port{{name, Bus{function.Out}}}
	b.Functions = append(b.Functions, function)
	return function.Out
}

// convertiStato returns two packed strings for each cell.
func (b *builder) convertiStato() []Port {
	s := Port{"S", b.S}
	block := b.block(b.Root, ConvertiStato, "Converti Stato", 0, s)
	var packed []Port
	for cell := range fsm.Cells {
		decoder := b.block(block, CellDecoder, numbered("C", cell), cell, s)
		code := Port{"Y", Bus{b.sumOfProducts(decoder, "Y", 2*cell, s), b.sumOfProducts(decoder, "Y", 2*cell+1, s)}}
		decoder.Out = []Port{code}
		b.Y = append(b.Y, code.Nets...)
		packed = append(packed, b.comprimiStringhe(block, cell, b.convertiSimbolo(block, cell, code))...)
	}
	block.Out = []Port{{"Y", b.Y}}
	for i, port := range packed {
		block.Out = append(block.Out, Port{numbered(port.Name, i/2), port.Nets})
	}
	return packed
}

// convertiSimbolo chooses each row of the glyph among four constants.
func (b *builder) convertiSimbolo(parent *Block, cell int, code Port) []Port {
	block := b.block(parent, ConvertiSimbolo, numbered("Converti Simbolo ", cell), cell, code)
	for row := range display.Side {
		mux := b.block(block, Multiplexer, numbered(numbered("MUX ", cell)+".", row), row, code)
		for column := range display.Side {
			gate := Gate{Name: numbered("ROW", len(b.Rows)), Kind: Mux, In: code.Nets}
			for choice := display.Blank; choice <= display.AllLit; choice++ {
				if choice.Glyph().Lit(row, column) {
					gate.Data |= 1 << choice
				}
			}
			b.Rows = append(b.Rows, b.gate(mux, gate))
		}
		mux.Out = []Port{{"ROW", mux.Gates}}
		block.Out = append(block.Out, Port{numbered("ROW", row), mux.Gates})
	}
	return block.Out
}

func joined(ports []Port) Bus {
	var nets Bus
	for _, port := range ports {
		nets = append(nets, port.Nets...)
	}
	return nets
}

func (b *builder) comprimiStringhe(parent *Block, cell int, rows []Port) []Port {
	block := b.block(parent, ComprimiStringhe, numbered("Comprimi Stringhe ", cell), cell, rows...)
	nets := joined(rows)
	block.Out = []Port{{"A", nets[:display.FirstString]}, {"B", nets[display.FirstString:]}}
	return block.Out
}

func (b *builder) espandiStringhe(cell int, packed []Port) []Port {
	block := b.block(b.Root, EspandiStringhe, numbered("Espandi Stringhe ", cell), cell, packed...)
	for row := range slices.Chunk(joined(packed), display.Side) {
		block.Out = append(block.Out, Port{numbered("ROW", len(block.Out)), row})
	}
	return block.Out
}

func (b *builder) matrix(cell int, rows []Port) {
	block := b.block(b.Root, Matrix, numbered("Matrice LED ", cell), cell, rows...)
	for _, net := range joined(rows) {
		b.LEDs = append(b.LEDs, b.gate(block, Gate{Name: numbered("LED", len(b.LEDs)), Kind: Driver, In: []Net{net}}))
	}
	block.Out = []Port{{"LED", block.Gates}}
}
