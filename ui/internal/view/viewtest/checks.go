package viewtest

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"tris/circuit/logic"
	"tris/circuit/timeline"
	"tris/display/scene"
	"tris/display/scene/scenetest"
	"tris/ui/internal/view/kit"
	"tris/ui/internal/view/pages"
)

// Flaws lists what is wrong with a scene that a pen has drawn.
func Flaws(p *kit.Pen, s *scene.Scene) []string {
	return slices.Concat(textFlaws(s), wireFlaws(p.C, s), valueFlaws(p, s), hueFlaws(s), contrastFlaws(s))
}

func holds(outer, inner scene.Rect) bool {
	outer = outer.Inset(-0.51, -0.51)
	return outer.Contains(inner.Origin()) && outer.Contains(scene.Pt(inner.Right(), inner.Bottom()))
}

func textFlaws(s *scene.Scene) (found []string) {
	texts := scenetest.Items(s.Items).Where(func(i scene.Item) bool { return i.Kind == scene.Text && i.Words != "" })
	for n, a := range texts {
		switch {
		case strings.HasSuffix(a.Words, "…"), strings.Contains(a.Words, "%!"):
			found = append(found, fmt.Sprintf("%q is cut short (a label may not end in …) or misworded", a.Words))
		case !holds(a.Room, a.Rect) || !holds(scene.Rc(0, 0, s.Size.X, s.Size.Y), a.Rect):
			found = append(found, fmt.Sprintf("%q leaves its box", a.Words))
		case a.Face.Size < scene.MinTextSize-0.01:
			found = append(found, fmt.Sprintf("%q is tiny", a.Words))
		}
		inner := a.Rect.Inset(0.1, 0.1)
		for i := range n {
			if b := &texts[i]; inner.Overlaps(b.Rect) {
				found = append(found, fmt.Sprintf("%q overlaps %q", a.Words, b.Words))
			}
		}
	}
	return found
}

// Bus is the reverse of kit.SceneNets.
func Bus(nets []scene.Net) logic.Bus {
	bus := make(logic.Bus, len(nets))
	for i, net := range nets {
		bus[i] = logic.Net(net)
	}
	return bus
}

func related(a, b []scene.Net) bool {
	within := func(a, b []scene.Net) bool {
		return !slices.ContainsFunc(a, func(net scene.Net) bool { return !slices.Contains(b, net) })
	}
	return within(a, b) || within(b, a)
}

func passes(wire scene.Item, at scene.Point) bool {
	for i := range len(wire.Points) - 1 {
		if scene.Bounds(wire.Points[i], wire.Points[i+1]).Inset(-0.01, -0.01).Contains(at) {
			return true
		}
	}
	return false
}

// longestTap is how far a wire may slant, as it joins a bus.
const longestTap = 20

// wireFlaws wants each wire to end on a pin or on a wire of its own nets, and
// each pin to have its wire.
func wireFlaws(m *logic.Circuit, s *scene.Scene) (found []string) {
	wires := scenetest.Items(s.Items).Where(func(i scene.Item) bool { return i.Kind == scene.Line && len(i.Nets) > 0 })
	for n, wire := range wires {
		for _, end := range []scene.Point{wire.Points[0], wire.Points[len(wire.Points)-1]} {
			joins := func(other scene.Item) bool { return passes(other, end) && related(other.Nets, wire.Nets) }
			takes := func(pin scene.Pin) bool { return pin.At.Sub(end).Length() < 0.01 && slices.Equal(pin.Nets, wire.Nets) }
			if !slices.ContainsFunc(s.Pins, takes) && !slices.ContainsFunc(wires[:n], joins) && !slices.ContainsFunc(wires[n+1:], joins) {
				found = append(found, "a wire of "+m.Name(logic.Net(wire.Nets[0]))+" ends in the air")
			}
		}
		for i, to := range wire.Points[1:] {
			if from := wire.Points[i]; math.Abs(from.X-to.X) > 0.01 && math.Abs(from.Y-to.Y) > 0.01 &&
				to.Sub(from).Length() > longestTap {
				found = append(found, "a wire of "+m.Name(logic.Net(wire.Nets[0]))+" slants")
			}
		}
	}
	for _, pin := range s.Pins {
		if !slices.ContainsFunc(wires, func(wire scene.Item) bool { return passes(wire, pin.At) && slices.Equal(wire.Nets, pin.Nets) }) {
			found = append(found, "a pin of "+m.Name(logic.Net(pin.Nets[0]))+" has no wire")
		}
	}
	return found
}

// valueFlaws reads each value back from its digits or its ink. On its way, a
// value may be that of either leg.
func valueFlaws(p *kit.Pen, s *scene.Scene) (found []string) {
	var frames []logic.Frame
	for leg := range timeline.Legs {
		frames = append(frames, p.Now.Shown(leg))
	}
	for _, item := range scenetest.Items(s.Items).Where(func(i scene.Item) bool { return len(i.Nets) > 0 }) {
		shown := item.Words
		switch ink := max(item.Fill, item.Stroke); {
		case item.Kind == scene.Text && strings.Trim(shown, "01") != "": // a name, or a question mark
			continue
		case item.Kind == scene.Text:
		case len(item.Nets) > 1 || item.Kind == scene.Line && ink != scene.Low && ink != scene.High:
			continue
		default:
			shown = logic.Digit(!slices.Contains([]scene.Ink{scene.Low, scene.Rule, scene.Unlit}, ink))
		}
		name := p.C.Name(logic.Net(item.Nets[0]))
		right := func(frame logic.Frame) bool { return frame.Bits(Bus(item.Nets)) == shown }
		if p.Hidden(Bus(item.Nets)...) {
			if item.Kind == scene.Text || shown == "1" {
				found = append(found, name+" gives its answer away")
			}
		} else if !slices.ContainsFunc(frames, right) {
			found = append(found, fmt.Sprintf("%s shows %s, not %s", name, shown, frames[0].Bits(Bus(item.Nets))))
		}
	}
	return found
}

// hueFlaws wants each meaning of a wire or a bit to show in black and white too.
func hueFlaws(s *scene.Scene) (found []string) {
	for _, item := range scenetest.Items(s.Items).Where(func(i scene.Item) bool { return len(i.Nets) > 0 }) {
		wire := item.Kind == scene.Line
		switch {
		case wire && item.Stroke == scene.High && item.Width < kit.HighWidth,
			wire && item.Stroke == scene.Low && item.Width > kit.LowWidth:
			found = append(found, "only its colour tells a wire's value")
		case wire && len(item.Nets) > 1 && (item.Width < kit.BusWidth || item.Stroke == scene.High):
			found = append(found, "a bus looks like a single wire")
		case wire && item.Dashed != (item.Stroke == scene.Cause):
			found = append(found, "dashes and the chain of causes do not go together")
		case item.Kind == scene.Text && item.Fill == scene.OnHigh && item.Face.Font != scene.Bold:
			found = append(found, "a 1 is not bold")
		}
	}
	return found
}

// backRowFlaws is for a pane of a 1920×1080 screen.
func backRowFlaws(pane pages.Pane) (found []string) {
	const label, value = 18, 24 // pixels
	for _, item := range scenetest.Items(pane.Sheet.Items).Where(func(i scene.Item) bool { return i.Kind == scene.Text }) {
		if size := item.Face.Size * pane.Scale; size < label || size < value && len(item.Nets) > 0 {
			found = append(found, fmt.Sprintf("%q is only %.0f pixels high when presented", item.Words, size))
		}
	}
	return found
}

// flightFlaws follows each token along its route.
func flightFlaws(sheet *kit.Sheet) (found []string) {
	const samples = 100
	texts := scenetest.Items(sheet.Items).Where(func(i scene.Item) bool { return i.Kind == scene.Text })
	for _, flight := range sheet.Flights {
		for n := range samples + 1 {
			token := scene.Around(scene.Along(flight.Route, float64(n)/samples), flight.Token.Size.X, flight.Token.Size.Y)
			if i := slices.IndexFunc(texts, func(text scene.Item) bool { return token.Overlaps(text.Rect) }); i >= 0 {
				found = append(found, fmt.Sprintf("a token covers %q", texts[i].Words))
			}
		}
	}
	return found
}

func contrast(palette *scene.Palette, a, b scene.Ink) float64 {
	luminance := func(ink scene.Ink) float64 {
		linear := func(v uint8) float64 { return math.Pow((float64(v)/255+0.055)/1.055, 2.4) }
		c := palette[ink]
		return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B) + 0.05
	}
	return max(luminance(a)/luminance(b), luminance(b)/luminance(a))
}

// contrastFlaws wants 4.5:1 for text on whatever is behind it, and 3:1 for wires.
func contrastFlaws(s *scene.Scene) (found []string) {
	ratios := map[[2]scene.Ink]float64{}
	for n, item := range s.Items {
		ink, behind, least := item.Stroke, s.Background, 3.0
		if item.Kind == scene.Text {
			ink, least = item.Fill, 4.5
			for i := n - 1; i >= 0; i-- {
				under := &s.Items[i]
				opaque := under.Kind == scene.Box && under.Fill != scene.NoInk && under.Fill < scene.GlowX
				if opaque && under.Rect.Contains(item.Rect.Centre()) {
					behind = under.Fill
					break
				}
			}
		} else if item.Kind != scene.Line || len(item.Nets) == 0 {
			continue
		}
		pair := [2]scene.Ink{ink, behind}
		if ratios[pair] == 0 {
			ratios[pair] = min(contrast(scene.Light, ink, behind), contrast(scene.Dark, ink, behind))
		}
		if ratios[pair] < least {
			found = append(found, fmt.Sprintf("ink %d is faint on ink %d", ink, behind))
		}
	}
	return found
}
