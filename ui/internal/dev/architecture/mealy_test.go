package architecture

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"tris/circuit/export"
	"tris/circuit/logic"
	"tris/circuit/timeline"
	"tris/fsm/automaton"
)

// A run with two overlapping 1011s. For each clock: the state that it enters, and z before its edge.
var (
	run     = []logic.Stimulus{1, 0, 1, 1, 0, 1, 1, 0, 0}
	entered = []int{1, 2, 3, 1, 2, 3, 1, 2, 0}
)

const outputs = "000100100"

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// detector is the four-state Mealy machine that finds 1011.
func detector(t *testing.T) *logic.Circuit {
	arc := func(next int, z bool) automaton.Arc {
		return automaton.Arc{Next: next, Output: automaton.Bits{}.With(0, z)}
	}
	table := &automaton.Table{Inputs: []string{"x"}, Outputs: []string{"z"}, States: []automaton.State{
		{Name: "nothing", Arcs: []automaton.Arc{arc(0, false), arc(1, false)}},
		{Name: "1", Arcs: []automaton.Arc{arc(2, false), arc(1, false)}},
		{Name: "10", Arcs: []automaton.Arc{arc(0, false), arc(3, false)}},
		{Name: "101", Arcs: []automaton.Arc{arc(2, false), arc(1, true)}},
	}}
	equations, err := logic.Minimise(context.Background(), table, automaton.GrayCodes(4), logic.StateFirst)
	check(t, err)
	return logic.Textbook(equations)
}

func atPowerOn(c *logic.Circuit) *timeline.Player {
	p := timeline.NewPlayer(c)
	p.Load(c, timeline.Position{Stimuli: run})
	return p
}

func TestAMealyMachineStepsBackAndForth(t *testing.T) {
	c := detector(t)
	p := atPowerOn(c)
	var way []timeline.Moment
	var z string
	for p.Cursor() != p.History().End() {
		way = append(way, p.Moment())
		check(t, p.Step())
		now := p.Moment()
		if now.Phase == timeline.NextState {
			z += now.Now.Bits(c.Outputs)
		}
		if state, _ := c.Codes.State(c.Code(now.Now)); now.Phase >= timeline.Edge && state != entered[now.Clock-1] {
			t.Errorf("at %v the state is %d", now.Cursor, state)
		}
	}
	if z != outputs || c.Moore {
		t.Errorf("z is %s, want %s", z, outputs)
	}
	for _, want := range slices.Backward(way) {
		if p.Back(); p.Cursor() != want.Cursor || !slices.Equal(p.Moment().Now, want.Now) {
			t.Fatalf("going back to %v gives other nets, at %v", want.Cursor, p.Cursor())
		}
	}
}

func TestAMealyOutputLeadsBackToItsInput(t *testing.T) {
	c := detector(t)
	p := atPowerOn(c)
	p.GoTo(p.History().Stop(4, timeline.NextState))
	var chain []string
	for _, link := range p.Moment().Why(c.Outputs[0]) {
		chain = append(chain, fmt.Sprintf("%s=%v@%d", c.Name(link.Net), link.Value, link.At.Clock))
	}
	// State 101 has the code 10, so z is S1, not S0, and x.
	if got, want := strings.Join(chain, " "), "z=true@4 z.101=true@4 x=true@4"; got != want {
		t.Errorf("the chain is %s, want %s", got, want)
	}
	if s1 := p.Moment().Why(c.S[0]); s1[0].Loaded != 2 || s1[1].Net != c.F[0] {
		t.Errorf("S1 took its value at clock %d, from %s", s1[0].Loaded, c.Name(s1[1].Net))
	}
}

// ownBench prints z before each edge of the run. Unlike the exported bench, it owes nothing to the simulator.
func ownBench() string {
	bench := "module own;\nreg CLK = 0, x = 0;\nwire z;\nmachine m(.clk(CLK), .rst(1'b0), .x(x), .z(z));\ninitial begin\n"
	for _, x := range run {
		bench += fmt.Sprintf("#100 CLK = 0; x = %d; #100 $write(z); CLK = 1;\n", x)
	}
	return bench + "end\nendmodule\n"
}

func TestAMealyMachineRunsInIcarus(t *testing.T) {
	if testing.Short() {
		t.Skip("a short run uses no outside tool")
	}
	if _, err := exec.LookPath("iverilog"); err != nil && os.Getenv("CI") != "true" {
		t.Skip(err)
	}
	c, dir := detector(t), t.TempDir()
	check(t, os.WriteFile(filepath.Join(dir, "own.v"), []byte(ownBench()), 0o600))
	for _, format := range []export.Format{{Name: "verilog", File: "machine.v"}, {Name: "verilog-testbench", File: "machine_tb.v"}} {
		var file bytes.Buffer
		check(t, export.Write(&file, format.Name, c, nil, nil))
		check(t, os.WriteFile(filepath.Join(dir, format.File), file.Bytes(), 0o600))
	}
	for bench, want := range map[string]string{"own.v": outputs, "machine_tb.v": "PASS: 4 states and 8 transitions"} {
		output(t, dir, "iverilog", "-o", "bench", "machine.v", bench)
		if got := output(t, dir, "vvp", "bench"); !strings.Contains(got, want) {
			t.Errorf("%s prints %q, want %q", bench, got, want)
		}
	}
}

func output(t *testing.T, dir, program string, args ...string) string {
	t.Helper()
	cmd := exec.Command(program, args...)
	cmd.Dir = dir
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %v\n%s", cmd, err, out)
	}
	return string(out)
}

func TestTheseTestsLinkNothingOfTheGame(t *testing.T) {
	linked := strings.Fields(output(t, ".", "go", "list", "-deps", "-test"))
	if !slices.Contains(linked, module+"circuit/logic") {
		t.Fatalf("go list gave %v", linked)
	}
	for _, path := range linked {
		if name, ours := strings.CutPrefix(path, module); ours && slices.Contains(theGame, name) {
			t.Errorf("they link %s", path)
		}
	}
}
