package logicviews

import (
	"tris/ui/internal/diagram/kit"
	"tris/ui/internal/scene"
	"tris/ui/internal/text"
	"tris/ui/internal/timeline"
)

// PredictOnPaper is the Predict panel without its buttons, or the steps that say how to use them.
func PredictOnPaper(p *kit.Pen, r scene.Rect) {
	r = r.Inset(kit.Margin, 2)
	if answered := p.Now.Answered(); answered != timeline.NoTopic {
		halves := kit.Columns(r, kit.Gap, kit.Share(1), kit.Share(1))
		drawMarking(p, predictCard(p, halves[0]), answered)
		r = halves[1]
	}
	if !p.Now.Pending() {
		return
	}
	r = predictCard(p, r)
	topic, next := p.Now.Question()
	rows := kit.Rows(r, 2, kit.Share(1), kit.Fixed(bitNamesHeight), kit.Fixed(kit.BitHeight), kit.Fixed(kit.Margin))
	p.Paragraph(rows[0], question(p, topic, next), kit.Bold(kit.TitleSize).At(scene.Left))
	if bus := topic.Bus(p.C); len(bus) > 0 {
		grid := newAnswerGrid(r, bus, 0)
		grid.drawNames(p, rows[1])
		p.Bits(grid.row(p, rows[2], text.PredictMine, guessMeaning(p, topic, p.Now.Guesses)), grid.shown)
	}
}
