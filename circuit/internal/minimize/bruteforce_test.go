package minimize

import "math/bits"

// implicants tries every cube and keeps those with an On row and no Off row.
func implicants(t Table) []Cube {
	var list []Cube
	for care := range uint16(1) << t.Inputs {
		for value := range care + 1 {
			if c := (Cube{care, value}); value&^care == 0 && holdsAny(c, t.On) && !holdsAny(c, t.Off) {
				list = append(list, c)
			}
		}
	}
	return list
}

func bruteForcePrimes(t Table) []Cube {
	var list []Cube
	for _, c := range implicants(t) {
		prime := true
		for i := range t.Inputs {
			wider := Cube{c.Care &^ (1 << i), c.Value &^ (1 << i)}
			prime = prime && (wider == c || holdsAny(wider, t.Off))
		}
		if prime {
			list = append(list, c)
		}
	}
	return list
}

// bruteForce tries every prime for the first uncovered row, again and again,
// with no bound and no reduction. The table has at most 64 On rows.
func bruteForce(t Table) (terms, literals int) {
	const termCost = 1000
	cubes := bruteForcePrimes(t)
	covers := make([]uint64, len(cubes))
	for i, c := range cubes {
		for r, row := range t.On {
			if holds(c, row) {
				covers[i] |= 1 << r
			}
		}
	}
	known := map[uint64]int{0: 0}
	var cheapest func(open uint64) int
	cheapest = func(open uint64) int {
		best, ok := known[open]
		if ok {
			return best
		}
		best = termCost * termCost
		for i, c := range cubes {
			if covers[i]&open&-open != 0 {
				best = min(best, termCost+bits.OnesCount16(c.Care)+cheapest(open&^covers[i]))
			}
		}
		known[open] = best
		return best
	}
	cost := cheapest(1<<len(t.On) - 1)
	return cost / termCost, cost % termCost
}
