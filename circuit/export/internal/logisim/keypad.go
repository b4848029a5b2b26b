package logisim

import (
	"slices"

	"tris/fsm"
)

// settleSteps is how many gate delays CLK waits for F. Eight serve the original
// machine; the rest allow for deeper ORs and for other versions of Logisim.
const settleSteps = 24

// keypad draws the ten buttons as on a telephone, and returns the end of each
// line's wire at x. A row's first two wires pass over the buttons to their right.
func (s *sheet) keypad(first point, x int) []point {
	const pitch = 60
	ends := make([]point, fsm.Reset.Code())
	for key := fsm.Key(1); key <= fsm.Reset; key++ {
		row, place := int(key-1)/3, int(key-1)%3
		at, name := first.plus(pitch*place, pitch*row), key.String()
		if key == fsm.Reset {
			place = 2
			at, name = first.plus(pitch*place, pitch*row-20), "Reset"
		}
		s.part(inputOutput, "Button", at, nil)
		// A label would have to start with a letter.
		s.text(at.plus(-25, 5), name, keyFont, "right")
		if key != fsm.Centre {
			end := point{x, at.y - 20*(2-place)}
			s.jog(at, at.x+grid, end)
			ends[key.Code()-1] = end
		}
	}
	return ends
}

// tastiera turns a press into a whole clock cycle. Logisim reads the mouse while
// it simulates, so a key could come up before its edge; a latch holds it till then.
func (p *project) tastiera(heights []int) *sheet {
	s := p.newSheet("Tastiera", "An addition to the original design: each press makes its own clock edge.")
	s.notes(point{20, 68}, "A button sets its latch. CLK rises once F has settled, and clears the latch when the button is up.")
	bottom := slices.Max(heights) + 20
	s.box = box{width: 70, height: bottom + 20, in: heights, out: append(slices.Clone(heights), bottom)}

	latches := column(point{220, 110}, 70, len(p.Lines))
	pressed := point{330 + grid*len(latches), latches[len(latches)-1].y + 90}
	or := s.gate(orGate, pressed, len(latches), 1)
	clock := &rail{latches[0].plus(-80, 0)}
	for i, q := range latches {
		ff := s.flipFlop(q, "", "high")
		s.branch(clock, ff.clock)
		s.constant(ff.d.plus(-grid, 0), 0, 1, "east")
		s.wire(ff.d.plus(-grid, 0), ff.d)
		corner := ff.preset.plus(0, grid)
		s.wire(s.input(point{100, corner.y}, "K"+fsm.Inputs()[i+1].String(), 1), corner, ff.preset)

		fork, end := point{or[i].x - 20 - grid*i, q.y}, point{pressed.x + 140, q.y}
		s.wire(q, fork, end)
		s.wire(fork, point{fork.x, or[i].y}, or[i])
		s.output(end, p.Name(p.Lines[i]), 1)
	}
	in, out := s.place(p.ritardo(), pressed.plus(30, -30))
	s.wire(pressed, in[0])
	fork := point{pressed.x + 140, pressed.y}
	s.wire(out[0], fork, fork.plus(0, 70))
	s.branch(clock, fork.plus(0, 70))
	s.output(fork, p.Name(p.CLK), 1)
	return s
}

func (p *project) ritardo() *sheet {
	const perRow = 8
	s := p.newSheet("Ritardo", "A chain of buffers, slower than the longest path from a key to the flip-flops.")
	s.box = box{width: 80, height: 50, in: []int{30}, out: []int{30}}
	at := s.input(point{90, 100}, "Early", 1)
	left := at.x + 20
	for i := range settleSteps {
		if i > 0 && i%perRow == 0 {
			next := point{left, at.y + 60}
			s.wire(at, at.plus(20, 0), at.plus(20, 30), next.plus(0, -30), next)
			at = next
		}
		out := point{left + 40*(i%perRow+1), at.y}
		s.wire(at, s.buffer(out, 1))
		at = out
	}
	s.output(at, "Late", 1)
	return s
}
