package circuit

import (
	"slices"
	"strconv"

	"tris/circuit/logic"
	"tris/display"
	"tris/fsm"
)

// inputBits is the width of U.
const inputBits = 4

// builder puts the keypad in front of the state machine, and the display behind it.
type builder struct {
	*logic.Builder
	lines, rows, leds Bus
}

func wire(equations logic.Equations, opener fsm.Opener) (*logic.Circuit, *Netlist) {
	b := builder{Builder: logic.NewBuilder(equations)}
	for code := 1; code < opener.Code(fsm.Reset); code++ {
		b.lines = append(b.lines, b.Gate(b.Root, Gate{Name: numbered("T", code), Kind: Input}))
	}
	b.lines = append(b.lines, b.Gate(b.Root, Gate{Name: "R", Kind: Input}))

	b.Loop(b.codificaIngresso(), logic.LoopNames{Machine: "MSF", Logic: "Stato futuro", Memory: "Memoria", Bus: "F",
		Function: func(i int) string { return numbered("F", i) }})
	packed := b.convertiStato()
	for cell := range fsm.Cells {
		b.matrix(cell, b.espandiStringhe(cell, packed[2*cell:2*cell+2]))
	}
	b.Root.In = append([]Port{port("CLK", Bus{b.CLK})}, b.keyPorts()...)
	b.Root.Out = []Port{port("U", b.Inputs), port("S", b.S), port("Y", b.Outputs), port("LED", b.leds)}
	return b.Finish(keypad(b.lines, opener), b.leds), &Netlist{
		Gates: b.Gates, Root: b.Root, Functions: b.Functions, plain: b.Netlist,
		CLK: b.CLK, Lines: b.lines, U: b.Inputs, F: b.F, S: b.S, Y: b.Outputs, Rows: b.rows, LEDs: b.leds,
	}
}

// keypad is interlocked: at most one line is 1. A stimulus is an fsm.Key.
func keypad(lines Bus, opener fsm.Opener) logic.Controls {
	controls := logic.Controls{Pins: lines, Momentary: true, Level: func(key logic.Stimulus, line int) bool {
		return opener.Code(fsm.Key(key)) == line+1
	}}
	for _, key := range opener.Inputs() {
		controls.Choices = append(controls.Choices, logic.Stimulus(key))
	}
	return controls
}

func numbered(prefix string, n int) string { return prefix + strconv.Itoa(n) }

func port(name string, nets Bus) Port { return Port{Name: name, Nets: nets} }

func (b *builder) keyPorts() []Port {
	last := len(b.lines) - 1
	t := slices.Clone(b.lines[:last])
	slices.Reverse(t)
	return []Port{port("T", t), port("R", b.lines[last:])}
}

// codificaIngresso makes Un the OR of the lines whose code has bit n.
func (b *builder) codificaIngresso() Port {
	block := b.Block(b.Root, CodificaIngresso, "Codifica Ingresso", 0, b.keyPorts()...)
	var u Bus
	for bit := inputBits - 1; bit >= 0; bit-- {
		var in []Net
		for i, line := range b.lines {
			if (i+1)>>bit&1 == 1 {
				in = append(in, line)
			}
		}
		u = append(u, b.Gate(block, Gate{Name: numbered("U", bit), Kind: Or, In: in}))
	}
	block.Out = []Port{port("U", u)}
	return block.Out[0]
}

// convertiStato returns two packed strings for each cell.
func (b *builder) convertiStato() []Port {
	s := port("S", b.S)
	block := b.Block(b.Root, ConvertiStato, "Converti Stato", 0, s)
	var packed []Port
	for cell := range fsm.Cells {
		decoder := b.Block(block, CellDecoder, numbered("C", cell), cell, s)
		code := port("Y", Bus{b.Output(decoder, numbered("Y", 2*cell)), b.Output(decoder, numbered("Y", 2*cell+1))})
		decoder.Out = []Port{code}
		packed = append(packed, b.comprimiStringhe(block, cell, b.convertiSimbolo(block, cell, code))...)
	}
	block.Out = []Port{port("Y", b.Outputs)}
	for i, packedString := range packed {
		block.Out = append(block.Out, port(numbered(packedString.Name, i/2), packedString.Nets))
	}
	return packed
}

// convertiSimbolo chooses each row of the glyph among four constants.
func (b *builder) convertiSimbolo(parent *Block, cell int, code Port) []Port {
	block := b.Block(parent, ConvertiSimbolo, numbered("Converti Simbolo ", cell), cell, code)
	for row := range display.Side {
		mux := b.Block(block, Multiplexer, numbered(numbered("MUX ", cell)+".", row), row, code)
		for column := range display.Side {
			gate := Gate{Name: numbered("ROW", len(b.rows)), Kind: Mux, In: code.Nets}
			for choice := display.Blank; choice <= display.AllLit; choice++ {
				if choice.Glyph().Lit(row, column) {
					gate.Data |= 1 << choice
				}
			}
			b.rows = append(b.rows, b.Gate(mux, gate))
		}
		mux.Out = []Port{port("ROW", mux.Gates)}
		block.Out = append(block.Out, port(numbered("ROW", row), mux.Gates))
	}
	return block.Out
}

func (b *builder) comprimiStringhe(parent *Block, cell int, rows []Port) []Port {
	block := b.Block(parent, ComprimiStringhe, numbered("Comprimi Stringhe ", cell), cell, rows...)
	nets := logic.Nets(rows)
	block.Out = []Port{port("A", nets[:display.FirstString]), port("B", nets[display.FirstString:])}
	return block.Out
}

func (b *builder) espandiStringhe(cell int, packed []Port) []Port {
	block := b.Block(b.Root, EspandiStringhe, numbered("Espandi Stringhe ", cell), cell, packed...)
	for row := range slices.Chunk(logic.Nets(packed), display.Side) {
		block.Out = append(block.Out, port(numbered("ROW", len(block.Out)), row))
	}
	return block.Out
}

func (b *builder) matrix(cell int, rows []Port) {
	block := b.Block(b.Root, Matrix, numbered("Matrice LED ", cell), cell, rows...)
	for _, net := range logic.Nets(rows) {
		b.leds = append(b.leds, b.Gate(block, Gate{Name: numbered("LED", len(b.leds)), Kind: Driver, In: []Net{net}}))
	}
	block.Out = []Port{port("LED", block.Gates)}
}
