package examples_test

import (
	"fmt"
	"testing"

	"tris/ui/internal/machine/examples"
	"tris/ui/internal/machine/lab"
	"tris/ui/internal/machine/own"
	"tris/ui/internal/text"
)

func TestAnExampleKeepsItsNameUntilItsTableChanges(t *testing.T) {
	example, _ := examples.Find("detector-moore")
	for _, c := range []struct {
		edit lab.Edit
		want string
	}{{own.MoveStates{"A": {X: 0.5}}, example.Name}, {own.SetStart("B"), ""}, {own.AddOutput{}, ""}} {
		edited, err := c.edit.Apply(example.Design())
		if err != nil {
			t.Fatal(err)
		}
		if got := edited.(own.Design).Builtin; got != c.want {
			t.Errorf("after %T it is %q, want %q", c.edit, got, c.want)
		}
	}
}

func TestAnExampleInItalianHasItalianNames(t *testing.T) {
	for name, want := range map[string]string{
		"vending":       "[c5 c10] [eroga resto] [0c 5c 10c]",
		"traffic-light": "[auto] [rosso giallo verde] [Rosso Verde Giallo]",
		"counter":       "[en] [q2 q1 q0] [C0 C1 C2]",
	} {
		example, _ := examples.Find(name)
		design := example.DesignIn(text.Italian)
		var states []string
		for _, state := range design.Table.States[:3] {
			states = append(states, state.Name)
		}
		if got := fmt.Sprint(design.Table.Inputs, design.Table.Outputs, states); got != want || design.Builtin != name {
			t.Errorf("%q has %s, want %s with %s", design.Builtin, got, name, want)
		}
	}
}
