package reduce

import (
	"context"
	"slices"

	"tris/fsm/automaton"
)

// fullBudget is the work of one call of Smallest, in looks at a state or a word of a set. It is
// counted and not timed, so that the result is the same on every system.
const fullBudget = 200_000_000

// Smallest is the best cover that a search has found.
type Smallest struct {
	Cover
	// Proven reports that no closed cover has fewer classes.
	Proven bool

	problem *problem
}

// problem is a reduction made ready for searches, with the work that they may still do.
type problem struct {
	*Reduction
	inputs []int // one for each different column of next states
	apart  []int // states of which no two are compatible, so that each needs a class
	left   int
}

// Smallest searches for a closed cover with the fewest classes. The only error is the context's.
func (r *Reduction) Smallest(ctx context.Context) (Smallest, error) {
	return r.smallestWithin(ctx, fullBudget)
}

func (r *Reduction) smallestWithin(ctx context.Context, budget int) (Smallest, error) {
	p := newProblem(r, budget)
	best, proven := p.folded(ctx), true
	for len(best) > len(p.apart) {
		fewer := p.solve(ctx, len(best)-1, nil)
		if fewer == nil {
			proven = p.left > 0
			break
		}
		best = fewer
	}
	// A Mealy table whose outputs happen to depend on the state alone stays so, if that costs no state.
	if r.Open && r.Table.Moore() && !p.cover(best).Table(r.Table).Moore() {
		moore := newProblem(New(r.Table.AsMoore(), r.scope()), budget/4)
		if classes := moore.solve(ctx, len(best), nil); classes != nil {
			p, best = moore, classes
		}
	}
	return Smallest{p.cover(best), proven, p}, ctx.Err()
}

func (r *Reduction) scope() Scope {
	if r.Dropped != nil {
		return FromTheStart
	}
	return AllStates
}

func newProblem(r *Reduction, budget int) *problem {
	p := &problem{Reduction: r, left: budget}
	seen := map[string]bool{}
	for input := range 1 << len(r.Table.Inputs) {
		var column []rune
		for _, state := range r.States {
			column = append(column, rune(r.next(state, input)+1))
		}
		if !seen[string(column)] {
			p.inputs, seen[string(column)] = append(p.inputs, input), true
		}
	}
	p.apart = p.mostApart()
	return p
}

// mostApart is greedy. It begins from each of the states with the fewest partners, and goes on in that order.
func (p *problem) mostApart() (most []int) {
	const beginnings = 64
	partners := make([]int, len(p.Table.States))
	for _, a := range p.States {
		for _, b := range p.States {
			if p.compatible(a, b) {
				partners[a]++
			}
		}
	}
	order := slices.SortedStableFunc(slices.Values(p.States), func(a, b int) int { return partners[a] - partners[b] })
	for _, first := range order[:min(len(order), beginnings)] {
		apart := []int{first}
		for _, state := range order {
			if !slices.ContainsFunc(apart, func(other int) bool { return p.compatible(state, other) }) {
				apart = append(apart, state)
			}
		}
		if len(apart) > len(most) {
			most = apart
		}
	}
	return most
}

func (p *problem) cover(classes []Class) Cover {
	cover, _ := NewCover(p.Table, slices.SortedFunc(slices.Values(classes), slices.Compare), First)
	return cover
}

// folded is a quick closed cover with no overlap. It joins each class to the first earlier one that it can.
func (p *problem) folded(ctx context.Context) []Class {
	classOf := make([]Class, len(p.Table.States))
	for _, state := range p.States {
		classOf[state] = Class{state}
	}
	until := p.left / 2
	for i, b := range p.States {
		for _, a := range p.States[:i] {
			if classOf[a][0] != a || classOf[b][0] != b || !p.compatible(a, b) || p.left < until || ctx.Err() != nil {
				continue
			}
			if trial := slices.Clone(classOf); p.join(trial, a, b) {
				classOf = trial
			}
		}
	}
	var classes []Class
	for _, state := range p.States {
		if classOf[state][0] == state {
			classes = append(classes, classOf[state])
		}
	}
	return classes
}

// join makes one class of two states', and of all that this implies. It reports whether they are all compatible.
func (p *problem) join(classOf []Class, a, b int) bool {
	p.left -= len(classOf)
	for queue := []Pair{{a, b}}; len(queue) > 0; queue = queue[1:] {
		one, other := classOf[queue[0].A], classOf[queue[0].B]
		if one[0] == other[0] {
			continue
		}
		p.left -= len(one)*len(other) + len(p.inputs)
		for _, a := range one {
			if slices.ContainsFunc(other, func(b int) bool { return !p.compatible(a, b) }) {
				return false
			}
		}
		for _, input := range p.inputs {
			if to := PairOf(p.anyNext(one, input), p.anyNext(other, input)); to.A != automaton.Open {
				queue = append(queue, to)
			}
		}
		joined := slices.Sorted(slices.Values(slices.Concat(one, other)))
		for _, state := range joined {
			classOf[state] = joined
		}
	}
	return true
}

func (p *problem) anyNext(class Class, input int) int {
	for _, state := range class {
		if next := p.next(state, input); next != automaton.Open {
			return next
		}
	}
	return automaton.Open
}
