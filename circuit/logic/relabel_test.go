package logic_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"tris/circuit/logic"
	"tris/fsm/automaton"
)

func TestFlipFlopsAreNeverNamedLikeStates(t *testing.T) {
	for _, test := range []struct{ state, input, want string }{{"A", "x", "S"}, {"S", "x", "Q"}, {"s", "Q1", "y"}} {
		table := &automaton.Table{Inputs: []string{test.input}}
		for n := range 4 {
			state := automaton.NewState(test.state+strconv.Itoa(n), 1)
			state.Arcs[0].Next, state.Arcs[1].Next = n, (n+1)%4
			table.States = append(table.States, state)
		}
		equations, err := logic.Equations{Table: table, Codes: automaton.BinaryCodes(4)}.Solve(t.Context(), nil)
		if err != nil {
			t.Fatal(err)
		}
		c, err := logic.Textbook(equations).WithFaults([]logic.Fault{{Net: "s1", Value: true}})
		if err != nil {
			t.Fatal(err)
		}
		for letter, c := range map[string]*logic.Circuit{test.want: c, "S": c.WithStandardNames()} {
			got := []string{c.Name(c.S[0]), c.Name(c.Complement(c.S[1])), c.Faults[0].Net, c.BitName(3)}
			if want := []string{letter + "1", "not" + letter + "0", letter + "1", letter + "3"}; !slices.Equal(got, want) {
				t.Errorf("with %v the names are %v, want %v", test, got, want)
			}
			if i := slices.IndexFunc(c.Gates, func(g logic.Gate) bool { return strings.Contains(g.Name, "S") }); letter != "S" && i >= 0 {
				t.Errorf("with %v a net is still named %s", test, c.Gates[i].Name)
			}
		}
	}
}
