package steps

import (
	"iter"
	"math/bits"
)

// MostMapVariables is as many as a Karnaugh map can show.
const MostMapVariables = 6

// Cells is a set of a map's cells, with a bit for each row of the truth table.
type Cells uint64

// Cell is the set of one row's cell.
func Cell(row int) Cells { return 1 << row }

func (c Cells) Has(row int) bool { return c&Cell(row) != 0 }
func (c Cells) Count() int       { return bits.OnesCount64(uint64(c)) }

// First returns the set of the lowest row alone.
func (c Cells) First() Cells { return c & -c }

// Rows lists the rows, from the lowest.
func (c Cells) Rows() iter.Seq[int] {
	return func(yield func(int) bool) {
		for left := c; left != 0; left &^= left.First() {
			if !yield(bits.TrailingZeros64(uint64(left))) {
				return
			}
		}
	}
}

// Karnaugh lays a truth table out in one, two or four grids. The first variables
// choose the grid, the next the column and the last the line.
type Karnaugh struct {
	// Wanted has a 0, a 1 or a - for each row, as in logic.Function.
	Wanted                         string
	GridBits, ColumnBits, LineBits int
}

// NewKarnaugh takes a table of at most MostMapVariables.
func NewKarnaugh(wanted string) Karnaugh {
	const mostInGrid = 4
	variables := bits.TrailingZeros(uint(len(wanted)))
	inGrid := min(variables, mostInGrid)
	return Karnaugh{Wanted: wanted, GridBits: variables - inGrid, ColumnBits: (inGrid + 1) / 2, LineBits: inGrid / 2}
}

func (k Karnaugh) variables() int { return k.GridBits + k.ColumnBits + k.LineBits }
func (k Karnaugh) Grids() int     { return 1 << k.GridBits }
func (k Karnaugh) Columns() int   { return 1 << k.ColumnBits }
func (k Karnaugh) Lines() int     { return 1 << k.LineBits }

// MapHeading is the value of the variables at a column or a line. Neighbours differ in one bit.
func MapHeading(place int) int { return place ^ place>>1 }

// Row returns a cell's row of the truth table. Places past an edge wrap round.
func (k Karnaugh) Row(grid, column, line int) int {
	column, line = column&(k.Columns()-1), line&(k.Lines()-1)
	return (grid<<k.ColumnBits|MapHeading(column))<<k.LineBits | MapHeading(line)
}

// Holding returns the cells with a digit.
func (k Karnaugh) Holding(digit byte) (cells Cells) {
	for row := range len(k.Wanted) {
		if k.Wanted[row] == digit {
			cells |= Cell(row)
		}
	}
	return cells
}

// CellsOf returns the cells where a term is 1. Its cube is as in logic.Term.
func (k Karnaugh) CellsOf(cube string) (cells Cells) {
	care, value := 0, 0
	for _, digit := range cube {
		care, value = care<<1, value<<1
		if digit != '-' {
			care, value = care|1, value|int(digit-'0')
		}
	}
	for row := range len(k.Wanted) {
		if row&care == value {
			cells |= Cell(row)
		}
	}
	return cells
}

// CubeOf returns the term that is 1 in exactly these cells, if there is one.
func (k Karnaugh) CubeOf(cells Cells) (cube string, isGroup bool) {
	inAll, inAny := len(k.Wanted)-1, 0
	for row := range cells.Rows() {
		inAll, inAny = inAll&row, inAny|row
	}
	for bit := k.variables() - 1; bit >= 0; bit-- {
		switch {
		case inAll>>bit&1 == 1:
			cube += "1"
		case inAny>>bit&1 == 0:
			cube += "0"
		default:
			cube += "-"
		}
	}
	return cube, k.CellsOf(cube) == cells
}

// MapSpan is some neighbouring columns or lines. An open end goes on at the opposite edge.
type MapSpan struct {
	First, Last           int
	OpenBefore, OpenAfter bool
}

// MapPiece is a rectangle of cells. A group that wraps round, or lies in several grids, has several.
type MapPiece struct {
	Grid           int
	Columns, Lines MapSpan
}

// Pieces cuts a term's cells into rectangles.
func (k Karnaugh) Pieces(cube string) []MapPiece {
	cells := k.CellsOf(cube)
	var pieces []MapPiece
	for grid := range k.Grids() {
		columns, lines := make([]bool, k.Columns()), make([]bool, k.Lines())
		for column := range columns {
			for line := range lines {
				if cells.Has(k.Row(grid, column, line)) {
					columns[column], lines[line] = true, true
				}
			}
		}
		for _, down := range mapSpans(lines) {
			for _, across := range mapSpans(columns) {
				pieces = append(pieces, MapPiece{grid, across, down})
			}
		}
	}
	return pieces
}

func mapSpans(taken []bool) []MapSpan {
	var spans []MapSpan
	for place := range taken {
		switch {
		case !taken[place]:
		case place > 0 && taken[place-1]:
			spans[len(spans)-1].Last = place
		default:
			spans = append(spans, MapSpan{First: place, Last: place})
		}
	}
	if len(spans) == 2 { // among four places, only the two ends of a group lie apart
		spans[0].OpenBefore, spans[1].OpenAfter = true, true
	}
	return spans
}
