package logisim

import (
	"tris/circuit"
	"tris/display"
	"tris/fsm"
)

// The main sheet's measures. MSF is folded under the keypad's blocks, so that the
// buttons and the board fit a laptop's screen together.
const (
	mainTop               = 70
	cellWidth, cellHeight = 160, 140
)

func (p *project) main() {
	s := p.newSheet("Tris", "Circuit designed by Gabriele Quagliarella")

	keys := s.keypad(point{60, mainTop + 80}, 200)
	var heights []int
	for _, key := range keys {
		heights = append(heights, key.y-mainTop)
	}
	_, lines := s.place(p.tastiera(heights), point{keys[0].x, mainTop})
	for i, net := range p.Lines {
		p.lead(s, net, lines[i])
	}
	_, code := s.place(p.codificaIngresso(heights), point{lines[0].x + leadLength, mainTop})

	clock := lines[len(p.Lines)]
	in, state := s.place(p.msf(), clock.plus(70, 70))
	s.jog(clock, clock.x+grid, in[0].plus(-leadLength, 0))
	p.lead(s, p.CLK, in[0].plus(-leadLength, 0))

	shown, turn := code[0].plus(30, 0), in[1].plus(-20, -50)
	s.wire(code[0], shown, point{shown.x, turn.y}, turn, in[1].plus(-20, 0), in[1])
	s.probe(shown, "2")

	shown = state[0].plus(30, 0)
	s.wire(state[0], shown, p.board(s, point{shown.x + 30, mainTop}, shown.y))
	s.probe(shown, "10unsigned")

	s.notes(point{20, 520},
		"You are O. The circuit is X, and has already played the centre.",
		"With the hand tool, click the button of a free cell. Reset starts a new game.",
		"Each press makes its own clock edge, so there is no clock to start. Key 5 is wired to nothing.",
		"To look inside a block, click it and then double-click its magnifying glass.")
	every := make(circuit.Bus, len(p.Gates))
	for net := range every {
		every[net] = circuit.Net(net)
	}
	s.notes(point{20, 610}, p.faults(every)...)
}

// board draws Converti Stato and the nine matrices, and returns the input for S,
// at height y. The strings for a row's second and third cells pass under the first.
func (p *project) board(s *sheet, corner point, y int) point {
	outside := box{width: 60, height: 3*cellHeight + grid, in: []int{y - corner.y}}
	for cell := range fsm.Cells {
		pair := [3][]int{{40, 60}, {100, 110}, {120, 130}}[cell%3]
		outside.out = append(outside.out, cell/3*cellHeight+pair[0], cell/3*cellHeight+pair[1])
	}
	state, packed := s.place(p.convertiStato(outside), corner)
	for cell, block := range p.Blocks(circuit.EspandiStringhe) {
		at := corner.plus(outside.width+30+cell%3*cellWidth, grid+cell/3*cellHeight)
		in, rows := s.place(p.espandiStringhe(block), at)
		s.funnel(packed[2*cell:2*cell+2], in)
		for _, row := range rows {
			s.wire(row, row.plus(grid, 0))
		}
		s.part(inputOutput, "DotMatrix", rows[0].plus(grid, 0), attrs{
			"inputtype": "row", "matrixcols": display.Side, "matrixrows": display.Side,
			"dotshape": "square", "color": "#ff4020", "offcolor": "#202020",
		})
	}
	return state[0]
}
