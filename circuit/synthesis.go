package circuit

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"

	"tris/circuit/internal/minimize"
	"tris/display"
	"tris/fsm"
)

// inputBits is the width of U.
const inputBits = 4

// truthTables returns the table of every Fn, then of every Yn. A row of an Fn
// is numbered U×2^width + S; rows that are left out are don't-cares.
func truthTables(table fsm.Table, codes fsm.Codes) []minimize.Table {
	width := codes.Width()
	tables := make([]minimize.Table, width+2*fsm.Cells)
	next, cells := tables[:width], tables[width:]
	for i := range next {
		next[i].Inputs = inputBits + width
	}
	for i := range cells {
		cells[i].Inputs = width
	}
	for u, key := range fsm.Inputs() {
		if key == fsm.Reset {
			// From every code, used or not, so that the machine cannot lock up.
			for code := range 1 << width {
				addRow(next, u<<width|code, 0)
			}
			continue
		}
		for number, state := range table {
			addRow(next, u<<width|int(codes[number]), int(codes[state.Next[u]]))
		}
	}
	for number, state := range table {
		y := 0
		for _, mark := range state.Board {
			y = y<<2 | int(display.CodeOf(mark))
		}
		addRow(cells, int(codes[number]), y)
	}
	return tables
}

// addRow gives the first table the most significant bit of the value.
func addRow(tables []minimize.Table, row, value int) {
	for i := range tables {
		if t := &tables[i]; value>>(len(tables)-1-i)&1 == 1 {
			t.On = append(t.On, uint16(row))
		} else {
			t.Off = append(t.Off, uint16(row))
		}
	}
}

// minimizeAll shares the tables among the processors. Once the context is
// cancelled it starts no more, and the covers are incomplete.
func minimizeAll(ctx context.Context, tables []minimize.Table) []minimize.Cover {
	covers := make([]minimize.Cover, len(tables))
	var taken atomic.Int64
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Add(1)
		go func() {
			defer workers.Done()
			for i := int(taken.Add(1)) - 1; i < len(tables) && ctx.Err() == nil; i = int(taken.Add(1)) - 1 {
				covers[i] = minimize.Minimize(tables[i])
			}
		}()
	}
	workers.Wait()
	return covers
}
