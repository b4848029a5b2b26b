package circuit

import (
	"fmt"
	"slices"

	"tris/fsm"
)

// Fault holds a net at one value, whatever its driver says.
type Fault struct {
	Net   string // its name
	Value bool
}

// Design is everything that decides a machine.
type Design struct {
	Strategy fsm.Strategy
	Encoding Encoding
	Merge    bool // whether equivalent states become one
	Faults   []Fault

	// Codes holds what SearchCodes found, for Compact only. If it is nil, Build
	// runs the search, which takes seconds, and keeps the result in the Machine.
	Codes fsm.Codes
}

// Original returns the design of the slides.
func Original() Design { return Design{Strategy: fsm.Original()} }

// UnknownNetError is a fault on a net that the machine does not have.
type UnknownNetError struct{ Name string }

func (e UnknownNetError) Error() string { return fmt.Sprintf("no net is named %q", e.Name) }

// Machine is a design made into gates. It is read-only, so goroutines may share it.
type Machine struct {
	*Netlist
	Design   Design
	Table    fsm.Table
	Codes    fsm.Codes
	Schedule Schedule

	stuck  map[Net]bool
	wiring *wiring
}

// Build synthesises a machine: state table, truth tables, minimised covers, gates.
func Build(design Design) (*Machine, error) {
	table, err := fsm.NewTable(design.Strategy)
	if err != nil {
		return nil, err
	}
	if design.Merge {
		table = table.Merged()
	}
	codes, err := design.codes(table)
	if err != nil {
		return nil, err
	}
	design.Codes = nil
	if design.Encoding == Compact {
		design.Codes = codes
	}
	netlist := newNetlist(table, codes)
	sound := Machine{Netlist: netlist, Design: design, Table: table, Codes: codes,
		Schedule: newSchedule(netlist), wiring: newWiring(netlist)}
	return sound.WithFaults(design.Faults)
}

// WithFaults returns the same gates with these faults in place of their own.
func (m *Machine) WithFaults(faults []Fault) (*Machine, error) {
	faulty := *m
	faulty.Design.Faults, faulty.stuck = nil, map[Net]bool{}
	for _, fault := range faults {
		net, ok := m.FindNet(fault.Net)
		if !ok {
			return nil, UnknownNetError{fault.Net}
		}
		fault.Net = m.Name(net)
		faulty.Design.Faults = slices.DeleteFunc(faulty.Design.Faults, func(f Fault) bool { return f.Net == fault.Net })
		faulty.Design.Faults, faulty.stuck[net] = append(faulty.Design.Faults, fault), fault.Value
	}
	return &faulty, nil
}

// Stuck reports whether a fault holds the net, and at which value.
func (m *Machine) Stuck(net Net) (value, stuck bool) {
	value, stuck = m.stuck[net]
	return value, stuck
}

// StateOf returns the number of the state that has a code. Only a fault or a
// glitch gives a code that no state has.
func (m *Machine) StateOf(code fsm.Code) (state int, used bool) {
	state = slices.Index(m.Codes, code)
	return state, state >= 0
}
