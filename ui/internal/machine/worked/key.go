package worked

import (
	"slices"

	"tris/circuit/excitation"
	"tris/circuit/logic"
	"tris/fsm/automaton"
)

// Barred is the entry for a next value, or an arc, that S = R = 1 forbids.
const Barred = excitation.PinFree

// Cell is an entry of the table. A row's arc in the diagram is its column 0.
func Cell(row, column int) excitation.PinCell { return excitation.PinCell{Row: row, Pin: column} }

// Value is the right entry.
func (t *Table) Value(cell excitation.PinCell) excitation.PinValue {
	row := t.Row(cell.Row)
	part, net := t.Column(cell.Pin)
	high := row.Nets.Bit(net)
	if part == Next {
		if slices.Contains(row.Forbidden, net) {
			return Barred
		}
		high = row.Next>>(len(t.C.S)-1-slices.Index(t.C.S, net))&1 == 1
	}
	if high {
		return excitation.PinHigh
	}
	return excitation.PinLow
}

// MayBeBarred reports whether a column is the next value of an SR flip-flop.
func (t *Table) MayBeBarred(column int) bool {
	part, net := t.Column(column)
	return part == Next && t.C.Kind(net) == logic.SR
}

// Key has the right entries of one step. It is an excitation.Key.
type Key struct {
	rows    int
	columns []int
	needs   func(excitation.PinCell) excitation.PinValue
	// Values has each value that an entry may hold.
	Values string
}

// Key asks for some parts of the table.
func (t *Table) Key(parts ...Part) Key { return Key{t.Rows(), t.Columns(parts...), t.Value, "01-"} }

// arcValues stand for the states to which an arc may lead.
const arcValues = "0123456789abcdef"

// MostDrawn is the most states in a diagram that is drawn whole, and so in one whose arcs are asked for.
const MostDrawn = len(arcValues)

// ArcKey asks where each row's arc leads.
func (t *Table) ArcKey() Key {
	needs := func(cell excitation.PinCell) excitation.PinValue {
		if row := t.Row(cell.Row); row.Forbidden == nil {
			return ArcTo(row.Next)
		}
		return Barred
	}
	return Key{t.Rows(), []int{0}, needs, arcValues[:min(1<<len(t.C.S), MostDrawn)] + string(rune(Barred))}
}

// ArcTo is the entry for an arc that leads to a state.
func ArcTo(state automaton.Code) excitation.PinValue { return excitation.PinValue(arcValues[state]) }

// Target is the reverse. It is automaton.Open for an entry that draws no arc.
func Target(arc excitation.PinValue) int {
	if state := slices.Index([]excitation.PinValue(arcValues), arc); state >= 0 {
		return state
	}
	return automaton.Open
}

// Has reports whether the step asks for an entry.
func (k Key) Has(cell excitation.PinCell) bool {
	return cell.Row >= 0 && cell.Row < k.rows && cell.Bit == 0 && slices.Contains(k.columns, cell.Pin)
}

func (k Key) Rows() int { return k.rows }

func (k Key) Columns() (cells []excitation.PinCell) {
	for _, column := range k.columns {
		cells = append(cells, Cell(0, column))
	}
	return cells
}

func (k Key) Needs(cell excitation.PinCell) excitation.PinValue { return k.needs(cell) }

func (k Key) Judge(cell excitation.PinCell, value excitation.PinValue) excitation.PinVerdict {
	switch {
	case value == excitation.PinBlank:
		return excitation.PinMissing
	case value != k.needs(cell):
		return excitation.PinWrong
	}
	return excitation.PinRight
}
