package gameviews

import (
	"tris/circuit/logic"
	"tris/display"
	"tris/display/scene"
	"tris/fsm"
	"tris/ui/internal/text"
	"tris/ui/internal/view/explain"
	"tris/ui/internal/view/kit"
)

// figureSide is the most that a square figure of a card measures.
const figureSide = 130

func squareFigure(caption string, draw func(p *kit.Pen, square scene.Rect)) explain.Figure {
	return explain.Figure{Width: figureSide, Caption: caption, Tall: true, Draw: func(p *kit.Pen, r scene.Rect) {
		draw(p, scene.Around(r.Centre(), min(r.W, r.H), min(r.W, r.H)))
	}}
}

func boardFigure(board fsm.Board, caption string) explain.Figure {
	return squareFigure(caption, drawing(func(p pen, r scene.Rect) { drawSmallBoard(p, r, board) }))
}

// dotsFigure shows a cell's 49 nets as they are now.
func dotsFigure(dots logic.Bus, caption string) explain.Figure {
	return squareFigure(caption, drawing(func(p pen, r scene.Rect) {
		p.Dots(r, dots, display.Side, p.dotsInk(dots))
		p.Veil(r, dots)
	}))
}

// stringsFigure shows the same nets end to end, with a tick between rows.
func stringsFigure(dots logic.Bus, caption string) explain.Figure {
	const pitch = 15
	return explain.Figure{Width: pitch * display.FirstString, Caption: caption, Draw: drawing(func(p pen, r scene.Rect) {
		for i, packed := range []logic.Bus{dots[:display.FirstString], dots[display.FirstString:]} {
			line := kit.Middle(kit.Middle(r, 4*pitch).Cell(i, 1, 2), pitch).Column(0, pitch*float64(len(packed)))
			p.Dots(line, packed, len(packed), p.dotsInk(dots))
			for end := display.Side; end < len(packed); end += display.Side {
				p.Box(line.Column(pitch*float64(end), 1).Inset(0, -2), scene.Style{Fill: scene.Muted})
			}
		}
		p.Veil(r, dots)
	})}
}

// glyphFigure shows the constants that a code chooses.
func glyphFigure(p pen, code display.Code) explain.Figure {
	names := [...]text.Message{
		display.Blank: text.FigureBlank, display.Cross: text.FigureCross, display.Nought: text.FigureNought,
		display.AllLit: text.FigureAllLit,
	}
	return squareFigure(p.Say(names[code], kit.Binary(int(code), 2)), drawing(func(p pen, r scene.Rect) { drawConstant(p, r, 0, int(code)) }))
}

// cellsFigure writes something in each of the nine cells, and picks one out.
func cellsFigure(chosen int, caption string, words func(cell int) string) explain.Figure {
	return explain.Figure{Width: figureSide, Caption: caption, Tall: true, Draw: func(p *kit.Pen, r scene.Rect) {
		r = kit.Middle(r, min(r.W, r.H))
		for i := range fsm.Cells {
			cell, style := r.Cell(i, 3, 3).Inset(1, 1), scene.Style{Stroke: scene.Outline, Width: 1, Radius: kit.Radius / 2}
			if i == chosen {
				style.Stroke, style.Width = scene.Plain, 3
			}
			p.Box(cell, style)
			p.Label(cell, words(i), kit.Emphasis(kit.ValueSize, i == chosen))
		}
	}}
}
