package logicviews

import (
	"slices"

	"tris/circuit/logic"
	"tris/display/scene"
	"tris/ui/internal/text"
	"tris/ui/internal/view/kit"
)

var meaningText = kit.Bold(kit.MinValueSize).At(scene.Left)

// answerGrid lines up the rows of an answer: a label, as many bits as fit, and their meaning.
type answerGrid struct {
	shown    logic.Bus
	omitted  int
	bitWidth float64
}

// newAnswerGrid keeps the bit at an index among those shown.
func newAnswerGrid(r scene.Rect, bus logic.Bus, keep int) answerGrid {
	const meaningWidth = 96
	room := r.W - answerLabelWidth
	count := min(len(bus), int(room/kit.MinBitWidth))
	width := min((room-meaningWidth)/float64(count), answerBitWidth)
	if width < kit.MinBitWidth {
		width = room / float64(count)
	}
	return answerGrid{bus[min(keep, len(bus)-count):][:count], len(bus) - count, width}
}

func (g answerGrid) columns(row scene.Rect) (label, bits, meaning scene.Rect) {
	label, row = row.CutLeft(answerLabelWidth)
	bits, meaning = row.CutLeft(g.bitWidth * float64(len(g.shown)))
	return label, bits, meaning.Inset(kit.Gap, 0)
}

// row writes a row's words, and returns the place of its bits.
func (g answerGrid) row(p *kit.Pen, row scene.Rect, name text.Message, meaning string) scene.Rect {
	label, bits, rest := g.columns(row)
	p.Label(label, p.Say(name), kit.Muted(kit.LabelSize).At(scene.Left))
	if meaning != "" && meaningText.Width(meaning) <= rest.W {
		p.Label(rest, meaning, meaningText)
	}
	return bits
}

// drawNames names each bit if there is room, and otherwise the two ends.
func (g answerGrid) drawNames(p *kit.Pen, row scene.Rect) {
	_, bits, rest := g.columns(row)
	names, t := kit.NamesOf(p.C, g.shown), kit.Muted(scene.MinTextSize)
	all := scene.Bounds(bits.Origin(), scene.Pt(rest.Right(), rest.Bottom()))
	switch {
	case g.omitted > 0:
		p.Label(all, p.Say(text.PredictMoreBits, p.BusName(g.shown), g.omitted), t.At(scene.Left))
	case slices.ContainsFunc(names, func(name string) bool { return t.Width(name) > g.bitWidth-1 }):
		p.Label(all, p.BusName(g.shown), t.At(scene.Left))
	default:
		for i, name := range names {
			p.Label(bits.Cell(i, len(names), 1), name, t)
		}
	}
}
