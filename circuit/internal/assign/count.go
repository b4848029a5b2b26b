package assign

import (
	"cmp"
	"math/bits"

	"tris/circuit/internal/minimize"
	"tris/fsm/automaton"
)

// size is what the search minimises: terms, and then literals.
type size struct{ terms, literals int }

func (s size) compare(other size) int {
	return cmp.Or(cmp.Compare(s.terms, other.terms), cmp.Compare(s.literals, other.literals))
}

type candidate struct {
	codes automaton.Codes
	size
}

// count is what the real minimiser made of some functions.
type count struct {
	size
	work     int
	unproven bool // a cover with fewer terms may exist
}

func countOf(table minimize.Table) count {
	cover, work := minimize.Measure(table)
	c := count{size: size{terms: len(cover.Cubes)}, work: work, unproven: !cover.Proven}
	for _, cube := range cover.Cubes {
		c.literals += bits.OnesCount16(cube.Care)
	}
	return c
}

func (c *count) add(other count) {
	c.terms += other.terms
	c.literals += other.literals
	c.work += other.work
	c.unproven = c.unproven || other.unproven
}
