package logicviews

import (
	"tris/circuit/logic"
	"tris/display/scene"
	"tris/ui/internal/teach/lesson"
	"tris/ui/internal/text"
	"tris/ui/internal/view/kit"
)

// LoopWords is what a machine calls the parts of its loop.
type LoopWords struct{ Machine, Logic, Memory kit.Part }

// Taps is where other wires may join the loop's inputs, its S and its logic.
type Taps struct {
	Inputs, Branch scene.Point
	Logic          scene.Rect
}

const (
	loopMargin  = 34 // inside the outline, left of the logic
	partWidth   = 100
	returnWidth = 26 // right of S's bits
	// leastReadout has room for a meaning under a short bus.
	leastReadout = 96
)

func readoutWidth(bus logic.Bus) float64 {
	return max(float64(len(bus))*kit.MinBitWidth, leastReadout) + 2*kit.Gap
}

// tapRoom is for the direct path of a Mealy machine.
func tapRoom(c *logic.Circuit) float64 {
	if c.Moore {
		return 0
	}
	return kit.TokenHeight
}

// HasOutputLogic is false for a machine that is only its loop.
func HasOutputLogic(c *logic.Circuit) bool { return len(c.Outputs) > 0 || len(c.Functions) > len(c.F) }

// LoopWidth is the least that DrawLoop needs.
func LoopWidth(p *kit.Pen) float64 {
	return readoutWidth(p.C.Inputs) + tapRoom(p.C) + loopMargin + 2*partWidth + readoutWidth(p.C.F) + readoutWidth(p.C.S) + returnWidth
}

// DrawLoop draws the state machine in a block diagram. Its inputs enter at the left edge.
func DrawLoop(p *kit.Pen, r scene.Rect, words LoopWords) Taps {
	const (
		aboveWire  = 102 // the title, and a bus's name and bits
		partHeight = 120
		belowPart  = 60 // the clock, and the way back
	)
	c := p.C
	wide := func(bus logic.Bus) kit.Length {
		return kit.Length{Least: readoutWidth(bus), Share: float64(max(len(bus), 4))}
	}
	part := kit.Length{Least: partWidth, Share: 1.5}
	inputs := wide(c.Inputs)
	inputs.Least += tapRoom(c)
	columns := kit.Columns(r, 0,
		inputs, kit.Length{Least: loopMargin, Share: 1}, part, wide(c.F), part, wide(c.S), kit.Fixed(returnWidth))
	level := r.Y + max(r.H*0.42, aboveWire)
	top := level - kit.BitHeight - kit.Gap
	height := min(partHeight, r.Bottom()-belowPart-top)
	logicBox, memory := scene.Rc(columns[2].X, top, columns[2].W, height), scene.Rc(columns[4].X, top, columns[4].W, height)

	words.Machine.Rect, words.Machine.Block = scene.Bounds(columns[1].Origin(), scene.Pt(r.Right(), r.Bottom())), c.Blocks(logic.StateMachine)[0]
	p.Group(words.Machine)
	branch := scene.Pt(columns[6].Centre().X, r.Bottom()-kit.TokenHeight/2-kit.Gap/2)
	back := scene.Pt(columns[1].X+kit.Margin, logicBox.Bottom()-min(height/4, kit.TokenHeight))
	if len(c.Inputs) > 0 {
		p.Link(c.Inputs, scene.Pt(r.X, level), scene.Pt(logicBox.X, level))
	}
	p.Link(c.F, scene.Pt(logicBox.Right(), level), scene.Pt(memory.X, level))
	p.Wire(c.S, p.Pin(c.S, scene.Pt(memory.Right(), level)), scene.Pt(branch.X, level), branch)
	later := p.Later()
	later.Arrow(c.S, branch, scene.Pt(back.X, branch.Y), back, p.Pin(c.S, scene.Pt(logicBox.X, back.Y)))
	later.Head(c.S, branch, scene.Pt(columns[3].X, branch.Y))
	p.Slash(c.S, scene.Pt(logicBox.Centre().X, branch.Y)) // the other buses show every bit
	if HasOutputLogic(c) {
		p.Junction(c.S, branch)
	}

	words.Logic.Rect, words.Logic.Block, words.Logic.Outputs = logicBox, c.Blocks(logic.NextStateLogic)[0], c.F
	words.Memory.Rect, words.Memory.Block, words.Memory.Outputs = memory, c.Blocks(logic.Memory)[0], c.S
	p.Part(words.Logic)
	p.Part(words.Memory)
	p.Badges(logicBox.MidTop(), termsOf(c.Functions[:len(c.F)]...)...)
	drawClock(p, memory, (memory.Bottom()+branch.Y-kit.Gap)/2)
	drawReset(p, memory)

	readout := func(column scene.Rect, bus logic.Bus, meaning string) {
		p.Readout(scene.Rc(column.X+kit.Gap, level, column.W-2*kit.Gap, 0), bus, meaning)
	}
	if len(c.Inputs) > 0 {
		_, beforeTap := columns[0].CutRight(tapRoom(c))
		readout(beforeTap, c.Inputs, inputMeaning(p))
	}
	readout(columns[3], c.F, nextMeaning(p))
	readout(columns[5], c.S, stateMeaning(p, c.S))
	return Taps{Inputs: scene.Pt(columns[0].Right()-kit.Margin, level), Branch: branch, Logic: logicBox}
}

func drawClock(p *kit.Pen, memory scene.Rect, y float64) {
	clk := logic.Bus{p.C.CLK}
	wedge := p.ClockWedge(memory.MidBottom(), scene.Pt(0, -1))
	p.Wire(clk, p.Source(p.C.CLK, scene.Pt(wedge.X-kit.Gap, y)), scene.Pt(wedge.X, y), wedge)
}

// drawReset is only for the Faults page. Books leave Reset out, but it too may be stuck.
func drawReset(p *kit.Pen, memory scene.Rect) {
	if p.C.Reset != logic.NoNet && p.View.Page == lesson.FaultsPage {
		corner := scene.Pt(memory.Right()-kit.Margin, memory.Y-kit.Margin-kit.Gap)
		p.Wire(logic.Bus{p.C.Reset}, p.Source(p.C.Reset, corner.Sub(scene.Pt(kit.Margin, 0))), corner, p.Pin(logic.Bus{p.C.Reset}, scene.Pt(corner.X, memory.Y)))
	}
}

// termsOf lists the nets of the terms of functions.
func termsOf(functions ...*logic.Function) logic.Bus {
	var terms logic.Bus
	for _, f := range functions {
		for _, term := range f.Terms {
			terms = append(terms, term.Net)
		}
	}
	return terms
}

func inputMeaning(p *kit.Pen) string {
	if p.Hidden(p.C.Inputs...) {
		return "?"
	}
	frame := p.Shown()
	if p.Sending(p.C.Inputs...) {
		frame = p.Now.Now
	}
	return p.Names.Input(frame.Value(p.C.Inputs))
}

// stateMeaning names the state whose code a bus shows, or is about to.
func stateMeaning(p *kit.Pen, bus logic.Bus) string {
	switch {
	case p.Hidden(bus...):
		return "?"
	case p.Sending(bus...):
		return p.Say(text.MeansOnItsWay, p.StateIn(p.Now.Now, bus))
	}
	return p.StateIn(p.Shown(), bus)
}

func nextMeaning(p *kit.Pen) string {
	c, shown := p.C, p.Shown()
	switch {
	case p.Hidden(c.F...):
		return "?"
	case p.Sending(c.F...):
		return p.Say(text.MeansOnItsWay, p.StateName(c.Next(p.Now.Now)))
	case c.Next(shown) != c.Code(shown) && !shown.Bit(c.CLK) && !p.Now.Stimulus.IsLoad():
		return p.Say(text.MeansWaiting, p.StateName(c.Next(shown)))
	}
	return p.Say(text.MeansNext, p.StateName(c.Next(shown)))
}
