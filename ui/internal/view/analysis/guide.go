package analysis

import (
	"strings"

	"tris/ui/internal/teach/lesson"
	"tris/ui/internal/text"
	"tris/ui/internal/view/explain"
	"tris/ui/internal/view/kit"
)

// Guide has the cards of the steps.
var Guide = kit.Guide{Pages: map[lesson.Page]kit.Explainer{
	lesson.EquationsPage:  stepsCard,
	lesson.PinsPage:       gridCard(text.CardAnalysisPins, []string{"a", "b", "T = a b'"}, "0 0 0", "0 1 0", "1 0 1", "1 1 0"),
	lesson.NextStatesPage: gridCard(text.CardAnalysisNext, []string{"J", "K", "Q" + later}, "0 0 Q", "0 1 0", "1 0 1", "1 1 Q'"),
	lesson.StateTablePage: gridCard(text.CardAnalysisTable, []string{"Q", "x", "Q" + later, "z = Q x"}, "0 0 0 0", "0 1 1 0", "1 0 0 0", "1 1 1 1"),
	lesson.DiagramPage: func(p *kit.Pen) kit.Explanation {
		return explain.Card(p, text.CardAnalysisDiagram.With(), explain.WayBack)
	},
}}

// gridCard has a small table, whose rows are given with spaces between their entries.
func gridCard(card text.Message, headings []string, rows ...string) kit.Explainer {
	grid := [][]string{headings}
	for _, row := range rows {
		grid = append(grid, strings.Fields(row))
	}
	return func(p *kit.Pen) kit.Explanation {
		return explain.Card(p, card.With(), explain.Row(explain.Grid(grid...)))
	}
}

// stepsCard shows the steps in their order. It has no value of the machine's, which might be an answer.
func stepsCard(p *kit.Pen) kit.Explanation {
	var steps []explain.Figure
	for _, name := range []text.Message{text.PageEquations, text.PagePins, text.PageNextStates, text.PageStateTable, text.PageDiagram} {
		block := explain.Block(p.Say(name), "")
		block.Width += 2 * kit.Margin
		steps = append(steps, block)
	}
	return explain.Card(p, text.CardAnalysis.With(), explain.Flow(steps...))
}
