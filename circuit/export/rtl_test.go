package export

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"

	"tris/circuit/export/internal/tooltest"
	"tris/circuit/logic"
	"tris/fsm/automaton"
)

// rtlSamples adds states whose names clash with keywords, ports, each other and the file's own.
func rtlSamples() map[string]*logic.Circuit {
	stateNames := []string{"module", "state", "next_state", "state_type", "rtl", "x0", "Z0", "a", "A", "st_0", "0", "città",
		"<b>", "", "std_logic", "true", "s", "machine", "unused_11111", "switch", "数", "a__b"}
	table := shape{states: len(stateNames), inputs: 2, outputs: 2, mealy: true, openPercent: 20}.random(1)
	for number, name := range stateNames {
		table.States[number].Name = name
	}
	circuits := samples()
	circuits["awkward states"] = build(table)
	return circuits
}

func TestTheCaseStylePassesTheBenchInIcarus(t *testing.T) {
	t.Parallel()
	for name, c := range rtlSamples() {
		files := verilogFiles(c, c)
		files["machine.v"] = exported("verilog-rtl", c)
		for _, language := range []string{asVerilog, asSystemVerilog} {
			if out, err := runIcarus(t, language, files); err != nil || !strings.Contains(out, "PASS") || strings.Contains(out, "warning") {
				t.Errorf("%s, %s: %v\n%s", name, language, err, out)
			}
		}
	}
}

func TestTheCaseStylePassesTheBenchInGHDL(t *testing.T) {
	tooltest.Need(t, "ghdl")
	t.Parallel()
	for name, c := range rtlSamples() {
		files := map[string]string{"machine.vhd": exported("vhdl-rtl", c), "tb.vhd": exported("vhdl-testbench", c)}
		out, err := tooltest.Run(t, files, []string{"ghdl", "-a", "machine.vhd", "tb.vhd"},
			[]string{"ghdl", "--synth", "--out=none", "machine"}, []string{"ghdl", "--elab-run", "machine_tb"})
		if err != nil || !strings.Contains(out, "PASS") || strings.Contains(out, "warning") {
			t.Errorf("%s: %v\n%s", name, err, out)
		}
	}
}

func TestVerilatorIsSilentOnTheCaseStyle(t *testing.T) {
	tooltest.Need(t, "verilator")
	t.Parallel()
	for name, c := range rtlSamples() {
		files := map[string]string{"machine.v": exported("verilog-rtl", c)}
		if out, err := tooltest.Run(t, files, []string{"verilator", "--lint-only", "machine.v"}); err != nil || out != "" {
			t.Errorf("%s: %v\n%s", name, err, out)
		}
	}
}

// proveEqual has Yosys prove by induction that the two never differ, from power-on, on any inputs and resets.
func proveEqual(t *testing.T, caseStyle, gates *logic.Circuit) error {
	files := map[string]string{}
	script := equalityProof(files, "machine", caseStyle, gates)
	_, err := tooltest.Run(t, files, []string{"yosys", "-q", "-p", script})
	return err
}

// equalityProof adds two files whose names begin with a prefix, and returns the script that compares them.
func equalityProof(files map[string]string, prefix string, caseStyle, gates *logic.Circuit) string {
	read := func(name string) string {
		return fmt.Sprintf("read_verilog -formal %s_%[2]s.v; proc -noopt -norom; flatten; opt_merge; opt_clean; rename machine %[2]s; ",
			prefix, name)
	}
	script := read("style") + read("gates") +
		"miter -equiv -flatten -make_assert style gates both; sat -verify -tempinduct -prove-asserts -maxsteps 8 both"
	// Proving also that s always has a named code ends the induction in few steps.
	_, codes, _ := completed(caseStyle)
	var named []string
	for _, code := range codes {
		named = append(named, fmt.Sprint("s == ", code))
	}
	claim := "\nalways @* assert (" + strings.Join(named, " || ") + ");\nendmodule"
	style := strings.Replace(exported("verilog-rtl", caseStyle), "\nendmodule", claim, 1)
	files[prefix+"_style.v"], files[prefix+"_gates.v"] = style, exported("verilog", gates)
	return script
}

func TestYosysProvesTheCaseStyleEqualToTheGates(t *testing.T) {
	tooltest.Need(t, "yosys")
	t.Parallel()
	for name, c := range rtlSamples() {
		if name == "random 3" { // the largest, on which the solver alone takes ten seconds
			continue
		}
		if err := proveEqual(t, c, c); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
	for name, faulty := range faultyDetectors() {
		if strings.HasPrefix(name, "CLK") { // the proof has one clock for all
			continue
		}
		err := proveEqual(t, must(faulty.WithFaults(nil)), faulty)
		if err == nil || !strings.Contains(err.Error(), "proof did fail") {
			t.Errorf("%s went unnoticed: %v", name, err)
		}
	}
}

func TestTheCaseStyleReadsLikeTheBoard(t *testing.T) {
	// The first of three inputs leads to B whatever the others are, and so do those two together.
	table := shape{states: 2, inputs: 3}.random(1)
	table.Inputs, table.States[0].Name, table.States[1].Name = []string{"a", "b", "c"}, "Idle", "Busy"
	for input, next := range []int{0, 0, 0, 1, 1, 1, 1, 1} {
		table.States[0].Arcs[input].Next = next
	}
	for _, test := range []struct{ source, want string }{
		{exported("verilog-rtl", build(detector())), "A:\n        if (x) next_state = B;\n        else next_state = C;\n"},
		{exported("verilog-rtl", build(detector())), "A: if (x) z = 1'b1;\n      default: ;"},
		{exported("vhdl-rtl", build(detector())), "type state_type is (A, B, C);"},
		{exported("verilog-rtl", build(table)), "if ((!a && !c) || (!a && !b)) next_state = Idle;\n        else next_state = Busy;"},
		{exported("vhdl-rtl", rtlSamples()["awkward states"]), `-- The name st_Z0 stands for the state "Z0".`},
		{exported("verilog-rtl", samples()["all open"]), "open, it does what the gates do."},
	} {
		if !strings.Contains(test.source, test.want) {
			t.Errorf("%q is missing from\n%.3000s", test.want, test.source)
		}
	}
}

func TestTheCaseStyleRefusesAFault(t *testing.T) {
	for _, format := range []string{"verilog-rtl", "vhdl-rtl"} {
		if err := Write(io.Discard, format, stuck(build(detector()), "z", true), nil, nil); !errors.Is(err, ErrFaults) {
			t.Errorf("%s: %v", format, err)
		}
	}
}

// In a lock every wrong input goes back to the start, so a tour walks the whole way again for each.
func TestAHugeBenchIsRefused(t *testing.T) {
	lock := shape{states: 256, inputs: 3}.random(1)
	lock.Start = 0
	for _, state := range lock.States {
		for input := 1; input < len(state.Arcs); input++ {
			state.Arcs[input] = automaton.Arc{}
		}
	}
	for _, format := range []string{"verilog-testbench", "vhdl-testbench"} {
		var out strings.Builder
		if err := Write(&out, format, build(lock), nil, nil); !errors.Is(err, ErrLongBench) || out.Len() > 0 {
			t.Errorf("%s: %v, after %d bytes", format, err, out.Len())
		}
	}
}
