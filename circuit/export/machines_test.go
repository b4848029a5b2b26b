package export

import (
	"bytes"
	"context"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"

	"tris/circuit/export/note"
	"tris/circuit/logic"
	"tris/fsm/automaton"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// onlyValues words a note as its values alone.
func onlyValues(_ note.Note, values ...string) string { return strings.Join(values, " ") }

func exported(format string, c *logic.Circuit, stimuli ...logic.Stimulus) string {
	var out bytes.Buffer
	if err := Write(&out, format, c, stimuli, onlyValues); err != nil {
		panic(err)
	}
	return out.String()
}

func build(table *automaton.Table) *logic.Circuit {
	codes := automaton.BinaryCodes(len(table.States))
	return logic.Textbook(must(logic.Minimise(context.Background(), table, codes, logic.StateFirst)))
}

func stuck(c *logic.Circuit, net string, value bool) *logic.Circuit {
	return must(c.WithFaults([]logic.Fault{{Net: net, Value: value}}))
}

// detector is the Mealy machine that finds 101. It starts in C, whose code is not 0.
func detector() *automaton.Table {
	low, high := automaton.Bits{Care: 1}, automaton.Bits{Value: 1, Care: 1}
	return &automaton.Table{Inputs: []string{"x"}, Outputs: []string{"z"}, Start: 2, States: []automaton.State{
		{Name: "A", Arcs: []automaton.Arc{{Next: 2, Output: low}, {Next: 1, Output: high}}},
		{Name: "B", Arcs: []automaton.Arc{{Next: 0, Output: low}, {Next: 1, Output: low}}},
		{Name: "C", Arcs: []automaton.Arc{{Next: 2, Output: low}, {Next: 1, Output: low}}},
	}}
}

// shape describes a random table.
type shape struct {
	states, inputs, outputs int
	mealy                   bool
	openPercent             int // of the next states and of the outputs
}

func numbered(prefix string, count int) (list []string) {
	for n := range count {
		list = append(list, fmt.Sprint(prefix, n))
	}
	return list
}

// random returns a table whose input 0 goes round all the states, unless it is left open.
func (s shape) random(seed uint64) *automaton.Table {
	r := rand.New(rand.NewPCG(seed, 0))
	outputs := func() (bits automaton.Bits) {
		for n := range s.outputs {
			if r.IntN(100) >= s.openPercent {
				bits = bits.With(n, r.IntN(2) == 1)
			}
		}
		return bits
	}
	table := &automaton.Table{Inputs: numbered("x", s.inputs), Outputs: numbered("z", s.outputs), Start: r.IntN(s.states)}
	for number, name := range numbered("Q", s.states) {
		state, output := automaton.NewState(name, s.inputs), outputs()
		for input := range state.Arcs {
			if s.mealy {
				output = outputs()
			}
			arc := automaton.Arc{Next: r.IntN(s.states), Output: output}
			if input == 0 {
				arc.Next = (number + 1) % s.states
			}
			if r.IntN(100) < s.openPercent {
				arc.Next = automaton.Open
			}
			state.Arcs[input] = arc
		}
		table.States = append(table.States, state)
	}
	return table
}

// awkwardNames are forbidden somewhere, or clash with each other or with a file's own names.
var awkwardNames = []string{
	"=1+1", "<b>", "module", "città", "s", "clk", "a", "A", "a__b", "*/", "two\nlines", "", "rst", "RST", "machine", "d",
	"q", "state", "in", "out", "_a", "a_", "2nd", "S0", "D0", "Reset", "Clock", "X", "Z", "logic", "memory", "switch",
	"$end", "`x", "È…", "数", "\xff\x00\r", "verilator", "flip_flops", "output_logic", "Output_a", "work", "std_logic",
	"given", "process", "a_b", "a b", "module_2", "notd", "term_xx", "x\\", "\"", "time", "f", "open", "\t=1",
	"@a", "-1", "a,b",
}

func awkward() *automaton.Table {
	const inputs = 3
	table := shape{states: 4, inputs: inputs, outputs: len(awkwardNames) - inputs, mealy: true}.random(1)
	table.Inputs, table.Outputs = awkwardNames[:inputs], awkwardNames[inputs:]
	for number, name := range []string{"=1+1", "$end */", "two\nlines", "007"} {
		table.States[number].Name = name
	}
	return table
}

// samples are the machines that every format has to follow.
func samples() map[string]*logic.Circuit {
	unreachable := detector()
	unreachable.States = append(unreachable.States, automaton.State{Name: "lost", Arcs: unreachable.States[0].Arcs})
	constant := shape{states: 2, inputs: 1, outputs: 2}.random(1)
	for _, state := range constant.States {
		copy(state.Arcs, slices.Repeat([]automaton.Arc{{Next: 1, Output: automaton.Bits{Value: 1, Care: 3}}}, 2))
	}
	constant.Start = 0
	circuits := map[string]*logic.Circuit{
		"detector":      build(detector()),
		"unreachable":   build(unreachable),
		"constant":      build(constant),
		"awkward names": build(awkward()),
		"all open":      build(shape{states: 2, inputs: 1, outputs: 1, openPercent: 100}.random(1)),
		"no inputs":     build(shape{states: 5, outputs: 3}.random(1)),
		"no outputs":    build(shape{states: 3, inputs: 2}.random(1)),
		"no pins":       build(shape{states: 1}.random(1)),
		"one state":     build(shape{states: 1, inputs: 2, outputs: 2, mealy: true}.random(1)),
		"64 outputs":    build(shape{states: 4, inputs: 1, outputs: 64}.random(1)),
	}
	maps.Copy(circuits, mixedSamples())
	maps.Copy(circuits, writtenSamples())
	for seed := range 4 {
		s := shape{states: 5 + 5*seed, inputs: 1 + seed, outputs: 3, mealy: seed%2 == 1, openPercent: 15 * (seed / 2)}
		circuits[fmt.Sprint("random ", seed)] = build(s.random(uint64(seed)))
	}
	return circuits
}

// faultyDetectors has a fault on each kind of net, and on a lone flip-flop.
func faultyDetectors() map[string]*logic.Circuit {
	sound := build(detector())
	circuits := map[string]*logic.Circuit{"lone flip-flop": stuck(samples()["constant"], "S0", false)}
	for i, net := range []string{"S1", "CLK", "Reset", "Reset", "x", "S0", "D0", "z", "z.notS1"} {
		circuits[fmt.Sprint(net, "=", i%2)] = stuck(sound, net, i%2 == 1)
	}
	return circuits
}
