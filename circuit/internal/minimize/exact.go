package minimize

// search is a branch-and-bound search for a cheapest cover.
type search struct {
	goal objective
	work *budget
	// gaveUp is set once a branch is skipped for lack of budget.
	gaveUp bool
}

// improve returns a cover no dearer than known, and whether none is cheaper.
func (c *chart) improve(known []column, goal objective, work *budget) (cover []column, cheapest bool) {
	s := search{goal: goal, work: work}
	fresh := *c // its prices will suit this objective only
	if found, ok := s.below(&fresh, goal.total(known)); ok {
		known = found
	}
	return known, !s.gaveUp
}

// below returns the cheapest cover that costs less than limit, if there is one.
func (s *search) below(c *chart, limit int64) ([]column, bool) {
	if s.work.exhausted() {
		s.gaveUp = true
		return nil, false
	}
	c, cover := c.reduce(s.goal, s.work)
	limit -= s.goal.total(cover)
	if c == nil || limit <= 0 {
		return nil, false
	}

	// Each part may spend only what the others are sure to leave.
	parts := c.split(s.work)
	least := make([]int64, len(parts))
	for i := 1; i < len(parts); i++ {
		b, _ := parts[i].quickBound(s.goal, s.work)
		least[i] = leastCost(b.value)
		limit -= least[i]
	}
	for i, part := range parts {
		limit += least[i]
		found, ok := s.branch(part, limit)
		if !ok {
			return nil, false
		}
		limit -= s.goal.total(found)
		cover = append(cover, found...)
	}
	return cover, true
}

// branch is below for a chart that neither reduces nor splits.
func (s *search) branch(c *chart, limit int64) (best []column, ok bool) {
	b := c.lowerBound(s.goal, limit, s.work)
	if leastCost(b.value) >= limit {
		return nil, false
	}

	col := c.branchColumn(b)
	with := c.withoutHopeless(b, limit)
	if !with.cols[col] {
		chosen := with.choose(col)
		best, ok = s.below(with.rest(s.work), limit-s.goal.cost(chosen))
		if ok {
			best = append(best, chosen)
			limit = s.goal.total(best)
		}
	}
	if leastCost(b.value+max(-b.slack[col], 0)) >= limit {
		return best, ok
	}

	without := c.withoutHopeless(b, limit)
	without.dropColumn(col)
	if found, cheaper := s.below(without.rest(s.work), limit); cheaper {
		return found, true
	}
	return best, ok
}

// withoutHopeless drops the columns whose slack lifts the bound to the limit.
func (c *chart) withoutHopeless(b bound, limit int64) *cut {
	k := c.newCut()
	for col, slack := range b.slack {
		if leastCost(b.value+slack) >= limit {
			k.dropColumn(col)
		}
	}
	return k
}

// branchColumn picks a column that the bound favours and that covers rows with
// few others, so that both taking and refusing it settle much.
func (c *chart) branchColumn(b bound) int {
	const slackWeight = 32
	best, bestScore := 0, int64(0)
	for col, slack := range b.slack {
		score := -slackWeight * slack
		for _, row := range c.rowsOf.at(col) {
			score += c.prices[row] / int64(c.colsOf.length(int(row)))
		}
		if col == 0 || score > bestScore {
			best, bestScore = col, score
		}
	}
	return best
}
