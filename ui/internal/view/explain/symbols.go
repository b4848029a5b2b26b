package explain

import (
	"tris/circuit/logic"
	"tris/display/scene"
	"tris/ui/internal/text"
	"tris/ui/internal/view/kit"
)

var sampleOutline = scene.Style{Fill: scene.Surface, Stroke: scene.Plain, Width: kit.LowWidth}

// Symbols explains a circuit that is drawn gate by gate, by the signs that it is drawn with.
func Symbols(p *kit.Pen) kit.Explanation {
	const width = 90
	return Card(p, text.CardWholeGates.With(), Row(
		Figure{Width: width, Caption: p.Say(text.FigureJoined), Draw: sampleWires(true)},
		Figure{Width: width, Caption: p.Say(text.FigureNotJoined), Draw: sampleWires(false)},
		Figure{Width: width, Caption: p.Say(text.FigureBar), Draw: sampleInverter},
		Figure{Width: width, Caption: p.Say(text.FigureWedge), Draw: func(p *kit.Pen, r scene.Rect) {
			sampleFlipFlop(p, r, p.C.FlipFlops[0])
		}}))
}

// gateKinds is a figure for each shape of gate, over its name.
func gateKinds() (figures []Figure) {
	const width, height = 64, 48
	for _, kind := range []logic.GateKind{logic.And, logic.Or, logic.Xor, logic.Nand, logic.Nor, logic.Xnor} {
		figures = append(figures, Figure{Width: width, Caption: kit.GateNames[kind], Draw: func(p *kit.Pen, r scene.Rect) {
			p.GateOutline(kit.Middle(r, height), kind, sampleOutline)
		}})
	}
	return figures
}

func formula(p *kit.Pen, e logic.Expr) Figure {
	t := kit.Regular(kit.ValueSize)
	width := min(p.FormulaWidth(e, t)+kit.Margin, narrowestPicture/2)
	return Figure{Width: width, Draw: func(p *kit.Pen, r scene.Rect) { p.Formula(r, e, t) }}
}

func sampleWires(joined bool) func(*kit.Pen, scene.Rect) {
	const dot = 5
	return func(p *kit.Pen, r scene.Rect) {
		r = kit.Middle(r, blockHeight)
		p.Line(scene.Plain, kit.LowWidth, r.MidLeft(), r.MidRight())
		p.Line(scene.Plain, kit.LowWidth, r.MidTop(), r.MidBottom())
		if joined {
			p.Disc(r.Centre(), dot, scene.Style{Fill: scene.Plain})
		}
	}
}

func sampleInverter(p *kit.Pen, r scene.Rect) {
	const side, name = 36, 16
	t := kit.Regular(kit.ValueSize)
	p.Label(r.Column(0, name), "x", t)
	p.Barred(r.Column(r.W-name, name), "x", t)
	p.Line(scene.Plain, kit.LowWidth, r.Inset(name+2, 0).MidLeft(), r.Inset(name+2, 0).MidRight())
	p.GateOutline(scene.Around(r.Centre(), side, side), logic.Not, sampleOutline)
}

func sampleFlipFlop(p *kit.Pen, r scene.Rect, kind logic.FlipFlopKind) {
	const lead, wedge = 12, 8
	body := kit.Middle(r, min(r.H-kit.Gap, blockHeight+kit.Margin)).Inset(lead, 0)
	row := func(i int) scene.Rect { return body.Cell(i, 1, kind.Pins()+1) }
	t := kit.Bold(kit.LabelSize)
	for i := range kind.Pins() + 1 {
		p.Line(scene.Plain, kit.LowWidth, row(i).Inset(-lead, 0).MidLeft(), row(i).MidLeft())
	}
	p.Line(scene.Plain, kit.LowWidth, row(0).MidRight(), row(0).Inset(-lead, 0).MidRight())
	p.Box(body, sampleOutline)
	for pin := range kind.Pins() {
		p.Label(row(pin).Inset(kit.Gap, 0), kind.PinName(pin), t.At(scene.Left))
	}
	p.Label(row(0).Inset(kit.Gap, 0), "Q", t.At(scene.Right))
	clock := row(kind.Pins()).MidLeft()
	p.Line(scene.Plain, kit.LowWidth, clock.Sub(scene.Pt(0, wedge)), clock.Add(scene.Pt(lead, 0)), clock.Add(scene.Pt(0, wedge)))
}

// faults names no net of the machine, since during a hunt that would read as the answer.
func faults(p *kit.Pen) kit.Explanation {
	const width = 220
	stuckAnd := func(second bool, caption text.Message) Figure {
		return Figure{Width: width, Caption: p.Say(caption), Draw: func(p *kit.Pen, r scene.Rect) {
			parts := kit.Columns(kit.Middle(r, blockHeight), 0, kit.Fixed(kit.BitWidth), kit.Fixed(kit.Margin), kit.Fixed(blockHeight), kit.Share(1))
			for i, value := range []bool{true, second} {
				p.Label(parts[0].Cell(i, 1, 2), logic.Digit(value), kit.Regular(kit.ValueSize))
				p.Line(scene.Plain, kit.LowWidth, parts[1].Cell(i, 1, 2).MidLeft(), parts[1].Cell(i, 1, 2).MidRight())
			}
			p.Label(p.GateOutline(parts[2], logic.And, sampleOutline), "AND", kit.Bold(kit.LabelSize))
			sampleFault(p, parts[3])
			p.Padlock(parts[3].Centre().Sub(scene.Pt(kit.Margin, kit.Margin)))
		}}
	}
	return Card(p, text.CardFaults.With(), Row(stuckAnd(false, text.FigureFaultHides), stuckAnd(true, text.FigureFaultShows)))
}
