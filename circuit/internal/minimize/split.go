package minimize

import (
	"cmp"
	"slices"
)

// split returns the parts of the chart that share no column, smallest first.
// Each can be solved alone, which adds their searches instead of multiplying.
func (c *chart) split(work *budget) []*chart {
	work.spend(2 * c.size())
	var parts []*chart
	rowSeen, colSeen := make([]bool, c.rowCount()), make([]bool, len(c.columns))
	for first := range rowSeen {
		if rowSeen[first] {
			continue
		}
		rows := c.connectedRows(first, rowSeen, colSeen)
		if len(rows) == c.rowCount() {
			return []*chart{c}
		}
		slices.Sort(rows)
		parts = append(parts, c.subchart(rows, func(int) bool { return true }, work))
	}
	slices.SortStableFunc(parts, func(a, b *chart) int { return cmp.Compare(a.size(), b.size()) })
	return parts
}

// connectedRows marks and returns the rows that columns link to the first.
func (c *chart) connectedRows(first int, rowSeen, colSeen []bool) []int32 {
	rows := []int32{int32(first)}
	rowSeen[first] = true
	for next := 0; next < len(rows); next++ {
		for _, col := range c.colsOf.at(int(rows[next])) {
			if colSeen[col] {
				continue
			}
			colSeen[col] = true
			for _, row := range c.rowsOf.at(int(col)) {
				if !rowSeen[row] {
					rowSeen[row] = true
					rows = append(rows, row)
				}
			}
		}
	}
	return rows
}
