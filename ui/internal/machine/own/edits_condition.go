package own

import (
	"fmt"
	"slices"
	"strings"

	"tris/fsm/automaton"
	"tris/fsm/boolean"
	"tris/ui/internal/machine/lab"
	"tris/ui/internal/text"
)

// SetCondition makes one state lead to another exactly where a typed condition holds.
// "else" stands for the cases that no other arc of the state has.
type SetCondition struct{ From, To, Condition string }

func (s SetCondition) Apply(design lab.Design) (lab.Design, error) {
	return edit(design, func(d *draft) error {
		from, err := d.state(s.From)
		if err != nil {
			return err
		}
		to, err := d.state(s.To)
		if err != nil {
			return err
		}
		values, err := s.Values(d.Table, from, to)
		if err != nil {
			return err
		}
		d.Conditions = true
		arcs := d.Table.States[from].Arcs
		output, shared := sharedOutput(arcs, to)
		for value := range arcs {
			if arcs[value].Next == to && !slices.Contains(values, value) {
				d.erase(&arcs[value])
			}
		}
		for _, value := range values {
			arcs[value].Next = to
			if d.Mealy && shared {
				arcs[value].Output = output
			}
		}
		return nil
	})
}

// Values lists the values of the inputs that the condition gives to the arc.
// It refuses one that another arc has, and a condition that gives none.
func (s SetCondition) Values(t *automaton.Table, from, to int) (values []int, err error) {
	arcs := t.States[from].Arcs
	free := func(value int) bool { return arcs[value].Next == automaton.Open || arcs[value].Next == to }
	holds, none := free, text.NoCaseLeft.Err(s.From)
	if !boolean.IsElse(s.Condition) {
		condition, err := boolean.Known(t.Inputs...).ParseClosed(s.Condition, boolean.Position{Line: 1, Column: 1})
		if err != nil {
			return nil, err
		}
		none = text.NeverTrue.Err()
		holds = func(value int) bool {
			return condition.Eval(func(name string) bool { return inputBit(t, value, slices.Index(t.Inputs, name)) == 1 })
		}
	}
	for value := range arcs {
		if !holds(value) {
			continue
		}
		if !free(value) {
			return nil, text.ConditionsOverlap.Err(inputsAt(t, value), s.From, t.States[arcs[value].Next].Name)
		}
		values = append(values, value)
	}
	if values == nil {
		return nil, none
	}
	return values, nil
}

// sharedOutput returns the outputs of the arcs that lead to a state, if there are some and all agree.
func sharedOutput(arcs []automaton.Arc, to int) (output automaton.Bits, shared bool) {
	for _, arc := range arcs {
		if arc.Next != to {
			continue
		}
		if shared && arc.Output != output {
			return output, false
		}
		output, shared = arc.Output, true
	}
	return output, shared
}

func inputBit(t *automaton.Table, value, input int) int {
	return value >> (len(t.Inputs) - 1 - input) & 1
}

// inputsAt writes a value of the inputs as "car = 1, timer = 0".
func inputsAt(t *automaton.Table, value int) string {
	parts := make([]string, len(t.Inputs))
	for input, name := range t.Inputs {
		parts[input] = fmt.Sprintf("%s = %d", name, inputBit(t, value, input))
	}
	return strings.Join(parts, ", ")
}
