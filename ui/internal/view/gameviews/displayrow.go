package gameviews

import (
	"slices"
	"strings"

	"tris/circuit"
	"tris/circuit/logic"
	"tris/circuit/timeline"
	"tris/display"
	"tris/display/scene"
	"tris/fsm"
	"tris/ui/internal/text"
	"tris/ui/internal/view/kit"
)

// drawDisplayRow draws from S leftwards to the LEDs: four blocks, and over the
// bus between each two, the bits that it carries.
func drawDisplayRow(p pen, r scene.Rect, branch scene.Point) {
	const (
		blockWidth, blockHeight = 88, 92
		belowWire               = 58 // a caption of two lines
		tallestBits             = 124
	)
	m := p.m
	block := kit.Length{Least: blockWidth, Share: 1}
	columns := kit.Columns(r, 0,
		kit.Length{Least: 56, Share: 3}, block, kit.Length{Least: 146, Share: 4}, block, kit.Length{Least: 98, Share: 4},
		block, kit.Length{Least: 148, Share: 7}, block, kit.Fixed(44))
	level := r.Bottom() - max(belowWire, r.H*0.28)
	box := func(column int) scene.Rect {
		return scene.Around(scene.Pt(columns[column].Centre().X, level), columns[column].W, blockHeight)
	}
	unpacker, packer, symbols, cells := box(1), box(3), box(5), box(7)
	p.Group(kit.Part{
		Rect:  scene.Bounds(scene.Pt(packer.X-kit.Gap, r.Y), scene.Pt(r.Right(), r.Bottom())),
		Title: "Converti Stato", Subtitle: p.Say(text.SubDecoder), Job: p.Say(text.JobDecoder), Block: p.only(logic.OutputLogic),
	})

	later := penOf(p.Later())
	later.Arrow(m.S, branch, scene.Pt(branch.X, level), p.Pin(m.S, cells.MidRight()))
	carry(p, m.Y, codesToken(p), cells.MidLeft(), symbols.MidRight())
	carry(p, m.Rows, glyphsToken(p, m.Rows), symbols.MidLeft(), packer.MidRight())
	carry(later, m.Rows, glyphsToken(p, m.Rows), packer.MidLeft(), unpacker.MidRight())
	unpacked := m.LEDs
	if p.Now.Unit == timeline.ByGate {
		unpacked = m.Rows
		drawLastBus(p, drawDrivers(p, unpacker.MidLeft()))
	} else {
		drawLastBus(p, unpacker.MidLeft())
	}

	part := func(by pen, r scene.Rect, title, subtitle string, job text.Message, block *logic.Block, outputs logic.Bus) {
		by.Part(kit.Part{Rect: r, Title: title, Subtitle: subtitle, Job: p.Say(job), Block: block, Outputs: outputs})
	}
	part(p, cells, "C0…C8", p.Say(text.SubCells), text.JobCells, p.only(logic.OutputLogic), m.Y)
	part(p, symbols, "Converti Simbolo", p.Say(text.SubSymbols), text.JobSymbols, busiest(p, circuit.ConvertiSimbolo), m.Rows)
	part(later, packer, "Comprimi Stringhe", p.Say(text.SubPack), text.JobPack, busiest(p, circuit.ComprimiStringhe), m.Rows)
	part(p, unpacker, "Espandi Stringhe", p.Say(text.SubPack), text.JobUnpack, busiest(p, circuit.EspandiStringhe), unpacked)
	p.Badges(cells.MidTop(), slices.DeleteFunc(kit.GatesOf(m.Blocks(circuit.CellDecoder)...), func(net logic.Net) bool {
		return slices.Contains(m.Y, net)
	})...)

	// over returns the room for a bus's bits, and writes its caption.
	over := func(column scene.Rect, bus logic.Bus, caption text.Message) scene.Rect {
		const clearOfToken = kit.TokenHeight/2 + 4
		t := kit.Muted(scene.MinTextSize)
		under := scene.Rc(column.X, level+clearOfToken, column.W, t.Height(strings.Count(p.Say(caption), "\n")+1))
		p.Paragraph(under.Inset(2, 0), p.Say(caption), t)
		p.Badges(scene.Pt(column.Centre().X, level), bus...)
		height := min(level-clearOfToken-r.Y-kit.TitleHeight, tallestBits)
		return scene.Rc(column.X, level-clearOfToken-height, column.W, height).Inset(kit.Gap, 0)
	}
	drawCellCodes(p, over(columns[6], m.Y, text.MeansCells))
	drawRows(p, over(columns[4], m.Rows, text.MeansRows))
	_, outside := columns[2].CutRight(kit.Gap) // of Converti Stato's outline
	drawStrings(later, over(outside, nil, text.MeansStrings))
}

// carry draws a bus that is too wide for its digits to travel.
func carry(p pen, bus logic.Bus, token func() *scene.Scene, route ...scene.Point) {
	p.Pipe(bus, route...)
	p.Fly(bus, token, route...)
}

// drawDrivers draws the LEDs' drivers as one, and returns where its bus leaves. Gate by gate they
// must be seen: their delay is why the board is a tick behind the wires.
func drawDrivers(p pen, from scene.Point) scene.Point {
	const lead, side, captionWidth = 7, 24, 48
	r := scene.Rc(from.X-lead-side, from.Y-side/2, side, side)
	p.Stub(p.m.Rows, p.Pin(p.m.Rows, from), p.Pin(p.m.Rows, r.MidRight()))
	style := kit.PartStyle(p.Working(p.m.LEDs...))
	style.Radius = 0
	p.Polygon(style, r.MidLeft(), scene.Pt(r.Right(), r.Y), scene.Pt(r.Right(), r.Bottom()))
	p.Offer(kit.Region{Rect: r, Action: p.Inside(busiest(p, circuit.Matrix)), Tip: p.Say(text.MatrixDriverJob), Minor: true})
	t := kit.Muted(scene.MinTextSize)
	p.Paragraph(scene.Rc(from.X-captionWidth-2, r.Bottom()+2, captionWidth, t.Height(2)), p.Say(text.MeansDrivers), t)
	return r.MidLeft()
}

// drawLastBus reaches the board, which may start lower than the row's wire.
func drawLastBus(p pen, from scene.Point) {
	board, leds := p.Side.Lamps, p.m.LEDs
	to := scene.Pt(0, max(from.Y, board.Y+kit.TokenHeight))
	route := []scene.Point{from, to}
	if to.Y != from.Y {
		route = []scene.Point{from, scene.Pt(from.X/2, from.Y), scene.Pt(from.X/2, to.Y), to}
	}
	carry(p, leds, glyphsToken(p, leds), route...)
}

// changedCells lists the first few cells whose part of a bus this step changes.
func changedCells(p pen, bus logic.Bus) (parts []logic.Bus) {
	const most = 2 // a move and its reply
	for part := range slices.Chunk(bus, len(bus)/fsm.Cells) {
		if slices.ContainsFunc(part, p.Now.Changed) && len(parts) < most {
			parts = append(parts, part)
		}
	}
	return parts
}

// codesToken carries the new codes of the cells that change.
func codesToken(p pen) func() *scene.Scene {
	return func() *scene.Scene {
		var codes []string
		for _, code := range changedCells(p, p.m.Y) {
			codes = append(codes, p.Now.Now.Bits(code))
		}
		return kit.WordsToken(strings.Join(codes, " "))
	}
}

// glyphsToken carries their new dots.
func glyphsToken(p pen, bus logic.Bus) func() *scene.Scene {
	return func() *scene.Scene { return dotsToken(p, changedCells(p, bus)...) }
}

// glyphToken carries the new dots of one cell.
func glyphToken(p pen, dots logic.Bus) func() *scene.Scene {
	return func() *scene.Scene { return dotsToken(p, dots) }
}

func dotsToken(p pen, cells ...logic.Bus) *scene.Scene {
	const margin = 2.5
	all := scene.Rc(0, 0, kit.TokenHeight*float64(len(cells)), kit.TokenHeight)
	token := &scene.Scene{Size: all.Size()}
	token.Box(all, scene.Style{Fill: scene.Active, Radius: kit.Radius / 2})
	for n, dots := range cells {
		for i, net := range dots {
			dot := all.Cell(n, len(cells), 1).Inset(margin, margin).Cell(i, display.Side, display.Side)
			if p.Now.Now.Bit(net) {
				token.Box(dot, scene.Style{Fill: scene.OnActive})
			}
		}
	}
	return token
}

func drawCellCodes(p pen, r scene.Rect) {
	for cell := range fsm.Cells {
		code := r.Cell(cell, 3, 3)
		p.Bits(kit.Middle(code, min(code.H-2, kit.BitHeight)).Inset(code.W/16, 0), p.cellCode(cell))
	}
}

func drawRows(p pen, r scene.Rect) {
	side := min(r.W, r.H)
	r, _ = r.CutBottom(side)
	r = scene.Around(r.Centre(), side, side)
	for cell := range fsm.Cells {
		p.Dots(r.Cell(cell, 3, 3).Inset(1.5, 1.5), p.cellRows(cell), display.Side, p.dotsInk(p.cellRows(cell)))
	}
	p.Veil(r, p.m.Rows)
}

// drawStrings gives each cell a line: its first string, a gap, and its second.
func drawStrings(p pen, r scene.Rect) {
	const tallest = 90
	r, _ = r.CutBottom(min(r.H, tallest))
	for cell, packer := range p.m.Blocks(circuit.ComprimiStringhe) {
		first, second := packer.Out[0].Nets, packer.Out[1].Nets
		line := r.Cell(cell, 1, fsm.Cells)
		parts := kit.Columns(line, kit.Gap/2, kit.Share(float64(len(first))), kit.Share(float64(len(second))))
		p.Dots(parts[0], first, len(first), p.dotsInk(p.cellRows(cell)))
		p.Dots(parts[1], second, len(second), p.dotsInk(p.cellRows(cell)))
	}
	p.Veil(r, p.m.Rows)
}
