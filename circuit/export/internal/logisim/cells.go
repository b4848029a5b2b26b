package logisim

import (
	"fmt"
	"slices"

	"tris/circuit"
	"tris/display"
)

// convertiStato has a line of three blocks for each cell.
func (p *project) convertiStato(outside box) *sheet {
	block := p.Blocks(circuit.ConvertiStato)[0]
	s := p.newSheet(block.Name, "For each cell: its two-bit code, the seven rows of its glyph, and those rows packed into two strings.")
	s.box = outside
	state := s.newRail(s.input(point{130, 130}, block.In[0].Name, len(p.S)), 150)
	symbols, packers := p.Blocks(circuit.ConvertiSimbolo), p.Blocks(circuit.ComprimiStringhe)
	for cell, child := range p.Blocks(circuit.CellDecoder) {
		top := 80 + 220*cell
		decoder := p.functions(child, fmt.Sprintf("The code of cell %d: 00 empty, 01 X, 10 O.", cell+1))
		decoder.box = box{width: 60, height: 50, in: []int{30}, out: []int{30}}
		in, code := s.place(decoder, point{180, top + 20})
		selector, rows := s.place(p.convertiSimbolo(symbols[cell]), point{320, top})
		packerIn, packed := s.place(p.comprimiStringhe(packers[cell]), point{460, top})

		s.branch(state, in[0])
		middle := code[0].plus(40, 0)
		s.wire(code[0], middle, selector[0])
		s.probe(middle, "2")
		for i, row := range rows {
			s.wire(row, packerIn[i])
		}
		for i, port := range packers[cell].Out {
			s.output(packed[i], fmt.Sprint(port.Name, cell), len(port.Nets))
		}
	}
	return s
}

func (p *project) convertiSimbolo(block *circuit.Block) *sheet {
	nets := p.Rows[block.Index*display.Dots:][:display.Dots]
	s, fresh := p.cellSheet(block, nets, "A multiplexer for each row of LEDs. Y chooses among constants: 00 empty, 01 X, 10 O, 11 all lit.")
	if !fresh {
		return s
	}
	s.box = box{width: 100, height: 190, in: []int{50}, out: spaced(50, 20, display.Side)}
	code := s.newRail(s.input(point{70, 90}, block.In[0].Name, len(block.In[0].Nets)), 90)
	for i, out := range column(point{320, 130}, 120, display.Side) {
		row := block.Out[i]
		s.part(plexers, "Multiplexer", out, attrs{"select": 2, "width": len(row.Nets), "enable": false})
		data := column(out.plus(-40, -20), grid, int(display.AllLit)+1)
		constants := column(data[0].plus(-60, 0), 20, len(data))
		for choice, at := range constants {
			bits := 0
			for _, net := range row.Nets {
				bits = bits<<1 | int(p.Gates[net].Data>>choice&1)
			}
			s.constant(at, bits, len(row.Nets), "east")
			s.text(at.plus(-40, 4), fmt.Sprintf("%0*b", len(row.Nets), bits), bitsFont, "right")
		}
		s.funnel(constants, data)
		below := out.plus(-20, 70)
		s.branch(code, below)
		s.wire(below, out.plus(-20, 20))
		s.output(p.busLead(s, row.Nets, out), row.Name, len(row.Nets))
	}
	s.notes(point{20, 120 + 120*display.Side}, p.faults(nets)...)
	return s
}

// stringRows returns the index of each row that is packed in a string.
func stringRows(packed circuit.Port, rows []circuit.Port) []int {
	var found []int
	for i, row := range rows {
		if slices.Contains(packed.Nets, row.Nets[0]) {
			found = append(found, i)
		}
	}
	return found
}

func (p *project) comprimiStringhe(block *circuit.Block) *sheet {
	s, fresh := p.cellSheet(block, nil, "Wiring alone: seven rows become two strings, because a bus holds at most 32 bits.")
	if !fresh {
		return s
	}
	s.box = box{width: 100, height: 190, in: spaced(50, 20, len(block.In)), out: []int{50, 150}}
	for _, packed := range block.Out {
		var rows []point
		for _, i := range stringRows(packed, block.In) {
			rows = append(rows, s.input(point{150, 130 + 40*i}, block.In[i].Name, display.Side))
		}
		s.output(s.join(rows, display.Side), packed.Name, len(packed.Nets))
	}
	return s
}

// espandiStringhe also holds the faults of the LEDs, for a matrix has no inside.
func (p *project) espandiStringhe(block *circuit.Block) *sheet {
	leds := p.LEDs[block.Index*display.Dots:][:display.Dots]
	s, fresh := p.cellSheet(block, leds, "The two strings become seven rows again, for one LED matrix.")
	if !fresh {
		return s
	}
	s.box = box{width: 50, height: 80, in: []int{30, 50}, out: spaced(grid, grid, display.Side), compact: true}
	for _, packed := range block.In {
		var rows []point
		for _, i := range stringRows(packed, block.Out) {
			at := point{220, 130 + 70*i}
			rows = append(rows, at)
			s.output(p.busLead(s, leds[i*display.Side:][:display.Side], at), block.Out[i].Name, display.Side)
		}
		s.input(s.split(rows, display.Side), packed.Name, len(packed.Nets))
	}
	s.notes(point{20, 120 + 70*display.Side}, p.faults(leds)...)
	return s
}
