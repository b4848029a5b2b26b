package own

import (
	"tris/circuit/logic"
	"tris/fsm/automaton"
	"tris/ui/internal/lab"
	"tris/ui/internal/text"
)

// Rival is another table to compare a machine with.
type Rival struct {
	Name  text.Phrase
	Table *automaton.Table
}

func (r Rival) Judge(m lab.Machine, gates *logic.Circuit) lab.Verdict {
	switch run, differs, err := Compare(gates, r.Table); {
	case err != nil:
		return lab.Verdict{Heading: text.NotComparable.With(r.Name), Detail: text.Cause(err)}
	case differs:
		return lab.Verdict{Heading: text.BehaveOtherwise.With(r.Name), Detail: text.TellApart.With(m.Instructions(run)), Failure: run}
	}
	return lab.Verdict{Sound: true, Heading: text.BehaveAlike.With(r.Name), Detail: text.NoInputsTellApart.With()}
}

// Step is what the rival does in one clock of a run.
type Step struct {
	State   string
	Outputs string // in the order of the circuit's, with a - for a don't-care
}

// Follow plays a run that Judge found on the rival's table.
func (r Rival) Follow(gates *logic.Circuit, run []logic.Stimulus) []Step {
	s := pairing(gates, r.Table)
	steps, state := make([]Step, len(run)), r.Table.Start
	for clock, stimulus := range run {
		arc := s.arc(state, stimulus)
		theirs := arc.Output.Digits(len(s.outputs))
		steps[clock].State = r.Table.States[state].Name
		state = arc.Next
		for _, place := range s.outputs {
			steps[clock].Outputs += theirs[place : place+1]
		}
	}
	return steps
}
