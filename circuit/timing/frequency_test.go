package timing_test

import (
	"testing"

	"tris/circuit/timing"
)

func TestAFigureIsRoundedOnlyWhileItStaysNear(t *testing.T) {
	exact := (timing.Nanosecond * 19 / 2).ExactMegahertz()
	for given, want := range map[float64]bool{105: true, 105.2: true, 105.3: true, 105.26: true, 100: false, 110: false, 106: false} {
		if timing.Rounds(exact, given) != want {
			t.Errorf("%v is taken for %v: %v", given, exact, !want)
		}
	}
}
