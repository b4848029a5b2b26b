package own

import (
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"tris/fsm/automaton"
	"tris/ui/internal/lab"
	"tris/ui/internal/text"
)

// draft is a private copy of a design, which one edit may change. Edits go by
// names, not numbers, since another may have been applied since the user clicked.
type draft struct{ Design }

func edit(design lab.Design, change func(*draft) error) (lab.Design, error) {
	original, isOwn := design.(Design)
	if !isOwn {
		return nil, text.OnlyOwnEdited.Err()
	}
	d, table := draft{original}, *original.Table
	table.Inputs, table.Outputs, table.States = slices.Clone(table.Inputs), slices.Clone(table.Outputs), slices.Clone(table.States)
	for i := range table.States {
		table.States[i].Arcs = slices.Clone(table.States[i].Arcs)
	}
	d.Table, d.Given.Of, d.Places = &table, slices.Clone(d.Given.Of), maps.Clone(d.Places)
	d.Edited, d.Merge = true, false
	if err := change(&d); err != nil {
		return nil, err
	}
	if d.Builtin != "" && !reflect.DeepEqual(d.Table, original.Table) {
		d.Builtin = ""
	}
	return d.Design, nil
}

func find(names []string, name string) (int, error) {
	if i := slices.Index(names, name); i >= 0 {
		return i, nil
	}
	return 0, text.NameIsGone.Err(name)
}

func stateNames(t *automaton.Table) []string {
	names := make([]string, len(t.States))
	for i, state := range t.States {
		names[i] = state.Name
	}
	return names
}

func (d *draft) state(name string) (int, error) { return find(stateNames(d.Table), name) }

// signals lists the inputs and outputs, which must all have different names.
func (d *draft) signals() []string { return slices.Concat(d.Table.Inputs, d.Table.Outputs) }

func (d *draft) eachArc(change func(*automaton.Arc)) {
	for _, state := range d.Table.States {
		for i := range state.Arcs {
			change(&state.Arcs[i])
		}
	}
}

// checkGrowth refuses a machine that would be past the limits with so many states and inputs.
func (d *draft) checkGrowth(states, inputs int) error {
	flipFlops := automaton.BinaryCodes(states).Width
	// One-hot codes need no minimiser, but a new state's code may end that.
	staysOneHot := d.Given.OneHot() && states == len(d.Table.States)
	if d.Encoding == lab.Given && !staysOneHot {
		flipFlops = max(flipFlops, d.Given.Width)
	}
	return CheckSize(states, inputs, len(d.Table.Outputs), flipFlops)
}

// zeros has every output at 0, as anything new has.
func (d *draft) zeros() automaton.Bits { return automaton.Bits{Care: 1<<len(d.Table.Outputs) - 1} }

// LongestName is the most characters in a name that the user types.
const LongestName = 64

// newName tidies the name that is to replace an old one.
func newName(typed, old string, taken []string) (string, error) {
	name := strings.Join(strings.FieldsFunc(typed, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }), " ")
	switch length := utf8.RuneCountInString(name); {
	case name == "":
		return "", text.NameIsEmpty.Err()
	case length > LongestName:
		return "", text.NameIsLong.Err(length, LongestName)
	case name == "*" || name == "-":
		return "", text.NameIsReserved.Err(name)
	case name != old && slices.Contains(taken, name):
		return "", text.NameIsTaken.Err(name)
	}
	return name, nil
}

// freeName is the first of the letters that is not taken, or else the stem with a number.
func freeName(taken []string, letters, stem string, number int) string {
	for _, letter := range letters {
		if !slices.Contains(taken, string(letter)) {
			return string(letter)
		}
	}
	for slices.Contains(taken, stem+strconv.Itoa(number)) {
		number++
	}
	return stem + strconv.Itoa(number)
}
