// Package export writes a machine for other tools. Every format is read off the
// netlist or its simulation, faults included, and is the same on every run.
package export

import (
	"bufio"
	"fmt"
	"io"
	"slices"

	"tris/circuit"
	"tris/circuit/export/internal/logisim"
	"tris/fsm"
)

// Format is a kind of file, by its name on the command line.
type Format string

// The formats.
const (
	Logisim          Format = "logisim"
	Verilog          Format = "verilog"
	VerilogTestbench Format = "verilog-testbench"
	VHDL             Format = "vhdl"
	VHDLTestbench    Format = "vhdl-testbench"
	PLANextState     Format = "pla-next-state"
	PLACells         Format = "pla-cells"
	VCD              Format = "vcd"
	States           Format = "states"
	Strategy         Format = "strategy"
)

// Formats lists them all.
func Formats() []Format {
	return []Format{Logisim, Verilog, VerilogTestbench, VHDL, VHDLTestbench, PLANextState, PLACells, VCD, States, Strategy}
}

// Write writes a machine in a format. Only VCD reads the keys, which it plays
// from power-on.
func Write(w io.Writer, format Format, m *circuit.Machine, keys fsm.Keys) error {
	out := bufio.NewWriter(w) // it keeps its first error for Flush
	switch format {
	case Logisim:
		return logisim.Write(w, m)
	case Verilog:
		writeHDL(out, m, verilog{})
	case VerilogTestbench:
		writeVerilogBench(out, newBench(m))
	case VHDL:
		writeHDL(out, m, vhdl{})
	case VHDLTestbench:
		writeVHDLBench(out, newBench(m))
	case PLANextState:
		writePLA(out, m, m.Functions[:len(m.F)])
	case PLACells:
		writePLA(out, m, m.Functions[len(m.F):])
	case VCD:
		writeVCD(out, m, keys)
	case States:
		writeStates(out, m)
	case Strategy:
		writeStrategy(out, m.Design.Strategy)
	default:
		return fmt.Errorf("no format is named %q", format)
	}
	return out.Flush()
}

// banner opens a file. A fault's name is the netlist's, never the user's text.
func banner(out *bufio.Writer, comment string, m *circuit.Machine) {
	terms, _ := m.Size()
	fmt.Fprintln(out, comment, "Tris: a tic-tac-toe player designed by Gabriele Quagliarella.")
	fmt.Fprintf(out, "%s %d states, %d flip-flops, %d product terms.\n", comment, len(m.Table), len(m.S), terms)
	for _, fault := range m.Design.Faults {
		fmt.Fprintf(out, "%s Fault: %s is stuck at %s.\n", comment, fault.Net, digit(fault.Value))
	}
}

func digit(value bool) string {
	if value {
		return "1"
	}
	return "0"
}

func reversed(bus circuit.Bus) circuit.Bus {
	bus = slices.Clone(bus)
	slices.Reverse(bus)
	return bus
}

// cover returns a function's cubes as its gates now compute them: a stuck net
// is a constant, which drops a literal or a whole term.
func cover(m *circuit.Machine, f *circuit.Function) []string {
	always := string(slices.Repeat([]byte{'-'}, len(f.Inputs)))
	if value, stuck := m.Stuck(f.Out); stuck && value {
		return []string{always}
	} else if stuck {
		return nil
	}
	var cubes []string
	for _, term := range f.Terms {
		cube, possible := []byte(term.Cube), true
		for _, literal := range m.Gates[term.Net].In {
			value, stuck := m.Stuck(literal)
			if gate := m.Gates[literal]; gate.Kind == circuit.Not {
				if literal = gate.In[0]; !stuck {
					value, stuck = m.Stuck(literal)
					value = !value
				}
			}
			if stuck {
				cube[slices.Index(f.Inputs, literal)], possible = '-', possible && value
			}
		}
		if value, stuck := m.Stuck(term.Net); stuck {
			cube, possible = []byte(always), value
		}
		if possible {
			cubes = append(cubes, string(cube))
		}
	}
	return cubes
}
