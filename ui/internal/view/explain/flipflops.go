package explain

import (
	"strings"

	"tris/circuit/logic"
	"tris/display/scene"
	"tris/ui/internal/machine/worked"
	"tris/ui/internal/text"
	"tris/ui/internal/view/kit"
)

var effectWords = [...]text.Message{
	worked.Holds: text.FigureHolds, worked.Resets: text.FigureResets, worked.Sets: text.FigureSets,
	worked.Toggles: text.FigureToggles, worked.Forbidden: text.Forbidden,
}

// functionTable says what the edge does to Q, for each value of a kind's pins.
func functionTable(p *kit.Pen, kind logic.FlipFlopKind) Figure {
	rows := [][]string{append(strings.Split(kind.String(), ""), p.Say(text.FigureQAtEdge))}
	for pins := range 1 << kind.Pins() {
		rows = append(rows, append(strings.Split(kit.Binary(pins, kind.Pins()), ""), p.Say(effectWords[worked.EffectOf(kind, pins)])))
	}
	return Grid(rows...)
}

// drawFlipFlop pictures the kind that the circuit has, beside its function table.
func drawFlipFlop(p *kit.Pen, r scene.Rect) {
	const width = 100
	kind := p.C.FlipFlops[0]
	symbol := Figure{Width: width, Draw: func(p *kit.Pen, r scene.Rect) { sampleFlipFlop(p, r, kind) }}
	place(p, r, []Figure{symbol, functionTable(p, kind)})
}
