package graph

import (
	"math"
	"slices"

	"tris/display/scene"
)

// seating gives each node one of a pattern's spots.
type seating struct {
	spots []scene.Point
	of    []int // by node; those past the last node are empty
	cost  float64
}

func (s seating) centres(nodes int) []scene.Point {
	centres := make([]scene.Point, nodes)
	for node := range centres {
		centres[node] = s.spots[s.of[node]]
	}
	return centres
}

// link is two nodes with an edge either way.
type link struct{ a, b int }

// seater judges seatings as if every link were straight. A crossing costs 1.
type seater struct {
	spots []scene.Point
	links []link
	nodes int
	round []int       // nodes that must follow each other clockwise
	span  [][]float64 // the cost of a link between two spots
	side  [][]uint64  // for two spots, a bit for each spot to the right of their line
	other [][]uint64  // and to the left
}

func (g Graph) newSeater(spots []scene.Point) seater {
	const perDiagonal, blocked, inLine = 1.2, 1, 1
	s := seater{spots: spots, nodes: g.Nodes}
	for _, e := range g.Edges {
		if l := (link{min(e.From, e.To), max(e.From, e.To)}); l.a != l.b && !slices.Contains(s.links, l) {
			s.links = append(s.links, l)
		}
	}
	diagonal := scene.Bounds(spots...).Size().Length() + 1
	for a, from := range spots {
		span, side, other := make([]float64, len(spots)), make([]uint64, len(spots)), make([]uint64, len(spots))
		for b, to := range spots {
			length, way := to.Sub(from).Length(), unit(to.Sub(from))
			span[b] = perDiagonal * length / diagonal
			for c, spot := range spots {
				along, across := dot(spot.Sub(from), way), dot(spot.Sub(from), right(way))
				if c != a && c != b && along > 0 && along < length && math.Abs(across) < g.Bubble.Y/2+bubbleGap {
					span[b] += blocked
				}
				if across > inLine {
					side[b] |= 1 << c
				} else if across < -inLine {
					other[b] |= 1 << c
				}
			}
		}
		s.span, s.side, s.other = append(s.span, span), append(s.side, side), append(s.other, other)
	}
	return s
}

// parts reports whether the line through two spots has one of a pair on each side.
func (s *seater) parts(a, b int, pair uint64) bool {
	return s.side[a][b]&pair != 0 && s.other[a][b]&pair != 0
}

// cost gives up once it has passed a limit.
func (s *seater) cost(of []int, limit float64) float64 {
	const outOfOrder = 0.01 // so that equal seatings read like the table
	if s.anticlockwise(s.round, of) {
		return math.Inf(1)
	}
	cost := 0.0
	for node := 1; node < s.nodes; node++ {
		if of[node] != of[node-1]+1 {
			cost += outOfOrder
		}
	}
	for _, l := range s.links {
		cost += s.span[of[l.a]][of[l.b]]
	}
	for i := 0; i < len(s.links) && cost < limit; i++ {
		a, b := of[s.links[i].a], of[s.links[i].b]
		for _, earlier := range s.links[:i] {
			if c, d := of[earlier.a], of[earlier.b]; s.parts(a, b, 1<<c|1<<d) && s.parts(c, d, 1<<a|1<<b) {
				cost++
			}
		}
	}
	return cost
}

// seat swaps nodes while that helps, from several first orders. The start keeps the first spot.
func (g Graph) seat(spots []scene.Point, tries int) (seatings []seating) {
	s, start := g.newSeater(spots), max(g.Start, 0)
	for try := range tries {
		of, others := make([]int, len(spots)), len(spots)-1
		for i := range others {
			of[(start+1+i)%len(spots)] = 1 + (i+try*others/tries)%others
		}
		cost := s.improve(of, start)
		if round := g.round(start); s.anticlockwise(round, of) {
			for a, b := 1, len(round)-1; a < b; a, b = a+1, b-1 {
				of[round[a]], of[round[b]] = of[round[b]], of[round[a]]
			}
			turned := s
			turned.round = round
			cost = turned.improve(of, start)
		}
		seatings = append(seatings, seating{spots, of, cost})
	}
	return seatings
}

// round lists a counter's nodes from the start: each has one way on, and the last leads back. Other graphs have none.
func (g Graph) round(start int) (nodes []int) {
	for node := start; !slices.Contains(nodes, node); {
		onward := slices.DeleteFunc(slices.Clone(g.Edges), func(e Edge) bool { return e.From != node || e.To == node })
		if len(onward) != 1 {
			return nil
		}
		if nodes, node = append(nodes, node), onward[0].To; node == start {
			return nodes
		}
	}
	return nil
}

// anticlockwise goes by the sign of the area that the nodes enclose.
func (s *seater) anticlockwise(round, of []int) bool {
	area := 0.0
	for i, node := range round {
		from, to := s.spots[of[node]], s.spots[of[round[(i+1)%len(round)]]]
		area += from.X*to.Y - to.X*from.Y
	}
	return area < -1
}

func (s *seater) improve(of []int, fixed int) float64 {
	const mostRounds, worthwhile = 5, 1e-6
	cost := s.cost(of, math.Inf(1))
	for round, improved := 0, true; improved && round < mostRounds; round++ {
		improved = false
		for a := range s.nodes {
			for b := a + 1; b < len(of) && a != fixed; b++ {
				if b == fixed {
					continue
				}
				of[a], of[b] = of[b], of[a]
				if swapped := s.cost(of, cost); swapped < cost-worthwhile {
					cost, improved = swapped, true
				} else {
					of[a], of[b] = of[b], of[a]
				}
			}
		}
	}
	return cost
}
