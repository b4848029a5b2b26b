// Package own is a user's own state machine as the Lab sees it: a table that can
// be built, edited and proved. It knows no game.
package own

import (
	"context"
	"reflect"

	"tris/circuit/logic"
	"tris/fsm/automaton"
	"tris/ui/internal/lab"
	"tris/ui/internal/text"
)

// Design is a state table and the choices that turn it into gates.
type Design struct {
	Title   string // the user's name for it, if it is not a built-in one
	Builtin string // the name of the example whose table it has, if any
	Edited  bool   // it is no longer as it was opened

	Table *automaton.Table
	// Mealy keeps the outputs on the arcs while editing, even if they happen to agree.
	Mealy bool
	// Given is the user's own codes, if there are any.
	Given automaton.Codes
	// Places has the bubbles that the user has dragged, by their states' names.
	Places map[string]Place

	Encoding  lab.Encoding
	Merge     bool
	FlipFlops logic.FlipFlopKind

	found *Found // may be for an earlier table
}

// New returns the design that a table has unless the user chooses otherwise.
func New(table *automaton.Table, given automaton.Codes) Design {
	d := Design{Table: table, Mealy: !table.Moore(), Given: given}
	d.Encoding = d.usualEncoding()
	return d
}

func (d Design) usualEncoding() lab.Encoding {
	if d.Given.Of != nil {
		return lab.Given
	}
	return lab.Binary
}

func (d Design) Build(ctx context.Context, progress func(lab.Progress)) (lab.Machine, text.Phrase, error) {
	table, kept := d.Table, allStates(d.Table)
	if d.Merge {
		table, kept = Merged(table)
	}
	var notice text.Phrase
	switch {
	case d.NeedsSearch():
		found, err := d.search(ctx, table, progress)
		if err != nil {
			return nil, text.Phrase{}, err
		}
		d.found, progress = found, nil // it has reached its last step
	case d.foundIsStale() && d.Encoding == lab.Compact:
		d.Encoding, d.found, notice = lab.Binary, nil, text.BackToBinary.With(text.CompactWasForOldTable.With())
	case d.foundIsStale():
		d.found = nil
	}
	codes, err := d.codes(kept)
	if err != nil {
		return nil, text.Phrase{}, err
	}
	equations, err := d.solve(ctx, table, codes, progress)
	if err != nil {
		return nil, text.Phrase{}, err
	}
	return &Machine{d, logic.Textbook(equations), review(table)}, notice, nil
}

func (d Design) solve(
	ctx context.Context, table *automaton.Table, codes automaton.Codes, progress func(lab.Progress),
) (logic.Equations, error) {
	equations := logic.Equations{Table: table, Codes: codes, FlipFlops: d.FlipFlops}
	states, inputs, outputs := len(table.States), len(table.Inputs), len(table.Outputs)
	if d.Encoding == lab.OneHot || codes.OneHot() && inputs+codes.Width > MaxVariables {
		// The table must be one that the other codes could build too.
		if err := CheckSize(states, inputs, outputs, automaton.BinaryCodes(states).Width); err != nil {
			return equations, err
		}
		return equations.ReadOff(), nil
	}
	if err := CheckSize(states, inputs, outputs, codes.Width); err != nil {
		return equations, err
	}
	return equations.Solve(ctx, func(done, of int) {
		if progress != nil {
			progress(lab.Progress{Step: done, Steps: of})
		}
	})
}

// codes gives a code to each of the states that are kept.
func (d Design) codes(kept []int) (automaton.Codes, error) {
	switch {
	case d.Encoding == lab.Binary:
		return automaton.BinaryCodes(len(kept)), nil
	case d.Encoding == lab.Compact:
		return d.found.Codes, nil
	case d.Encoding == lab.Gray:
		return automaton.GrayCodes(len(kept)), nil
	case d.Encoding == lab.OneHot && len(kept) > automaton.MaxWidth:
		return automaton.Codes{}, text.TooManyForOneHot.Err(len(kept), automaton.MaxWidth)
	case d.Encoding == lab.OneHot:
		return automaton.OneHotCodes(len(kept)), nil
	case d.Encoding == lab.Given && d.Given.Of != nil:
		codes := automaton.Codes{Width: d.Given.Width}
		for _, state := range kept {
			codes.Of = append(codes.Of, d.Given.Of[state])
		}
		return codes, nil
	case d.Encoding == lab.Given:
		return automaton.Codes{}, text.NoGivenCodes.Err()
	}
	return automaton.Codes{}, text.NotForOwnMachines.Err(string(d.Encoding))
}

func (d Design) Coding() lab.Coding { return lab.Coding{Encoding: d.Encoding, Merge: d.Merge} }
func (d Design) UsersTable() bool   { return d.Edited }

// Codings are all for the same states, since merging is a step of its own.
func (d Design) Codings() []lab.Coding {
	var codings []lab.Coding
	for _, encoding := range []lab.Encoding{lab.Binary, lab.Gray, lab.OneHot, lab.Compact, lab.Given} {
		if encoding != lab.Given || d.Given.Of != nil {
			codings = append(codings, lab.Coding{Encoding: encoding, Merge: d.Merge})
		}
	}
	return codings
}

func (d Design) With(coding lab.Coding) lab.Design {
	d.Encoding, d.Merge = coding.Encoding, coding.Merge
	if d.foundIsStale() {
		d.found = nil // so that asking for compact codes searches again
	}
	return d
}

// Original keeps the table, which is the user's to edit.
func (d Design) Original() lab.Design {
	d.FlipFlops = logic.D
	return d.With(lab.Coding{Encoding: d.usualEncoding()})
}

func (d Design) SameTable(other lab.Design) bool {
	theirs, isOwn := other.(Design)
	return isOwn && d.Table == theirs.Table && d.FlipFlops == theirs.FlipFlops && reflect.DeepEqual(d.Given, theirs.Given)
}

// The largest machine. The minimiser's tables set the limit on variables.
const (
	MaxStates    = 1024
	MaxOutputs   = 64
	MaxVariables = 14
)

// CheckSize refuses a machine past the limits, with the limit and the machine's own figure.
func CheckSize(states, inputs, outputs, flipFlops int) error {
	switch {
	case states > MaxStates:
		return text.TooManyStates.Err(states, MaxStates)
	case outputs > MaxOutputs:
		return text.TooManyOutputs.Err(outputs, MaxOutputs)
	case inputs+flipFlops > MaxVariables:
		return text.TooManyVariables.Err(inputs, flipFlops, inputs+flipFlops, MaxVariables)
	}
	return nil
}

// Place is where the user has put a state's bubble, as shares of the diagram's width and height.
type Place struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

// Within returns the nearest place on the diagram.
func (p Place) Within() Place { return Place{min(max(p.X, 0), 1), min(max(p.Y, 0), 1)} }

// Blank is the machine to start from: an input, an output, and a state that goes nowhere yet.
func Blank() Design { return blank([]string{"x"}, []string{"z"}) }

// BlankLike is Blank with a circuit's inputs, outputs and kind.
func BlankLike(c *logic.Circuit) Design {
	d := blank(c.Table.Inputs, c.Table.Outputs)
	d.Mealy = !c.Moore
	return d
}

func blank(inputs, outputs []string) Design {
	start := automaton.NewState("A", len(inputs))
	for input := range start.Arcs {
		for n := range outputs {
			start.Arcs[input].Output = start.Arcs[input].Output.With(n, false)
		}
	}
	return New(&automaton.Table{Inputs: inputs, Outputs: outputs, States: []automaton.State{start}}, automaton.Codes{})
}
