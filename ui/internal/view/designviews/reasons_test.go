package designviews_test

import (
	"testing"

	"tris/circuit/excitation"
	"tris/ui/internal/teach/lesson"
	"tris/ui/internal/view/viewtest"
)

func TestAFreePinNamesTheOneThatDecides(t *testing.T) {
	s := takeStep(t, lesson.FlipFlopsPage, viewtest.Own("moore-jk"), "")
	s.Do(lesson.ExcitationStep{Picked: excitation.PinCell{Row: 2, Bit: 1, Pin: 1}, HasPicked: true})
	s.says("S1 goes from 0 to 1 whatever K1 is: J1 alone decides.")
}
