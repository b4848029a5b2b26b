package gameviews

import (
	"slices"

	"tris/display/scene"
	"tris/fsm"
)

// drawSmallBoard draws a position in the largest square at the middle of a rectangle.
// A win is struck through, behind its marks, and its cells are tinted.
func drawSmallBoard(p pen, r scene.Rect, b fsm.Board) {
	const across, overshoot = 3, 0.16
	side := min(r.W, r.H)
	r = scene.Around(r.Centre(), side, side)
	p.Box(r, scene.Style{Fill: scene.Surface, Stroke: scene.Outline, Width: 1, Radius: min(side/12, 6)})
	cell := func(i int) scene.Rect { return r.Cell(i, across, across) }
	wins := slices.Concat(b.Lines(fsm.X), b.Lines(fsm.O))
	for _, line := range wins {
		wash := scene.HighWash
		if b[line[0]] == fsm.O {
			wash = scene.AlarmWash
		}
		for _, i := range line {
			p.Box(cell(i).Inset(0.5, 0.5), scene.Style{Fill: wash})
		}
	}
	for n := 1; n < across; n++ {
		corner := cell(n*across + n).Origin()
		p.Line(scene.Outline, 1, scene.Pt(corner.X, r.Y+1), scene.Pt(corner.X, r.Bottom()-1))
		p.Line(scene.Outline, 1, scene.Pt(r.X+1, corner.Y), scene.Pt(r.Right()-1, corner.Y))
	}
	width := max(side/27, 1.7)
	for _, line := range wins {
		from, to := cell(line[0]).Centre(), cell(line[2]).Centre()
		p.Line(scene.Plain, width*0.6, from.Towards(to, -overshoot), from.Towards(to, 1+overshoot))
	}
	for i, mark := range b {
		drawSmallMark(p, cell(i).Inset(side/15, side/15), mark, width)
	}
}

// drawSmallMark fills a square with a cross or a ring, in strokes of a width.
func drawSmallMark(p pen, r scene.Rect, mark fsm.Mark, width float64) {
	switch mark {
	case fsm.X:
		p.Line(markInk(mark), width, r.Origin(), scene.Pt(r.Right(), r.Bottom()))
		p.Line(markInk(mark), width, scene.Pt(r.Right(), r.Y), scene.Pt(r.X, r.Bottom()))
	case fsm.O:
		p.Disc(r.Centre(), r.W/2+width/2, scene.Style{Stroke: markInk(mark), Width: width})
	case fsm.Empty:
	}
}
