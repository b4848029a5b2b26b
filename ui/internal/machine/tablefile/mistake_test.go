package tablefile

import (
	"slices"
	"testing"
)

func TestAMistakeKnowsItsCells(t *testing.T) {
	for file, want := range map[string]CellError{
		"state,x=0,x=1;S0,S0/0,S1/0;S1,SO/1,S1/0": {Rows: []int{3}, Column: 1, Suggestion: "S0/1"},
		"state,x,next,z;A,0,A,0;A,2,A,1":          {Rows: []int{3}, Column: 1},
		"state,x,next,z;A,0,A,0;A,1,A,o":          {Rows: []int{3}, Column: 3},
		"state,code,next;A,0,B;B,2,A":             {Rows: []int{3}, Column: 1},
		"state,condition,next;A,a +,A":            {Rows: []int{2}, Column: 1},
		"state,x,next;A,0,A;B,-,A;A,-,B":          {Rows: []int{2, 4}, Column: NoColumn},
	} {
		_, _, err := parse(t, file).Build()
		if got := MistakeOf(err); !slices.Equal(got.Rows, want.Rows) || got.Column != want.Column || got.Suggestion != want.Suggestion {
			t.Errorf("%q: %v is in rows %v, column %d, with %q", file, err, got.Rows, got.Column, got.Suggestion)
		}
	}
}

func TestAnEditKeepsTheUsersChoices(t *testing.T) {
	before := parse(t, "state,x=0,x=1,note;A,A,Bb,0;B,B,A,1").WithRole(3, Role{Kind: Output, Name: "z"}).WithStart("B")
	if table, codes, err := before.WithCell(1, 2, " B ").Build(); err != nil || describe(table, codes) != startsInB {
		t.Errorf("it gives %+v, %v", table, err)
	}
	if design, _ := before.WithCell(1, 2, "B").Design(); !design.Edited {
		t.Error("a machine that no file has counts as saved")
	}
	if before.Rows()[1].Cell(2) != "Bb" {
		t.Error("editing a reading has changed it")
	}
	if table, codes, err := parse(t, "state x=0 x=1 z;A A B 0;B B 1;A A B 0").WithCell(2, 0, "B B A 1").Build(); err != nil || describe(table, codes) != moore {
		t.Errorf("a ragged row, mended, gives %+v, %v", table, err)
	}
}

// Whatever the user types gives a machine or a message.
func TestEveryCellCanBeEdited(t *testing.T) {
	for file := range layouts {
		r := parse(t, file)
		for row := range r.Rows() {
			emptied := r
			for column := range r.Roles() {
				emptied = emptied.WithCell(row, column, "")
				for _, edited := range []Reading{emptied, r.WithCell(row, column, "a=0 a=1"), r.WithCell(row, column, "next")} {
					if table, _, err := edited.Build(); (table == nil) == (err == nil) || len(edited.Choices(column)) == 0 {
						t.Errorf("%q, row %d, column %d: %v", file, row, column, err)
					}
				}
			}
		}
	}
}
