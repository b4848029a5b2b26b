// Package reduce finds the fewest states that do a table's job, by the method of Paull and Unger: the implication
// table gives the compatible pairs, those give classes, and a smallest closed cover of classes is the new table.
// Where the table leaves nothing open, compatible states are equivalent, and their classes are that cover.
package reduce

import (
	"math/bits"
	"slices"

	"tris/fsm/automaton"
)

// Pair is two states, the lower number first: a cell of the implication table.
type Pair struct{ A, B int }

func PairOf(a, b int) Pair { return Pair{min(a, b), max(a, b)} }

// Reduction is the implication table. Its first pass looks at the outputs, and each other at the crosses of those before it.
type Reduction struct {
	Table *automaton.Table
	// States are those to be covered, and Dropped the others.
	States, Dropped []int
	// Open is set if one of the States leaves a next state or an output unspecified.
	Open bool
	// Uneven is set if they do not all leave the same ones so. Otherwise compatible states are equivalent.
	Uneven bool

	crossedIn [][]int32 // by both states, either way round
	crossed   []int     // how many pairs, by pass
}

// Scope says which of a table's states must be covered.
type Scope uint8

const (
	AllStates Scope = iota
	FromTheStart
)

// New makes passes until one crosses nothing out, or nothing is left to cross out.
func New(table *automaton.Table, scope Scope) *Reduction {
	r := &Reduction{Table: table, crossed: []int{0}}
	for state, reached := range table.Reachable() {
		r.crossedIn = append(r.crossedIn, make([]int32, len(table.States)))
		if !reached && scope == FromTheStart {
			r.Dropped = append(r.Dropped, state)
			continue
		}
		r.States = append(r.States, state)
		r.Open = r.Open || slices.ContainsFunc(table.States[state].Arcs, func(arc automaton.Arc) bool {
			return arc.Next == automaton.Open || bits.OnesCount64(arc.Output.Care) < len(table.Outputs)
		})
	}
	r.Uneven = slices.ContainsFunc(r.States, func(state int) bool { return !table.OpenAlike(state, r.States[0]) })
	sources := r.sources()
	for fresh := r.crossByOutputs(); ; fresh = r.crossLeadingTo(fresh, sources) {
		r.crossed = append(r.crossed, len(fresh))
		if len(fresh) == 0 || r.PairsLeft(r.Passes()) == 0 {
			return r
		}
	}
}

// sources lists, by input and then by state, the states that go there.
func (r *Reduction) sources() [][][]int {
	sources := make([][][]int, 1<<len(r.Table.Inputs))
	for input := range sources {
		sources[input] = make([][]int, len(r.Table.States))
		for _, state := range r.States {
			if next := r.next(state, input); next != automaton.Open {
				sources[input][next] = append(sources[input][next], state)
			}
		}
	}
	return sources
}

func (r *Reduction) next(state, input int) int { return r.Table.States[state].Arcs[input].Next }

// cross adds a pair to the pass that is being made, unless it has a cross already.
func (r *Reduction) cross(fresh []Pair, a, b int) []Pair {
	if r.crossedIn[a][b] != 0 {
		return fresh
	}
	pass := int32(len(r.crossed))
	r.crossedIn[a][b], r.crossedIn[b][a] = pass, pass
	return append(fresh, PairOf(a, b))
}

func (r *Reduction) crossByOutputs() (fresh []Pair) {
	for i, b := range r.States {
		for _, a := range r.States[:i] {
			if r.clash(Pair{a, b}).Kind != NoCross {
				fresh = r.cross(fresh, a, b)
			}
		}
	}
	return fresh
}

func (r *Reduction) crossLeadingTo(last []Pair, sources [][][]int) (fresh []Pair) {
	for _, to := range sources {
		for _, pair := range last {
			for _, a := range to[pair.A] {
				for _, b := range to[pair.B] {
					fresh = r.cross(fresh, a, b)
				}
			}
		}
	}
	return fresh
}

func (r *Reduction) Passes() int { return len(r.crossed) - 1 }

// Has reports whether a pair is a cell of the implication table.
func (r *Reduction) Has(pair Pair) bool {
	return pair.A < pair.B && slices.Contains(r.States, pair.A) && slices.Contains(r.States, pair.B)
}

// CrossedIn returns the pass that crosses a pair out, or 0 if its states are compatible.
func (r *Reduction) CrossedIn(pair Pair) int { return int(r.crossedIn[pair.A][pair.B]) }

func (r *Reduction) compatible(a, b int) bool { return r.crossedIn[a][b] == 0 }

// PairsLeft counts the pairs that so many passes have not crossed out.
func (r *Reduction) PairsLeft(pass int) int {
	pairs := len(r.States) * (len(r.States) - 1) / 2
	for _, crossed := range r.crossed[:pass+1] {
		pairs -= crossed
	}
	return pairs
}

// Partition lists the groups of states that so many passes have not told apart, in a table that is not Uneven.
func (r *Reduction) Partition(pass int) (partition []Class) {
	for _, state := range r.States {
		group := slices.IndexFunc(partition, func(group Class) bool {
			crossed := r.CrossedIn(Pair{group[0], state})
			return crossed == 0 || crossed > pass
		})
		if group < 0 {
			partition = append(partition, Class{state})
		} else {
			partition[group] = append(partition[group], state)
		}
	}
	return partition
}
