// Package machines is where the game and own machines meet, for the window and the commands alike.
package machines

import (
	"errors"
	"io"
	"slices"

	"tris/circuit/export"
	"tris/circuit/export/gameexport"
	"tris/circuit/logic"
	"tris/fsm"
	"tris/ui/internal/machine/game"
	"tris/ui/internal/machine/lab"
	"tris/ui/internal/text"
)

// Formats lists those that a machine has.
func Formats(design lab.Design) []export.Format {
	tris, isGame := design.(game.Design)
	if !isGame {
		return export.Formats()
	}
	return slices.DeleteFunc(gameexport.Formats(), func(f export.Format) bool { return f.Name == "strategy" && tris.Opener == fsm.PlayerFirst })
}

// Export writes a machine with the faults of a copy of its gates. Only waveforms read the run,
// and only a Logisim file has notes in the language.
func Export(w io.Writer, format string, m lab.Machine, gates *logic.Circuit, run []logic.Stimulus, language text.Language) error {
	if tris, isGame := m.(*game.Machine); isGame {
		if format == "vcd" && slices.ContainsFunc(run, logic.Stimulus.IsLoad) {
			return text.WaveformHasNoLoads.Err()
		}
		return gameexport.Write(w, format, tris.Faulty(gates), run, notesIn(language))
	}
	err := export.Write(w, format, gates, run, notesIn(language))
	switch {
	case errors.Is(err, export.ErrFaults):
		return text.FormatHasNoFaults.Err()
	case errors.Is(err, export.ErrLongBench):
		return text.BenchTooLong.Err(export.MaxBenchClocks)
	}
	return err
}
