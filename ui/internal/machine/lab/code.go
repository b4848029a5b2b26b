package lab

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"tris/circuit/logic"
	"tris/fsm/automaton"
	"tris/ui/internal/text"
)

// ParseCode reads a code as the user types it, as in 011 or 0b011, and counts its bits.
func ParseCode(typed string) (code automaton.Code, width int, err error) {
	const quoted = 40 // letters
	digits := strings.TrimPrefix(strings.ToLower(strings.Join(strings.Fields(typed), "")), "0b")
	switch letters := []rune(typed); {
	case digits == "" || strings.Trim(digits, "01") != "":
		return 0, 0, text.TableBadCode.Err(string(letters[:min(len(letters), quoted)]))
	case len(digits) > automaton.MaxWidth:
		return 0, 0, text.TableLongCode.Err(len(digits), automaton.MaxWidth)
	}
	value, err := strconv.ParseUint(digits, 2, automaton.MaxWidth)
	return automaton.Code(value), len(digits), err
}

// BusName names a bus by its ends, as in "U3…U0".
func BusName(c *logic.Circuit, bus logic.Bus) string {
	if len(bus) == 1 {
		return c.Name(bus[0])
	}
	if c.NamedByUser() { // the user's names need not be a run, so they are listed while they are few
		const most = 12
		var names []string
		for _, net := range bus {
			names = append(names, c.Name(net))
		}
		if all := strings.Join(names, " "); utf8.RuneCountInString(all) <= most || len(bus) == 2 {
			return all
		}
	}
	return c.Name(bus[0]) + "…" + c.Name(bus[len(bus)-1])
}
