package minimize

import "slices"

// none stands for no column.
const none int32 = -1

// walk is a local search that swaps columns in and out of a selection one
// smaller than the best cover. Rows that stay uncovered gain weight, which
// pushes the walk out of local minima.
type walk struct {
	*chart
	work *budget
	best []column // the best complete cover so far

	selected, uncovered indexSet
	weight              []int64 // by row
	times               []int32 // by row: how many selected columns cover it
	owner               []int32 // by row: the XOR of those columns
	// stake is the weight that a column alone covers, or would cover if selected.
	stake []int64
	moved []int // by column: the step of its last move
	step  int
}

// newWalk starts from a greedy cover, which it builds whatever the budget.
func newWalk(c *chart, work *budget) *walk {
	rows, cols := c.rowCount(), len(c.columns)
	w := &walk{
		chart: c, work: work,
		selected: newIndexSet(cols), uncovered: newIndexSet(rows),
		weight: make([]int64, rows), times: make([]int32, rows), owner: make([]int32, rows),
		stake: make([]int64, cols), moved: make([]int, cols),
	}
	for row := range rows {
		w.uncovered.add(int32(row))
	}
	w.raiseWeights()
	for _, row := range c.colsOf.byLength() {
		if w.times[row] == 0 {
			w.add(w.bestToAdd(row, none))
		}
	}
	w.shrink()
	return w
}

// run walks on for at most the given steps and returns the best cover so far.
func (w *walk) run(steps int, work *budget) []column {
	w.work = work
	added := none
	for ; steps > 0 && len(w.best) > 1 && !w.work.exhausted(); steps-- {
		w.step++
		if len(w.uncovered.members) == 0 {
			w.remove(w.bestToRemove(none))
		}
		removed := w.bestToRemove(added)
		w.remove(removed)
		open := w.uncovered.members
		added = w.bestToAdd(open[scramble(w.step)%uint32(len(open))], removed)
		w.add(added)
		w.raiseWeights()
		if len(w.uncovered.members) == 0 {
			w.shrink()
		}
	}
	return w.best
}

// shrink removes the columns that a complete selection does not need, trades
// the others for shorter ones where it can, and records the cover.
func (w *walk) shrink() {
	for _, col := range slices.Clone(w.selected.members) {
		w.remove(col)
		if len(w.uncovered.members) > 0 {
			w.add(w.bestToAdd(w.uncovered.members[0], none))
		}
	}
	for _, col := range slices.Clone(w.selected.members) {
		if w.stake[col] == 0 {
			w.remove(col)
		}
	}
	w.best = w.pick(w.selected.members)
}

// bestToAdd returns the row's column with the highest stake, then the fewest
// literals, then the longest rest. It avoids one column if there is another.
func (w *walk) bestToAdd(row, avoid int32) int32 {
	cols := w.colsOf.at(int(row))
	w.work.spend(2 * len(cols))
	best := avoid
	for _, col := range cols {
		if col != avoid && (best == avoid || w.addsMore(col, best)) {
			best = col
		}
	}
	return best
}

func (w *walk) addsMore(a, b int32) bool {
	if w.stake[a] != w.stake[b] {
		return w.stake[a] > w.stake[b]
	}
	if w.columns[a].literals != w.columns[b].literals {
		return w.columns[a].literals < w.columns[b].literals
	}
	return w.moved[a] < w.moved[b]
}

// bestToRemove returns the selected column with the lowest stake, then the
// longest rest. It avoids one column if there is another.
func (w *walk) bestToRemove(avoid int32) int32 {
	w.work.spend(len(w.selected.members))
	best, least := avoid, int64(0)
	for _, col := range w.selected.members {
		stake := w.stake[col]
		if col != avoid && (best == avoid || stake < least || stake == least && w.moved[col] < w.moved[best]) {
			best, least = col, stake
		}
	}
	return best
}

func (w *walk) add(col int32) {
	w.selected.add(col)
	w.moved[col] = w.step
	stake, rows := w.stake[col], w.rowsOf.at(int(col))
	w.work.spend(4 * len(rows))
	for _, row := range rows {
		switch w.times[row] {
		case 0:
			w.uncovered.remove(row)
			w.shiftStakes(row, -w.weight[row])
		case 1:
			w.stake[w.owner[row]] -= w.weight[row]
		}
		w.times[row]++
		w.owner[row] ^= col
	}
	w.stake[col] = stake
}

func (w *walk) remove(col int32) {
	w.selected.remove(col)
	w.moved[col] = w.step
	stake, rows := w.stake[col], w.rowsOf.at(int(col))
	w.work.spend(4 * len(rows))
	for _, row := range rows {
		w.times[row]--
		w.owner[row] ^= col
		switch w.times[row] {
		case 0:
			w.uncovered.add(row)
			w.shiftStakes(row, w.weight[row])
		case 1:
			w.stake[w.owner[row]] += w.weight[row]
		}
	}
	w.stake[col] = stake
}

func (w *walk) raiseWeights() {
	for _, row := range w.uncovered.members {
		w.weight[row]++
		w.shiftStakes(row, 1)
	}
}

func (w *walk) shiftStakes(row int32, by int64) {
	cols := w.colsOf.at(int(row))
	w.work.spend(4 + len(cols))
	for _, col := range cols {
		w.stake[col] += by
	}
}

// scramble stands in for a random number: a hash of the step.
func scramble(step int) uint32 {
	x := uint64(step) * 0x9E3779B97F4A7C15
	return uint32((x ^ x>>29) * 0x9E3779B97F4A7C15 >> 32)
}
