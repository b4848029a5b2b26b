package explain

import (
	"math/bits"
	"slices"

	"tris/circuit/logic"
	"tris/display/scene"
	"tris/ui/internal/text"
	"tris/ui/internal/view/kit"
)

func blockName(p *kit.Pen, kind logic.BlockKind) string { return p.Names.Block(p.C.Blocks(kind)[0]) }

// outputsRule says whether the machine is Moore's or Mealy's.
func outputsRule(p *kit.Pen) text.Message {
	if p.C.Moore {
		return text.CardIsMoore
	}
	return text.CardIsMealy
}

func wholeCircuit(p *kit.Pen) kit.Explanation {
	return Card(p, text.CardCircuit.With(outputsRule(p)), OverLegend(Loop(Bits(p.C.Inputs, ""), Bits(p.C.Outputs, ""))))
}

// StateMachine explains the loop of gates and flip-flops.
func StateMachine(p *kit.Pen) kit.Explanation {
	gates, flipFlops := blockName(p, logic.NextStateLogic), blockName(p, logic.Memory)
	words := text.CardMachine.With(blockName(p, logic.StateMachine), gates, flipFlops, outputsRule(p))
	return Card(p, words, func(p *kit.Pen, r scene.Rect) {
		top, r := r.CutTop(kit.Margin)
		rooms := place(p, r, []Figure{
			Bits(p.C.Inputs, p.Say(text.FigureInputs)),
			Block(gates, p.Say(text.FigureDecides)), Bits(p.C.F, p.Say(pinsHold(p))),
			Block(flipFlops, p.Say(text.FigureRemembers)), Bits(p.C.S, p.Say(text.FigurePresentState)),
		})
		join(p, rooms)
		// The present state goes back round to the gates, which are the fourth figure from the end.
		from, to := rooms[len(rooms)-1].MidRight(), kit.Middle(rooms[len(rooms)-4], blockHeight).MidTop()
		turn := from.X + kit.Margin
		arrow(p, from, scene.Pt(turn, from.Y), scene.Pt(turn, top.Y), scene.Pt(to.X, top.Y), to)
	})
}

// pinsHold says what the nets into the flip-flops are.
func pinsHold(p *kit.Pen) text.Message {
	if p.C.FlipFlops.All(logic.D) {
		return text.FigureNextState
	}
	return text.HeadPins
}

var memoryCards = map[logic.FlipFlopKind]text.Message{
	logic.D: text.CardMemory, logic.T: text.CardMemoryT, logic.JK: text.CardMemoryJK, logic.SR: text.CardMemorySR,
}

// Memory explains the flip-flops.
func Memory(p *kit.Pen) kit.Explanation {
	_, drawn := exampleClock(p.C)
	card := Card(p, memoryCards[p.C.FlipFlops[drawn]].With(), func(p *kit.Pen, r scene.Rect) {
		table := functionTable(p, p.C.FlipFlops[drawn])
		room, waves := r.CutLeft(table.Width)
		table.Draw(p, room)
		drawClockCycle(p, waves)
	})
	if p.C.FlipFlops.Mixed() {
		mixed := p.Say(text.CardMixedFlipFlops, p.C.FlipFlops.String(), p.C.Name(p.C.S[drawn]), p.C.FlipFlops[drawn].String())
		card.Sentences = slices.Insert(card.Sentences, 0, mixed)
	}
	if states := len(p.C.Table.States); states > 1 {
		least := bits.Len(uint(states - 1))
		count := p.Say(text.CardHowManyBits, states, least, 1<<least)
		card.Sentences = slices.Insert(card.Sentences, len(card.Sentences)-1, count)
	}
	return card
}

func outputLogic(p *kit.Pen) kit.Explanation {
	return Card(p, text.CardOutputs.With(outputsRule(p)), func(p *kit.Pen, r scene.Rect) {
		var above scene.Rect
		if !p.C.Moore {
			above, r = r.CutTop(kit.TitleHeight)
		}
		rooms := place(p, r, []Figure{
			Bits(p.C.S, p.Say(text.FigurePresentState)), Block(blockName(p, logic.OutputLogic), p.Say(outputsRead(p))),
			Bits(p.C.Outputs, p.Say(text.FigureOutputs)),
		})
		join(p, rooms)
		if !p.C.Moore {
			gates := kit.Middle(rooms[1], blockHeight).MidTop()
			name := p.Label(scene.Around(scene.Pt(gates.X, above.Centre().Y), r.W, above.H), p.Say(text.FigureInputs), kit.Bold(kit.TextSize))
			arrow(p, name.MidBottom().Add(scene.Pt(0, kit.Gap/2)), gates)
		}
	})
}

func outputsRead(p *kit.Pen) text.Message {
	if p.C.Moore {
		return text.SubMoore
	}
	return text.SubMealy
}

var formCards = map[logic.Form]text.Message{
	logic.AndOr: text.CardSum, logic.NandOnly: text.CardNands, logic.OrAnd: text.CardProduct, logic.NorOnly: text.CardNors,
}

func function(p *kit.Pen) kit.Explanation {
	f := p.Open.Function
	result := Bits(logic.Bus{f.Out}, "")
	switch value, constant := f.Constant(); {
	case constant && (!f.Written || f.Tree.Kind == logic.Constant):
		return Card(p, text.CardConstant.With(f.Name(), logic.Digit(value)), Flow(Digits(logic.Digit(value), ""), result))
	case p.C.OnlyWire(f):
		return Card(p, text.CardWire.With(f.Name()), Flow(formula(p, f.Tree), result))
	case f.Written:
		return Card(p, text.CardGates.With(f.Name()), Row(gateKinds()...))
	}
	origin := p.Say(text.CardMinimised, logic.Digit(!f.Form.ProductOfSums()), f.Minterms, len(f.Terms))
	switch {
	case f.ReadOff():
		origin = p.Say(text.CardReadOff)
	case f.Minterms == len(f.Terms):
		origin = p.Say(text.CardNothingJoined, logic.Digit(!f.Form.ProductOfSums()))
	}
	words := formCards[f.Form].With(f.Name(), origin)
	if f.Tree.Kind == logic.Wire {
		words = text.CardOneGate.With(f.Name(), kit.GateNames[f.Tree.In[0].Kind], origin)
	}
	return Card(p, words, func(p *kit.Pen, r scene.Rect) { drawTerms(p, r, f) })
}

// gateCaption says what a level's gates do. A wire needs none.
func gateCaption(p *kit.Pen, kind logic.GateKind) string {
	switch kind {
	case logic.And:
		return p.Say(text.FigureAnd)
	case logic.Or:
		return p.Say(text.FigureOr)
	default:
		return kit.GateNames[kind]
	}
}

// drawGateOrWire draws a net's gate, and returns where a wire at a height meets it.
func drawGateOrWire(p *kit.Pen, r scene.Rect, net logic.Net) (input func(y float64) scene.Point) {
	kind := p.C.Gates[net].Kind
	if kind == logic.Wire {
		return func(float64) scene.Point { return r.MidRight() }
	}
	p.Gate(r, net)
	return func(y float64) scene.Point { return kit.GateInput(kind, r, y) }
}

// drawTerms draws a function's first terms, each into its gate, and those into the last.
func drawTerms(p *kit.Pen, r scene.Rect, f *logic.Function) {
	first, _ := f.Form.Levels()
	const most, termWidth, termHeight, lastWidth, column = 3, 44, 28, 64, 130
	terms, t := f.Terms[:min(len(f.Terms), most)], kit.Regular(kit.ValueSize)
	widest := float64(column)
	for _, term := range terms {
		widest = max(widest, p.FormulaWidth(term.Equation, t)+kit.Gap)
	}
	r = scene.Around(r.Centre(), min(r.W, widest+3*column), min(r.H, tallestRow, float64(captionHeight+blockHeight*len(terms))))
	captions, r := r.CutBottom(captionHeight)
	widths := []kit.Length{kit.Share(1), kit.Fixed(column), kit.Fixed(column), kit.Fixed(column)}
	some := ""
	if len(terms) < len(f.Terms) {
		some = p.Say(text.FigureTerms, len(terms), len(f.Terms))
	}
	for i, caption := range []string{some, gateCaption(p, first), gateCaption(p, f.Tree.Kind), f.Name()} {
		p.Paragraph(kit.Columns(captions, 0, widths...)[i], caption, kit.Regular(kit.LabelSize))
	}
	columns := kit.Columns(r, 0, widths...)
	last := scene.Around(columns[2].Centre(), lastWidth, r.H)
	intoLast := drawGateOrWire(p, last, f.Out)
	for i, term := range terms {
		row := columns[0].Cell(i, 1, len(terms))
		gate := scene.Around(columns[1].Cell(i, 1, len(terms)).Centre(), termWidth, min(termHeight, row.H-2))
		if width := p.FormulaWidth(term.Equation, t); width <= row.W {
			p.Formula(row.Column(row.W-width, width+1), term.Equation, t)
		} else {
			p.Label(row, p.GateTitle(term.Net), t.At(scene.Right))
		}
		arrow(p, row.MidRight(), drawGateOrWire(p, gate, term.Net)(gate.Centre().Y))
		wire := logic.Bus{term.Net}
		if !f.Tree.Inverter() {
			p.Stub(wire, p.Pin(wire, gate.MidRight()), p.Pin(wire, intoLast(gate.Centre().Y)))
			continue
		}
		fork := scene.Pt(last.X-kit.Margin, gate.Centre().Y)
		p.Stub(wire, p.Pin(wire, gate.MidRight()), fork)
		p.Junction(wire, fork)
		for _, y := range []float64{fork.Y - kit.Margin, fork.Y + kit.Margin} {
			p.Stub(wire, fork, scene.Pt(fork.X, y), p.Pin(wire, intoLast(y)))
		}
	}
	out, bit := logic.Bus{f.Out}, scene.Around(columns[3].Centre(), kit.BitWidth, kit.BitHeight)
	p.Stub(out, p.Pin(out, last.MidRight()), p.Pin(out, bit.MidLeft()))
	p.Bit(bit, f.Out)
}
