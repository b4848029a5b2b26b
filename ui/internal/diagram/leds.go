package diagram

import (
	"tris/display"
	"tris/fsm"
	"tris/ui/internal/lesson"
	"tris/ui/internal/scene"
)

// leds draws the nine matrices in a square. Each dot is its net; only the colour
// comes from reading the matrix as a player would.
func (p *pen) leds(r scene.Rect) {
	screen := p.m.Screen(p.now.Now)
	p.Box(r, scene.Style{Fill: scene.Bezel, Radius: r.W / 28})
	matrix := func(cell int) scene.Rect { return r.Inset(r.W/50, r.W/50).Cell(cell, 3, 3).Inset(r.W/110, r.W/110) }
	for cell := range fsm.Cells {
		p.Box(matrix(cell), scene.Style{Fill: scene.Matrix, Radius: r.W / 60})
		p.Offer(scene.Region{Rect: matrix(cell), Action: lesson.Press(cell + 1), Minor: true})
	}
	if board, legible := screen.Board(); legible {
		for _, mark := range []fsm.Mark{fsm.X, fsm.O} {
			for _, line := range board.Lines(mark) {
				for _, cell := range line {
					p.Box(matrix(cell).Inset(-1.5, -1.5), scene.Style{Fill: scene.GlowOther, Stroke: scene.LitOther, Width: 2.5, Radius: r.W / 50})
				}
			}
		}
	}
	asked := p.hidden(p.m.LEDs)
	for cell, glyph := range screen {
		// Every empty cell is in question, or the marks would point to the reply.
		if p.hidden(p.cellLEDs(cell)) || glyph == display.Blank.Glyph() && asked {
			p.Label(matrix(cell), "?", bold(r.W/7).In(scene.LitOther))
			continue
		}
		p.ledDots(matrix(cell).Inset(r.W/120, r.W/120), cell, p.Lesson.View.Why != "")
	}
}

// ledDots draws one matrix. A click on a dot asks why only if probing: otherwise
// it falls through to the cell's key.
func (p *pen) ledDots(r scene.Rect, cell int, probing bool) {
	mark, _ := p.m.Screen(p.now.Now)[cell].Mark()
	lit := [...]scene.Ink{fsm.Empty: scene.LitOther, fsm.X: scene.LitX, fsm.O: scene.LitO}[mark]
	for i := range display.Dots {
		dot, net := r.Cell(i, display.Side, display.Side), p.cellLEDs(cell)[i:i+1]
		ink, radius := scene.Unlit, dot.W*0.34
		if p.high(net[0]) {
			ink, radius = lit, dot.W*0.42
			p.Disc(dot.Centre(), dot.W*0.6, scene.Style{Fill: lit + scene.GlowX - scene.LitX})
		}
		p.Disc(dot.Centre(), radius, scene.Style{Fill: ink})
		p.Shows(net)
		if p.marked(net) {
			p.Disc(dot.Centre(), dot.W*0.5+3, scene.Style{Stroke: scene.LitOther, Width: 2.5})
		}
		if probing {
			p.probe(dot, net, i > 0 || r.W < 200)
		} else {
			p.Offer(scene.Region{Rect: dot, Nets: net, Minor: true})
		}
	}
}
