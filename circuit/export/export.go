// Package export writes the game for other tools. Every format is read off the
// netlist or its simulation, faults included, and is the same on every run.
// Package plain does the same for a machine that has no keypad and no LEDs.
package export

import (
	"bufio"
	"io"

	"tris/circuit"
	"tris/circuit/export/internal/format"
	"tris/circuit/export/internal/logisim"
	"tris/circuit/export/internal/pla"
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

// job is what a format's writer reads.
type job struct {
	*circuit.Machine
	keys fsm.Keys
}

var formats = format.Table[Format, job]{
	{Name: Logisim, File: "tris.circ", Write: writeLogisim},
	{Name: Verilog, File: "tris.v", Write: writeVerilog},
	{Name: VerilogTestbench, File: "tris_tb.v", Write: writeVerilogBench},
	{Name: VHDL, File: "tris.vhd", Write: writeVHDL},
	{Name: VHDLTestbench, File: "tris_tb.vhd", Write: writeVHDLBench},
	{Name: PLANextState, File: "next-state.pla", Write: writeNextStatePLA},
	{Name: PLACells, File: "cells.pla", Write: writeCellsPLA},
	{Name: VCD, File: "tris.vcd", Write: writeVCD},
	{Name: States, File: "states.csv", Write: writeStates},
	{Name: Strategy, File: "strategy.csv", Write: writeStrategy},
}

// Formats lists them all.
func Formats() []Format { return formats.Names() }

// FileName returns the name to offer for the format's file, or "" if there is no such format.
func (f Format) FileName() string { return formats.File(f) }

// Write writes a machine in a format. Only VCD reads the keys, which it plays
// from power-on.
func Write(w io.Writer, format Format, m *circuit.Machine, keys fsm.Keys) error {
	return formats.Write(w, format, job{m, keys})
}

func banner(m *circuit.Machine) []string {
	if m.Design.Opener == fsm.PlayerFirst {
		return format.Banner("Tris: Gabriele Quagliarella's tic-tac-toe circuit, with a table that lets the player move first.", m.Circuit())
	}
	return format.Banner("Tris: a tic-tac-toe player designed by Gabriele Quagliarella.", m.Circuit())
}

func writeLogisim(out *bufio.Writer, j job) error { return logisim.Write(out, j.Machine) }

func writeNextStatePLA(out *bufio.Writer, j job) error {
	pla.Write(out, banner(j.Machine), j.Circuit(), j.Functions[:len(j.F)], j.Name)
	return nil
}

func writeCellsPLA(out *bufio.Writer, j job) error {
	pla.Write(out, banner(j.Machine), j.Circuit(), j.Functions[len(j.F):], j.Name)
	return nil
}
