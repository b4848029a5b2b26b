package own_test

import (
	"fmt"
	"io"
	"math/rand/v2"
	"testing"

	"tris/circuit/export"
	"tris/circuit/logic"
	"tris/ui/internal/machine/own"
	"tris/ui/internal/machine/tablefile"
)

// counterTable counts up while a is 1, and jumps at random when b is 1 too. Only its last state lights z.
func counterTable(states int, jumps bool) []byte {
	chance := rand.New(rand.NewPCG(1, 1))
	file := []byte("state,a=0,a=1 b=0,a=1 b=1,z\n")
	for state := range states {
		jump, z := 0, 0
		if jumps {
			jump = chance.IntN(states)
		}
		if state == states-1 {
			z = 1
		}
		file = fmt.Appendf(file, "q%d,q%d,q%d,q%d,%d\n", state, state, (state+1)%states, jump, z)
	}
	return file
}

// BenchmarkGrowth does each job on a table of the usual size and on one ten times as large.
// A plain counter is the worst case for finding equivalent states, and random jumps give the most gates.
func BenchmarkGrowth(b *testing.B) {
	for _, states := range []int{16, 160} {
		b.Run(fmt.Sprint("counter/", states), func(b *testing.B) { benchmarkJobs(b, counterTable(states, false)) })
		b.Run(fmt.Sprint("random/", states), func(b *testing.B) { benchmarkJobs(b, counterTable(states, true)) })
	}
}

func benchmarkJobs(b *testing.B, file []byte) {
	table, codes, err := tablefile.Read(file)
	if err != nil {
		b.Fatal(err)
	}
	design := own.New(table, codes)
	m, _, err := design.Build(b.Context(), nil)
	if err != nil {
		b.Fatal(err)
	}
	c := m.Circuit()
	measure := func(name string, job func() error) {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if err := job(); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(len(c.Gates)), "gates")
		})
	}
	measure("read", func() error {
		_, _, err := tablefile.Read(file)
		return err
	})
	measure("build", func() error {
		_, _, err := design.Build(b.Context(), nil)
		return err
	})
	measure("classes", func() error {
		table.Classes()
		return nil
	})
	measure("prove", func() error {
		if run, differs := own.Check(c); differs {
			return fmt.Errorf("the gates leave the table after %v", run)
		}
		return nil
	})
	for _, format := range export.Formats() {
		measure(format.Name, func() error { return export.Write(io.Discard, format.Name, c, []logic.Stimulus{2, 2, 3, 0}, nil) })
	}
}
