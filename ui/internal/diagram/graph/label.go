package graph

import (
	"iter"
	"math"

	"tris/ui/internal/scene"
)

// beside returns a label that stands just clear of a line, on one side of a point of it.
func beside(at, side, size scene.Point) scene.Rect {
	reach := labelGap + (math.Abs(side.X)*size.X+math.Abs(side.Y)*size.Y)/2
	return scene.Around(at.Add(side.Times(reach)), size.X, size.Y)
}

// stops lists where along its arc a label may stand.
var stops = []float64{0.5, 0.45, 0.55, 0.4, 0.6, 0.35, 0.65, 0.3, 0.7, 0.25, 0.75, 0.2, 0.8, 0.15, 0.85}

// addLabel prefers the middle of the arc, on the outside of its bow. Among many arcs it sits on its own.
func (r *router) addLabel(i int) {
	const offCentre, inside, inwards, onArc, ahead, headRoom = 2, 0.5, 0.1, 1.1, 0.02, 16
	points, size, best := r.Arcs[i].Points, r.Edges[i].Label, newChoice()
	if size.X == 0 {
		return
	}
	tip := points[len(points)-1]
	bulge := points[len(points)/2].Sub(points[0].Towards(tip, 0.5))
	for _, stop := range stops {
		cost := offCentre * math.Abs(stop-0.5)
		if cost >= best.cost {
			break
		}
		at := scene.Along(points, stop)
		across := right(unit(scene.Along(points, stop+ahead).Sub(scene.Along(points, stop-ahead))))
		for _, side := range []scene.Point{across, across.Times(-1)} {
			label, extra := beside(at, side, size), 0.0
			if len(points) > 2 && dot(side, bulge) < 0 {
				extra = inside
			} else if dot(side, at.Sub(r.middle)) < 0 {
				extra = inwards
			}
			best.offer(Arc{points, label}, cost+extra+r.labelCost(label, i))
		}
		if label := scene.Around(at, size.X, size.Y); !label.Inset(-headRoom, -headRoom).Contains(tip) {
			best.offer(Arc{points, label}, cost+onArc+r.labelCost(label, i))
		}
	}
	r.Arcs[i] = r.take(best)
}

func (r *router) labelCost(label scene.Rect, owner int) float64 {
	const clearance, nearby, crossed, ambiguous, crowded = 2, 9, 2, 0.12, 0.6
	if label.W == 0 {
		return 0
	}
	cost := 0.0
	if !r.holds(label) {
		cost += fault
	}
	for _, bubble := range r.Bubbles {
		if Beyond(bubble, nearest(label, bubble.Centre())) < clearance {
			cost += fault
		}
	}
	around := label.Inset(-nearby, -nearby)
	for _, other := range r.labels {
		if other.Overlaps(label) {
			cost += fault
		} else if other.Overlaps(around) {
			cost += crowded
		}
	}
	return cost + crossed*r.ink.others(label, owner) + ambiguous*r.ink.others(around, owner)
}

// ink remembers, on a coarse grid, where arcs run.
type ink struct {
	columns, rows int
	cells         []int16 // an edge's number from 1, or several
}

const (
	cellSize = 6
	several  = -1
)

func newInk(size scene.Point) ink {
	columns, rows := int(size.X/cellSize)+1, int(size.Y/cellSize)+1
	return ink{columns, rows, make([]int16, columns*rows)}
}

func (k ink) cell(at scene.Point) (column, row int) {
	return min(max(int(at.X/cellSize), 0), k.columns-1), min(max(int(at.Y/cellSize), 0), k.rows-1)
}

func (k ink) draw(points []scene.Point, owner int) {
	for at := range steps(points) {
		column, row := k.cell(at)
		if cell := &k.cells[row*k.columns+column]; *cell == 0 {
			*cell = int16(owner + 1)
		} else if int(*cell) != owner+1 {
			*cell = several
		}
	}
}

// others counts the cells of a rectangle through which another edge runs.
func (k ink) others(r scene.Rect, owner int) float64 {
	left, top := k.cell(r.Origin())
	last, bottom := k.cell(r.Origin().Add(r.Size()))
	count := 0.0
	for row := top; row <= bottom; row++ {
		for _, cell := range k.cells[row*k.columns+left : row*k.columns+last+1] {
			if cell != 0 && int(cell) != owner+1 {
				count++
			}
		}
	}
	return count
}

// nearness is the cost of a step of an arc. It adds up to about 1 over a crossing, and to more alongside another arc.
func (k ink) nearness(at scene.Point) float64 {
	const perCell, nobody = 0.11, -3
	return perCell * k.others(scene.Around(at, 2*cellSize, 2*cellSize), nobody)
}

// steps visits points a cell apart along a line.
func steps(points []scene.Point) iter.Seq[scene.Point] {
	return func(yield func(scene.Point) bool) {
		along := 0.0
		for i, to := range points[1:] {
			piece := to.Sub(points[i])
			length := math.Sqrt(dot(piece, piece))
			for ; along < length; along += cellSize {
				if !yield(points[i].Towards(to, along/length)) {
					return
				}
			}
			along -= length
		}
	}
}
