package pages

import (
	"math"

	"tris/circuit/logic"
	"tris/display/scene"
	"tris/ui/internal/view/kit"
)

// Tip lays out a region's tooltip beside its place in the window. The pane has
// no sheet if there is nothing to say.
func (s *Screen) Tip(region *kit.Region, beside scene.Rect, window scene.Point) Pane {
	const widest, mostLines, below = 440, 6, 60
	words := region.Tip
	if words == "" && len(region.Nets) > 0 {
		words = describe(s.pen, region.Nets)
	}
	if words == "" {
		return Pane{}
	}
	k, t := frameScale(window), kit.Regular(kit.TextSize-1).In(scene.Page).At(scene.Left)
	width := min(t.Width(words), widest) + 1
	size := scene.Pt(width+2*kit.Gap, t.Height(min(len(t.Wrap(words, width)), mostLines))+kit.Gap)
	r := scene.Rc(0, 0, math.Ceil(size.X*k), math.Ceil(size.Y*k))
	r.X = math.Round(min(max(beside.Centre().X-r.W/2, 0), window.X-r.W))
	r.Y = math.Round(min(beside.Bottom(), beside.Centre().Y+below*k) + kit.Margin*k)
	if region.Tip != "" && len(region.Nets) > 0 && beside.H > 2*below*k { // clear of the long wire that it describes
		r.X, r.Y = math.Round(max(beside.X-r.W-kit.Gap*k, 0)), math.Round(min(beside.Bottom(), window.Y)-r.H)
	}
	if r.Bottom() > window.Y {
		r.Y = math.Round(beside.Y - r.H - kit.Gap*k)
	}
	return Pane{Rect: r, Scale: k, Sheet: s.pen.Draw(r.Size().Times(1/k), scene.Plain, func(p *kit.Pen, r scene.Rect) {
		p.Paragraph(r.Inset(kit.Gap, 0), words, t)
	})}
}

// describe names nets, and gives their value if it is short enough to read.
func describe(p *kit.Pen, bus logic.Bus) string {
	const longest = 32
	switch {
	case len(bus) > longest:
		return p.BusName(bus)
	case len(bus) == 1 && p.TermNumber(bus[0]) > 0:
		return p.NetTitle(bus[0]) + " (" + p.BusName(bus) + ") = " + p.Reading(bus...)
	}
	return p.BusName(bus) + " = " + p.Reading(bus...)
}
