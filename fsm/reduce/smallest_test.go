package reduce

import (
	"context"
	"errors"
	"math/bits"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"tris/fsm/automaton"
)

// sparse draws a table with one output, in which each next state and each output is open with some chance in a hundred.
func sparse(seed, states, inputs, open int) *automaton.Table {
	dice := rand.NewPCG(uint64(seed), 1)
	table := &automaton.Table{Inputs: make([]string, inputs), Outputs: []string{"z"}, Start: roll(dice, states)}
	for n := range states {
		state := automaton.NewState(strconv.Itoa(n), inputs)
		for input := range state.Arcs {
			if roll(dice, 100) >= open {
				state.Arcs[input].Next = roll(dice, states)
			}
			if roll(dice, 100) >= open {
				state.Arcs[input].Output = automaton.Bits{}.With(0, roll(dice, 2) == 1)
			}
		}
		table.States = append(table.States, state)
	}
	return table
}

// agreeing lists, as bit sets, every set of the states whose outputs agree. Closure sees to the rest of compatibility.
func agreeing(table *automaton.Table, states uint) (all []uint) {
	for class := states; class > 0; class = (class - 1) & states {
		agree := true
		for input := range table.States[0].Arcs {
			var ones, zeros uint64
			for n, state := range table.States {
				if output := state.Arcs[input].Output; class>>n&1 == 1 {
					ones, zeros = ones|output.Value, zeros|output.Care&^output.Value
				}
			}
			agree = agree && ones&zeros == 0
		}
		if agree {
			all = append(all, class)
		}
	}
	return all
}

// coversByBruteForce tries every class for the first set that the chosen ones fail to hold.
func coversByBruteForce(table *automaton.Table, all, chosen, wanted []uint, more int) bool {
	unmet := slices.IndexFunc(wanted, func(set uint) bool {
		return set != 0 && !slices.ContainsFunc(chosen, func(class uint) bool { return set&^class == 0 })
	})
	if unmet < 0 || more == 0 {
		return unmet < 0
	}
	return slices.ContainsFunc(all, func(class uint) bool {
		if wanted[unmet]&^class != 0 {
			return false
		}
		implied := make([]uint, len(table.States[0].Arcs))
		for rest := class; rest != 0; rest &= rest - 1 {
			for input, arc := range table.States[bits.TrailingZeros(rest)].Arcs {
				if arc.Next != automaton.Open {
					implied[input] |= 1 << arc.Next
				}
			}
		}
		return coversByBruteForce(table, all, append(slices.Clip(chosen), class), slices.Concat(wanted, implied), more-1)
	})
}

func fewestByBruteForce(r *Reduction) (fewest int) {
	var singles []uint
	var states uint
	for _, state := range r.States {
		singles, states = append(singles, 1<<state), states|1<<state
	}
	for all := agreeing(r.Table, states); !coversByBruteForce(r.Table, all, nil, singles, fewest); {
		fewest++
	}
	return fewest
}

func checkCover(t *testing.T, r *Reduction, c Cover, classes int) {
	t.Helper()
	if flaw := r.Flaw(c.Classes); len(c.Classes) != classes || flaw.Kind != NoFlaw || !c.Proves(r.Table, c.Table(r.Table)) {
		t.Fatalf("%+v is no closed cover of %d classes (%+v) for %+v", c, classes, flaw, r.Table)
	}
	if heirs := slices.Sorted(slices.Values(c.Heirs())); len(slices.Compact(heirs)) != classes {
		t.Fatalf("two of %v have one code", c.Classes)
	}
	choices := c.Choices(r.Table)
	again, closed := NewCover(r.Table, c.Classes, func([]int) (chosen int) {
		chosen, choices = choices[0], choices[1:]
		return chosen
	})
	if !closed || !again.Equal(c) {
		t.Fatalf("its choices make %+v of %+v", again, c)
	}
}

func TestTheSmallestCoverIsThatOfBruteForce(t *testing.T) {
	searched, overlapping := 0, 0
	for seed := range 1500 {
		r := New(sparse(seed, 1+seed%7, 1+seed%2, 10*(seed%6)), Scope(seed/42%2))
		smallest, err := r.Smallest(t.Context())
		if err != nil || !smallest.Proven {
			t.Fatalf("seed %d is not proven: %v", seed, err)
		}
		fewest := fewestByBruteForce(r)
		checkCover(t, r, smallest.Cover, fewest)
		dice := rand.NewPCG(1, 2)
		if other, found := smallest.Another(t.Context(), dice); found {
			checkCover(t, r, other.Sorted(), fewest)
		}
		for range 10 {
			if near, found := smallest.Nearby(smallest.Cover, dice); found {
				checkCover(t, r, near.Sorted(), fewest)
			}
		}
		if fewest > len(smallest.problem.apart) {
			searched++
		}
		if len(slices.Concat(smallest.Classes...)) > len(r.States) {
			overlapping++
		}
	}
	if searched < 10 || overlapping < 10 {
		t.Errorf("only %d tables needed a proof by search, and %d overlapping classes", searched, overlapping)
	}
}

func TestMaximalClassesAreThoseOfBruteForce(t *testing.T) {
	for seed := range 200 {
		r := New(sparse(seed, 1+seed%8, 1, 50), AllStates)
		var compatible, want []Class
		for members := 1; members < 1<<len(r.States); members++ {
			class := slices.DeleteFunc(slices.Clone(r.States), func(state int) bool { return members>>state&1 == 0 })
			if r.Flaw([]Class{class}).Kind != NotCompatible {
				compatible = append(compatible, class)
			}
		}
		for _, class := range compatible {
			if len(Holding(compatible, class)) == 1 {
				want = append(want, class)
			}
		}
		got, all := r.Maximal(len(want))
		slices.SortFunc(got, slices.Compare)
		if slices.SortFunc(want, slices.Compare); !all || !slices.EqualFunc(got, want, slices.Equal) {
			t.Fatalf("seed %d gives %v, not %v", seed, got, want)
		}
		if _, all := r.Maximal(len(want) - 1); all {
			t.Fatalf("seed %d claims to have all %d classes in fewer", seed, len(want))
		}
	}
}

func TestASearchThatStopsEarlyClaimsNoProof(t *testing.T) {
	r := New(sparse(3, 40, 2, 55), AllStates)
	first, _ := r.smallestWithin(t.Context(), 50_000)
	again, _ := r.smallestWithin(t.Context(), 50_000)
	checkCover(t, r, first.Cover, len(first.Classes))
	if first.Proven || len(first.Classes) == len(r.States) || !first.Equal(again.Cover) {
		t.Errorf("proven is %v with %v, and the next run has %v", first.Proven, first.Classes, again.Classes)
	}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := r.Smallest(cancelled); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled search gives %v", err)
	}
}

func TestAMooreMachineStaysMoore(t *testing.T) {
	for seed := range 300 {
		table := sparse(seed, 6, 2, 40)
		for _, state := range table.States {
			for input := range state.Arcs {
				state.Arcs[input].Output = state.Arcs[0].Output
			}
		}
		if smallest, _ := New(table, AllStates).Smallest(t.Context()); !smallest.Table(table).Moore() {
			t.Fatalf("seed %d becomes a Mealy machine", seed)
		}
	}
}

func TestTheProofFindsAWrongArcOrOutput(t *testing.T) {
	table := sparse(1, 5, 1, 0)
	smallest, _ := New(table, AllStates).Smallest(t.Context())
	for name, spoil := range map[string]func(*automaton.Arc){
		"another output": func(arc *automaton.Arc) { arc.Output.Value ^= 1 },
		"an open output": func(arc *automaton.Arc) { arc.Output = automaton.Bits{} },
		"another arc":    func(arc *automaton.Arc) { arc.Next = (arc.Next + 1) % len(smallest.Classes) },
		"an open arc":    func(arc *automaton.Arc) { arc.Next = automaton.Open },
	} {
		merged := smallest.Table(table)
		if spoil(&merged.States[1].Arcs[0]); smallest.Proves(table, merged) {
			t.Errorf("%s passes", name)
		}
	}
}

func BenchmarkSmallest(b *testing.B) {
	for _, states := range []int{20, 40, 100, 1000} {
		b.Run(strconv.Itoa(states), func(b *testing.B) {
			table := sparse(1, states, 2, 50)
			for b.Loop() {
				_, _ = New(table, AllStates).Smallest(b.Context())
			}
		})
	}
}
