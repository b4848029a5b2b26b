package diagram

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"tris/circuit"
	"tris/ui/internal/scene"
)

// flaws lists what is wrong with a scene.
func flaws(p *pen, s *scene.Scene) []string {
	return slices.Concat(textFlaws(s), wireFlaws(p.m, s), valueFlaws(p, s), contrastFlaws(s))
}

func itemsOf(s *scene.Scene, wanted func(scene.Item) bool) []scene.Item {
	var items []scene.Item
	for _, item := range s.Items {
		if wanted(item) {
			items = append(items, item)
		}
	}
	return items
}

func holds(outer, inner scene.Rect) bool {
	outer = outer.Inset(-0.51, -0.51)
	return outer.Contains(inner.Origin()) && outer.Contains(pt(inner.Right(), inner.Bottom()))
}

func textFlaws(s *scene.Scene) (found []string) {
	texts := itemsOf(s, func(i scene.Item) bool { return i.Kind == scene.Text && i.Words != "" })
	for n, a := range texts {
		switch {
		case strings.HasSuffix(a.Words, "…"), strings.Contains(a.Words, "%!"):
			found = append(found, fmt.Sprintf("%q is cut short or misworded", a.Words))
		case !holds(a.Room, a.Rect) || !holds(rc(0, 0, s.Size.X, s.Size.Y), a.Rect):
			found = append(found, fmt.Sprintf("%q leaves its box", a.Words))
		case a.Face.Size < scene.MinTextSize-1:
			found = append(found, fmt.Sprintf("%q is tiny", a.Words))
		}
		for _, b := range texts[:n] {
			if a.Rect.Inset(0.1, 0.1).Overlaps(b.Rect) {
				found = append(found, fmt.Sprintf("%q overlaps %q", a.Words, b.Words))
			}
		}
	}
	return found
}

func related(a, b circuit.Bus) bool {
	within := func(a, b circuit.Bus) bool {
		return !slices.ContainsFunc(a, func(net circuit.Net) bool { return !slices.Contains(b, net) })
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

// wireFlaws wants each wire to end on a pin or on a wire of its own nets, and
// each pin to have its wire.
func wireFlaws(m *circuit.Machine, s *scene.Scene) (found []string) {
	wires := itemsOf(s, func(i scene.Item) bool { return i.Kind == scene.Line && len(i.Nets) > 0 })
	for n, wire := range wires {
		for _, end := range []scene.Point{wire.Points[0], wire.Points[len(wire.Points)-1]} {
			joins := func(other scene.Item) bool { return passes(other, end) && related(other.Nets, wire.Nets) }
			if !slices.ContainsFunc(s.Pins, func(pin scene.Pin) bool { return pin.At.Sub(end).Length() < 0.01 && slices.Equal(pin.Nets, wire.Nets) }) &&
				!slices.ContainsFunc(wires[:n], joins) && !slices.ContainsFunc(wires[n+1:], joins) {
				found = append(found, "a wire of "+m.Name(wire.Nets[0])+" ends in the air")
			}
		}
		for i, to := range wire.Points[1:] {
			if from := wire.Points[i]; math.Abs(from.X-to.X) > 0.01 && math.Abs(from.Y-to.Y) > 0.01 {
				found = append(found, "a wire of "+m.Name(wire.Nets[0])+" slants")
			}
		}
	}
	for _, pin := range s.Pins {
		if !slices.ContainsFunc(wires, func(wire scene.Item) bool { return passes(wire, pin.At) && slices.Equal(wire.Nets, pin.Nets) }) {
			found = append(found, "a pin of "+m.Name(pin.Nets[0])+" has no wire")
		}
	}
	return found
}

// valueFlaws reads each value back from its digit or its ink.
func valueFlaws(p *pen, s *scene.Scene) (found []string) {
	for _, item := range itemsOf(s, func(i scene.Item) bool { return len(i.Nets) > 0 }) {
		net := item.Nets[0]
		shown, want := item.Words, p.now.Now.Bits(item.Nets)
		switch {
		case item.Kind == scene.Text && slices.ContainsFunc(item.Nets, func(net circuit.Net) bool { return p.now.Hidden[net] }):
			want = "?"
		case item.Kind == scene.Text && len(item.Nets) > 1 && net == p.m.Lines[0]:
			if want = "–"; p.now.Now.Value(item.Nets) != 0 {
				want = p.m.Name(item.Nets[strings.Index(p.now.Now.Bits(item.Nets), "1")])
			}
		case item.Kind == scene.Text:
		case len(item.Nets) > 1 || item.Stroke == scene.Cause:
			continue
		default:
			shown = digit(!slices.Contains([]scene.Ink{scene.Low, scene.Rule, scene.Unlit}, max(item.Fill, item.Stroke)))
			want = pick(p.now.Hidden[net], "0", want)
		}
		if shown != want {
			found = append(found, fmt.Sprintf("%s shows %s, not %s", p.m.Name(net), shown, want))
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
	for n, item := range s.Items {
		ink, behind, least := item.Stroke, s.Background, 3.0
		if item.Kind == scene.Text {
			ink, least = item.Fill, 4.5
			for i := n - 1; i >= 0; i-- {
				if under := &s.Items[i]; under.Kind == scene.Box && under.Fill != scene.NoInk && under.Fill < scene.GlowX && under.Rect.Contains(item.Rect.Centre()) {
					behind = under.Fill
					break
				}
			}
		} else if item.Kind != scene.Line || len(item.Nets) == 0 {
			continue
		}
		if min(contrast(scene.Light, ink, behind), contrast(scene.Dark, ink, behind)) < least {
			found = append(found, fmt.Sprintf("ink %d is faint on ink %d", ink, behind))
		}
	}
	return found
}
