package minimize

import (
	"math"
	"slices"
)

// A lower bound comes from giving each row a price (Lagrangian relaxation). A
// column's slack is its cost less the prices of its rows. Whatever the prices,
// no cover costs less than their sum plus all the negative slacks.

// unit is a cost of 1 in the fixed-point numbers used for prices. Floats would
// round differently on processors that fuse a multiplication with an addition.
const unit = 1 << 14

// bound is a lower bound on the cost of a cover, with the slacks behind it.
type bound struct {
	value int64
	slack []int64
}

// leastCost rounds a fixed-point bound up to a whole cost.
func leastCost(value int64) int64 { return (value + unit - 1) / unit }

// quickBound gives each row in turn, those with few columns first, the highest
// price that leaves no slack negative.
func (c *chart) quickBound(goal objective, work *budget) (b bound, prices []int64) {
	work.spend(4 * c.size())
	b.slack = make([]int64, len(c.columns))
	for i, col := range c.columns {
		b.slack[i] = goal.cost(col) * unit
	}
	prices = make([]int64, c.rowCount())
	for _, row := range c.colsOf.byLength() {
		price := int64(math.MaxInt64)
		for _, col := range c.colsOf.at(int(row)) {
			price = min(price, b.slack[col])
		}
		for _, col := range c.colsOf.at(int(row)) {
			b.slack[col] -= price
		}
		prices[row] = price
		b.value += price
	}
	return b, prices
}

const (
	// firstRounds and laterRounds limit the steps from new and inherited prices.
	firstRounds = 150
	laterRounds = 60
	// patience is how many steps may bring no gain before their length is halved.
	patience = 12
)

// lowerBound moves the prices by subgradient steps, trying to show that no
// cover costs less than limit. It leaves the best prices in the chart.
func (c *chart) lowerBound(goal objective, limit int64, work *budget) bound {
	best, quickPrices := c.quickBound(goal, work)
	rounds := laterRounds
	if c.prices == nil {
		c.prices, rounds = quickPrices, firstRounds
	}
	prices := slices.Clone(c.prices)
	trial := bound{slack: make([]int64, len(c.columns))}
	shortfall := make([]int64, c.rowCount())
	record, stalled, halvings := int64(math.MinInt64), 0, 0
	for ; rounds > 0 && leastCost(best.value) < limit && !work.exhausted(); rounds-- {
		work.spend(c.size())
		c.evaluate(goal, prices, &trial, shortfall)
		if trial.value > best.value {
			best.value = trial.value
			copy(best.slack, trial.slack)
		}
		stalled++
		if trial.value > record {
			record, stalled = trial.value, 0
			copy(c.prices, prices)
		} else if stalled == patience {
			stalled = 0
			halvings++
		}
		if !stepPrices(prices, shortfall, (limit*unit-trial.value)>>halvings) {
			break
		}
	}
	return best
}

// evaluate computes the bound for the prices. A row's shortfall is 1 less the
// number of its columns with negative slack: the direction its price should go.
func (c *chart) evaluate(goal objective, prices []int64, b *bound, shortfall []int64) {
	b.value = 0
	for row, price := range prices {
		b.value += price
		shortfall[row] = 1
	}
	for i, col := range c.columns {
		rows, slack := c.rowsOf.at(i), goal.cost(col)*unit
		for _, row := range rows {
			slack -= prices[row]
		}
		b.slack[i] = slack
		if slack < 0 {
			b.value += slack
			for _, row := range rows {
				shortfall[row]--
			}
		}
	}
}

// stepPrices moves the prices as far as should raise the bound by gain, and
// reports whether they moved.
func stepPrices(prices, shortfall []int64, gain int64) bool {
	var norm int64
	for row, s := range shortfall {
		if s > 0 || prices[row] > 0 {
			norm += s * s
		}
	}
	if norm == 0 || gain < norm {
		return false
	}
	step := gain / norm
	for row, s := range shortfall {
		prices[row] = max(prices[row]+step*s, 0)
	}
	return true
}
