// Package gameexport writes the game for other tools. Every format is read off the
// netlist or its simulation, faults included, and is the same on every run.
// Package export does the same for a machine that has no keypad and no LEDs.
package gameexport

import (
	"bufio"
	"io"

	"tris/circuit/export"

	"tris/circuit"
	"tris/circuit/export/internal/format"
	"tris/circuit/export/internal/gamelogisim"
	"tris/circuit/export/internal/pla"
	"tris/circuit/export/note"
	"tris/circuit/logic"
	"tris/fsm"
)

// job is what a format's writer reads.
type job struct {
	*circuit.Machine
	stimuli []logic.Stimulus
	words   note.Words
}

var formats = export.Table[job]{
	{Name: "logisim", File: "tris.circ", Write: writeLogisim},
	{Name: "verilog", File: "tris.v", Write: writeVerilog},
	{Name: "verilog-testbench", File: "tris_tb.v", Write: writeVerilogBench},
	{Name: "vhdl", File: "tris.vhd", Write: writeVHDL},
	{Name: "vhdl-testbench", File: "tris_tb.vhd", Write: writeVHDLBench},
	{Name: "pla-next-state", File: "next-state.pla", Write: writeNextStatePLA},
	{Name: "pla-cells", File: "cells.pla", Write: writeCellsPLA},
	{Name: "vcd", File: "tris.vcd", Write: writeVCD},
	{Name: "states", File: "states.csv", Write: writeStates},
	{Name: "strategy", File: "strategy.csv", Write: writeStrategy},
}

// Formats lists them all.
func Formats() []export.Format { return formats.Formats() }

// Write writes a machine in a format. Only VCD reads the stimuli, which it plays
// from power-on, and only Logisim the words.
func Write(w io.Writer, format string, m *circuit.Machine, stimuli []logic.Stimulus, words note.Words) error {
	return formats.Write(w, format, job{m, stimuli, words})
}

func banner(m *circuit.Machine) []string {
	if m.Design.Opener == fsm.PlayerFirst {
		return format.Banner("Tris: Gabriele Quagliarella's tic-tac-toe circuit, with a table that lets the player move first.", m.Circuit)
	}
	return format.Banner("Tris: a tic-tac-toe player designed by Gabriele Quagliarella.", m.Circuit)
}

func writeLogisim(out *bufio.Writer, j job) error { return gamelogisim.Write(out, j.Machine, j.words) }

func writeNextStatePLA(out *bufio.Writer, j job) error {
	pla.Write(out, banner(j.Machine), j.Circuit, j.Functions[:len(j.F)], j.Name)
	return nil
}

func writeCellsPLA(out *bufio.Writer, j job) error {
	pla.Write(out, banner(j.Machine), j.Circuit, j.Functions[len(j.F):], j.Name)
	return nil
}
