package tablefile

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"tris/circuit/export"
	"tris/circuit/logic"
	"tris/fsm/automaton"
	"tris/ui/internal/machine/own"
	"tris/ui/internal/text"
)

var oddNames = strings.Split(`A|a|=1+1|<b>|module|città|a b|a_b|a,b|a;b|"q"|'|'a|*|-|x|ANY|_|#|# a|.e|.i 1|007|7|7.0|1/0|x=0|x0|z0|`+
	`Jan-01|1-2-2026|@a|="a"|state|Next|next state|present state|current  state|Stato|stato futuro|stato presente|futuro|code|`+
	`codice|NOTE|nota|start|in|out|in use|out of paper|input|Output z|NS|PS|current|condition|remarks|Q1|Q0|Q1+|A+|A'|→A|>5|A/0|A,1|`+
	`0|1|10|01|A (00)|else|d|table|Total|next floor|DA|z (x=0)|a\|`+markdownFence, "|")

func randomMachine(r *rand.Rand) (*automaton.Table, automaton.Codes) {
	names := func(count int) (some []string) {
		for _, i := range r.Perm(len(oddNames))[:count] {
			some = append(some, oddNames[i])
		}
		return some
	}
	inputs, states := r.IntN(4), 1+r.IntN(7)
	signals := names(inputs + r.IntN(4))
	table := &automaton.Table{Inputs: signals[:inputs], Outputs: signals[inputs:], Start: r.IntN(states)}
	for _, name := range names(states) {
		// Few different arcs, so that rows can be joined.
		arcs := []automaton.Arc{{Next: automaton.Open}}
		for range r.IntN(4) {
			care := r.Uint64N(1 << len(table.Outputs))
			arcs = append(arcs, automaton.Arc{Next: r.IntN(states+1) - 1, Output: automaton.Bits{Value: r.Uint64() & care, Care: care}})
		}
		state := automaton.NewState(name, inputs)
		for input := range state.Arcs {
			state.Arcs[input] = arcs[r.IntN(len(arcs))]
		}
		table.States = append(table.States, state)
	}
	codes := automaton.BinaryCodes(states)
	if r.IntN(2) == 0 {
		codes.Width += r.IntN(2)
		for state, code := range r.Perm(1 << codes.Width)[:states] {
			codes.Of[state] = automaton.Code(code)
		}
	}
	return table, codes
}

func write(t *testing.T, format string, table *automaton.Table, codes automaton.Codes) []byte {
	t.Helper()
	equations, err := logic.Minimise(t.Context(), table, codes, logic.StateFirst)
	if err != nil {
		t.Fatal(err)
	}
	var file bytes.Buffer
	if err := export.Write(&file, format, logic.Textbook(equations), nil, nil); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

// startFirst moves the start to the top of a description, as CSV must.
func startFirst(description string, start int) string {
	signals, rest, _ := strings.Cut(description, " | ")
	states := strings.Split(rest, " | ")
	return strings.Join(slices.Concat([]string{signals, states[start]}, states[:start], states[start+1:]), " | ")
}

func TestWriteThenReadGivesTheSameMachine(t *testing.T) {
	for seed := range uint64(1000) {
		table, codes := randomMachine(rand.New(rand.NewPCG(seed, 0)))
		whole := describe(table, codes)
		for format, want := range map[string]string{"kiss2": whole, "table": startFirst(whole, table.Start)} {
			file := write(t, format, table, codes)
			read, given, err := Read(file)
			if err != nil {
				t.Fatalf("seed %d: %v\n%s", seed, err, file)
			}
			if given.Of == nil {
				given = automaton.BinaryCodes(len(read.States))
			}
			if got := describe(read, given); got != want {
				t.Fatalf("seed %d\n got %s\nwant %s\n%s", seed, got, want, file)
			}
		}
	}
}

func TestACopiedTableSurvivesAnySort(t *testing.T) {
	for seed := range uint64(300) {
		r := rand.New(rand.NewPCG(seed, 1))
		table, codes := randomMachine(r)
		rows := strings.Split(strings.TrimSuffix(Tabbed(own.New(table, codes)), "\n"), "\n")
		r.Shuffle(len(rows), func(i, j int) { rows[i], rows[j] = rows[j], rows[i] })
		file := strings.Join(rows, "\n")
		read, _, err := Read([]byte(file))
		if err != nil {
			t.Fatalf("seed %d: %v\n%s", seed, err, file)
		}
		sorted := func(table *automaton.Table) []string {
			return slices.Sorted(strings.SplitSeq(describe(table, automaton.Codes{}), " | "))
		}
		if got, want := sorted(read), sorted(table); !slices.Equal(got, want) {
			t.Fatalf("seed %d\n got %q\nwant %q\n%s", seed, got, want, file)
		}
	}
}

func TestWhatIsWritten(t *testing.T) {
	const light = "state,car,next,red,green,start\nRed,0,Red,1,0,yes\nRed,1,'=go,1,0,yes\n'=go,-,Red,0,-,\n"
	table, _, err := Read([]byte(light))
	if err != nil {
		t.Fatal(err)
	}
	binary, oneHot := automaton.BinaryCodes(2), automaton.Codes{Width: 2, Of: []automaton.Code{1, 2}}
	const kiss = ".i 1\n.o 2\n.ilb car\n.ob red green\n.p 3\n.s 2\n.r Red\n0 Red Red 10\n1 Red =go 10\n- =go Red 0-\n.e\n"
	for want, got := range map[string][]byte{
		light: write(t, "table", table, binary),
		kiss:  write(t, "kiss2", table, binary),

		kiss + ".code Red 01\n.code =go 10\n": write(t, "kiss2", table, oneHot),

		"state,code,car,next,red,green,start\n" +
			"Red,0b01,0,Red,1,0,yes\nRed,0b01,1,'=go,1,0,yes\n'=go,0b10,-,Red,0,-,\n": write(t, "table", table, oneHot),
	} {
		if string(got) != want {
			t.Errorf("got\n%swant\n%s", got, want)
		}
	}
}

// fuzz checks that a file is refused in words, or else gives a sound table that the gates follow.
func fuzz(f *testing.F, seeds map[string]string, prefix string) {
	for _, files := range []map[string]string{seeds, refusals} {
		for file := range files {
			f.Add([]byte(file))
		}
	}
	for file := range layouts {
		f.Add(lines(file))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		table, codes, err := Read(append([]byte(prefix), data...))
		if err != nil {
			if worded := text.Italian.Explain(err); strings.Contains(worded, "%!") && !bytes.Contains(data, []byte("%")) {
				t.Fatal(worded)
			}
			return
		}
		var states []string
		for _, state := range table.States {
			states = append(states, state.Name)
		}
		for _, names := range [][]string{states, slices.Concat(table.Inputs, table.Outputs)} {
			if slices.Contains(names, "") || len(slices.Compact(slices.Sorted(slices.Values(names)))) != len(names) {
				t.Fatalf("the names are %q", names)
			}
		}
		const quickToBuild = 8 // variables
		if len(table.Inputs)+max(codes.Width, automaton.BinaryCodes(len(states)).Width) > quickToBuild {
			return
		}
		machine, _, err := own.New(table, codes).Build(t.Context(), nil)
		if err != nil {
			t.Fatal(err)
		}
		if run, differs := own.Check(machine.Circuit()); differs {
			t.Fatalf("the gates fail on %v", run)
		}
	})
}

func FuzzCSV(f *testing.F)   { fuzz(f, goodTables, "") }
func FuzzKISS2(f *testing.F) { fuzz(f, goodKISS2, ".start_kiss\n") }

func TestACopiedTableHasOnlyTheApostrophesThatItNeeds(t *testing.T) {
	for _, want := range []string{
		"Q1,Q0,x,Q1+,Q0+,z,start;0,0,0,0,1,0,yes;0,0,1,-,-,1,yes;0,1,-,0,0,1,;",
		"state,x,next,z (lamp),start;A (idle),-,B,0,yes;B,-,A (idle),1,;",
		"state,x,next,z,start;'007,-,'=B,0,yes;'=B,-,'007,1,;",
	} {
		table, codes, err := Read(lines(want))
		if err != nil {
			t.Fatal(err)
		}
		if got := strings.NewReplacer("\t", ",", "\n", ";").Replace(Tabbed(own.New(table, codes))); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}
