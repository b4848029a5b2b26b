package reduce

import "slices"

// Apart lists some states of which no two are compatible. No cover has fewer classes.
func (r *Reduction) Apart() []int {
	return slices.Sorted(slices.Values(newProblem(r, fullBudget/100).apart))
}

// mostApart looks for as many states as it can of which no two are compatible, with a tenth of the work.
func (p *problem) mostApart() (most []int) {
	until := p.left - p.left/10
	var grow func(apart, others []int)
	grow = func(apart, others []int) {
		if len(apart) > len(most) {
			most = slices.Clone(apart)
		}
		// A class gives at most one state, so those not yet tried bound what can still be added.
		for classes := p.firstFit(others); len(apart)+len(classes) > len(most) && p.left > until; classes = classes[:len(classes)-1] {
			earlier := slices.Concat(classes[:len(classes)-1]...)
			for _, state := range classes[len(classes)-1] {
				if len(apart)+len(classes) > len(most) && p.left > until {
					grow(append(apart, state), slices.DeleteFunc(slices.Clone(earlier), func(other int) bool { return p.compatible(state, other) }))
				}
			}
		}
	}
	order := p.byClashes()
	for _, state := range order {
		if !slices.ContainsFunc(most, func(other int) bool { return p.compatible(state, other) }) {
			most = append(most, state)
		}
	}
	grow(nil, order)
	return most
}

// firstFit puts each state in the first class with all of whose states it is compatible.
func (p *problem) firstFit(states []int) (classes [][]int) {
	for _, state := range states {
		p.left -= 8 + 2*len(classes)
		class := slices.IndexFunc(classes, func(class []int) bool {
			return !slices.ContainsFunc(class, func(other int) bool { return !p.compatible(state, other) })
		})
		if class < 0 {
			classes = append(classes, []int{state})
		} else {
			classes[class] = append(classes[class], state)
		}
	}
	return classes
}
