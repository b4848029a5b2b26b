package explain

import (
	"tris/display/scene"
	"tris/ui/internal/text"
	"tris/ui/internal/view/kit"
)

// Planes explains a circuit that is drawn as a PLA, by one small enough to read: two terms of a and b, and their sum.
func Planes(p *kit.Pen) kit.Explanation {
	return Card(p, text.CardPlanes.With(), func(p *kit.Pen, r scene.Rect) {
		const width, tallest, dot = 500, 190, 4.5
		r = scene.Around(r.Centre(), min(r.W, width), min(r.H, tallest))
		columns := kit.Columns(r, 0, kit.Fixed(100), kit.Fixed(60), kit.Share(1), kit.Fixed(170))
		titles, names, plane, result := columns[0], columns[1], columns[2], columns[3]
		const rows = 6 // the four literals, the terms and the sum
		row := func(of scene.Rect, i int) scene.Rect { return of.Cell(i, 1, rows) }
		t, gate := kit.Regular(kit.TextSize), scene.Style{Fill: scene.Surface, Stroke: scene.Muted, Width: kit.LowWidth}
		p.Box(plane.Row(0, 4*plane.H/rows), scene.Style{Stroke: scene.Outline, Width: 1})
		p.Box(row(plane, 5), scene.Style{Stroke: scene.Outline, Width: 1})
		p.Label(titles.Row(0, 4*plane.H/rows), p.Say(text.PlaneOf, "AND"), kit.Bold(kit.TextSize))
		p.Label(row(titles, 5), p.Say(text.PlaneOf, "OR"), kit.Bold(kit.TextSize))
		for i, name := range []string{"a", "b"} { // each goes through a buffer, whose lower output is inverted
			direct, inverted := row(plane, 2*i), row(plane, 2*i+1)
			buffer, label := names.Row(direct.Y-names.Y, 2*direct.H).CutRight(32)
			buffer = buffer.Column(0, 24)
			p.Label(label.Column(0, 16), name, t)
			p.Line(scene.Low, kit.LowWidth, buffer.MidLeft().Sub(scene.Pt(kit.Gap, 0)), buffer.MidLeft())
			for _, line := range []scene.Rect{direct, inverted} {
				p.Line(scene.Low, kit.LowWidth, scene.Pt(buffer.X, line.Centre().Y), line.MidRight())
			}
			buffer = buffer.Inset(0, 2)
			p.Polygon(gate, buffer.Origin(), buffer.MidRight(), scene.Pt(buffer.X, buffer.Bottom()))
			p.Disc(scene.Pt(buffer.Centre().X+dot, inverted.Centre().Y), dot, gate)
		}
		or := scene.Around(row(plane, 5).MidRight().Add(scene.Pt(28, 0)), 32, plane.H/rows)
		p.Line(scene.Low, kit.LowWidth, row(plane, 5).MidLeft(), or.MidRight().Add(scene.Pt(kit.Gap, 0)))
		p.Polygon(gate, kit.OrShape(or)...)
		_, words := row(result, 5).CutLeft(or.Right() - result.X + kit.Margin)
		p.Label(words, "a · b′ + a′ · b", t.At(scene.Left))
		for i, term := range []struct {
			name string
			dots []int
		}{{"a · b′", []int{0, 3, 5}}, {"a′ · b", []int{1, 2, 5}}} {
			column := plane.Cell(i, 2, 1).Column(0, plane.W/4)
			p.Line(scene.Low, kit.LowWidth, column.MidTop(), row(column, 5).Centre())
			for _, at := range term.dots {
				p.Disc(row(column, at).Centre(), dot, scene.Style{Fill: scene.Plain})
			}
			p.Label(row(column, 4).Column(column.W/2+kit.Gap, plane.W/3), term.name, t.At(scene.Left))
		}
	})
}
