package minimize

import (
	"reflect"
	"slices"
	"sync"
	"testing"

	"pgregory.net/rapid"
)

func TestKnownFunctions(t *testing.T) {
	for _, test := range []struct {
		name  string
		table Table
		want  []Cube
	}{
		{"no rows", Table{Inputs: 3}, nil},
		{"constant 0", Table{2, nil, []uint16{1}}, nil},
		{"constant 1", Table{2, []uint16{1}, nil}, []Cube{{}}},
		{"no inputs", Table{0, []uint16{0}, nil}, []Cube{{}}},
		{"not", Table{1, []uint16{0}, []uint16{1}}, []Cube{{1, 0}}},
		{"xor", Table{2, []uint16{2, 1}, []uint16{0, 3}}, []Cube{{3, 1}, {3, 2}}},
		{"majority", Table{3, []uint16{3, 5, 6, 7}, []uint16{0, 1, 2, 4}}, []Cube{{6, 6}, {5, 5}, {3, 3}}},
		{"don't-cares", Table{14, []uint16{1 << 13}, []uint16{0}}, []Cube{{1 << 13, 1 << 13}}},
	} {
		if got := Minimize(test.table); !got.Proven || !slices.Equal(got.Cubes, test.want) {
			t.Errorf("%s: got %+v, want %+v, proven", test.name, got, test.want)
		}
	}
}

func TestParityNeedsEveryRow(t *testing.T) {
	table := symmetricTable(14, func(ones int) bool { return ones%2 == 1 })
	if cover := Minimize(table); !cover.Proven || len(cover.Cubes) != len(table.On) {
		t.Errorf("got %d terms, proven %t; want %d, proven", len(cover.Cubes), cover.Proven, len(table.On))
	}
}

func TestPrimesEqualBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		table := drawTable(t, 0, 7)
		got, want := primes(table), bruteForcePrimes(table)
		slices.SortFunc(got, compareCubes)
		slices.SortFunc(want, compareCubes)
		if !slices.Equal(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}

func TestMinimumEqualsBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		table := drawTable(t, 1, 7)
		table.On = table.On[:min(len(table.On), 40)]
		cover := Minimize(table)
		checkCover(t, table, cover)
		terms, literals := bruteForce(table)
		if !cover.Proven || len(cover.Cubes) != terms || literalCount(cover.Cubes) != literals {
			t.Fatalf("got %+v, want %d terms and %d literals, proven", cover, terms, literals)
		}
	})
}

// The walk solves most small tables unaided, so this starts the exact search
// from the worst cover, every prime, to make it do the work.
func TestExactSearchAloneEqualsBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		table := drawTable(t, 6, 7)
		table.On = table.On[:min(len(table.On), 40)]
		c, _ := newChart(table, primes(table))
		work := tableBudget
		cover, proven := c.improve(c.columns, fewestTerms, &work)
		if terms, _ := bruteForce(table); !proven || len(cover) != terms {
			t.Fatalf("got %d terms, proven %t; want %d, proven", len(cover), proven, terms)
		}
	})
}

func TestCorrectWhereverTheBudgetEnds(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		table := drawTable(t, 5, 10)
		work := budget(rapid.Int64Range(0, 1_000_000).Draw(t, "budget"))
		short, long := minimizeWithin(table, work), minimizeWithin(table, 2_000_000)
		checkCover(t, table, short)
		checkCover(t, table, long)
		if short.Proven && len(long.Cubes) < len(short.Cubes) || long.Proven && len(short.Cubes) < len(long.Cubes) {
			t.Fatalf("a proven cover was beaten: %d and %d terms", len(short.Cubes), len(long.Cubes))
		}
	})
}

var hardTables = []struct {
	name  string
	table Table
}{
	{"half on", randomTable(1, 14, 50, 50)},
	{"mostly on", randomTable(2, 14, 98, 2)},
	{"mostly don't-care", randomTable(3, 14, 3, 3)},
	{"5 to 9 ones", symmetricTable(14, func(ones int) bool { return 5 <= ones && ones <= 9 })},
}

func TestHardTablesEndCorrectAndUnproven(t *testing.T) {
	for _, test := range hardTables {
		t.Run(test.name, func(t *testing.T) {
			cover := Minimize(test.table)
			checkCover(t, test.table, cover)
			if cover.Proven {
				t.Error("the cover is marked as proven")
			}
		})
	}
}

func TestSameCoverForAnyRowOrderAndGoroutine(t *testing.T) {
	table := randomTable(4, 10, 45, 35)
	want := Minimize(table)
	reordered := Table{table.Inputs, slices.Concat(table.On, table.On[:9]), slices.Clone(table.Off)}
	slices.Reverse(reordered.On)
	slices.Reverse(reordered.Off)

	var group sync.WaitGroup
	for _, same := range []Table{table, table, reordered} {
		group.Add(1)
		go func() {
			defer group.Done()
			if !reflect.DeepEqual(Minimize(same), want) {
				t.Error("the cover differs")
			}
		}()
	}
	group.Wait()
}

// A cover that the budget cuts short depends on every step taken, so this
// fails on a system that computes any step differently. Tuning changes it too.
func TestSameCoverOnEverySystem(t *testing.T) {
	const want = 0xad1acc8
	cover := Minimize(randomTable(4, 10, 45, 35))
	var hash uint32
	for _, c := range cover.Cubes {
		hash = hash*31 + uint32(c.Care)<<16 + uint32(c.Value)
	}
	if cover.Proven || hash != want {
		t.Errorf("got hash %#x, proven %t; want %#x, unproven", hash, cover.Proven, uint32(want))
	}
}

func BenchmarkSevenInputs(b *testing.B) {
	table := randomTable(5, 7, 35, 40)
	for b.Loop() {
		Minimize(table)
	}
}

func BenchmarkHardTables(b *testing.B) {
	for _, test := range hardTables {
		b.Run(test.name, func(b *testing.B) {
			for b.Loop() {
				Minimize(test.table)
			}
		})
	}
}
