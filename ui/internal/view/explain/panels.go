package explain

import (
	"slices"
	"strings"

	"tris/circuit/logic"
	"tris/display/scene"
	"tris/ui/internal/text"
	"tris/ui/internal/view/kit"
)

// Why explains the chain of causes.
func Why(p *kit.Pen) kit.Explanation {
	const most, width = 4, 140
	var figures []Figure
	for i, step := range p.Chain.Steps[:min(len(p.Chain.Steps), most)] {
		value := logic.Digit(step.Value)
		if p.Hidden(step.Net) {
			value = "?"
		}
		figures = append(figures, Figure{Width: width, Tall: true, Draw: func(p *kit.Pen, r scene.Rect) {
			r = kit.Middle(r, blockHeight+kit.Margin)
			p.Box(r, scene.Style{Fill: scene.CauseWash, Stroke: scene.Cause, Width: 2, Radius: kit.Radius, Dashed: true})
			p.Badge(r.MidTop(), i+1)
			p.Paragraph(r.Inset(kit.Gap, kit.Margin), p.NetTitle(step.Net)+" = "+value, kit.Bold(kit.TextSize))
		}})
	}
	if len(figures) == 0 { // the chain would give an answer away
		return Card(p, text.CardWhy.With(), Row(Bits(logic.Bus{p.Chain.Asked}, "")))
	}
	if len(figures) > 1 {
		figures[0].Caption, figures[len(figures)-1].Caption = p.Say(text.FigureAsked), p.Say(text.FigureCause)
	}
	slices.Reverse(figures) // so that causes lead rightwards to their effect
	return Card(p, text.CardWhy.With(), Flow(figures...))
}

// Predict explains guessing a step's values.
func Predict(p *kit.Pen) kit.Explanation {
	const most = 8 // question marks
	return Card(p, text.CardPredict.With(), Flow(
		Bits(p.C.S, p.Say(text.FigureReadThis)), Block(p.Say(text.FigureTable), p.Say(text.FigureLookUp)),
		Digits(strings.Repeat("?", min(len(p.C.F), most)), p.Say(text.FigureGuess)),
		Block(p.Say(text.PredictCheck), p.Say(text.FigureCheck))))
}

// Timing explains the timing diagram.
func Timing(p *kit.Pen) kit.Explanation {
	return Card(p, text.CardTiming.With(p.C.Schedule.Ticks()), drawClockCycle)
}
