package circuit

import (
	"context"
	"errors"
	"slices"

	"tris/circuit/logic"
	"tris/display"
	"tris/fsm"
	"tris/fsm/automaton"
)

// Design is everything that decides a machine.
type Design struct {
	Strategy fsm.Strategy
	Encoding Encoding
	Merge    bool // whether equivalent states become one
	Faults   []Fault

	// Codes holds what SearchCodes found, for Compact only. If it is nil, Build
	// runs the search, which takes seconds, and keeps the result in the Machine.
	Codes fsm.Codes
	// Opener says who moves first. If the player does, Minimax takes the place of Strategy.
	Opener fsm.Opener
}

// ErrPlayerFirst refuses what needs the original's rules, of a machine that has none.
var ErrPlayerFirst = errors.New("the machine that moves second has no strategy, and no rotation or compact codes")

func (d Design) table() (fsm.Table, error) {
	switch {
	case d.Opener == fsm.CircuitFirst:
		return fsm.NewTable(d.Strategy)
	case len(d.Strategy) > 0 || d.Encoding == Rotation || d.Encoding == Compact:
		return nil, ErrPlayerFirst
	}
	return fsm.NewPlayerFirstTable(), nil
}

// Original returns the design of the slides.
func Original() Design { return Design{Strategy: fsm.Original()} }

// Machine is a design made into gates. It is read-only, so goroutines may share it.
type Machine struct {
	*Netlist
	Design   Design
	Table    fsm.Table
	Codes    fsm.Codes
	Schedule Schedule

	circuit *logic.Circuit
}

// Build synthesises a machine: state table, truth tables, minimised covers, gates.
func Build(design Design) (*Machine, error) { return BuildContext(context.Background(), design) }

// BuildContext is Build that gives up, with the context's error, once that is cancelled.
func BuildContext(ctx context.Context, design Design) (*Machine, error) {
	table, err := design.table()
	if err != nil {
		return nil, err
	}
	if design.Merge {
		table = table.Merged()
	}
	codes, err := design.codes(ctx, table)
	if err != nil {
		return nil, err
	}
	design.Codes = nil
	if design.Encoding == Compact {
		design.Codes = codes
	}
	equations, err := minimise(ctx, table, codes)
	if err != nil {
		return nil, err
	}
	gates, netlist := wire(equations, design.Opener)
	sound := Machine{Netlist: netlist, Design: design, Table: table, Codes: codes, Schedule: gates.Schedule, circuit: gates}
	return sound.WithFaults(design.Faults)
}

func minimise(ctx context.Context, table fsm.Table, codes fsm.Codes) (logic.Equations, error) {
	plain := automaton.Codes{Width: codes.Width()}
	for _, code := range codes {
		plain.Of = append(plain.Of, automaton.Code(code))
	}
	return logic.Minimise(ctx, table.Automaton(), plain, logic.InputsFirst)
}

// Circuit returns the machine as a circuit like any other. Its stimuli are keys.
func (m *Machine) Circuit() *logic.Circuit { return m.circuit }

// WithFaults returns the same gates with these faults in place of their own.
func (m *Machine) WithFaults(faults []Fault) (*Machine, error) {
	gates, err := m.circuit.WithFaults(faults)
	if err != nil {
		return nil, err
	}
	faulty := *m
	faulty.circuit, faulty.Design.Faults = gates, gates.Faults
	return &faulty, nil
}

// Stuck reports whether a fault holds the net, and at which value.
func (m *Machine) Stuck(net Net) (value, stuck bool) { return m.circuit.Stuck(net) }

// Result judges what the LEDs show.
func (m *Machine) Result(screen display.Screen) fsm.Result {
	board, legible := screen.Board()
	if !legible {
		return fsm.Invalid
	}
	return m.Design.Opener.Result(board)
}

// StateOf returns the number of the state that has a code. Only a fault or a
// glitch gives a code that no state has.
func (m *Machine) StateOf(code fsm.Code) (state int, used bool) {
	state = slices.Index(m.Codes, code)
	return state, state >= 0
}
