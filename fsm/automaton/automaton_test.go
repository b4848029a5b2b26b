package automaton

import (
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"
)

// randomTable has few kinds of arc, so that some of its states are equivalent.
func randomTable(random *rand.Rand) *Table {
	table := &Table{Inputs: make([]string, random.IntN(3)), Outputs: []string{"z"}}
	states, open := 1+random.IntN(6), random.IntN(2) == 0
	for range states {
		state := NewState("", len(table.Inputs))
		for input := range state.Arcs {
			if !open || random.IntN(8) > 0 {
				state.Arcs[input].Next = random.IntN(states)
			}
			if !open || random.IntN(8) > 0 {
				state.Arcs[input].Output = Bits{}.With(0, random.IntN(6) == 0)
			}
		}
		table.States = append(table.States, state)
	}
	return table
}

// alike tries every run up to a length from two states.
func alike(table *Table, a, b, length int) bool {
	if a == b || a == Open || b == Open || length == 0 {
		return a == b || a != Open && b != Open
	}
	for input, ours := range table.States[a].Arcs {
		theirs := table.States[b].Arcs[input]
		if ours.Output != theirs.Output || !alike(table, ours.Next, theirs.Next, length-1) {
			return false
		}
	}
	return true
}

func TestClassesEqualBruteForce(t *testing.T) {
	merged := 0
	for seed := range uint64(2000) {
		table := randomTable(rand.New(rand.NewPCG(seed, 1)))
		classes, count := table.Classes(), 0
		for a, class := range classes {
			if class > count {
				t.Fatalf("seed %d: %v is not numbered in order", seed, classes)
			}
			count = max(count, class+1)
			for b := range a {
				// States that differ at all do so within as many clocks as there are states.
				if want := alike(table, a, b, len(classes)); want != (class == classes[b]) {
					t.Fatalf("seed %d: classes %v, but %d and %d are alike: %v", seed, classes, a, b, want)
				}
			}
		}
		if 1 < count && count < len(classes) {
			merged++
		}
	}
	if merged < 50 {
		t.Errorf("only %d tables had some states to merge and some to keep", merged)
	}
}

// ring is a counter with no inputs, whose output is 1 once in each period.
func ring(states, period int) *Table {
	table := &Table{Outputs: []string{"z"}}
	for state := range states {
		arc := Arc{Next: (state + 1) % states, Output: Bits{}.With(0, state%period == 0)}
		table.States = append(table.States, State{Arcs: []Arc{arc}})
	}
	return table
}

func TestALongCounterIsSortedInNearLinearWork(t *testing.T) {
	const period = 80
	usual, large := ring(16, 8), ring(160, period)
	for state, class := range large.Classes() {
		if class != state%period {
			t.Fatalf("state %d is in class %d", state, class)
		}
	}
	allocations := func(table *Table) float64 { return testing.AllocsPerRun(5, func() { table.Classes() }) }
	if few, many := allocations(usual), allocations(large); many > 15*few {
		t.Errorf("ten times the states take %v allocations in place of %v", many, few)
	}
}

func TestMooreLooksPastOpenOutputs(t *testing.T) {
	zero, one := Bits{}.With(0, false), Bits{}.With(0, true)
	for _, c := range []struct {
		first, second, output Bits
		moore                 bool
	}{
		{one, one, one, true},
		{Bits{}, one, one, true},
		{zero, Bits{}.With(1, true), Bits{Value: 2, Care: 3}, true},
		{zero, one, Bits{}, false},
	} {
		table := Table{States: []State{{Arcs: []Arc{{Output: c.first}, {Output: c.second}}}}}
		if output, _ := table.States[0].Output(); output != c.output || table.Moore() != c.moore {
			t.Errorf("%+v: the output is %v, and Moore is %v", c, output, table.Moore())
		}
	}
}

func TestCodesAreDistinctAndNoWiderThanNeeded(t *testing.T) {
	for states, width := range map[int]int{1: 1, 2: 1, 3: 2, 4: 2, 5: 3, 64: 6, 65: 7} {
		gray := GrayCodes(states)
		for _, codes := range []Codes{BinaryCodes(states), gray} {
			for state, code := range codes.Of {
				if found, used := codes.State(code); !used || found != state || len(codes.Digits(code)) != width {
					t.Errorf("of %d states, %d has the code %s", states, state, codes.Digits(code))
				}
			}
			if _, used := codes.State(slices.Max(codes.Of) + 1); used || codes.Width != width || len(codes.Of) != states {
				t.Errorf("%d states have the codes %v", states, codes)
			}
		}
		for state := 1; state < states; state++ {
			if bits.OnesCount32(uint32(gray.Of[state]^gray.Of[state-1])) != 1 {
				t.Errorf("Gray codes %d and %d are not neighbours", state-1, state)
			}
		}
	}
}
