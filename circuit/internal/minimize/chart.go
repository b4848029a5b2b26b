package minimize

import (
	"cmp"
	"slices"
)

// column is a prime implicant that a cover may choose.
type column struct {
	prime    int32 // index in the list of primes
	literals int32
}

// chart is a covering problem: choose columns so that every row has one.
type chart struct {
	columns []column
	rowsOf  lists // by column
	colsOf  lists // by row
	// prices holds the last lower bound's price for each row, or nil. A smaller
	// chart inherits them as its starting point.
	prices []int64
}

const (
	// maxEntries is the size above which a chart leaves out some primes.
	maxEntries = 1 << 20
	// thinDepth is how many primes each row then keeps at least, if it has them.
	thinDepth = 16
)

// newChart sets the On rows against the primes. It reports whether the chart
// has every prime: without that, its best cover proves nothing.
func newChart(t Table, primes []Cube) (c *chart, complete bool) {
	on := newRowSet(t.On, t.Inputs)
	entries := 0
	for _, p := range primes {
		entries += on.countWithin(p)
	}
	if entries > maxEntries {
		return thinChart(on, primes), false
	}
	c = &chart{columns: make([]column, len(primes)), rowsOf: newLists(len(primes), entries)}
	for i, p := range primes {
		c.columns[i] = column{prime: int32(i), literals: int32(p.literals())}
		c.rowsOf.items = on.appendWithin(c.rowsOf.items, p)
		c.rowsOf.endList()
	}
	c.colsOf = c.rowsOf.transpose(on.size)
	return c, true
}

// thinChart takes primes, widest first, while they serve a row that has few.
func thinChart(on *rowSet, primes []Cube) *chart {
	order, width := indices(len(primes)), make([]int, len(primes))
	for i, p := range primes {
		width[i] = on.countWithin(p)
	}
	slices.SortFunc(order, func(a, b int32) int {
		return cmp.Or(cmp.Compare(width[b], width[a]), cmp.Compare(a, b))
	})

	c := &chart{rowsOf: newLists(0, 0)}
	depth := make([]int, on.size)
	var rows []int32
	for _, i := range order {
		rows = on.appendWithin(rows[:0], primes[i])
		if !slices.ContainsFunc(rows, func(r int32) bool { return depth[r] < thinDepth }) {
			continue
		}
		for _, r := range rows {
			depth[r]++
		}
		c.columns = append(c.columns, column{prime: i, literals: int32(primes[i].literals())})
		c.rowsOf.items = append(c.rowsOf.items, rows...)
		c.rowsOf.endList()
	}
	c.colsOf = c.rowsOf.transpose(on.size)
	return c
}

func (c *chart) rowCount() int { return c.colsOf.count() }

// size is the work of one pass over the chart.
func (c *chart) size() int { return len(c.rowsOf.items) + len(c.columns) + c.rowCount() }

// pick returns the columns with the given indices.
func (c *chart) pick(cols []int32) []column {
	picked := make([]column, len(cols))
	for i, col := range cols {
		picked[i] = c.columns[col]
	}
	return picked
}

func indices(n int) []int32 {
	list := make([]int32, n)
	for i := range list {
		list[i] = int32(i)
	}
	return list
}
