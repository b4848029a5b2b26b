package worked

import (
	"slices"

	"tris/fsm/automaton"
	"tris/ui/internal/machine/equations"
)

// Correction says whether a circuit leaves its unused codes, which are those that its start cannot reach.
type Correction uint8

const (
	NoneUnused Correction = iota
	Always                // whatever the inputs
	Sometimes             // each code has inputs that bring it back, but one can stay away for ever
	ByLuck                // a code comes back only through S = R = 1
	Never                 // nothing brings a code back
)

// Recovery answers "is it self-starting?".
type Recovery struct {
	Correction
	Unused int
	Clocks int   // for Always, the most that coming back takes
	Stray  []int // for the worse verdicts, the codes that show it
	Paths  []Path
}

// Path is a run of unused codes, each of which can only go to the next. Every unused code is on one path.
type Path struct {
	Codes []int
	Ends  []int // where the last may go, with automaton.Open for S = R = 1
}

// pathsOf begins with the codes that no unused one leads to, so that runs are not cut short.
func pathsOf(states []automaton.State, used []bool) (paths []Path) {
	ends, entered, listed := make([][]int, len(states)), make([]bool, len(states)), slices.Clone(used)
	for code, state := range states {
		if used[code] {
			continue
		}
		for _, arc := range state.Arcs {
			ends[code] = append(ends[code], arc.Next)
		}
		slices.Sort(ends[code])
		if ends[code] = slices.Compact(ends[code]); len(ends[code]) == 1 && ends[code][0] != automaton.Open {
			entered[ends[code][0]] = true
		}
	}
	for _, inLoop := range []bool{false, true} {
		for code := range states {
			if listed[code] || entered[code] != inLoop {
				continue
			}
			path := Path{Ends: []int{code}}
			for len(path.Ends) == 1 && path.Ends[0] != automaton.Open && !listed[path.Ends[0]] {
				next := path.Ends[0]
				path.Codes, path.Ends, listed[next] = append(path.Codes, next), ends[next], true
			}
			paths = append(paths, path)
		}
	}
	return paths
}

// RecoveryOf takes S = R = 1 as able to send a flip-flop either way.
func RecoveryOf(w *equations.Written) Recovery {
	states := w.Table.States
	used, r := make([]bool, len(states)), Recovery{}
	allowed, possible := make([][]int, len(states)), make([][]int, len(states))
	unreachable := w.Table.Unreachable()
	for state := range states {
		if used[state] = !slices.Contains(unreachable, states[state].Name); !used[state] {
			allowed[state], possible[state] = successors(w, state)
			r.Unused++
		}
	}
	r.Paths = pathsOf(states, used)
	anyBack := func(next []int, back []bool) bool {
		return slices.ContainsFunc(next, func(s int) bool { return back[s] })
	}
	allBack := func(next []int, back []bool) bool {
		return !slices.ContainsFunc(next, func(s int) bool { return !back[s] })
	}
	for _, test := range []struct {
		failure Correction
		next    [][]int
		returns func([]int, []bool) bool
	}{{Never, possible, anyBack}, {ByLuck, allowed, anyBack}, {Sometimes, possible, allBack}} {
		if r.Stray, r.Clocks = spread(used, test.next, test.returns); r.Stray != nil {
			r.Correction = test.failure
			return r
		}
	}
	if r.Unused > 0 {
		r.Correction = Always
	}
	return r
}

// successors lists the states that follow one: without S = R = 1, and with it.
func successors(w *equations.Written, state int) (allowed, possible []int) {
	for input := range w.Table.States[state].Arcs {
		next, forbidden := w.Next(state, input)
		if possible = append(possible, int(next)); forbidden == 0 {
			allowed = append(allowed, int(next))
		}
		for flipped := forbidden; flipped != 0; flipped = (flipped - 1) & forbidden { // each subset of those bits
			possible = append(possible, int(next^flipped))
		}
	}
	return allowed, possible
}

// spread adds to the used states, a clock at a time, those that return to them. Stray has those that are left out.
func spread(used []bool, next [][]int, returns func(next []int, back []bool) bool) (stray []int, clocks int) {
	for back := used; ; clocks++ {
		more := slices.Clone(back)
		for state := range back {
			more[state] = back[state] || returns(next[state], back)
		}
		if slices.Equal(more, back) {
			for state, returned := range back {
				if !returned {
					stray = append(stray, state)
				}
			}
			return stray, clocks
		}
		back = more
	}
}
