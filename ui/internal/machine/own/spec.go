package own

import (
	"errors"
	"slices"
	"strings"

	"tris/circuit/logic"
	"tris/fsm/wanted"
	"tris/ui/internal/system/sheet"
	"tris/ui/internal/text"
)

// SpecKind is a way to say what a machine should do, by its name in files.
type SpecKind string

const (
	Detects SpecKind = "sequence"
	Counts  SpecKind = "count"
	Gives   SpecKind = "runs"
)

// SpecKinds lists them as they are offered.
var SpecKinds = []SpecKind{Detects, Counts, Gives}

// Spec is what the user says that a machine should do. It keeps the text of every kind, and Kind chooses one.
// It names signals, so that it outlasts edits; a name that the machine lacks is ignored.
type Spec struct {
	Kind     SpecKind `json:"kind,omitempty"`
	Sequence string   `json:"sequence,omitempty"`
	Count    string   `json:"count,omitempty"`
	Runs     string   `json:"runs,omitempty"`

	NoOverlap bool `json:"noOverlap,omitempty"`
	// AfterEdge reads a Moore machine's outputs after each edge of the runs, and not before it.
	AfterEdge bool `json:"afterEdge,omitempty"`
	// Held has the inputs that stay at a value. The first of the rest carries the sequence
	// or enables the count, and the others stay at 0.
	Held map[string]bool `json:"held,omitempty"`
	// Output is the detector's, if not the first.
	Output string `json:"output,omitempty"`
	// Bits has the outputs, or else the flip-flops, that show the count, from the most significant.
	Bits []string `json:"bits,omitempty"`
}

// Text is what was typed for the chosen kind.
func (s *Spec) Text() *string {
	switch s.Kind {
	case Counts:
		return &s.Count
	case Gives:
		return &s.Runs
	default:
		return &s.Sequence
	}
}

// Check says what is wrong with the text. Runs must also have the bits of the machine's signals.
func (s Spec) Check(c *logic.Circuit) (err error) {
	switch s.Kind {
	case Detects:
		_, err = wanted.ParseSequence(s.Sequence)
	case Counts:
		_, err = wanted.ParseCount(s.Count)
	case Gives:
		_, err = s.readings(c, s.Signals(c), false)
	}
	return s.worded(err)
}

func (s Spec) worded(err error) error {
	var e wanted.Error
	if !errors.As(err, &e) {
		return err
	}
	switch e.Cause {
	case wanted.TooLong:
		return map[SpecKind]text.Message{Detects: text.SpecManyBits, Counts: text.SpecManyNumbers, Gives: text.SpecLongText}[s.Kind].Err(e.Number)
	case wanted.NotABit:
		return text.SpecNotABit.Err(e.Word)
	case wanted.NotANumber:
		return text.SpecNotANumber.Err(sheet.Excerpt(e.Word))
	case wanted.NoArrow:
		return text.SpecNoArrow.Err(e.Line)
	case wanted.PartOfInputs:
		return text.SpecPartOfInputs.Err(e.Line, e.Number)
	case wanted.OutputCount:
		return text.SpecOutputCount.Err(e.Line, e.Number)
	case wanted.Contradiction:
		return text.SpecContradiction.Err(e.Line)
	default:
		return text.SpecEmpty.Err()
	}
}

// Signals is which of a machine's inputs and outputs a specification is about.
type Signals struct {
	// Input carries the sequence or enables the count. It is -1 if none does.
	Input int
	wanted.Drive
	// Symbols is the sequence, if it is one of all the inputs together. None is held then.
	Symbols []int
	// Held lists the other inputs with their values, as in "b = 0, c = 1".
	Held string
	// Readable names the outputs, or the flip-flops if they show the count. Read has places among them.
	FlipFlops bool
	Readable  []string
	Read      []int
}

// Names lists what is read.
func (s Signals) Names() []string {
	names := make([]string, len(s.Read))
	for i, place := range s.Read {
		names[i] = s.Readable[place]
	}
	return names
}

// Signals follows the user's choices, and makes the rest as a textbook would.
func (s Spec) Signals(c *logic.Circuit) Signals {
	inputs, outputs := c.Table.Inputs, c.Table.Outputs
	found := Signals{Readable: outputs, Read: inOrder(len(outputs))}
	found.Input = slices.IndexFunc(inputs, func(name string) bool { _, held := s.Held[name]; return !held })
	if s.Kind == Detects && len(inputs) > 0 && len(outputs) > 0 {
		found.Input, found.Read = max(found.Input, 0), []int{max(slices.Index(outputs, s.Output), 0)}
		if found.Symbols = wanted.Symbols(s.Sequence, len(inputs)); found.Symbols != nil {
			return found
		}
	}
	var held []string
	for i, name := range inputs {
		switch bit := 1 << (len(inputs) - 1 - i); {
		case i == found.Input:
			found.High |= bit
		case s.Held[name]:
			found.Low, found.High, held = found.Low|bit, found.High|bit, append(held, name+" = 1")
		default:
			held = append(held, name+" = 0")
		}
	}
	if s.Kind != Gives {
		found.Held = strings.Join(held, ", ")
	}
	if s.Kind != Counts {
		return found
	}
	count, _ := wanted.ParseCount(s.Count) // a bad one is reported by Judge
	found.Read = places(s.Bits, outputs)
	if flipFlops := FlipFlopNames(c); found.Read == nil && (len(outputs) < count.Width || places(s.Bits, flipFlops) != nil) {
		found.FlipFlops, found.Readable, found.Read = true, flipFlops, places(s.Bits, flipFlops)
	}
	if found.Read == nil {
		found.Read = countBits(found.Readable, count)
	}
	return found
}

// FlipFlopNames names the state's bits, from the left.
func FlipFlopNames(c *logic.Circuit) (names []string) {
	for _, net := range c.S {
		names = append(names, c.Name(net))
	}
	return names
}

func places(names, among []string) (found []int) {
	for _, name := range names {
		if place := slices.Index(among, name); place >= 0 && !slices.Contains(found, place) {
			found = append(found, place)
		}
	}
	return found
}

// countBits prefers numbered names, which leaves out a carry, and takes a first one such as q0 for a number's lowest bit.
func countBits(names []string, count wanted.Count) []int {
	numbered := func(place int) bool { return strings.TrimRight(names[place], "0123456789") != names[place] }
	read := slices.DeleteFunc(inOrder(len(names)), func(place int) bool { return !numbered(place) })
	if len(read) < count.Width {
		return inOrder(len(names))
	}
	if !count.Binary && len(read) > 1 && strings.HasSuffix(names[read[0]], "0") && strings.HasSuffix(names[read[1]], "1") {
		slices.Reverse(read)
	}
	return read
}
