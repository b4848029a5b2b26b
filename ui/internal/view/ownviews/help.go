package ownviews

import (
	"tris/ui/internal/teach/lesson"
	"tris/ui/internal/text"
	"tris/ui/internal/view/explain"
	"tris/ui/internal/view/gatesheet"
	"tris/ui/internal/view/kit"
)

var guide = kit.Guide{Pages: map[lesson.Page]kit.Explainer{
	lesson.GatesPage: gatesheet.Explain, lesson.StatesPage: explainStates, lesson.CodesPage: explainCodes, lesson.ComparePage: explainCompare,
	lesson.FlatTable: explain.CodedTable,
}}

func explainCodes(p *kit.Pen) kit.Explanation {
	card := explain.Codes(p)
	card.Sentences = append(card.Sentences, p.Say(text.CardOwnCodes))
	return card
}

func explainStates(p *kit.Pen) kit.Explanation {
	kind := text.CardMooreOutputs
	if designOf(p).Mealy {
		kind = text.CardMealyOutputs
	}
	words := text.CardOwnStates
	if p.C.Written() {
		words = text.CardWrittenStates
	}
	return explain.Card(p, words.With(kind), explain.DiagramAndTable(p))
}

func explainCompare(p *kit.Pen) kit.Explanation {
	return explain.Card(p, text.CardCompare.With(), explain.Row(
		explain.Grid(
			[]string{"x", "1", "1", "0"},
			[]string{p.Say(text.FigureTheirs), "0", "0", "1"},
			[]string{p.Say(text.FigureMine), "0", "0", "0"}),
		explain.Reading(p.Say(text.FigureFirstDifference))))
}
