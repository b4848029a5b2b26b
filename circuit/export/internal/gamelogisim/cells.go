package gamelogisim

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tris/circuit"
	"tris/circuit/export/internal/logisim"
	"tris/circuit/export/note"
	"tris/circuit/logic"
	"tris/display"
)

// cellSheet returns the sheet of a block that every cell has. The cells share
// one, drawn when fresh is true, but a cell with a fault on the nets has its own.
func (p *project) cellSheet(block *logic.Block, nets logic.Bus, purpose string) (s *logisim.Sheet, fresh bool) {
	title := block.Name
	if len(p.Faults(nets)) == 0 {
		title = strings.TrimSuffix(title, " "+strconv.Itoa(block.Index))
	}
	if drawn := p.FindSheet(title); drawn != nil {
		return drawn, false
	}
	return p.NewSheet(title, purpose), true
}

// convertiStato has a line of three blocks for each cell.
func (p *project) convertiStato(outside logisim.Box) *logisim.Sheet {
	block := p.Blocks(logic.OutputLogic)[0]
	s := p.NewSheet(block.Name,
		p.Say(note.Cells))
	s.Box = outside
	state := s.NewRail(s.Input(logisim.Pt(130, 130), block.In[0].Name, len(p.S)), 150)
	symbols, packers := p.Blocks(circuit.ConvertiSimbolo), p.Blocks(circuit.ComprimiStringhe)
	for cell, child := range p.Blocks(circuit.CellDecoder) {
		top := 80 + 220*cell
		decoder := p.FunctionBus(child, p.Say(note.CellCode, strconv.Itoa(cell+1)))
		decoder.Box = logisim.Box{Width: 60, Height: 50, In: []int{30}, Out: []int{30}}
		in, code := s.Place(decoder, logisim.Pt(180, top+20))
		selector, rows := s.Place(p.convertiSimbolo(symbols[cell]), logisim.Pt(320, top))
		packerIn, packed := s.Place(p.comprimiStringhe(packers[cell]), logisim.Pt(460, top))

		s.Branch(state, in[0])
		middle := code[0].Plus(40, 0)
		s.Wire(code[0], middle, selector[0])
		s.Probe(middle, "2")
		for i, row := range rows {
			s.Wire(row, packerIn[i])
		}
		for i, port := range packers[cell].Out {
			s.Output(packed[i], fmt.Sprint(port.Name, cell), len(port.Nets))
		}
	}
	return s
}

func (p *project) convertiSimbolo(block *logic.Block) *logisim.Sheet {
	nets := p.Rows[block.Index*display.Dots:][:display.Dots]
	s, fresh := p.cellSheet(block, nets,
		p.Say(note.Glyph))
	if !fresh {
		return s
	}
	s.Box = logisim.Box{Width: 100, Height: 190, In: []int{50}, Out: logisim.Spaced(50, 20, display.Side)}
	code := s.NewRail(s.Input(logisim.Pt(70, 90), block.In[0].Name, len(block.In[0].Nets)), 90)
	for i, out := range logisim.Column(logisim.Pt(320, 130), 120, display.Side) {
		row := block.Out[i]
		s.Part(logisim.Plexers, "Multiplexer", out, logisim.Attrs{"select": 2, "width": len(row.Nets), "enable": false})
		data := logisim.Column(out.Plus(-40, -20), logisim.Grid, int(display.AllLit)+1)
		constants := logisim.Column(data[0].Plus(-60, 0), 20, len(data))
		for choice, at := range constants {
			bits := 0
			for _, net := range row.Nets {
				bits = bits<<1 | int(p.Gates[net].Data>>choice&1)
			}
			s.Constant(at, bits, len(row.Nets), "east")
			s.Text(at.Plus(-40, 4), fmt.Sprintf("%0*b", len(row.Nets), bits), logisim.BitsFont, "right")
		}
		s.Funnel(constants, data)
		below := out.Plus(-20, 70)
		s.Branch(code, below)
		s.Wire(below, out.Plus(-20, 20))
		s.Output(p.BusLead(s, row.Nets, out), row.Name, len(row.Nets))
	}
	s.Notes(logisim.Pt(20, 120+120*display.Side), p.Faults(nets)...)
	return s
}

// stringRows returns the index of each row that is packed in a string.
func stringRows(packed logic.Port, rows []logic.Port) []int {
	var found []int
	for i, row := range rows {
		if slices.Contains(packed.Nets, row.Nets[0]) {
			found = append(found, i)
		}
	}
	return found
}

func (p *project) comprimiStringhe(block *logic.Block) *logisim.Sheet {
	s, fresh := p.cellSheet(block, nil, p.Say(note.Pack))
	if !fresh {
		return s
	}
	s.Box = logisim.Box{Width: 100, Height: 190, In: logisim.Spaced(50, 20, len(block.In)), Out: []int{50, 150}}
	for _, packed := range block.Out {
		var rows []logisim.Point
		for _, i := range stringRows(packed, block.In) {
			rows = append(rows, s.Input(logisim.Pt(150, 130+40*i), block.In[i].Name, display.Side))
		}
		s.Output(s.Join(rows, display.Side), packed.Name, len(packed.Nets))
	}
	return s
}

// espandiStringhe also holds the faults of the LEDs, for a matrix has no inside.
func (p *project) espandiStringhe(block *logic.Block) *logisim.Sheet {
	leds := p.LEDs[block.Index*display.Dots:][:display.Dots]
	s, fresh := p.cellSheet(block, leds, p.Say(note.Unpack))
	if !fresh {
		return s
	}
	s.Box = logisim.Box{Width: 50, Height: 80, Compact: true,
		In: []int{30, 50}, Out: logisim.Spaced(logisim.Grid, logisim.Grid, display.Side)}
	for _, packed := range block.In {
		var rows []logisim.Point
		for _, i := range stringRows(packed, block.Out) {
			at := logisim.Pt(220, 130+70*i)
			rows = append(rows, at)
			s.Output(p.BusLead(s, leds[i*display.Side:][:display.Side], at), block.Out[i].Name, display.Side)
		}
		s.Input(s.Split(rows, display.Side), packed.Name, len(packed.Nets))
	}
	s.Notes(logisim.Pt(20, 120+70*display.Side), p.Faults(leds)...)
	return s
}
