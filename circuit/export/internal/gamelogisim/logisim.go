// Package gamelogisim draws the game for Logisim: a keypad and LED matrices around the sheets of package logisim.
package gamelogisim

import (
	"io"

	"tris/circuit"
	"tris/circuit/export/internal/logisim"
	"tris/circuit/export/note"
)

type project struct {
	*circuit.Machine
	*logisim.Project
}

// Write writes the machine as a .circ file.
func Write(w io.Writer, m *circuit.Machine, words note.Words) error {
	p := project{m, logisim.NewProject(m.Circuit, words)}
	p.main()
	return p.Write(w)
}
