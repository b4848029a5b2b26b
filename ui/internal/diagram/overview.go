package diagram

import (
	"slices"

	"tris/circuit"
	"tris/display"
	"tris/fsm"
	"tris/ui/internal/lesson"
	"tris/ui/internal/scene"
	"tris/ui/internal/text"
)

// overview is the block diagram of the whole machine, in two rows.
func (p *pen) overview(r scene.Rect) {
	top := r.Row(10, r.H*0.52-10)
	feedback := p.stateMachineRow(top)
	p.displayRow(rc(r.X, top.Bottom()+30, r.W, r.Bottom()-top.Bottom()-36), feedback, top.Bottom()+15)
}

// working reports whether a block is lit: in its phase, or, between the stops,
// when any of these nets has just changed.
func (p *pen) working(phase lesson.Phase, nets circuit.Bus) bool {
	if p.now.Raw {
		return slices.ContainsFunc(nets, p.now.Changed)
	}
	return p.now.Clock > 0 && p.now.Phase == phase && p.now.Tick > p.m.Schedule.KeyDown
}

// stateMachineRow draws from the keys to S, and returns the point where S
// branches off to the display.
func (p *pen) stateMachineRow(r scene.Rect) scene.Point {
	m, width := p.m, float64(len(p.m.S))
	const fixed = 560 // all but the bits
	cell := min((r.W-fixed)/(4+2*width), 28)
	slack := (r.W - fixed - cell*(4+2*width)) / 6
	level := r.Y + max(r.H*0.4, 92)

	encoder := rc(76, r.Y, 108+slack, r.H)
	msf := encoder.Right() + 4*cell + 26 + slack
	logic := rc(msf+36, level-38, 116+slack, 104)
	memory := rc(logic.Right()+width*cell+28+slack, logic.Y, 112+slack, logic.H)
	back, loop := r.Right()-24, r.Bottom()-16
	p.group(rc(msf, r.Y, r.Right()-8-msf, r.H), p.only(circuit.MSF), p.say(text.SubMSF))

	for i, line := range m.Lines {
		row := r.Inset(0, 3).Cell(i, 1, len(m.Lines))
		y := row.Centre().Y
		p.wire(circuit.Bus{line}, p.source(line, pt(56, y), min(row.H-3.5, 24)), p.pin(circuit.Bus{line}, pt(encoder.X, y)))
	}
	encoding, computing, loading := p.working(lesson.Encode, m.U), p.working(lesson.NextState, gatesOf(p.only(circuit.StatoFuturo))), p.working(lesson.Edge, m.S)
	p.flow(m.U, encoding, p.pin(m.U, pt(encoder.Right(), level)), p.pin(m.U, pt(logic.X, level)))
	p.flow(m.F, computing, p.pin(m.F, pt(logic.Right(), level)), p.pin(m.F, pt(memory.X, level)))
	branch := pt(msf+14, loop)
	p.flow(m.S, loading, p.pin(m.S, pt(memory.Right(), level)), pt(back, level), pt(back, loop), branch,
		pt(branch.X, level+44), p.pin(m.S, pt(logic.X, level+44)))

	p.part(part{encoder, "Codifica Ingresso", p.say(text.SubEncoder), p.only(circuit.CodificaIngresso), encoding})
	p.part(part{logic, "Stato futuro", p.say(text.SubNextState, len(m.F)), p.only(circuit.StatoFuturo), computing})
	p.part(part{memory, "Memoria", p.say(text.SubMemory, len(m.S)), p.only(circuit.Memoria), loading})
	wedge := p.clockInput(pt(memory.Centre().X, memory.Bottom()))
	y := (memory.Bottom() + loop) / 2
	p.wire(circuit.Bus{m.CLK}, p.source(m.CLK, pt(wedge.X-36, y), 22), pt(wedge.X, y), wedge)

	p.caption(m.U, pt(encoder.Right()+12, level), cell, msf-encoder.Right()-16, p.inputMeaning())
	p.caption(m.F, pt(logic.Right()+12, level), cell, memory.X-logic.Right()-18, p.stateMeaning(m.F, text.MeansNextState))
	p.caption(m.S, pt(memory.Right()+12, level), cell, back-memory.Right()-20, p.stateMeaning(m.S, text.MeansState))
	return branch
}

// caption writes a bus's name and bits over its wire, and its meaning under it.
func (p *pen) caption(bus circuit.Bus, at scene.Point, cell, room float64, meaning string) {
	p.Label(rc(at.X+1, at.Y-62, room, 18), p.busName(bus), muted(14).At(scene.Left))
	p.bits(rc(at.X, at.Y-40, cell*float64(len(bus)), 29), bus)
	p.Label(rc(at.X+1, at.Y+11, room, 22), meaning, bold(16).At(scene.Left))
}

// displayRow draws from S to the LEDs: four blocks with a grid of bits between each two.
func (p *pen) displayRow(r scene.Rect, branch scene.Point, lane float64) {
	m := p.m
	const margin, gap = 42.0, 19.0
	widths := []float64{88, 160, 94, 124, 98, 128, 92}
	stretch := (r.W - margin - 8) / (784 + 6*gap)
	level := r.Y + (r.H+8)/2
	boxes, x := make([]scene.Rect, len(widths)), margin
	for i, w := range widths {
		height := pick(i%2 == 0, min(100, r.H-60), min(r.H-58, w*stretch*pick(i == 1, 0.75, 1.05)))
		boxes[i], x = rc(x, level-height/2, w*stretch, height), x+(w+gap)*stretch
	}
	p.group(rc(margin-16, r.Y, boxes[4].Right()+gap*stretch/2-margin+16, r.H), p.only(circuit.ConvertiStato), p.say(text.SubDecoder))

	decoding, drawing := p.working(lesson.Convert, gatesOf(m.Blocks(circuit.CellDecoder)...)), p.working(lesson.Convert, m.Rows)
	lighting := p.working(lesson.Display, m.LEDs)
	p.flow(m.S, decoding, branch, pt(branch.X, lane), pt(12, lane), pt(12, level), p.pin(m.S, pt(margin, level)))
	p.junction(m.S, branch)
	working := []bool{decoding, drawing, drawing, lighting}
	for i, bus := range []circuit.Bus{m.Y, m.Rows, m.Rows} {
		from, grid, to := boxes[2*i], boxes[2*i+1], boxes[2*i+2]
		busy := working[i] || i == 2 && lighting
		p.flow(bus, busy, p.pin(bus, pt(from.Right(), level)), p.pin(bus, pt(to.X, level)))
		p.Box(grid, scene.Style{Fill: scene.Page, Stroke: pick(busy, scene.Active, scene.High), Width: 2, Radius: 7})
		name := [...]string{p.say(text.MeansCells), p.say(text.MeansRows), p.say(text.MeansStrings)}[i]
		p.Label(rc(grid.X-14, grid.Bottom()+2, grid.W+28, 18), name, muted(13))
	}
	p.part(part{boxes[0], "C0…C8", p.say(text.SubCells, len(m.Y)), p.only(circuit.ConvertiStato), working[0]})
	p.part(part{boxes[2], "Converti Simbolo", p.say(text.SubSymbols), p.busiest(circuit.ConvertiSimbolo), working[1]})
	p.part(part{boxes[4], "Comprimi Stringhe", p.say(text.SubPack), p.busiest(circuit.ComprimiStringhe), working[2]})
	p.part(part{boxes[6], "Espandi Stringhe", p.say(text.SubUnpack), p.busiest(circuit.EspandiStringhe), working[3]})

	packers := m.Blocks(circuit.ComprimiStringhe)
	for cell := range fsm.Cells {
		code := boxes[1].Inset(4, 5).Cell(cell, 3, 3)
		p.bits(code.Inset(3, max(3, (code.H-30)/2)), m.Y[2*cell:][:2])
		p.dots(boxes[3].Inset(5, 5).Cell(cell, 3, 3).Inset(1.5, 1.5), p.cellRows(cell), display.Side)
		p.packed(boxes[5].Inset(7, 5).Cell(cell, 1, fsm.Cells).Inset(0, 1.2), packers[cell])
	}
	p.veil(boxes[3].Inset(3, 3), m.Rows)
	p.veil(boxes[5].Inset(3, 3), m.Rows)
}

// busiest chooses among nine like blocks: that of the key just played, else the centre's.
func (p *pen) busiest(kind circuit.BlockKind) *circuit.Block {
	return p.m.Blocks(kind)[pick(p.now.Key.IsCell(), p.now.Key, fsm.Centre)-1]
}

func (p *pen) inputMeaning() string {
	if p.hidden(p.m.U) {
		return "?"
	}
	code, inputs := p.now.Now.Value(p.m.U), fsm.Inputs()
	if code >= len(inputs) {
		return p.say(text.MeansNoInput, code)
	}
	return p.say(text.MeansInput, code, p.keyName(inputs[code]))
}

func (p *pen) keyName(key fsm.Key) string {
	switch key {
	case fsm.NoKey:
		return p.say(text.NoKey)
	case fsm.Reset:
		return "Reset"
	default:
		return p.say(text.KeyNamed, key)
	}
}

func (p *pen) stateMeaning(bus circuit.Bus, message text.Message) string {
	if p.hidden(bus) {
		return "?"
	}
	if state, used := p.m.StateOf(fsm.Code(p.now.Now.Value(bus))); used {
		return p.say(message, state)
	}
	return p.say(text.MeansUnused)
}
