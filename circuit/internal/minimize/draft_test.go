package minimize

import (
	"math/rand/v2"
	"testing"

	"pgregory.net/rapid"
)

func TestDraftFollowsItsTable(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		inputs := rapid.IntRange(lowInputs, 9).Draw(t, "inputs")
		random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		draft, spare := NewDraft(inputs), NewDraft(inputs)
		values := map[int]bool{}
		for range 8 {
			for range random.IntN(40) {
				if row := random.IntN(1 << inputs); random.IntN(3) == 0 {
					delete(values, row)
					draft.Forget(row)
				} else {
					values[row] = random.IntN(2) == 1
					draft.Set(row, values[row])
				}
			}
			draft.Mend()
			for row, want := range values {
				got := false
				for _, c := range draft.cubes {
					got = got || uint16(row)&c.Care == c.Value
				}
				if got != want {
					t.Fatalf("row %d is %t under %v", row, got, draft.cubes)
				}
			}
			spare.Copy(draft)
			draft, spare = spare, draft
		}
	})
}

func TestDraftShrinksWithItsTable(t *testing.T) {
	const inputs = 7
	draft := NewDraft(inputs)
	for _, c := range []struct {
		name  string
		on    func(row int) bool
		terms int
	}{
		{"parity of three", func(row int) bool { return (row^row>>3^row>>6)&1 == 1 }, 4},
		{"one input", func(row int) bool { return row>>6 == 1 }, 1},
		{"never", func(int) bool { return false }, 0},
	} {
		for row := range 1 << inputs {
			draft.Set(row, c.on(row))
		}
		if draft.Mend(); draft.Terms() != c.terms {
			t.Errorf("%s: %d terms, want %d", c.name, draft.Terms(), c.terms)
		}
	}
}
