package lesson

import (
	"tris/circuit"
	"tris/ui/internal/text"
)

// Launch is what the command line asks of the window.
type Launch struct {
	File     string          // a lesson or a strategy, if any
	Language text.Language   // empty if no flag chose one
	Design   *circuit.Design // nil if no flag chose a machine
}
