package explain

import (
	"tris/display/scene"
	"tris/ui/internal/text"
	"tris/ui/internal/view/kit"
)

const bubbleWidth = 76

func drawBubble(p *kit.Pen, centre scene.Point, name string, unused bool) {
	r := scene.Around(centre, bubbleWidth, bubbleWidth)
	if unused {
		p.DashedLine(scene.Plain, kit.LowWidth, scene.Arc(centre, r.Size().Times(0.5), 0, 1)...)
	} else {
		p.Disc(centre, bubbleWidth/2, sampleOutline)
	}
	p.Label(r.Inset(kit.Gap/2, 0), name, kit.Bold(kit.ValueSize))
}

// WayBack pictures an unused code whose arc leads to the states in use. It is of no machine, and so gives no answer away.
func WayBack(p *kit.Pen, r scene.Rect) {
	bubble := func(code string, unused bool, caption text.Message) Figure {
		return Figure{Width: bubbleWidth, Caption: p.Say(caption), Draw: func(p *kit.Pen, r scene.Rect) { drawBubble(p, r.Centre(), code, unused) }}
	}
	Flow(bubble("11", true, text.FigureUnusedCode), bubble("00", false, text.FigureInUse), bubble("01", false, text.FigureInUse))(p, r)
}

// Staircase pictures the three kinds of cell in an implication table. The last is what becomes of a pair that is left.
func Staircase(left text.Message) func(*kit.Pen, scene.Rect) {
	const side = 72
	cell := func(p *kit.Pen, inside string, crossed bool, caption text.Message) Figure {
		return Figure{Width: side, Caption: p.Say(caption), Draw: func(p *kit.Pen, r scene.Rect) {
			r = kit.Middle(r, side)
			p.Box(r, sampleOutline)
			if crossed {
				p.Line(scene.Muted, kit.LowWidth, r.Origin(), scene.Pt(r.Right(), r.Bottom()))
				p.Line(scene.Muted, kit.LowWidth, scene.Pt(r.Right(), r.Y), scene.Pt(r.X, r.Bottom()))
			}
			if t := kit.Bold(kit.TextSize); inside != "" {
				p.Box(scene.Around(r.Centre(), t.Width(inside)+kit.Gap, kit.BadgeSize), scene.Style{Fill: scene.Surface})
				p.Label(r, inside, t)
			}
		}}
	}
	return func(p *kit.Pen, r scene.Rect) {
		Row(cell(p, "", true, text.FewestCardFirst), cell(p, "B, C", true, text.FewestCardLater), cell(p, "", false, left))(p, r)
	}
}
