package timing

import (
	"math"
	"regexp"
	"strconv"
	"strings"
)

// ExactMegahertz is the frequency of a period, not rounded.
func (t Picoseconds) ExactMegahertz() float64 { return 1e6 / float64(t) }

var (
	typedFrequency = regexp.MustCompile(`^\s*(\d{1,13}|\d{0,13}[.,]\d{1,15})\s*([kmg]?hz)?\s*$`)
	// toMegahertz has each unit's exponent.
	toMegahertz = map[string]string{"hz": "e-6", "khz": "e-3", "ghz": "e3"}
)

// ParseMegahertz reads a frequency above 0, with a decimal point or comma. One with no unit is in MHz.
func ParseMegahertz(typed string) (float64, bool) {
	match := typedFrequency.FindStringSubmatch(strings.ToLower(typed))
	if match == nil {
		return 0, false
	}
	value, err := strconv.ParseFloat(strings.Replace(match[1], ",", ".", 1)+toMegahertz[match[2]], 64)
	return value, err == nil && value > 0
}

// Rounds reports whether a figure is the exact one, rounded or cut short to two digits or more, and still near it.
func Rounds(exact, given float64) bool {
	const farthest, noise = 0.025, 1e-9
	if math.Abs(given-exact) > farthest*exact {
		return false
	}
	for unit := math.Pow(10, math.Floor(math.Log10(exact))-1); unit > noise*exact; unit /= 10 {
		for _, units := range []float64{math.Floor(exact / unit), math.Round(exact / unit)} {
			if math.Abs(units*unit-given) < 10*noise*exact {
				return true
			}
		}
	}
	return false
}
