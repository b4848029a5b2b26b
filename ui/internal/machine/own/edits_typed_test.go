package own_test

import (
	"slices"
	"testing"

	"tris/ui/internal/machine/lab"
	"tris/ui/internal/machine/own"
)

func TestATypedStateIsSortedInAndNoArcChangesItsEnd(t *testing.T) {
	var design lab.Design = own.Blank()
	from := func(x string) own.Arcs { return own.Arcs{State: "A", Inputs: []string{"x"}, When: x} }
	for _, edit := range []own.TypeNext{{Arcs: from("0"), Name: "C"}, {Arcs: from("1"), Name: "B"}} {
		var err error
		if design, err = edit.Apply(design); err != nil {
			t.Fatal(err)
		}
	}
	table := design.(own.Design).Table
	names, arcs := table.StateNames(), table.States[0].Arcs
	if !slices.Equal(names, []string{"A", "B", "C"}) || names[arcs[0].Next] != "C" || names[arcs[1].Next] != "B" {
		t.Errorf("the states are %v, and the first has the arcs %v", names, arcs)
	}
}
