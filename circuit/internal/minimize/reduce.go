package minimize

// reduce shrinks the chart by steps that keep a cheapest cover within reach.
// It returns the rest and the columns that such a cover has, or a nil chart if
// some row has no column.
func (c *chart) reduce(goal objective, work *budget) (rest *chart, forced []column) {
	for {
		essential := c.newCut()
		for row := range c.rowCount() {
			switch cols := c.colsOf.at(row); {
			case len(cols) == 0:
				return nil, nil
			case len(cols) == 1 && !essential.rows[row]:
				forced = append(forced, essential.choose(int(cols[0])))
			}
		}
		c = essential.rest(work)
		if c.rowCount() == 0 || work.exhausted() {
			return c, forced
		}

		dominated := c.newCut()
		dominated.dropImpliedRows(work)
		dominated.dropWeakerColumns(goal, work)
		if !dominated.changed {
			return c, forced
		}
		c = dominated.rest(work)
	}
}

// dropImpliedRows drops each row that has all the columns of another: covering
// the other covers it too.
func (k *cut) dropImpliedRows(work *budget) {
	c := k.from
	work.spend(2 * c.size())
	signatures := c.colsOf.signatures()
	for row, signature := range signatures {
		if k.rows[row] || work.exhausted() {
			continue
		}
		cols := c.colsOf.at(row)
		others := c.rowsOf.at(c.rowsOf.shortest(cols))
		work.spend(len(others))
		for _, o := range others {
			other := int(o)
			if signature&^signatures[other] == 0 && other != row && !k.rows[other] &&
				isSubset(cols, c.colsOf.at(other), work) {
				k.dropRow(other)
			}
		}
	}
}

// dropWeakerColumns drops each column whose rows another covers at no more cost.
func (k *cut) dropWeakerColumns(goal objective, work *budget) {
	c := k.from
	work.spend(2 * c.size())
	signatures := c.rowsOf.signatures()
	for col, signature := range signatures {
		if work.exhausted() {
			return
		}
		rows, cost := c.rowsOf.at(col), goal.cost(c.columns[col])
		others := c.colsOf.at(c.colsOf.shortest(rows))
		work.spend(len(others))
		for _, o := range others {
			other := int(o)
			if signature&^signatures[other] == 0 && other != col && !k.cols[other] &&
				goal.cost(c.columns[other]) <= cost && isSubset(rows, c.rowsOf.at(other), work) {
				k.dropColumn(col)
				break
			}
		}
	}
}
