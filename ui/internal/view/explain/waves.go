package explain

import (
	"slices"
	"strings"

	"tris/circuit/logic"
	"tris/display/scene"
	"tris/ui/internal/text"
	"tris/ui/internal/view/kit"
)

// exampleClock plays a clock from power-on in which a flip-flop changes, if the
// first few choices have one. The lesson's own clocks may be none, or still to be predicted.
func exampleClock(c *logic.Circuit) (frames []logic.Frame, flipFlop int) {
	const tries = 8
	for _, stimulus := range c.Controls.Choices[:min(len(c.Controls.Choices), tries)] {
		simulator := logic.NewSimulator(c)
		frames = []logic.Frame{slices.Clone(simulator.Frame())}
		simulator.Clock(stimulus, func(_ int, frame logic.Frame) { frames = append(frames, slices.Clone(frame)) })
		first, last := frames[0], frames[len(frames)-1]
		if i := slices.IndexFunc(c.S, func(q logic.Net) bool { return first.Bit(q) != last.Bit(q) }); i >= 0 {
			return frames, i
		}
	}
	return frames, 0
}

// drawClockCycle draws the waveforms of one flip-flop through a clock.
func drawClockCycle(p *kit.Pen, r scene.Rect) {
	const nameWidth, swing = 110, 0.3
	frames, flipFlop := exampleClock(p.C)
	kind, q := p.C.FlipFlops[flipFlop], p.C.S[flipFlop]
	captions, r := r.CutBottom(kit.BadgeSize)
	names, plot := r.CutLeft(nameWidth)
	at := func(frame int) float64 { return plot.X + plot.W*float64(frame)/float64(len(frames)) }

	edge := at(max(slices.IndexFunc(frames, func(f logic.Frame) bool { return f.Bit(p.C.CLK) }), 0))
	p.Line(scene.Outline, 1, scene.Pt(edge, r.Y), scene.Pt(edge, captions.Bottom()))
	before, after := captions.CutLeft(edge - captions.X)
	waits := text.FigureBeforeEdge
	if kind != logic.D {
		waits = text.FigurePinsMayChange
	}
	p.Label(before.Inset(kit.Gap, 0), p.Say(waits), kit.Muted(kit.LabelSize).At(scene.Right))
	p.Label(after.Inset(kit.Gap, 0), p.Say(text.FigureAtEdge), kit.Bold(kit.LabelSize).At(scene.Left))

	var labels []string
	for pin, net := range p.C.DataPins(q) {
		label := p.C.Name(net)
		if !strings.HasPrefix(label, kind.PinName(pin)) {
			label = kind.PinName(pin) + " = " + label
		}
		labels = append(labels, label)
	}
	labels = append(labels, p.C.Name(p.C.CLK), "Q = "+p.C.Name(q))
	for i, net := range append(p.C.DataPins(q), p.C.CLK, q) {
		p.Label(names.Cell(i, 1, len(labels)).Inset(kit.Margin, 0), labels[i], kit.Bold(kit.TextSize).At(scene.Right))
		row := plot.Cell(i, 1, len(labels))
		high, low := row.Centre().Y-row.H*swing, row.Centre().Y+row.H*swing
		for n, frame := range frames {
			if frame.Bit(net) {
				p.Box(scene.Bounds(scene.Pt(at(n), high), scene.Pt(at(n+1)+1, low)), scene.Style{Fill: scene.HighWash})
				p.Line(scene.High, kit.HighWidth, scene.Pt(at(n), high), scene.Pt(at(n+1), high))
			} else {
				p.Line(scene.Low, kit.LowWidth, scene.Pt(at(n), low), scene.Pt(at(n+1), low))
			}
			if n > 0 && frame.Bit(net) != frames[n-1].Bit(net) {
				p.Line(scene.High, kit.HighWidth, scene.Pt(at(n), low), scene.Pt(at(n), high))
			}
		}
		if net == p.C.CLK {
			p.Arrowhead(scene.Pt(edge, low), scene.Pt(edge, high), arrowLength, scene.Plain)
		}
	}
}
