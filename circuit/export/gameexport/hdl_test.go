package gameexport

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"tris/circuit"
	"tris/circuit/export/internal/tooltest"
	"tris/circuit/logic"
	"tris/fsm"
)

// A simulation runs one machine's hardware under another's test bench.
type simulation func(t *testing.T, hardware, expected *circuit.Machine) (string, error)

// icarus reads the files as one generation of the language.
func icarus(generation string) simulation {
	return func(t *testing.T, hardware, expected *circuit.Machine) (string, error) {
		tooltest.Need(t, "iverilog", "vvp")
		return tooltest.Run(t, verilogFiles(hardware, expected),
			[]string{"iverilog", generation, "-Wall", "-o", "tb", "tris.v", "tris_tb.v"}, []string{"vvp", "tb"})
	}
}

var simulations = map[string]simulation{"Icarus": icarus("-g2005"), "SystemVerilog": icarus("-g2012"), "GHDL": ghdl}

func ghdl(t *testing.T, hardware, expected *circuit.Machine) (string, error) {
	tooltest.Need(t, "ghdl")
	files := map[string]string{"tris.vhd": exported("vhdl", hardware), "tb.vhd": exported("vhdl-testbench", expected)}
	return tooltest.Run(t, files, []string{"ghdl", "-a", "tris.vhd", "tb.vhd"},
		[]string{"ghdl", "--synth", "--out=none", "tris"}, []string{"ghdl", "--elab-run", "tris_tb"})
}

func TestHardwarePassesItsBench(t *testing.T) {
	for name, simulate := range simulations {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			out, err := simulate(t, original, original)
			if err != nil || !strings.Contains(out, "PASS: 97 states x 10 inputs") || strings.Contains(out, "warning") {
				t.Errorf("%v\n%s", err, out)
			}
			for _, m := range []*circuit.Machine{broken("F3"), broken("Y2"), stuck("LED100", true)} {
				if out, err := simulate(t, m, original); err == nil || !strings.Contains(out, "FAIL") {
					t.Errorf("%v went unnoticed: %v", m.Faults, err)
				}
			}
			for name, m := range variants() {
				// Only a fault behind the flip-flops leaves every state within reach.
				passes := len(m.Faults) == 0 || slices.Contains([]string{"Y17", "ROW49", "LED440", "LED7"}, name)
				out, err := simulate(t, m, m)
				if (err == nil) != passes || strings.Contains(out, "PASS") != passes ||
					strings.Contains(out, "FAIL: matches the faulty machine") == passes {
					t.Errorf("%s should pass: %t, but got %v\n%s", name, passes, err, out)
				}
			}
		})
	}
}

func TestNoBenchPassesWithAStoppedClock(t *testing.T) {
	stopped := stuck("CLK", false)
	for name, simulate := range simulations {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			for _, c := range []struct {
				hardware, expected *circuit.Machine
				want               string
			}{
				{stopped, stopped, "reached only 1 of 97 states and 10 of 970 transitions"},
				{stopped, original, "FAIL after edge 2"},
				{original, stopped, "FAIL after edge 2"},
			} {
				out, err := simulate(t, c.hardware, c.expected)
				if err == nil || strings.Contains(out, "PASS") || !strings.Contains(out, c.want) {
					t.Errorf("want %q, got %v\n%s", c.want, err, out)
				}
			}
		})
	}
}

func TestTheBenchTakesEveryTransition(t *testing.T) {
	taken, state := map[[2]int]bool{}, 0
	for _, key := range tour(original) {
		taken[[2]int{state, key.Code()}], state = true, original.Table[state].After(key)
	}
	if len(taken) != 97*10 {
		t.Errorf("%d transitions", len(taken))
	}
}

func TestYosysFindsSevenFlipFlopsAndNoLatch(t *testing.T) {
	tooltest.Need(t, "yosys")
	check := func(source string) error {
		_, err := tooltest.Run(t, map[string]string{"tris.v": source}, []string{"yosys", "-q", "-p",
			"read_verilog tris.v; synth -flatten -noabc -top tris; check -assert; " +
				"select -assert-count 7 t:*DFF*; select -assert-none t:*LATCH*"})
		return err
	}
	source := exported("verilog", original)
	if err := check(source); err != nil {
		t.Error(err)
	}
	if check(strings.Replace(source, "@(posedge clk)", "@* if (clk)", 1)) == nil ||
		check(exported("verilog", stuck("S3", false))) == nil {
		t.Error("a latch or a lost flip-flop went unnoticed")
	}
	const promised = `module tris(
    input clk,
    input [8:1] t,
    input r,
    output [3:0] u,
    output [6:0] s,
    output [17:0] y,
    output [440:0] led);`
	if !strings.Contains(source, promised) {
		t.Error("the top module's ports have changed")
	}
}

// atEdges reads a dump: the ports of the first scope that has an led, as they
// stand just before CLK changes and at the end. It also counts the changes of y.
func atEdges(dump string) (samples []string, changesOfY int) {
	names, values := map[string]string{}, map[string]string{}
	header, body, _ := strings.Cut(dump, "$enddefinitions")
	for _, v := range regexp.MustCompile(`\$var \w+ \d+ (\S+) (clk|u|s|y|led)\b`).FindAllStringSubmatch(header, -1) {
		if _, known := values[v[2]]; !known {
			names[v[1]], values[v[2]] = v[2], ""
		}
	}
	snapshot := func() string {
		return strings.Join([]string{values["u"], values["s"], values["y"], values["led"]}, " ")
	}
	before := ""
	for line := range strings.Lines(body) {
		line = strings.TrimSpace(line) + "  "
		value, id := line[:1], strings.TrimSpace(line[1:])
		if value == "b" {
			value, id, _ = strings.Cut(id, " ")
		} else if value == "#" {
			before = snapshot()
			continue
		}
		value = strings.TrimLeft(value, "0")
		switch name := names[id]; {
		case name == "clk" && value != values[name]:
			samples = append(samples, before)
		case name == "y":
			changesOfY++
		}
		values[names[id]] = value
	}
	return append(samples, snapshot()), changesOfY
}

func TestVCDAgreesWithIcarus(t *testing.T) {
	tooltest.Need(t, "vcd2fst", "fst2vcd", "iverilog", "vvp")
	const dumper = `module dumper; initial begin $dumpfile("icarus.vcd"); $dumpvars(1, tris_tb.tested); end endmodule`
	source := exported("verilog", original) + exported("verilog-testbench", original) + dumper
	theirs, settled := atEdges(must(tooltest.Run(t, map[string]string{"all.v": source},
		[]string{"iverilog", "-o", "tb", "all.v"}, []string{"vvp", "tb"}, []string{"cat", "icarus.vcd"})))
	keys := tour(original)
	throughGTKWave := func(m *circuit.Machine, keys fsm.Keys) ([]string, int) {
		var run []logic.Stimulus
		for _, key := range keys {
			run = append(run, logic.Stimulus(key))
		}
		return atEdges(must(tooltest.Run(t, map[string]string{"tris.vcd": exported("vcd", m, run...)},
			[]string{"vcd2fst", "tris.vcd", "tris.fst"}, []string{"fst2vcd", "tris.fst"})))
	}
	ours, changes := throughGTKWave(original, keys)
	if len(ours) != 2*len(keys) || !slices.Equal(ours, theirs) {
		t.Errorf("%d samples differ from Icarus's %d", len(ours), len(theirs))
	}
	if changes <= settled {
		t.Errorf("Y changes %d times, no more than with no gate delays: the glitches are missing", changes)
	}
	if faulty, _ := throughGTKWave(broken("F3"), keys); slices.Equal(faulty, theirs) {
		t.Error("a broken gate went unnoticed")
	}
}
