package export

import (
	"bufio"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"tris/circuit/export/internal/format"
	"tris/circuit/export/internal/hdl"
	"tris/circuit/logic"
	"tris/fsm/automaton"
)

// ErrFaults refuses to write a faulty circuit in a format that has no way to say so.
var ErrFaults = errors.New("this format describes the sound machine, so it cannot hold a fault")

// rtl is a machine in the case style, before either language spells it.
type rtl struct {
	ports
	states        []rtlState
	start         string
	state, next   string   // the register, and what it takes at the edge
	notes         []string // for the banner
	renamedStates []string // a comment for each state whose name had to change
}

type rtlState struct {
	name, code string
	// branches is a chain of ifs, whose last is the else.
	branches []branch
	lit      []litOutputs
}

type branch struct {
	when condition
	next string
}

// litOutputs are those that are 1 on the same condition.
type litOutputs struct {
	when  condition
	names []string
}

func newRTL(c *logic.Circuit, d hdl.Dialect) (*rtl, error) {
	if len(c.Faults) > 0 {
		return nil, ErrFaults
	}
	r := &rtl{ports: newPorts(c, d)}
	states, codes, anyOpen := completed(c)
	r.notes = []string{"It has the same ports and state codes as the gates. Faults are no part of this style."}
	if anyOpen {
		r.notes = append(r.notes, "Where the table leaves a next state or an output open, it does what the gates do.")
	}
	if unused := len(states) - len(c.Table.States); unused > 0 {
		r.notes = append(r.notes, fmt.Sprintf("That leads to %s. Such a code is named here like a state.", format.Count(unused, "unused code")))
	}
	stateNames := r.nameStates(states)
	r.start = stateNames[c.Table.Start]
	r.state, r.next = r.taken.Free("state"), r.taken.Free("next_state")
	for number, state := range states {
		r.states = append(r.states, rtlState{name: stateNames[number], code: c.Codes.Digits(codes[number]),
			branches: branches(state.Arcs, stateNames), lit: r.litOutputs(state.Arcs)})
	}
	return r, nil
}

// completed returns the table's states with the gates' choice in each open entry, so that both
// styles behave alike on every input. An unused code that is reached that way becomes a state.
func completed(c *logic.Circuit) (states []automaton.State, codes []automaton.Code, anyOpen bool) {
	states, codes = slices.Clone(c.Table.States), slices.Clone(c.Codes.Of)
	sim := logic.NewSimulator(c)
	for number := 0; number < len(states); number++ {
		arcs := slices.Clone(states[number].Arcs)
		for input := range arcs {
			arc := &arcs[input]
			if arc.Next != automaton.Open && arc.Output.Care == 1<<len(c.Outputs)-1 {
				continue
			}
			anyOpen = true
			sim.Rest(codes[number], logic.Stimulus(input))
			for n, net := range c.Outputs {
				if _, specified := arc.Output.Bit(n); !specified {
					arc.Output = arc.Output.With(n, sim.Frame().Bit(net))
				}
			}
			if arc.Next != automaton.Open {
				continue
			}
			code := c.Next(sim.Frame())
			if !slices.Contains(codes, code) {
				codes = append(codes, code)
				states = append(states, automaton.NewState("unused_"+c.Codes.Digits(code), len(c.Inputs)))
			}
			arc.Next = slices.Index(codes, code)
		}
		states[number].Arcs = arcs
	}
	return states, codes, anyOpen
}

// nameStates yields to the ports, whose names are the same in every format.
func (r *rtl) nameStates(states []automaton.State) []string {
	wanted := make([]string, len(states))
	for i, state := range states {
		wanted[i] = state.Name
		if strings.IndexFunc(state.Name, unicode.IsLetter) != 0 || r.taken.Free(state.Name) != state.Name {
			wanted[i] = "st_" + state.Name
		}
	}
	given := r.taken.Take(wanted...)
	for i, name := range given {
		if name != states[i].Name {
			r.renamedStates = append(r.renamedStates, fmt.Sprintf("The name %s stands for the state %q.", name, states[i].Name))
		}
	}
	return given
}

// branches has one for each next state. The rarest come first, so that the commonest is the else,
// and among equals the inputs at 1 come before those at 0.
func branches(arcs []automaton.Arc, stateNames []string) []branch {
	var targets []int
	count := map[int]int{}
	for _, arc := range slices.Backward(arcs) {
		count[arc.Next]++
		if count[arc.Next] == 1 {
			targets = append(targets, arc.Next)
		}
	}
	slices.SortStableFunc(targets, func(a, b int) int { return count[a] - count[b] })
	var chain []branch
	for i, target := range targets {
		when := cover(len(arcs),
			func(input int) bool { return arcs[input].Next == target },
			func(input int) bool { return slices.Contains(targets[:i], arcs[input].Next) })
		chain = append(chain, branch{when, stateNames[target]})
	}
	return chain
}

func (r *rtl) litOutputs(arcs []automaton.Arc) []litOutputs {
	var groups []litOutputs
	for n, output := range r.outputs {
		when := cover(len(arcs), func(input int) bool {
			value, _ := arcs[input].Output.Bit(n)
			return value
		}, func(int) bool { return false })
		if i := slices.IndexFunc(groups, func(g litOutputs) bool { return slices.Equal(g.when, when) }); i >= 0 {
			groups[i].names = append(groups[i].names, output.Name)
		} else if len(when) > 0 {
			groups = append(groups, litOutputs{when, []string{output.Name}})
		}
	}
	return groups
}

func (r *rtl) comments() []string {
	kind := "Mealy"
	if r.circuit.Moore {
		kind = "Moore"
	}
	title := fmt.Sprintf("A %s machine of %s, written by Tris in the case style.",
		kind, format.Count(len(r.circuit.Table.States), "state"))
	return slices.Concat([]string{title}, r.notes, r.renamedSignals(), r.renamedStates)
}

func (r *rtl) writeRegister(out *bufio.Writer, d hdl.Dialect) {
	register := hdl.Register{Q: r.state, Next: r.next, Clock: r.clk.Name, Reset: r.rst.Name, Start: r.start}
	fmt.Fprintf(out, "\n  %s\n  %s\n", d.Comment("The state register. rst acts when clk rises."), d.FlipFlops(register))
}
