package kit

import (
	"strconv"

	"tris/circuit/logic"
	"tris/display/scene"
)

const (
	BusWidth  = 4.5
	HighWidth = 3
	LowWidth  = 1.6

	arrowLength = 13
	// SlashRoom is the length of wire that a bus's slash and width take.
	SlashRoom = 26
)

// WireStyle gives a single wire its value, and a bus its thickness.
func (p *Pen) WireStyle(bus logic.Bus) scene.Style {
	style := scene.Style{Stroke: scene.Low, Width: LowWidth}
	switch {
	case len(bus) > 1:
		style.Stroke, style.Width = scene.Bus, BusWidth
	case p.High(bus[0]):
		style.Stroke, style.Width = scene.High, HighWidth
	}
	switch {
	case p.Sending(bus...):
		style.Stroke = scene.Active
	case len(bus) == 1 && p.Stuck(bus[0]):
		style.Stroke = scene.Alarm
	case p.Pointed(bus...):
		style.Stroke, style.Width = scene.Plain, style.Width+1
	case p.Chain.Has(bus...):
		style.Stroke, style.Width, style.Dashed = scene.Cause, max(style.Width, HighWidth), true
	}
	return style
}

// Wire draws nets along points, from their source to where they go. A new value
// travels along it as its digits.
func (p *Pen) Wire(bus logic.Bus, points ...scene.Point) {
	p.Stub(bus, points...)
	p.Fly(bus, p.digitsToken(bus), points...)
}

// Stub draws a wire along which nothing travels: a short tap, or one whose view calls Fly itself.
func (p *Pen) Stub(bus logic.Bus, points ...scene.Point) {
	p.trace(bus, points)
	const roomForPadlock = 40
	if len(bus) == 1 && p.Stuck(bus[0]) && scene.Length(points) >= roomForPadlock {
		p.lock(bus[0], scene.Along(points, 0.5))
	}
}

// WireToBit draws a wire with no padlock, since a Bit on it has one.
func (p *Pen) WireToBit(bus logic.Bus, points ...scene.Point) {
	p.trace(bus, points)
	p.Fly(bus, p.digitsToken(bus), points...)
}

func (p *Pen) trace(bus logic.Bus, points []scene.Point) {
	const reach = 4 // of the pointer
	p.Items = append(p.Items, scene.Item{Kind: scene.Line, Points: points, Style: p.WireStyle(bus), Nets: SceneNets(bus)})
	for i := range len(points) - 1 {
		p.Probe(scene.Bounds(points[i], points[i+1]).Inset(-reach, -reach), bus, true)
	}
}

// Arrow draws a wire with an arrowhead at its end.
func (p *Pen) Arrow(bus logic.Bus, points ...scene.Point) {
	p.Wire(bus, points...)
	p.Head(bus, points[len(points)-2], points[len(points)-1])
}

// Pipe is Link along any route, with nothing that travels: it is too short for that, or its view calls Fly itself.
func (p *Pen) Pipe(bus logic.Bus, route ...scene.Point) {
	last := len(route) - 1
	p.Stub(bus, route...)
	p.Pin(bus, route[0])
	p.Head(bus, route[last-1], p.Pin(bus, route[last]))
}

// Head draws an arrowhead on a wire that runs from one point to the tip.
func (p *Pen) Head(bus logic.Bus, from, tip scene.Point) {
	p.Arrowhead(from, tip, arrowLength, p.WireStyle(bus).Stroke)
}

// Slash marks a level bus with its width.
func (p *Pen) Slash(bus logic.Bus, at scene.Point) {
	if len(bus) > 1 {
		p.SlashOf(len(bus), at)
	}
}

// SlashOf keeps the number against the slash, so that it belongs to no other words.
func (p *Pen) SlashOf(width int, at scene.Point) {
	lean, t := scene.Pt(5, -10), Muted(LabelSize).At(scene.Right)
	p.Line(scene.Plain, LowWidth, at.Sub(lean), at.Add(lean))
	p.Label(scene.Rc(at.X-SlashRoom-1, at.Y-BusWidth-t.Height(1), SlashRoom, t.Height(1)), strconv.Itoa(width), t)
}

// Junction is a real branch of the same nets. Bits join a bus by taps, never by dots.
func (p *Pen) Junction(bus logic.Bus, at scene.Point) {
	style := p.WireStyle(bus)
	p.Disc(at, style.Width*0.9+2.2, scene.Style{Fill: style.Stroke})
}

// Pin declares where a part takes or gives nets, and returns that point. The
// tests want a wire on every pin, and a pin or a wire at every wire's end.
func (p *Pen) Pin(bus logic.Bus, at scene.Point) scene.Point {
	p.Pins = append(p.Pins, scene.Pin{At: at, Nets: SceneNets(bus)})
	return at
}

// Link draws a level arrow between two pins.
func (p *Pen) Link(bus logic.Bus, from, to scene.Point) {
	p.Arrow(bus, p.Pin(bus, from), p.Pin(bus, to))
}

// Shows says whose value the last item shows.
func (p *Pen) Shows(bus logic.Bus) { p.Items[len(p.Items)-1].Nets = SceneNets(bus) }

// SceneNets is a bus as a scene records it.
func SceneNets(bus logic.Bus) []scene.Net {
	nets := make([]scene.Net, len(bus))
	for i, net := range bus {
		nets[i] = scene.Net(net)
	}
	return nets
}
