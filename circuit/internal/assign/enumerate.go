package assign

import (
	"context"
	"slices"

	"tris/circuit/internal/minimize"
	"tris/fsm/automaton"
)

// mostEnumerated states have 840 classes of codes. One more state has ten million.
const mostEnumerated = 8

// enumerate tries every assignment if the budget allows, given the work of one
// synthesis. It reports whether the best is now known to be the minimum.
func (s *search) enumerate(ctx context.Context, synthesis int) bool {
	const batches = 40
	all := classes(len(s.Table.States))
	if 2*synthesis > s.left/len(all) { // a class may need each function and its inverse
		return false
	}
	best, proven := s.best, true
	for batch := range slices.Chunk(all, (len(all)+batches-1)/batches) {
		if s.left <= 0 || ctx.Err() != nil {
			proven = false
			break
		}
		counts := make([]count, len(batch))
		minimize.InParallel(ctx, len(batch), func(i int) { counts[i] = s.polarise(batch[i]) })
		for i, c := range counts {
			s.left -= c.work
			proven = proven && !c.unproven
			if c.compare(best.size) < 0 {
				best = candidate{batch[i], c.size}
			}
		}
		s.report(ctx, counts[0].terms, best.terms)
	}
	s.judge(ctx, best.codes)
	return proven && s.best.terms == best.terms
}

// polarise inverts the bits of the codes that are cheaper so, and counts the
// result. Each bit can be settled alone, as no function minds an inverted input.
func (p Problem) polarise(codes automaton.Codes) (total count) {
	for i, table := range p.Functions(codes) {
		plain := countOf(table)
		if i < codes.Width && p.polarityMatters() {
			inverse := countOf(minimize.Table{Inputs: table.Inputs, On: table.Off, Off: table.On})
			if inverse.compare(plain.size) < 0 {
				plain, inverse = inverse, plain
				for state := range codes.Of {
					codes.Of[state] ^= 1 << (codes.Width - 1 - i)
				}
			}
			inverse.size = size{} // its work and its doubt still count
			total.add(inverse)
		}
		total.add(plain)
	}
	return total
}

// classes lists one of each set of assignments that differ only in the order
// and the polarity of their bits: the one that starts at 0 and has its bits in order.
func classes(states int) []automaton.Codes {
	var all []automaton.Codes
	width := automaton.BinaryCodes(states).Width
	var extend func(codes []automaton.Code)
	extend = func(codes []automaton.Code) {
		switch {
		case !bitsInOrder(codes, width):
		case len(codes) == states:
			all = append(all, automaton.Codes{Width: width, Of: slices.Clone(codes)})
		default:
			for code := range automaton.Code(1) << width {
				if !slices.Contains(codes, code) {
					extend(append(codes, code))
				}
			}
		}
	}
	extend([]automaton.Code{0})
	return all
}

// bitsInOrder reads each bit down the states as a number, and wants none above that of a lower bit.
func bitsInOrder(codes []automaton.Code, width int) bool {
	columns := make([]automaton.Code, width)
	for _, code := range codes {
		for i := range columns {
			columns[i] = columns[i]<<1 | code>>(width-1-i)&1
		}
	}
	return slices.IsSorted(columns)
}
