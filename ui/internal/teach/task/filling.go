package task

import (
	"cmp"
	"maps"
	"strings"

	"tris/circuit/excitation"
	"tris/ui/internal/teach/lesson"
	"tris/ui/internal/text"
)

const FillPins lesson.Kind = "flip-flops"

// Filling asks for what each row of the coded table needs on the flip-flops' pins.
type Filling struct{ designStep }

// Entries is its answer.
type Entries map[excitation.PinCell]excitation.PinValue

func (e Entries) Equal(other lesson.Answer) bool {
	theirs, is := other.(Entries)
	return is && maps.Equal(e, theirs)
}

// Fill gives an entry its next value.
type Fill excitation.PinCell

func (f Fill) Edited(a lesson.Answer) lesson.Answer {
	old, _ := a.(Entries)
	cell := excitation.PinCell(f)
	return Put{cell, old[cell].Following()}.Edited(a)
}

// Put gives an entry a value.
type Put struct {
	Cell  excitation.PinCell
	Value excitation.PinValue
}

func (p Put) Edited(a lesson.Answer) lesson.Answer {
	old, _ := a.(Entries)
	entries := Entries{}
	maps.Copy(entries, old)
	if entries[p.Cell] = p.Value; p.Value == excitation.PinBlank {
		delete(entries, p.Cell)
	}
	if len(entries) == 0 {
		return nil
	}
	return entries
}

// FillUnused puts a don't-care in every entry of the rows that have no next state.
type FillUnused struct{ Table excitation.CodedTable }

func (f FillUnused) Edited(a lesson.Answer) lesson.Answer {
	old, _ := a.(Entries)
	entries := Entries{}
	maps.Copy(entries, old)
	for _, cell := range excitation.Cells(f.Table) {
		if f.Table.Row(cell.Row).Free {
			entries[cell] = excitation.PinFree
		}
	}
	return entries
}

// counted is a sentence that gives a count, or none for a count of zero.
func counted(sentence text.Message, count int) text.Phrase {
	if count == 0 {
		return text.Phrase{}
	}
	return sentence.With(count)
}

func offerFilling(shown lesson.Demonstration) []lesson.Offer { return offerOnPage(Filling{}, shown) }

func (Filling) Kind() lesson.Kind   { return FillPins }
func (Filling) Rules() lesson.Rules { return lesson.Rules{Hides: lesson.FlipFlopsPage} }

func (Filling) Fits(start lesson.Screen) bool {
	design, isOwn := ownDesign(start)
	return isOwn && design.Written == nil
}

func (Filling) Asks(start lesson.Screen) text.Phrase {
	return text.AsksPins.With(start.Rig.Circuit.FlipFlops.String())
}

// Judge marks the entry that most needs a word.
func (Filling) Judge(start lesson.Screen, a lesson.Answer) lesson.Verdict {
	entries, _ := a.(Entries)
	table := excitation.NewCodedTable(start.Rig.Circuit)
	review := excitation.Review(table, entries)
	counts, mark := review.Counts, lesson.ExcitationStep{Checked: entries, Review: &review}
	if counts[excitation.PinWrong]+counts[excitation.PinWasteful]+counts[excitation.PinMissing] == 0 {
		return lesson.Verdict{Right: true, Reason: text.PinsAllNeeded.With(), Mark: mark}
	}
	mark.Picked, mark.HasPicked = review.First, true
	return lesson.Verdict{
		Reason: counted(text.PinsWrongCount, counts[excitation.PinWrong]).
			Then(counted(text.PinsWastefulCount, counts[excitation.PinWasteful])).
			Then(counted(text.PinsBlanks, counts[excitation.PinMissing])),
		Mark: lesson.Together{mark, lesson.ScrollTable(review.First.Row - 1)},
	}
}

func (Filling) Solution(start lesson.Screen) lesson.Action {
	start.Steps = lesson.Steps{}
	return explained(start, text.SolvedPins.With())
}

// blankPin stands for an empty entry in a file, which has them row by row and from the left.
const blankPin = '.'

func (e Entries) spell(key excitation.Key) string {
	var spelt []byte
	for _, cell := range excitation.Cells(key) {
		spelt = append(spelt, byte(cmp.Or(e[cell], blankPin)))
	}
	return string(spelt)
}

// readEntries is the reverse of spell, given the values that an entry may hold.
func readEntries(key excitation.Key, spelt, values string) (lesson.Answer, error) {
	cells, entries := excitation.Cells(key), Entries{}
	if len(spelt) != len(cells) || strings.Trim(spelt, values+string(blankPin)) != "" {
		return nil, errBadAnswer
	}
	for i, cell := range cells {
		if spelt[i] != blankPin {
			entries[cell] = excitation.PinValue(spelt[i])
		}
	}
	return entries, nil
}

func (Filling) SaveAnswer(_ Writer, start lesson.Screen, a lesson.Answer) SavedAnswer {
	return SavedAnswer{Pins: a.(Entries).spell(excitation.NewCodedTable(start.Rig.Circuit))}
}

func (Filling) ReadAnswer(_ Reader, start lesson.Screen, saved SavedAnswer) (lesson.Answer, error) {
	return readEntries(excitation.NewCodedTable(start.Rig.Circuit), saved.Pins, "01-")
}
