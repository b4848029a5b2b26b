package tablefile

import (
	"encoding/csv"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"tris/circuit/export"
	"tris/fsm/automaton"
	"tris/ui/internal/machine/own"
	"tris/ui/internal/system/sheet"
)

// Tabbed writes a design's table for the clipboard, with tabs between the cells. A spreadsheet takes it, and Parse reads it back.
// A word processor shows apostrophes, so it has only those without which a spreadsheet would change a cell, or Tris the machine.
func Tabbed(d own.Design) string {
	codes := d.Given
	if codes.Of == nil {
		codes = automaton.BinaryCodes(len(d.Table.States))
	}
	rows := export.TableCells(d.Table, codes)
	guarded := tabbed(rows)
	if !strings.Contains(guarded, "'") {
		return guarded
	}
	for _, plainer := range [][][]string{unguarded(byBits(rows, codes.Width)), unguarded(rows)} {
		if plain := tabbed(plainer); sameMachine(plain, guarded) {
			return plain
		}
	}
	return guarded
}

func tabbed(rows [][]string) string {
	var all strings.Builder
	writer := csv.NewWriter(&all)
	writer.Comma = '\t'
	_ = writer.WriteAll(rows) // a Builder cannot fail
	return all.String()
}

func sameMachine(a, b string) bool {
	tableA, codesA, errA := Read([]byte(a))
	tableB, codesB, errB := Read([]byte(b))
	return errA == nil && errB == nil && reflect.DeepEqual(tableA, tableB) && reflect.DeepEqual(codesA, codesB)
}

// unguarded drops the apostrophes that a spreadsheet has no need of. A state that is named like a heading keeps its own, for a sort.
func unguarded(rows [][]string) (plain [][]string) {
	for at, row := range rows {
		row = slices.Clone(row)
		for column, cell := range row {
			if name := sheet.Text(cell); sheet.AsText(name) == name && (at == 0 || sheet.ReadHeading(name).Word == sheet.NoWord) {
				row[column] = name
			}
		}
		plain = append(plain, row)
	}
	return plain
}

// byBits gives each bit of a state a column, as books do where the states are named by their codes. A spreadsheet keeps a lone 0.
func byBits(rows [][]string, width int) (spread [][]string) {
	const afterCode = 2
	next := slices.Index(rows[0], "next")
	if rows[0][1] != "code" {
		return rows
	}
	var now, later []string
	for bit := width - 1; bit >= 0; bit-- {
		now, later = append(now, fmt.Sprint("Q", bit)), append(later, fmt.Sprint("Q", bit, "+"))
	}
	for at, row := range rows {
		if at > 0 {
			now, later = strings.Split(sheet.Text(row[0]), ""), strings.Split(sheet.Text(row[next]), "")
		}
		if row[next] == "-" {
			later = slices.Repeat(later, width)
		}
		spread = append(spread, slices.Concat(now, row[afterCode:next], later, row[next+1:]))
	}
	return spread
}
