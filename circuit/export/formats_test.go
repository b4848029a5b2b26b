package export

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"

	"tris/circuit/export/internal/tooltest"
	"tris/circuit/logic"
	"tris/fsm/automaton"
)

func TestImportsNothingOfTheGame(t *testing.T) {
	packages := strings.Fields(string(must(exec.Command("go", "list", "-deps", ".").Output())))
	for _, game := range []string{"tris/fsm", "tris/display", "tris/circuit"} {
		if slices.Contains(packages, game) {
			t.Errorf("%s is imported", game)
		}
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, syscall.ENOSPC }

func TestEveryFormatRepeatsAndReportsFailure(t *testing.T) {
	files := map[string]bool{"": true}
	for _, format := range Formats() {
		first, second := exported(format.Name, build(awkward()), 1, 5), exported(format.Name, build(awkward()), 1, 5)
		if first != second {
			t.Errorf("%s differs between runs", format)
		}
		if err := Write(fullDisk{}, format.Name, build(detector()), nil, nil); !errors.Is(err, syscall.ENOSPC) {
			t.Errorf("%s on a full disk: %v", format, err)
		}
		if files[format.File] {
			t.Errorf("%s has no file name of its own", format)
		}
		files[format.File] = true
	}
}

func TestRefusals(t *testing.T) {
	c := build(detector())
	if err := Write(io.Discard, "strategy", c, nil, nil); err == nil || !strings.Contains(err.Error(), `"strategy"`) {
		t.Errorf("an unknown format gives %v", err)
	}
	c.Reset = logic.NoNet
	if err := Write(io.Discard, "verilog", c, nil, nil); err == nil {
		t.Error("a circuit with no Reset was written")
	}
}

func TestAFaultOnAnAwkwardNameStaysInItsComment(t *testing.T) {
	c := stuck(stuck(build(awkward()), "two\nlines", true), "È…", false)
	for _, simulate := range []simulation{icarus, ghdl} {
		if out, err := simulate(t, c, c); err != nil {
			t.Errorf("%v\n%s", err, out)
		}
	}
}

func TestStates(t *testing.T) {
	const want = `state,s,x,f,next_state,z,open
A,0b00,0,0b10,C,0,0
A,0b00,1,0b01,B,1,0
B,0b01,0,0b00,A,0,0
B,0b01,1,0b01,B,0,0
C,0b10,0,0b10,C,0,0
C,0b10,1,0b01,B,0,0
`
	if got := exported("states", build(detector())); got != want {
		t.Errorf("got\n%s", got)
	}
	if exported("states", faultyDetectors()["D0=0"]) == want {
		t.Error("a broken gate went unnoticed")
	}
	for name, c := range samples() {
		rows := must(csv.NewReader(strings.NewReader(exported("states", c))).ReadAll())
		if len(rows) != 1+len(c.Table.States)<<len(c.Inputs) {
			t.Fatalf("%s: %d rows", name, len(rows))
		}
		for i, row := range rows[1:] {
			arc := c.Table.States[i>>len(c.Inputs)].Arcs[i%(1<<len(c.Inputs))]
			open := arc.Next == automaton.Open
			if open != (row[len(row)-1] == "1") ||
				!open && row[slices.Index(rows[0], "f")] != "0b"+c.Codes.Digits(c.Codes.Of[arc.Next]) {
				t.Errorf("%s: row %v for %+v", name, row, arc)
			}
		}
	}
}

func TestStatesHoldNoFormula(t *testing.T) {
	rows := must(csv.NewReader(strings.NewReader(exported("states", build(awkward())))).ReadAll())
	cells, changed := slices.Concat(rows...), regexp.MustCompile(`^(\s*[-=+@]|0\d)`)
	if i := slices.IndexFunc(cells, changed.MatchString); i >= 0 {
		t.Errorf("a spreadsheet would change %q", cells[i])
	}
	for _, want := range []string{"'=1+1", "<b>", "città", "two\nlines", "'007", "s_2", "a,b"} {
		if !slices.Contains(cells, want) {
			t.Errorf("no cell holds %q", want)
		}
	}
	if len(slices.Compact(slices.Sorted(slices.Values(rows[0])))) != len(rows[0]) {
		t.Errorf("a heading is repeated: %q", rows[0])
	}
}

func plaMatches(t *testing.T, c *logic.Circuit) bool {
	next := tooltest.ThroughABC(t, exported("pla-next-state", c))
	for number, state := range c.Table.States {
		for input, arc := range state.Arcs {
			row := c.Codes.Digits(c.Codes.Of[number]) + inputBits(c, logic.Stimulus(input))
			if arc.Next == automaton.Open {
				continue
			}
			got := next(row)
			for pin, need := range []byte(c.FlipFlops.Excitations(c.Codes.Of[number], c.Codes.Of[arc.Next])) {
				if need != '-' && need != got[pin] {
					return false
				}
			}
		}
	}
	return true
}

func TestPLAInABC(t *testing.T) {
	t.Parallel()
	for name, c := range samples() {
		if !plaMatches(t, c) {
			t.Errorf("%s: the PLA differs from the table", name)
		}
	}
	if plaMatches(t, faultyDetectors()["D0=0"]) {
		t.Error("a broken gate went unnoticed")
	}
}

// lastValues reads how a dump ends, by scope and name. It refuses a name that is declared twice.
func lastValues(t *testing.T, dump string) map[string]string {
	header, body, _ := strings.Cut(dump, "$enddefinitions")
	byCode, values := map[string]string{}, map[string]string{}
	for _, change := range regexp.MustCompile(`(?m)^(?:b([01]+) |([01]))(\S+)$`).FindAllStringSubmatch(body, -1) {
		byCode[change[3]] = change[1] + change[2]
	}
	var path []string
	for line := range strings.Lines(header) {
		switch words := append(strings.Fields(line), ""); words[0] {
		case "$scope":
			path = append(path, words[2])
		case "$upscope":
			path = path[:len(path)-1]
		case "$var":
			name := strings.Join(path, ".") + "." + words[4]
			if _, repeated := values[name]; repeated {
				t.Errorf("%s is declared twice", name)
			}
			values[name] = byCode[words[3]]
		}
	}
	return values
}

func TestVCDInGTKWave(t *testing.T) {
	tooltest.Need(t, "vcd2fst", "fst2vcd")
	t.Parallel()
	read := func(c *logic.Circuit, stimuli ...logic.Stimulus) map[string]string {
		return lastValues(t, must(tooltest.Run(t, map[string]string{"in.vcd": exported("vcd", c, stimuli...)},
			[]string{"vcd2fst", "in.vcd", "in.fst"}, []string{"fst2vcd", "in.fst"})))
	}
	values := read(build(detector()), 1, 0)
	for name, want := range map[string]string{
		"machine.s": "00", "machine.x": "0", "machine.clk": "1", "machine.output_logic.z.z": "0",
		"machine.state_machine.flip_flops.d": "10", "machine.state_machine.next_state_logic.D1.D1": "1",
	} {
		if values[name] != want {
			t.Errorf("%s ends at %q, want %s", name, values[name], want)
		}
	}
	for name, c := range samples() {
		start := c.Codes.Digits(c.Codes.Of[c.Table.Start])
		if got := read(c, 0, logic.ResetStimulus); got["machine.s"]+got["machine.rst"] != fmt.Sprint(start, "1") {
			t.Errorf("%s: after Reset s is %q", name, got["machine.s"])
		}
	}
}
