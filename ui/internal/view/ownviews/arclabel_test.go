package ownviews

import (
	"math/rand/v2"
	"strings"
	"testing"

	"tris/display/scene"
	"tris/fsm/automaton"
	"tris/fsm/boolean"
)

// read gives a label as a student would copy it down.
func (l arcLabel) read() string {
	var words []string
	for _, word := range l.words {
		if word.barred {
			words = append(words, "not")
		}
		words = append(words, word.text)
	}
	return strings.Join(words, " ")
}

func TestALabelHoldsExactlyWhereTheTableTakesItsArc(t *testing.T) {
	random, inputs, elses := rand.New(rand.NewPCG(1, 2)), []string{"a", "b", "c"}, 0
	for range 60 {
		table := &automaton.Table{Inputs: inputs}
		for _, name := range []string{"P", "Q", "R"} {
			state := automaton.NewState(name, len(inputs))
			for value := range state.Arcs {
				state.Arcs[value].Next = random.IntN(3)
			}
			table.States = append(table.States, state)
		}
		c := newChart(chartSpec{table: table, room: scene.Pt(900, 600), always: "1", otherwise: "else", everything: true, worded: true})
		hasElse := map[int]bool{}
		for _, arc := range c.arcs {
			if arc.label.read() == "else" {
				if hasElse[arc.from] {
					t.Fatalf("two arcs of one state say else: %+v", table)
				}
				hasElse[arc.from] = true
				elses++
				continue
			}
			condition, err := boolean.Known(inputs...).ParseClosed(arc.label.read(), boolean.Position{Line: 1, Column: 1})
			if err != nil {
				t.Fatalf("%q: %v", arc.label.read(), err)
			}
			for value, tabled := range table.States[arc.from].Arcs {
				holds := condition.Eval(func(name string) bool { return value>>('c'-name[0])&1 == 1 })
				if holds != (tabled.Next == arc.to) {
					t.Fatalf("%q is %v at %03b, in %+v", arc.label.read(), holds, value, table.States[arc.from])
				}
			}
		}
	}
	if elses == 0 {
		t.Error("no label said else")
	}
}

func TestLabelsAreBitsUnlessTheyWereWrittenAsConditions(t *testing.T) {
	for inputs, want := range map[[2]string][2]string{
		{"car", "timer"}:                    {"not car + not timer", "not car not timer + car timer"},
		{"x", "y"}:                          {"00, 01, 10", "00, 11"},
		{strings.Repeat("long", 9), "also"}: {"00, 01, 10", "00, 11"},
	} {
		for i, next := range [][]int{{0, 0, 0, automaton.Open}, {0, automaton.Open, automaton.Open, 0}} {
			state := automaton.NewState("A", 2)
			for value := range next {
				state.Arcs[value].Next = next[value]
			}
			c := newChart(chartSpec{table: &automaton.Table{Inputs: inputs[:], States: []automaton.State{state}}, room: scene.Pt(900, 600), worded: inputs[0] != "x"})
			if got := c.arcs[0].label.read(); got != want[i] {
				t.Errorf("%v, %v: %q", inputs, next, got)
			}
		}
	}
}
