package logisim

import (
	"fmt"
	"strings"
)

// grid is the distance between neighbouring wires, and between a part's inputs.
const grid = 10

// point is a place on a sheet; y grows downwards.
type point struct{ x, y int }

func (p point) String() string { return fmt.Sprintf("(%d,%d)", p.x, p.y) }

func (p point) plus(dx, dy int) point { return point{p.x + dx, p.y + dy} }

// sheet is one circuit: its drawing, and the box that stands for it elsewhere.
type sheet struct {
	title   string
	parts   []element
	in, out []pin
	box     box
}

// pin is a port as it is drawn inside its circuit.
type pin struct {
	label string
	at    point
}

func (s *sheet) name() string { return strings.ReplaceAll(s.title, " ", "_") }

func (s *sheet) element() element {
	e := newElement("circuit", attrs{"name": s.name()}, settings(attrs{"circuit": s.name()})...)
	if len(s.out) > 0 {
		e.add(s.appearance())
	}
	e.add(s.parts...)
	return e
}

func (s *sheet) part(lib library, name string, at point, values attrs) {
	s.parts = append(s.parts, newElement("comp", attrs{"lib": lib, "name": name, "loc": at}, settings(values)...))
}

// wire joins points that are in line, each with the next. Wires that cross are
// not connected, unless one of them ends there.
func (s *sheet) wire(path ...point) {
	for i, to := range path[1:] {
		if from := path[i]; from != to {
			s.parts = append(s.parts, newElement("wire", attrs{"from": from, "to": to}))
		}
	}
}

// jog joins two points, changing height at x.
func (s *sheet) jog(from point, x int, to point) {
	s.wire(from, point{x, from.y}, point{x, to.y}, to)
}

// rail is a vertical wire that grows down to each new branch, so it has no loose end.
type rail struct{ end point }

func (s *sheet) branch(r *rail, to point) {
	corner := point{r.end.x, to.y}
	s.wire(r.end, corner, to)
	r.end = corner
}

// newRail starts a rail at x, fed from the side.
func (s *sheet) newRail(from point, x int) *rail {
	top := point{x, from.y}
	s.wire(from, top)
	return &rail{top}
}

// funnel leads a column of points to inputs that lie close together, the first
// level with the first point. The wires nest, so none crosses another.
func (s *sheet) funnel(from, to []point) {
	for i, p := range from {
		s.jog(p, to[i].x-grid*(len(from)-i), to[i])
	}
}

// fan is the funnel's mirror image.
func (s *sheet) fan(from, to []point) {
	for i, p := range from {
		s.jog(p, p.x+grid*(len(from)-i), to[i])
	}
}

// column returns n points, each a pitch below the one before.
func column(top point, pitch, n int) []point {
	points := make([]point, n)
	for i := range points {
		points[i] = top.plus(0, i*pitch)
	}
	return points
}
