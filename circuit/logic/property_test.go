package logic_test

import (
	"context"
	"math/rand/v2"
	"slices"
	"testing"

	"tris/circuit/logic"
	"tris/fsm/automaton"
)

// randomTable is Moore or Mealy, and may have open entries, no inputs, no outputs or one state.
func randomTable(random *rand.Rand, mostStates, mostInputs int) *automaton.Table {
	states, moore, openPercent := 1+random.IntN(mostStates), random.IntN(2) == 0, 25*random.IntN(3)
	table := &automaton.Table{
		Inputs:  []string{"a", "b", "c"}[:random.IntN(mostInputs+1)],
		Outputs: []string{"x", "y", "z"}[:random.IntN(4)],
		Start:   random.IntN(states),
	}
	specified := func() bool { return random.IntN(100) >= openPercent }
	for range states {
		state, output := automaton.NewState("", len(table.Inputs)), automaton.Bits{}
		for input := range state.Arcs {
			if input == 0 || !moore {
				output = automaton.Bits{}
				for n := range table.Outputs {
					if specified() {
						output = output.With(n, random.IntN(2) == 0)
					}
				}
			}
			if state.Arcs[input].Output = output; specified() {
				state.Arcs[input].Next = random.IntN(states)
			}
		}
		table.States = append(table.States, state)
	}
	return table
}

// build takes any codes, perhaps with a flip-flop to spare.
func build(t *testing.T, random *rand.Rand, table *automaton.Table) *logic.Circuit {
	codes := automaton.Codes{Width: automaton.BinaryCodes(len(table.States)).Width + random.IntN(2)}
	for _, code := range random.Perm(1 << codes.Width)[:len(table.States)] {
		codes.Of = append(codes.Of, automaton.Code(code))
	}
	order := []logic.Order{logic.StateFirst, logic.InputsFirst}[random.IntN(2)]
	equations := logic.Equations{Table: table, Codes: codes, Order: order, Form: logic.Forms[random.IntN(len(logic.Forms))]}
	if table.Restart == nil && random.IntN(4) == 0 {
		equations.Codes = automaton.OneHotCodes(len(table.States))
		return logic.Textbook(equations.ReadOff())
	}
	equations, err := equations.Solve(context.Background(), nil)
	if err != nil {
		t.Fatal(err)
	}
	return logic.Textbook(equations)
}

// clock plays one, and returns the nets just before its edge and at its end.
func clock(c *logic.Circuit, sim *logic.Simulator, stimulus logic.Stimulus) (before, after logic.Frame) {
	sim.Clock(stimulus, func(tick int, frame logic.Frame) {
		if tick == c.Schedule.Computed {
			before = slices.Clone(frame)
		}
	})
	return before, slices.Clone(sim.Frame())
}

func shows(c *logic.Circuit, frame logic.Frame, output automaton.Bits) bool {
	for n, net := range c.Outputs {
		if value, specified := output.Bit(n); specified && frame.Bit(net) != value {
			return false
		}
	}
	return true
}

// obeys checks one clock against an arc, and against the outputs of the state that it enters.
func obeys(c *logic.Circuit, sim *logic.Simulator, state, input int) bool {
	arc := c.Table.States[state].Arcs[input]
	before, after := clock(c, sim, logic.Stimulus(input))
	return c.Code(before) == c.Codes.Of[state] && shows(c, before, arc.Output) && (arc.Next == automaton.Open ||
		c.Code(after) == c.Codes.Of[arc.Next] && shows(c, after, c.Table.States[arc.Next].Arcs[input].Output))
}

func TestTheGatesEqualTheTable(t *testing.T) {
	seen := map[string]bool{}
	for seed := range uint64(400) {
		random := rand.New(rand.NewPCG(seed, 1))
		table := randomTable(random, 9, 3)
		c := build(t, random, table)
		sim, start := logic.NewSimulator(c), c.Codes.Of[table.Start]

		for state, clocks := table.Start, 0; state != automaton.Open && clocks < 30; clocks++ {
			input := random.IntN(1 << len(table.Inputs))
			if !obeys(c, sim, state, input) {
				t.Fatalf("seed %d: clock %d from power-on is wrong", seed, clocks+1)
			}
			state = table.States[state].Arcs[input].Next
		}
		for number, state := range table.States {
			for input, arc := range state.Arcs {
				if sim.Load(c.Codes.Of[number]); !obeys(c, sim, number, input) {
					t.Fatalf("seed %d: state %d with input %d is wrong", seed, number, input)
				}
				seen["an open entry"] = seen["an open entry"] || arc.Next == automaton.Open
			}
		}
		for code := range automaton.Code(1) << c.Codes.Width {
			sim.Load(code)
			if before, after := clock(c, sim, logic.ResetStimulus); c.Code(before) != code || c.Code(after) != start {
				t.Fatalf("seed %d: Reset takes %b to %b, not %b", seed, code, c.Code(after), start)
			}
		}
		for kind, is := range map[string]bool{
			"Moore": c.Moore, "Mealy": !c.Moore, "no inputs": len(table.Inputs) == 0,
			"no outputs": len(table.Outputs) == 0, "one state": len(table.States) == 1, "a start that is not 0": start != 0,
		} {
			seen[kind] = seen[kind] || is
		}
	}
	for kind, tried := range seen {
		if !tried {
			t.Errorf("no table had %s", kind)
		}
	}
}

func TestRestartHoldsFromEveryCode(t *testing.T) {
	for seed := range uint64(50) {
		random := rand.New(rand.NewPCG(seed, 2))
		table := randomTable(random, 9, 3)
		table.Restart = []int{random.IntN(1 << len(table.Inputs))}
		c := build(t, random, table)
		sim := logic.NewSimulator(c)
		for code := range automaton.Code(1) << c.Codes.Width {
			sim.Load(code)
			if _, after := clock(c, sim, logic.Stimulus(table.Restart[0])); c.Code(after) != c.Codes.Of[table.Start] {
				t.Fatalf("seed %d: %b goes to %b", seed, code, c.Code(after))
			}
		}
	}
}

// lampsOf plays a run on a new simulator, and lists all that its user could see.
func lampsOf(c *logic.Circuit, run []logic.Stimulus) string {
	sim := logic.NewSimulator(c)
	shown := c.Lamps
	if len(shown) == 0 {
		shown = c.S
	}
	lamps := sim.Frame().Bits(shown)
	for _, stimulus := range run {
		before, after := clock(c, sim, stimulus)
		lamps += before.Bits(shown) + after.Bits(shown)
	}
	return lamps
}

// firstDifference tries every run up to a length, the shortest first.
func firstDifference(a, b *logic.Circuit, longest int) (run []logic.Stimulus, found bool) {
	for queue := [][]logic.Stimulus{nil}; len(queue[0]) <= longest; queue = queue[1:] {
		if lampsOf(a, queue[0]) != lampsOf(b, queue[0]) {
			return queue[0], true
		}
		for _, stimulus := range a.Controls.Choices {
			queue = append(queue, append(slices.Clip(queue[0]), stimulus))
		}
	}
	return nil, false
}

func TestDistinguishIsShortest(t *testing.T) {
	const longest = 4
	lengths := map[int]bool{}
	for seed := range uint64(600) {
		random := rand.New(rand.NewPCG(seed, 3))
		sound := build(t, random, randomTable(random, 8, 2))
		net := logic.Net(random.IntN(len(sound.Gates)))
		faulty, err := sound.WithFaults([]logic.Fault{{Net: sound.Name(net), Value: random.IntN(2) == 0}})
		if err != nil {
			t.Fatal(err)
		}
		got, differ := logic.Distinguish(sound, faulty)
		switch want, found := firstDifference(sound, faulty, longest); {
		case found && (!differ || !slices.Equal(got, want)):
			t.Fatalf("seed %d: got %v, %v; want %v", seed, got, differ, want)
		case !found && differ && (len(got) <= longest || lampsOf(sound, got) == lampsOf(faulty, got)):
			t.Fatalf("seed %d: %v shows nothing", seed, got)
		case found:
			lengths[len(got)] = true
		}
	}
	if len(lengths) <= longest {
		t.Errorf("the runs had only the lengths %v", lengths)
	}
}
