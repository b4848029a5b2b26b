package lesson

import (
	"maps"

	"tris/circuit/logic"
	"tris/ui/internal/steps"
)

// ExcitationStep is the state of its page.
type ExcitationStep struct {
	// Picked is the entry whose reason is told, if HasPicked.
	Picked    steps.PinCell
	HasPicked bool
	// Skipped counts the flip-flops left of those in view, in a table too wide to be shown whole.
	Skipped int

	Trying bool
	// Entries are the student's, and Checked is what they were at the last check.
	Entries, Checked map[steps.PinCell]steps.PinValue
	// Review is that check's result, until the next entry.
	Review *steps.PinReview
}

func (s ExcitationStep) apply(l *Lesson) { l.steps.Excitation = s }

// FillPin gives one of the student's entries its next value.
type FillPin steps.PinCell

func (f FillPin) apply(l *Lesson) {
	s, cell := &l.steps.Excitation, steps.PinCell(f)
	entries := map[steps.PinCell]steps.PinValue{}
	maps.Copy(entries, s.Entries)
	if entries[cell] = entries[cell].Following(); entries[cell] == steps.PinBlank {
		delete(entries, cell)
	}
	s.Entries, s.Picked, s.HasPicked, s.Review = entries, cell, true, nil
}

// CheckPins judges the student's entries, and picks the one that most needs a word.
type CheckPins struct{ steps.CodedTable }

func checkPinsOf(c *logic.Circuit) CheckPins { return CheckPins{steps.NewCodedTable(c)} }

func (c CheckPins) apply(l *Lesson) {
	s := &l.steps.Excitation
	review := c.Review(s.Entries)
	s.Checked, s.Review, s.Picked = s.Entries, &review, review.First
	s.HasPicked = c.Judge(s.Picked, s.Entries[s.Picked]) != steps.PinRight
	if s.HasPicked {
		s.Skipped = c.Codes.Width - 1 - s.Picked.Bit
		ScrollTable(s.Picked.Row - 1).apply(l)
	}
}
