package ownviews

import (
	"math"

	"tris/display/scene"
	"tris/fsm/automaton"
	"tris/ui/internal/text"
	"tris/ui/internal/view/kit"
)

// DrawDiagram draws the state diagram alone and with every state, for a picture, which grows to hold it.
func DrawDiagram(p *kit.Pen, r scene.Rect) {
	const mostStates, mostArrows, few = 64, 160, 12
	states := len(p.C.Table.States)
	if arrows := countArrows(p.C.Table); states > mostStates || arrows > mostArrows {
		p.Missing = text.DiagramTooLarge.Err(states, arrows, mostStates, mostArrows)
		return
	}
	if states > few {
		const roomEach = 220
		side := roomEach * math.Sqrt(float64(states))
		r.W, r.H = max(r.W, math.Round(side*1.25)), max(r.H, math.Round(side*0.9))
	}
	drawStateDiagram(p, r, true)
}

func countArrows(table *automaton.Table) (arrows int) {
	for _, state := range table.States {
		reached := map[int]bool{automaton.Open: true}
		for _, arc := range state.Arcs {
			reached[arc.Next] = true
		}
		arrows += len(reached) - 1
	}
	return arrows
}

// DrawStatesExcerpt draws the diagram as the window shows it, beside the table.
func DrawStatesExcerpt(p *kit.Pen, r scene.Rect) {
	table := newStateTable(p, r.W*widestTableShare)
	right, left := r.Inset(kit.Margin, 0).CutRight(max(table.width(), leastTableWidth))
	right.X = max(right.X, drawStateDiagram(p, left.Inset(kit.Gap, 0), false).Right()+kit.Gap)
	table.draw(right)
}

// DrawTable draws the state table alone, for a picture, which grows to hold it.
func DrawTable(p *kit.Pen, r scene.Rect) {
	const unlimited = 1 << 20
	newStateTable(p, unlimited).draw(scene.Rc(r.X+kit.Margin, r.Y+kit.Margin, 0, 0))
}
