package own

import (
	"context"
	"slices"
	"strings"

	"tris/circuit/logic"
	"tris/ui/internal/machine/lab"
	"tris/ui/internal/text"
)

// Machine is a design's sound gates.
type Machine struct {
	design  Design
	circuit *logic.Circuit
	review  Review
}

func (m *Machine) Design() lab.Design      { return m.design }
func (m *Machine) Circuit() *logic.Circuit { return m.circuit }

func (m *Machine) Prove(c *logic.Circuit) lab.Verdict {
	run, differs := Check(c)
	if !differs {
		return lab.Verdict{Sound: true, Heading: text.GatesFollowTable.With(), Detail: text.ProvedEveryCase.With()}
	}
	return lab.Verdict{Heading: text.GatesLeaveTable.With(), Detail: text.ShortestProof.With(m.Instructions(run)), Failure: run}
}

func (m *Machine) Instructions(run []logic.Stimulus) text.Phrase {
	inputs, last := strings.Join(m.circuit.Table.Inputs, " "), len(run)-1
	switch {
	case len(run) == 0:
		return text.RightAtTheStart.With()
	case inputs == "" && slices.Contains(run, logic.ResetStimulus):
		return text.GiveClocks.With(m.Spell(run))
	case inputs == "" && last == 0:
		return text.GiveOneClock.With()
	case inputs == "":
		return text.GiveSoManyClocks.With(len(run))
	case last == 0:
		return text.GiveInputs.With(inputs, m.Spell(run))
	}
	return text.GiveInputsThen.With(inputs, strings.ReplaceAll(m.Spell(run), " ", ", "))
}

// Variant returns the gates that an edit would give, if the machine is so small that building them takes no time.
func (m *Machine) Variant(edit lab.Edit) (c *logic.Circuit, quick bool) {
	const mostVariables, mostOutputs = 8, 16
	design, err := edit.Apply(m.design)
	if err != nil || design.NeedsSearch() || len(m.circuit.Inputs)+len(m.circuit.S) > mostVariables || len(m.circuit.Outputs) > mostOutputs {
		return nil, false
	}
	other, _, err := design.Build(context.Background(), nil)
	if err != nil {
		return nil, false
	}
	return other.Circuit(), true
}
