package own

import (
	"cmp"
	"strings"

	"tris/circuit/logic"
)

// runsFit is how well a machine gives some runs: the lines that hold, and in the others the clocks before the first mistake.
type runsFit struct{ lines, clocks int }

func (s Spec) fit(gates *logic.Circuit) (fit runsFit) {
	signals := s.Signals(gates)
	for line := range strings.Lines(s.Runs) {
		s.Runs = line
		readings, _ := s.readings(gates, signals, false) // a blank line has none
		for _, r := range readings {
			switch failure := r.compare(gates, signals).Run; {
			case failure == nil:
				fit.lines++
			case r.late: // the start's outputs are not among those typed
				fit.clocks += len(failure) - 2
			default:
				fit.clocks += len(failure) - 1
			}
		}
	}
	return fit
}

func (s Spec) acrossTheEdge() Spec {
	s.AfterEdge = !s.AfterEdge
	return s
}

// EitherSide reports whether a Moore machine's runs do not yet show on which side of the edge their user reads it.
func (s Spec) EitherSide(gates *logic.Circuit) bool {
	return s.Kind == Gives && gates.Moore && s.fit(gates) == s.acrossTheEdge().fit(gates)
}

// Timed reads a Moore machine's runs on the side of the edge that fits them better,
// so that one wrong line does not put the blame on a right one.
func (s Spec) Timed(gates *logic.Circuit) Spec {
	other := s.acrossTheEdge()
	if here, there := s.fit(gates), other.fit(gates); cmp.Or(there.lines-here.lines, there.clocks-here.clocks) > 0 {
		return other
	}
	return s
}
