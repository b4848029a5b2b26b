package diagram

import (
	"math"

	"tris/circuit"
	"tris/display"
	"tris/ui/internal/scene"
)

// Tip lays out a region's tooltip beside its place in the window. The pane has
// no scene if there is nothing to say.
func (page Page) Tip(region *scene.Region, beside scene.Rect, window scene.Point) Pane {
	if region.Tip == "" && len(region.Nets) == 0 {
		return Pane{}
	}
	base, words := page.pen(), region.Tip
	if len(region.Nets) > 0 {
		words = base.describe(region.Nets)
	}
	k, t := chromeScale(window), regular(15)
	r := rc(0, 0, math.Round(min((t.Width(words)+20)*k, window.X)), math.Round(28*k))
	r.X = math.Round(min(max(beside.Centre().X-r.W/2, 0), window.X-r.W))
	if r.Y = math.Round(min(beside.Bottom(), beside.Centre().Y+30*k) + 14*k); r.Bottom() > window.Y {
		r.Y = math.Round(beside.Y - r.H - 6*k)
	}
	return Pane{r, k, base.draw(r.Size().Times(1/k), scene.Plain, func(p *pen, r scene.Rect) {
		p.Label(r.Inset(6, 0), words, t.In(scene.Page))
	})}
}

// describe names nets and gives their value.
func (p *pen) describe(bus circuit.Bus) string {
	if len(bus) > display.FirstString {
		return p.busName(bus)
	}
	if len(bus) == 1 && p.termNumber(bus[0]) > 0 {
		return p.netTitle(bus[0]) + " (" + p.busName(bus) + ") = " + p.reading(bus)
	}
	return p.busName(bus) + " = " + p.reading(bus)
}
