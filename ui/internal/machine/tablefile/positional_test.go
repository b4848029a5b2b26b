package tablefile

import (
	"encoding/csv"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"tris/circuit/export"
	"tris/fsm/automaton"
	"tris/ui/internal/system/sheet"
	"tris/ui/internal/system/userfile"
)

// roleWords are signals' names that the first releases exported with no apostrophe.
var roleWords = strings.Split(`Input A|input ready|input|in|i/p|ingresso|Ingressi 2|output enable|Output|out|out 1|O/P|uscita|z (output)|`+
	`start|initial|condition|remarks|comment|encoding|codes|NS|PS|present|current|next floor|state LED|Next (0)|successivo|new state|`+
	`Q|Q+|Q1|Q0|Q1+|A'|S(t)|S(t+1)|DQ|excitation|ff input|table|Tabella 1|x=0|x=1|a=0 b=1|Output x=1|0|1|a;b|a, b|for|Total|x|z`, "|")

// unmarkedExport writes a machine as those releases did: with no column for the start, no rows for open cases, and bare names.
func unmarkedExport(table *automaton.Table, codes automaton.Codes) []byte {
	rows := export.TableCells(table, codes)
	next := slices.Index(rows[0], "next")
	copy(rows[0][next-len(table.Inputs):], slices.Concat(table.Inputs, []string{"next"}, table.Outputs))
	var kept [][]string
	for at, row := range rows {
		row = row[:len(row)-1]
		row[0], row[next] = sheet.Text(row[0]), sheet.Text(row[next])
		sharesState := func(other []string) bool { return &other[0] != &row[0] && other[0] == row[0] }
		if at == 0 || strings.Trim(strings.Join(row[next:], ""), "-") != "" || !slices.ContainsFunc(rows, sharesState) {
			kept = append(kept, row)
		}
	}
	var file strings.Builder
	_ = csv.NewWriter(&file).WriteAll(kept)
	return []byte(file.String())
}

func TestAnUnmarkedExportKeepsItsSignalsWhateverTheirNames(t *testing.T) {
	for seed := range uint64(4000) {
		r := rand.New(rand.NewPCG(seed, 2))
		table, codes := randomMachine(r)
		names, whole := r.Perm(len(roleWords)), seed%2 == 0
		for _, signals := range [][]string{table.Inputs, table.Outputs} {
			for i := range signals {
				signals[i], names = roleWords[names[0]], names[1:]
			}
		}
		stateNames := []string{"A", "B (01)", "C=1", "Total", "x=0", "else", "A (idle)"}
		if len(table.Outputs) > 0 && seed%3 == 0 {
			stateNames = []string{"A/0", "A/1", "B,1", "B/0", "C/1", "D/0", "E/0"}
		}
		for n := range table.States {
			state := &table.States[n]
			state.Name = stateNames[n]
			for input, arc := range state.Arcs {
				if whole && arc.Next == automaton.Open {
					state.Arcs[input].Next = n
				}
			}
		}
		file := unmarkedExport(table, codes)
		reading, err := Parse(file)
		if kind := userfile.KindOf(file); err != nil || kind != userfile.Machine {
			t.Fatalf("seed %d: kind %d, %v\n%s", seed, kind, err, file)
		}
		if !whole && reading.Doubt() != nil { // an input that only leaves cases open may be something else
			continue
		}
		read, given, err := Read(file)
		if err != nil {
			t.Fatalf("seed %d: %v\n%s", seed, err, file)
		}
		if given.Of == nil {
			given = automaton.BinaryCodes(len(read.States))
		}
		if got, want := describe(read, given), startFirst(describe(table, codes), table.Start); got != want {
			t.Fatalf("seed %d\n got %s\nwant %s\n%s", seed, got, want, file)
		}
	}
}

func TestWordsAgainstPlacesAreAskedAboutAndCanBeSettled(t *testing.T) {
	const rows = ";A,0,0,A;A,1,0,B;B,0,1,B;B,1,1,A"
	refuses(t, string(lines("state,x,output,next"+rows)), `column 3, "output", is “Output output” by its heading, but “Input output” by its place`)
	for headings, inputs := range map[string]int{"present state,x,output,next": 1, "state,x,'output,next": 2} {
		if table, _, err := Read(lines(headings + rows)); err != nil || len(table.Inputs) != inputs {
			t.Errorf("%s gives %+v, %v", headings, table, err)
		}
	}
}
