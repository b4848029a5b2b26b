package gamelogisim

import (
	"slices"

	"tris/circuit"
	"tris/circuit/export/internal/logisim"
	"tris/circuit/export/note"
	"tris/circuit/logic"
	"tris/fsm"
)

// settleSteps is how many gate delays CLK waits for F. Eight serve the original
// machine; the rest allow for deeper ORs and for other versions of Logisim.
const settleSteps = 24

// keypad draws the ten buttons as on a telephone, and returns the end of each
// line's wire at x. A row's first two wires pass over the buttons to their right.
func keypad(s *logisim.Sheet, opener fsm.Opener, first logisim.Point, x int) []logisim.Point {
	const pitch = 60
	ends := make([]logisim.Point, opener.Code(fsm.Reset))
	for key := fsm.Key(1); key <= fsm.Reset; key++ {
		row, place := int(key-1)/3, int(key-1)%3
		at, name := first.Plus(pitch*place, pitch*row), key.String()
		if key == fsm.Reset {
			place = 2
			at, name = first.Plus(pitch*place, pitch*row-20), "Reset"
		}
		s.Part(logisim.InputOutput, "Button", at, nil)
		// A label would have to start with a letter.
		s.Text(at.Plus(-25, 5), name, logisim.KeyFont, "right")
		if code := opener.Code(key); code > 0 {
			end := logisim.Pt(x, at.Y-20*(2-place))
			s.Jog(at, at.X+logisim.Grid, end)
			ends[code-1] = end
		}
	}
	return ends
}

// tastiera turns a press into a whole clock cycle. Logisim reads the mouse while
// it simulates, so a key could come up before its edge; a latch holds it till then.
func (p *project) tastiera(heights []int) *logisim.Sheet {
	s := p.NewSheet("Tastiera", p.Say(note.Keypad))
	s.Notes(logisim.Pt(20, 68),
		p.Say(note.Latches))
	bottom := slices.Max(heights) + 20
	s.Box = logisim.Box{Width: 70, Height: bottom + 20, In: heights, Out: append(slices.Clone(heights), bottom)}

	latches := logisim.Column(logisim.Pt(220, 110), 70, len(p.Lines))
	pressed := logisim.Pt(330+logisim.Grid*len(latches), latches[len(latches)-1].Y+90)
	or := s.Gate(logic.Or, pressed, len(latches), 1)
	clock := logisim.RailAt(latches[0].Plus(-80, 0))
	for i, q := range latches {
		ff := s.FlipFlop(q, "", "high")
		s.Branch(clock, ff.Clock)
		s.Constant(ff.D.Plus(-logisim.Grid, 0), 0, 1, "east")
		s.Wire(ff.D.Plus(-logisim.Grid, 0), ff.D)
		corner := ff.Preset.Plus(0, logisim.Grid)
		s.Wire(s.Input(logisim.Pt(100, corner.Y), "K"+p.Design.Opener.Inputs()[i+1].String(), 1), corner, ff.Preset)

		fork, end := logisim.Pt(or[i].X-20-logisim.Grid*i, q.Y), logisim.Pt(pressed.X+140, q.Y)
		s.Wire(q, fork, end)
		s.Wire(fork, logisim.Pt(fork.X, or[i].Y), or[i])
		s.Output(end, p.Name(p.Lines[i]), 1)
	}
	in, out := s.Place(p.ritardo(), pressed.Plus(30, -30))
	s.Wire(pressed, in[0])
	fork := logisim.Pt(pressed.X+140, pressed.Y)
	s.Wire(out[0], fork, fork.Plus(0, 70))
	s.Branch(clock, fork.Plus(0, 70))
	s.Output(fork, p.Name(p.CLK), 1)
	return s
}

func (p *project) ritardo() *logisim.Sheet {
	const perRow = 8
	s := p.NewSheet("Ritardo", p.Say(note.Delay))
	s.Box = logisim.Box{Width: 80, Height: 50, In: []int{30}, Out: []int{30}}
	at := s.Input(logisim.Pt(90, 100), "Early", 1)
	left := at.X + 20
	for i := range settleSteps {
		if i > 0 && i%perRow == 0 {
			next := logisim.Pt(left, at.Y+60)
			s.Wire(at, at.Plus(20, 0), at.Plus(20, 30), next.Plus(0, -30), next)
			at = next
		}
		out := logisim.Pt(left+40*(i%perRow+1), at.Y)
		s.Wire(at, s.Gate(logic.Wire, out, 1, 1)[0])
		at = out
	}
	s.Output(at, "Late", 1)
	return s
}

func (p *project) codificaIngresso(heights []int) *logisim.Sheet {
	block := p.Blocks(circuit.CodificaIngresso)[0]
	s := p.NewSheet(block.Name, p.Say(note.Encoder))
	s.Box = logisim.Box{Width: 70, Height: slices.Max(heights) + 20, In: heights, Out: heights[:1]}
	lines, right := logisim.Rails{}, 100+20*len(p.Lines)
	for i, net := range p.Lines {
		lines[net] = s.NewRail(s.Input(logisim.Pt(80, 90+30*i), p.Name(net), 1), right-20*i)
	}
	top := logisim.Pt(right+80, 100+30*len(p.Lines))
	var bits []logisim.Point
	for _, net := range p.U {
		var out logisim.Point
		out, top = p.GateRow(s, net, lines, top)
		s.Text(out.Plus(8, -8), p.Name(net), logisim.NoteFont, "left")
		bits = append(bits, p.Lead(s, net, out))
	}
	s.Output(s.Join(bits, 1), block.Out[0].Name, len(p.U))
	return s
}
