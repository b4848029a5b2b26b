package explain

import (
	"tris/display/scene"
	"tris/ui/internal/text"
	"tris/ui/internal/view/kit"
)

// OverLegend puts a picture over what each colour and line means.
func OverLegend(picture func(*kit.Pen, scene.Rect)) func(*kit.Pen, scene.Rect) {
	return func(p *kit.Pen, r scene.Rect) {
		const sampleWidth, legendHeight = 90, 72
		legend, above := r.CutBottom(legendHeight)
		above.H -= kit.Gap
		picture(p, above)
		p.Line(scene.Rule, 1, legend.Origin(), scene.Pt(legend.Right(), legend.Y))
		place(p, legend.Row(kit.Gap/2, legend.H), []Figure{
			{Width: sampleWidth, Caption: p.Say(text.LegendOne), Draw: sampleOne},
			{Width: sampleWidth, Caption: p.Say(text.LegendBus, len(p.C.S)), Draw: sampleBus},
			{Width: sampleWidth, Caption: p.Say(text.LegendChange), Draw: sampleChange},
			{Width: sampleWidth, Caption: p.Say(text.LegendChain), Draw: sampleChain},
			{Width: sampleWidth, Caption: p.Say(text.LegendGlitch), Draw: sampleGlitch},
			{Width: sampleWidth, Caption: p.Say(text.LegendFault), Draw: sampleFault},
		})
	}
}

// sampleBit draws a digit at the end of a wire.
func sampleBit(p *kit.Pen, r scene.Rect, wire, cell scene.Style, digit string, t scene.Type) {
	const width, height = 24, 26
	bit, rest := kit.Middle(r, height).CutRight(width)
	p.Line(wire.Stroke, wire.Width, rest.MidLeft(), rest.MidRight())
	cell.Radius = kit.Radius / 2
	p.Box(bit, cell)
	p.Label(bit, digit, t)
}

func sampleOne(p *kit.Pen, r scene.Rect) {
	wire := scene.Style{Stroke: scene.High, Width: kit.HighWidth}
	sampleBit(p, r, wire, scene.Style{Fill: scene.High}, "1", kit.Bold(kit.ValueSize).In(scene.OnHigh))
}

func sampleChange(p *kit.Pen, r scene.Rect) {
	amber := scene.Style{Stroke: scene.Active, Width: 2}
	sampleBit(p, r, amber, amber, "0", kit.Muted(kit.ValueSize))
}

func sampleFault(p *kit.Pen, r scene.Rect) {
	wire := scene.Style{Stroke: scene.Alarm, Width: kit.LowWidth}
	sampleBit(p, r, wire, scene.Style{Stroke: scene.Alarm, Width: 4}, "0", kit.Muted(kit.ValueSize))
}

func sampleBus(p *kit.Pen, r scene.Rect) {
	p.Line(scene.Bus, kit.BusWidth, r.MidLeft(), r.MidRight())
	p.SlashOf(len(p.C.S), r.Centre())
}

func sampleChain(p *kit.Pen, r scene.Rect) {
	p.DashedLine(scene.Cause, kit.HighWidth, r.MidLeft(), r.MidRight())
	p.Badge(r.Centre(), 1)
}

func sampleGlitch(p *kit.Pen, r scene.Rect) {
	p.Hatch(scene.Around(r.Centre(), r.W/2, kit.BadgeSize), scene.Plain)
}
