package ownviews

import (
	"slices"
	"strings"

	"tris/display/scene"
	"tris/fsm/automaton"
	"tris/ui/internal/machine/own"
	"tris/ui/internal/text"
	"tris/ui/internal/view/graph"
	"tris/ui/internal/view/kit"
)

const (
	tableTextSize                  = kit.ValueSize + 3
	leastTableRow, tallestTableRow = 34, 52

	// A blackboard has a column for each value of so many inputs, and in a Mealy cell so many outputs.
	blackboardInputs, blackboardOutputs = 2, 3
	// With more inputs than this, values that a state treats alike share a row.
	listedInputs = 3
)

// stateTable lays the table out as on a blackboard, with a row for each state.
// Where that is too wide it has a row for each case of the inputs.
type stateTable struct {
	p         *kit.Pen
	table     *automaton.Table
	mealy     bool
	nameWidth float64
	rows      []tableRow
	columns   []tableColumn
	keys      int // how many columns say what a row is about
	// The state and the inputs of the arc that the diagram lights. Either may be negative.
	state, input int
}

// tableRow is a state, and the inputs that the row is about.
type tableRow struct {
	state int
	when  string
}

type tableColumn struct {
	kit.TableColumn
	draw func(r scene.Rect, row tableRow)
}

func newStateTable(p *kit.Pen, room float64) *stateTable {
	const widestName = 120
	live := liveArcOf(p)
	t := &stateTable{p: p, table: p.C.Table, mealy: isMealy(p), state: live.from, input: -1}
	if live.to != graph.None {
		t.input = live.input
	}
	t.nameWidth = kit.Muted(kit.LabelSize).Width(p.Say(text.OpenCell))
	if p.C.Written() && machineOf(p).Review().Open > 0 {
		t.nameWidth = kit.Muted(kit.LabelSize).Width(p.Say(text.Forbidden))
	}
	for _, state := range t.table.States {
		t.nameWidth = max(t.nameWidth, kit.Bold(tableTextSize).Width(state.Name))
	}
	if !p.Paper {
		t.nameWidth = min(t.nameWidth, widestName)
	}
	if len(t.table.Inputs) <= blackboardInputs && (!t.mealy || len(t.table.Outputs) <= blackboardOutputs) {
		if t.layOutByState(); t.width() <= room {
			return t
		}
	}
	t.layOutByCase(room)
	return t
}

func (t *stateTable) width() float64 { return widthOf(t.columns) }

func widthOf(columns []tableColumn) float64 {
	width := 0.0
	for _, column := range columns {
		width += column.Width.Least
	}
	return width
}

func (t *stateTable) layOutByState() {
	t.columns = []tableColumn{t.stateColumn()}
	for input := range 1 << len(t.table.Inputs) {
		t.columns = append(t.columns, t.arcColumn(own.ArcAt(t.table, 0, input).When))
	}
	if !t.mealy {
		t.columns = append(t.columns, t.outputColumns()...)
	}
	for state := range t.table.States {
		t.rows = append(t.rows, tableRow{state, strings.Repeat("-", len(t.table.Inputs))})
	}
}

// layOutByCase gives each input and output a column of its own, as far as there is room.
func (t *stateTable) layOutByCase(room float64) {
	state, next := []tableColumn{t.stateColumn()}, []tableColumn{t.nextColumn()}
	inputs, outputs := t.inputColumns(), t.outputColumns()
	spare := room - widthOf(state) - widthOf(next)
	if len(outputs) > 1 && widthOf(inputs)+widthOf(outputs) > spare {
		outputs = []tableColumn{t.packedOutputs(spare - min(widthOf(inputs), t.packedInputs().Width.Least))}
	}
	if len(inputs) > 1 && widthOf(inputs)+widthOf(outputs) > spare {
		inputs = []tableColumn{t.packedInputs()}
	}
	t.columns, t.keys, t.rows = slices.Concat(state, inputs, next, outputs), len(state)+len(inputs), nil
	for number, state := range t.table.States {
		if len(t.table.Inputs) > listedInputs {
			for _, c := range state.Cases() {
				t.rows = append(t.rows, tableRow{number, c.When})
			}
			continue
		}
		for input := range state.Arcs {
			t.rows = append(t.rows, tableRow{number, own.ArcAt(t.table, number, input).When})
		}
	}
}

// live reports whether a row holds the arc that the next edge takes, or else is of the present state.
func (t *stateTable) live(row tableRow) bool {
	return row.state == t.state && (t.input < 0 || automaton.Matches(row.when, t.input))
}

// arc is what the table has for all of a row's inputs. In a Moore machine the outputs are the state's.
func (t *stateTable) arc(row tableRow) automaton.Arc {
	state := t.table.States[row.state]
	arc := state.Arcs[automaton.Values(strings.ReplaceAll(row.when, "-", "0"))[0]]
	if !t.mealy {
		arc.Output, _ = state.Output()
	}
	return arc
}

func (t *stateTable) arcs(row tableRow) own.Arcs { return own.ArcsWhen(t.table, row.state, row.when) }

func (t *stateTable) draw(r scene.Rect) (scrolls bool) {
	const headHeight, fold = kit.TitleHeight + kit.BadgeSize + 1, 64
	grid := kit.Table{
		Rows: len(t.rows), Live: -1, Follow: max(slices.IndexFunc(t.rows, t.live), 0), Fold: fold, Keys: t.keys,
		RowHeight: min(max((r.H-headHeight)/float64(len(t.rows)), leastTableRow), tallestTableRow),
		Band: func(band scene.Rect, row int) {
			if row > 0 && len(t.rows) > len(t.table.States) && t.rows[row].state != t.rows[row-1].state {
				t.p.Line(scene.Rule, 1.5, band.Origin(), scene.Pt(band.Right(), band.Y))
			}
			if t.live(t.rows[row]) {
				t.p.Box(band.Inset(0, 1), scene.Style{Fill: scene.Surface, Stroke: scene.Outline, Width: 1, Radius: kit.Radius})
			}
		},
		Cell: func(cell scene.Rect, row, column int) { t.columns[column].draw(cell, t.rows[row]) },
	}
	for _, column := range t.columns {
		grid.Columns = append(grid.Columns, column.TableColumn)
	}
	grid.Draw(t.p, r)
	return grid.Rows > grid.RowsIn(r.H)
}
