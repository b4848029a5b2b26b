package logisim

import (
	"fmt"
	"strings"
)

// box is a circuit seen from outside. Inputs are on the left and outputs on the
// right, at these distances from the top, in the order of the sheet's pins.
type box struct {
	width, height int
	in, out       []int
	// compact leaves out the pins' names, and writes the title inside and small.
	compact bool
}

// spaced returns n heights for a box's pins.
func spaced(first, pitch, n int) []int {
	heights := make([]int, n)
	for i := range heights {
		heights[i] = first + i*pitch
	}
	return heights
}

// place puts a circuit's box on the sheet, by its top left corner.
func (s *sheet) place(inner *sheet, corner point) (in, out []point) {
	s.parts = append(s.parts, newElement("comp", attrs{"name": inner.name(), "loc": corner}))
	for _, y := range inner.box.in {
		in = append(in, corner.plus(0, y))
	}
	for _, y := range inner.box.out {
		out = append(out, corner.plus(inner.box.width, y))
	}
	return in, out
}

// The sizes by which Logisim tells the marks of an appearance apart.
const (
	anchorMark = 6
	inputMark  = 8
	outputMark = 10
)

func (s *sheet) appearance() element {
	b := s.box
	corner := point{50, 50} // away from the edge of Logisim's appearance editor
	e := newElement("appear", nil, newElement("rect", attrs{
		"x": corner.x, "y": corner.y, "width": b.width, "height": b.height,
		"fill": "none", "stroke": "#000000", "stroke-width": 2,
	}))
	write := func(at point, text string, size int, weight, anchor string) {
		t := newElement("text", attrs{
			"x": at.x, "y": at.y, "text-anchor": anchor,
			"font-family": "SansSerif", "font-size": size, "font-weight": weight,
		})
		t.Text = text
		e.add(t)
	}
	mark := func(tag string, at point, size int, values attrs) {
		values["x"], values["y"], values["width"], values["height"] = at.x-size/2, at.y-size/2, size, size
		e.add(newElement(tag, values))
	}
	port := func(p pin, at point, size, inset int, anchor string) {
		mark("circ-port", at, size, attrs{"pin": fmt.Sprintf("%d,%d", p.at.x, p.at.y)})
		if !b.compact {
			write(at.plus(inset, 3), p.label, 9, "normal", anchor)
		}
	}

	for i, word := range strings.Fields(s.title) {
		if b.compact {
			write(corner.plus(b.width/2, 38+12*i), word, 9, "normal", "middle")
		} else {
			write(corner.plus(b.width/2, 16+13*i), word, 12, "bold", "middle")
		}
	}
	for i, p := range s.in {
		port(p, corner.plus(0, b.in[i]), inputMark, 5, "start")
	}
	for i, p := range s.out {
		port(p, corner.plus(b.width, b.out[i]), outputMark, -5, "end")
	}
	mark("circ-anchor", corner, anchorMark, attrs{"facing": "east"})
	return e
}
