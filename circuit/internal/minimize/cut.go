package minimize

// cut marks rows and columns to be left out of a chart.
type cut struct {
	from       *chart
	rows, cols []bool
	changed    bool
}

func (c *chart) newCut() *cut {
	return &cut{from: c, rows: make([]bool, c.rowCount()), cols: make([]bool, len(c.columns))}
}

func (k *cut) dropRow(row int) { k.rows[row], k.changed = true, true }

func (k *cut) dropColumn(col int) { k.cols[col], k.changed = true, true }

// choose drops a column together with the rows that it covers.
func (k *cut) choose(col int) column {
	k.dropColumn(col)
	for _, row := range k.from.rowsOf.at(col) {
		k.rows[row] = true
	}
	return k.from.columns[col]
}

// rest returns what is left of the chart.
func (k *cut) rest(work *budget) *chart {
	if !k.changed {
		return k.from
	}
	work.spend(k.from.size())
	return k.from.subchart(unmarked(k.rows), func(col int) bool { return !k.cols[col] }, work)
}

func unmarked(marks []bool) []int32 {
	list := make([]int32, 0, len(marks))
	for i, marked := range marks {
		if !marked {
			list = append(list, int32(i))
		}
	}
	return list
}

// subchart returns the given rows with the wanted columns that cover any.
func (c *chart) subchart(rows []int32, wanted func(col int) bool, work *budget) *chart {
	// place is 0 for a column that is left out, else its new index plus one.
	place := make([]int32, len(c.columns))
	entries := 0
	for _, row := range rows {
		for _, col := range c.colsOf.at(int(row)) {
			place[col] = 1
		}
		entries += c.colsOf.length(int(row))
	}
	sub := &chart{
		columns: make([]column, 0, min(entries, len(c.columns))),
		colsOf:  newLists(len(rows), entries),
	}
	for col := range place {
		if place[col] != 0 && wanted(col) {
			sub.columns = append(sub.columns, c.columns[col])
			place[col] = int32(len(sub.columns))
		} else {
			place[col] = 0
		}
	}
	for _, row := range rows {
		for _, col := range c.colsOf.at(int(row)) {
			if place[col] != 0 {
				sub.colsOf.items = append(sub.colsOf.items, place[col]-1)
			}
		}
		sub.colsOf.endList()
	}
	sub.rowsOf = sub.colsOf.transpose(len(sub.columns))
	if c.prices != nil {
		sub.prices = make([]int64, len(rows))
		for i, row := range rows {
			sub.prices[i] = c.prices[row]
		}
	}
	const allocation = 300
	work.spend(allocation + len(place) + 4*sub.size())
	return sub
}
