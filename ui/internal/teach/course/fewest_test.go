package course

import (
	"tris/fsm/reduce"
	"tris/ui/internal/teach/lesson/lessontest"
	"tris/ui/internal/teach/task"
)

// What the lesson on the fewest states claims.

// The states of its machines.
const (
	stateA = iota
	stateB
	stateC
	stateD
	stateE
)

func (v *visit) reduction() *reduce.Reduction { return task.Crossing{}.Reduction(v.stop.Screen) }

// pickedCross says why the pair that the stop marks is crossed out, which must be in a pass on show.
func (v *visit) pickedCross(a, b int) reduce.Cross {
	v.Helper()
	step, r := v.stop.Steps.Fewest, v.reduction()
	v.equal(step.Picked, reduce.PairOf(a, b))
	v.equal(r.CrossedIn(step.Picked) <= step.Pass, true)
	return r.Cross(step.Picked)
}

// crosses clicks the pairs that one state makes with some others.
func (v *visit) crosses(state int, others ...int) {
	for _, other := range others {
		v.do(lessontest.Cross(min(state, other), max(state, other)))
	}
}

var fewestChecks = map[string]func(*visit){
	"Equivalent states": func(v *visit) {
		v.equal([]string{v.row("A"), v.row("C")}, "[AB CB]")
		v.equal(v.reduction().Cross(reduce.PairOf(stateA, stateC)).Kind, reduce.NoCross)
	},
	"Cross out by outputs": func(v *visit) {
		v.equal(v.pickedCross(stateA, stateD).Kind, reduce.OutputsDiffer)
		v.quotes(v.reduction().PairsLeft(0) - v.reduction().PairsLeft(v.stop.Steps.Fewest.Pass))
	},
	"Crosses spread": func(v *visit) {
		v.equal(v.pickedCross(stateA, stateB), reduce.Cross{Kind: reduce.LeadsToCrossed, Input: 1, To: reduce.PairOf(stateB, stateD)})
	},
	"Merge what is left": func(v *visit) {
		r := v.reduction()
		v.equal(r.Partition(r.Passes()), "[[0 2] [1] [3]]")
		v.quotes(len(r.States), len(v.c().Table.States))
	},
	"Find the equivalent pairs": func(v *visit) {
		v.crosses(stateE, stateA, stateB, stateC, stateD)
		v.isRefused()
		v.crosses(stateA, stateC, stateD)
		v.crosses(stateB, stateC, stateD)
		v.isAccepted()
	},
	"Open entries": func(v *visit) {
		v.equal(v.row("A"), "B-")
		for state, z := range []string{"{0 1}", "{0 0}", "{1 1}"} { // each output's value, and whether it is given
			v.equal(v.c().Table.States[state].Arcs[0].Output, z)
		}
	},
	"Compatible states": func(v *visit) {
		v.equal(v.pickedCross(stateA, stateC), reduce.Cross{Kind: reduce.OutputsDiffer})
		v.equal([]any{v.reduction().Open, v.reduction().PairsLeft(v.reduction().Passes())}, "[true 2]")
	},
	"Find the compatible pairs": func(v *visit) {
		v.crosses(stateA, stateC)
		v.crosses(stateB, stateD)
		v.isRefused()
		v.crosses(stateA, stateB)
		v.isAccepted()
	},
	"Classes that cover": func(v *visit) {
		maximal, _ := v.reduction().Maximal(3)
		v.equal(maximal, "[[0 1] [1 2]]")
	},
	"One class needs another": func(v *visit) {
		r, first := v.reduction(), reduce.Class{stateA, stateB}
		v.equal(first.After(r.Table, 0), reduce.Class{stateB, stateC})
		v.equal(r.Flaw([]reduce.Class{first, {stateC}}).Kind, reduce.NotClosed)
	},
	"A closed cover": func(v *visit) {
		r, cover := v.reduction(), []reduce.Class{{stateA, stateB}, {stateB, stateC}}
		v.equal([]reduce.Class{cover[1].After(r.Table, 1), cover[0].After(r.Table, 0)}, cover)
		v.equal(r.Flaw(cover).Kind, reduce.NoFlaw)
		v.quotes(len(v.c().Table.States))
	},
	"Choose a closed cover": func(v *visit) {
		v.quotes(len(v.reduction().States))
		open := []reduce.Class{{stateA, stateB}, {stateC, stateD}}
		v.equal(v.reduction().Flaw(open).Kind, reduce.NotClosed)
		lessontest.Choosing(open...)(v.l)
		v.isRefused()
		lessontest.Choosing(reduce.Class{stateA, stateD}, reduce.Class{stateB, stateC})(v.l)
		v.isAccepted()
	},
	"Fewest states in short": func(v *visit) { v.quotes(len(v.reduction().States), len(v.c().Table.States)) },
}
