package minimize

// solve returns the best cover of the chart that the budget can find, and
// whether no cover has fewer terms.
func solve(c *chart, work budget) (cover []column, proven bool) {
	work.lend(1, 2, func(loan *budget) { c, cover = c.reduce(termsThenLiterals, loan) })
	parts := c.split(&work)
	proven = true
	for i, part := range parts {
		// The parts come smallest first, so the hard ones inherit what is left.
		work.lend(1, min(len(parts)-i, 4), func(loan *budget) {
			found, fewest := solvePart(part, loan)
			cover, proven = append(cover, found...), proven && fewest
		})
	}
	return cover, proven
}

var warmUp = 2

func solvePart(c *chart, work *budget) (cover []column, proven bool) {
	// A good cover to beat lets the exact search prune from its first step.
	local := newWalk(c, work)
	work.lend(1, 4, func(loan *budget) { local.work = loan; cover = local.run(warmUp * c.rowCount()) })
	work.lend(1, 2, func(loan *budget) { cover, proven = c.improve(cover, fewestTerms, loan) })
	if !proven {
		local.work = work
		return better(cover, local.run(1<<30)), false
	}
	return c.fewestLiterals(cover, work), true
}

// fewestLiterals improves a cover that is known to have the fewest terms.
//
// Bounds are weak when a term costs far more than a literal, so terms start
// cheap. If the cheapest cover then has no extra term, it is the answer;
// otherwise terms get dearer.
func (c *chart) fewestLiterals(cover []column, work *budget) []column {
	for goal := (objective{term: 2, literal: 1}); ; goal.term *= 4 {
		found, _ := c.improve(cover, goal, work)
		if len(found) == len(cover) {
			return found
		}
	}
}
