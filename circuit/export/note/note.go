// Package note names the sentences that a Logisim file carries for its reader. The caller words them, in the user's language.
package note

// Note is a sentence. Its comment lists the values that it takes.
type Note int

const (
	Moore Note = iota
	Mealy
	UseSwitches
	Starter    // of several lines
	Renamed    // the name in the file, and the user's
	StateBits  // their names, and the first code
	State      // its code and its name
	StartState // its code and its name
	Fault      // the net and its value
	HowStuck
	Stuck
	Credit
	CircuitFirst
	PlayerFirst
	UseKeys // of several lines
	Keypad
	Latches
	Delay
	Encoder
	Loop
	NextState
	Memory
	Sum
	Constant
	Cells
	CellCode // its number
	Glyph
	Pack
	Unpack

	// Count is how many there are.
	Count
)

// Words words a note with its values.
type Words func(n Note, values ...string) string

// Say leaves the note empty if there are no words.
func (w Words) Say(n Note, values ...string) string {
	if w == nil {
		return ""
	}
	return w(n, values...)
}
