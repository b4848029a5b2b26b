package gameviews

import (
	"strconv"

	"tris/circuit/logic"
	"tris/display/scene"
	"tris/fsm"
	"tris/ui/internal/text"
	"tris/ui/internal/view/kit"
	"tris/ui/internal/view/logicviews"
)

// Transitions is the state transition table, by state numbers and keys.
var Transitions = kit.View{
	Draw: drawing(drawTransitions),
	Caption: func(p *kit.Pen) kit.Caption {
		return kit.Caption{Lead: logicviews.SayTransition(p), Detail: p.Say(text.AboutTransitions)}
	},
	Lowest: kit.LowestTable,
}

// BinaryTransitions is the same table in codes.
var BinaryTransitions = kit.View{
	Draw: drawing(drawBinaryTransitions),
	Caption: func(p *kit.Pen) kit.Caption {
		return kit.Caption{Lead: logicviews.SayTransition(p), Detail: p.Say(text.AboutBinaryTable, len(p.C.S))}
	},
	Lowest: kit.LowestTable,
}

// CellsTable gives each state's outputs, two bits to a cell.
var CellsTable = kit.View{Draw: drawing(drawCellsTable), Caption: saying(cellsCaption), Lowest: kit.LowestTable}

const (
	tableRowHeight  = 52
	tableNumberSize = kit.ValueSize + 3
)

// movesStyle marks an entry that leads to another state.
var movesStyle = scene.Style{Fill: scene.Surface, Stroke: scene.Outline, Width: 1, Radius: kit.Radius / 2}

func tableRoom(r scene.Rect) scene.Rect { return r.Inset(kit.Margin, kit.Gap/2) }

// transitionTable has a row for each state and a column for each input, after the one that names the row.
func transitionTable(p pen) kit.Table {
	live := logicviews.LiveTransition(p.Pen)
	table := kit.Table{Rows: len(p.m.Table), RowHeight: tableRowHeight, Entry: func(row, column int) int {
		return logicviews.TableEntry(p.Pen, max(column-1, 0), p.C.Codes.Of[row])
	}}
	table.Live = stateWith(p, live.From)
	if live.Chosen && live.Input < len(p.opener.Inputs()) {
		table.LiveColumn = 1 + live.Input
	}
	return table
}

func nextState(p pen, state, input int) int { return p.C.Table.States[state].Arcs[input].Next }

func keyHeading(p pen, key fsm.Key) string {
	if key == fsm.NoKey {
		return p.Say(text.HeadNoKey)
	}
	return p.Names.Input(p.opener.Code(key))
}

func drawTransitions(p pen, r scene.Rect) {
	const fewestRows, plainRow = 9, 36
	table := transitionTable(p)
	// In a low pane the next states go without their boards, so that more rows fit.
	plain := !p.Paper && r.H < fewestRows*tableRowHeight
	if plain {
		table.RowHeight = plainRow
	}
	table.Columns = []kit.TableColumn{{
		Heading: p.Say(text.ColumnState), Subheading: p.Say(text.SoManyInAll, table.Rows), Width: kit.Share(1.3),
	}}
	for input, key := range p.opener.Inputs() {
		table.Columns = append(table.Columns, kit.TableColumn{
			Heading: keyHeading(p, key), Subheading: kit.InputDigits(p.Pen, input), Width: kit.Share(1),
		})
	}
	table.Cell = func(cell scene.Rect, row, column int) {
		if column == 0 {
			drawNumberedBoard(p, cell, row)
			drawColumnRule(p, cell)
			return
		}
		switch next := nextState(p, row, column-1); {
		case next == row:
			p.Label(cell, strconv.Itoa(row), kit.Muted(kit.ValueSize))
		case plain:
			p.Box(cell.Inset(kit.Margin, kit.Gap/2), movesStyle)
			p.Label(cell, strconv.Itoa(next), kit.Bold(kit.ValueSize))
		default:
			drawNumberedBoard(p, cell, next)
		}
	}
	logicviews.DrawWithTerms(p.Pen, tableRoom(r), table, p.C.Functions[:len(p.m.F)])
}

// drawColumnRule parts what is looked up from what is found.
func drawColumnRule(p pen, cell scene.Rect) {
	p.Line(scene.Outline, 1.5, scene.Pt(cell.Right(), cell.Y), scene.Pt(cell.Right(), cell.Bottom()))
}

// drawNumberedBoard draws a state's board and number side by side, in the middle of a cell.
func drawNumberedBoard(p pen, cell scene.Rect, state int) {
	const narrow, padding = 88, 4
	face := kit.Bold(tableNumberSize)
	if cell.W < narrow {
		face.Size = kit.MinValueSize
	}
	number := face.Width(strconv.Itoa(len(p.m.Table))) + padding
	side := min(cell.H-padding, cell.W-number-3*padding)
	board, rest := scene.Around(cell.Centre(), side+padding+number, side).CutLeft(side)
	drawStateBoard(p, board, state)
	_, rest = rest.CutLeft(padding)
	p.Label(rest, strconv.Itoa(state), face)
}

func drawBinaryTransitions(p pen, r scene.Rect) {
	const boardRoom = 44
	r = tableRoom(r)
	table := transitionTable(p)
	// The digits are as large as the columns allow. Boards get what is then left.
	columns, digits := float64(1+len(p.opener.Inputs())), kit.Mono(1).Width(stateCode(p, 0))
	board := float64(boardRoom)
	sizeFor := func(board float64) float64 { return ((r.W-kit.ScrollbarRoom-board)/columns - kit.Gap) / digits }
	if p.Paper {
		r.W = max(r.W, board+kit.ScrollbarRoom+columns*(digits*kit.ValueSize+kit.Gap))
	}
	split := sizeFor(0) < kit.MinValueSize
	if !split {
		table.RowHeight = boardRoom
		if sizeFor(board) < kit.MinValueSize {
			board = 0
		}
	}
	face := kit.Mono(min(max(sizeFor(board), kit.MinValueSize), tableNumberSize))
	table.Columns = []kit.TableColumn{{
		Heading: p.BusName(p.m.S), Subheading: p.Say(text.ColumnState), Width: kit.Length{Least: board, Share: 1},
	}}
	for input, key := range p.opener.Inputs() {
		table.Columns = append(table.Columns, kit.TableColumn{
			Heading: kit.InputDigits(p.Pen, input), Subheading: keyHeading(p, key), Width: kit.Share(1),
		})
	}
	table.Cell = func(cell scene.Rect, row, column int) {
		state, ink := row, scene.Plain
		if column == 0 {
			drawColumnRule(p, cell)
			if board > 0 {
				var square scene.Rect
				square, cell = cell.CutLeft(board)
				drawStateBoard(p, square.Inset(kit.Gap/2, kit.Gap/2), row)
			}
		} else if state = nextState(p, row, column-1); state == row {
			ink = scene.Muted
		} else {
			p.Box(cell.Inset(2, kit.Gap/2), movesStyle)
		}
		code := stateCode(p, state)
		if !split {
			p.Label(cell, code, face.In(ink))
			return
		}
		// On one line, neighbours would run together.
		half := (len(code) + 1) / 2
		lines := scene.Around(cell.Centre(), face.Width(code[:half])+1, 2*face.Size+2)
		p.Label(lines.Cell(0, 1, 2), code[:half], face.In(ink).At(scene.Left))
		p.Label(lines.Cell(1, 1, 2), code[half:], face.In(ink).At(scene.Left))
	}
	logicviews.DrawWithTerms(p.Pen, r, table, p.C.Functions[:len(p.m.F)])
}

func drawCellsTable(p pen, r scene.Rect) {
	const stateWidth, firstCell = 84, 2
	code, state := kit.Mono(kit.ValueSize), heldState(p)
	table := kit.Table{
		Rows: len(p.m.Table), RowHeight: tableRowHeight, Live: state, Follow: state,
		Columns: []kit.TableColumn{
			{Heading: p.Say(text.ColumnState), Width: kit.Length{Least: stateWidth, Share: 0.2}},
			{Heading: p.BusName(p.m.S), Width: kit.Length{Least: code.Width(stateCode(p, 0)) + kit.Margin, Share: 0.1}},
		},
		Entry: func(row, _ int) int { return logicviews.TableEntry(p.Pen, 0, p.C.Codes.Of[row]) },
	}
	if boardIsAsked(p) {
		table.Live = -1
	}
	for cell := range fsm.Cells {
		nets := p.cellCode(cell)
		table.Columns = append(table.Columns, kit.TableColumn{
			Heading: p.Say(text.BlockCell, cell+1), Subheading: p.m.Name(nets[0]) + " " + p.m.Name(nets[1]), Width: kit.Share(1),
		})
	}
	table.Cell = func(cell scene.Rect, row, column int) {
		switch column {
		case 0:
			drawNumberedBoard(p, cell, row)
		case 1:
			p.Label(cell, stateCode(p, row), code)
			drawColumnRule(p, cell)
		default:
			drawCellBits(p, cell, row, column-firstCell)
		}
	}
	logicviews.DrawWithTerms(p.Pen, tableRoom(r), table, p.C.Functions[len(p.m.F):])
}

// drawCellBits puts the mark in a square over its bits, where an O cannot pass for a third digit.
func drawCellBits(p pen, r scene.Rect, state, cell int) {
	const tile, stroke = 22, 2
	outputs, _ := p.C.Table.States[state].Output()
	high, _ := outputs.Bit(2 * cell)
	low, _ := outputs.Bit(2*cell + 1)
	digits, face := logic.Digit(high)+logic.Digit(low), kit.Mono(kit.ValueSize+1)
	square, rest := scene.Around(r.Centre(), tile, tile+stroke+face.Size).CutTop(tile)
	if mark := p.m.Table[state].Board[cell]; mark == fsm.Empty {
		face = face.In(scene.Muted)
		p.Box(square, scene.Style{Stroke: scene.Rule, Width: 1, Radius: stroke})
	} else {
		p.Box(square, scene.Style{Fill: scene.Surface, Stroke: scene.Outline, Width: 1, Radius: stroke})
		drawSmallMark(p, square.Inset(tile/4, tile/4), mark, stroke)
	}
	p.Label(rest.Inset(-kit.Gap, 0).Row(stroke, face.Size), digits, face)
}

func cellsCaption(p pen) kit.Caption {
	caption := kit.Caption{Detail: p.Say(text.AboutCellsTable)}
	code := p.Shown().Bits(p.m.S)
	switch state := heldState(p); {
	case state < 0:
		caption.Lead = p.Say(text.TransitionUnused, code)
	case boardIsAsked(p):
		caption.Lead = p.Say(text.CellsAsked, code, len(p.m.Y))
	default:
		caption.Lead = p.Say(text.CellsLead, state, code, len(p.m.Y))
	}
	return caption
}
