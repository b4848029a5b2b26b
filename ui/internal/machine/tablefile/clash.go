package tablefile

import (
	"fmt"
	"slices"
	"strings"

	"tris/fsm/automaton"
	"tris/ui/internal/system/sheet"
	"tris/ui/internal/text"
)

// clash finds the earlier rule that a rule contradicts, and says on what.
func (d *draft) clash(later rule, state, input int) error {
	earlier := d.rules[slices.IndexFunc(d.rules, func(r rule) bool {
		_, agree := join(r.arc, later.arc)
		return !agree && (r.state == state || r.state == everyState) && r.rank == later.rank &&
			automaton.Matches(r.when, input) && r.only.holds(input)
	})]
	difference := d.difference(earlier.arc, later.arc)
	if earlier.row == later.row {
		return inRow(later.row, text.TableColumnsClash.Err(d.situation(state, input), difference))
	}
	return inRows(earlier.row, later.row, text.TableRowsClash.Err(earlier.row, later.row, d.situation(state, input), difference))
}

func (d *draft) situation(state, input int) text.Phrase {
	if len(d.inputs) == 0 {
		return text.TableInState.With(d.states.excerpt(state))
	}
	values := make([]string, len(d.inputs))
	for n, name := range d.inputs {
		values[n] = fmt.Sprintf("%s=%d", sheet.Excerpt(name), input>>(len(d.inputs)-1-n)&1)
	}
	return text.TableInStateWith.With(d.states.excerpt(state), strings.Join(values, " "))
}

func (d *draft) difference(a, b automaton.Arc) text.Phrase {
	for n, name := range d.outputs {
		ours, specified := a.Output.Bit(n)
		if theirs, too := b.Output.Bit(n); specified && too && ours != theirs && !nextDiffers(a, b) {
			return text.TableOutputDiffers.With(sheet.Excerpt(name))
		}
	}
	return text.TableNextDiffers.With(d.states.excerpt(a.Next), d.states.excerpt(b.Next))
}
