// Package circuit is the game as gates: a state table with a keypad in front and
// an LED board behind. Package logic does all that is not peculiar to the game.
package circuit

import (
	"tris/circuit/logic"
	"tris/display"
	"tris/fsm"
)

// The parts of any circuit, under the names that they have always had here.
type (
	// Net is a wire.
	Net = logic.Net
	// Bus is a group of nets, most significant first.
	Bus = logic.Bus
	// GateKind is what a gate computes.
	GateKind = logic.GateKind
	// Gate drives the net of the same index and name.
	Gate = logic.Gate
	// BlockKind is a block's place in the design.
	BlockKind = logic.BlockKind
	// Port is a named group of nets at a block's edge.
	Port = logic.Port
	// Block is a part of the hierarchy.
	Block = logic.Block
	// Function is a minimised sum of products and the gates that compute it.
	Function = logic.Function
	// Term is a product of literals.
	Term = logic.Term
	// Frame is the value of every net at one tick.
	Frame = logic.Frame
	// Schedule gives the tick at which each event of a clock happens.
	Schedule = logic.Schedule
	// Fault holds a net at one value, whatever its driver says.
	Fault = logic.Fault
	// UnknownNetError is a fault on a net that the machine does not have.
	UnknownNetError = logic.UnknownNetError
)

// The kinds of gate.
const (
	Input    = logic.Input
	Constant = logic.Constant
	Not      = logic.Not
	And      = logic.And
	Or       = logic.Or
	Mux      = logic.Mux
	FlipFlop = logic.FlipFlop
	Driver   = logic.Driver
)

// The kinds of block. The two packers and Main hold no gate of their own but
// the inputs: their output ports list the same nets as their input ports.
const (
	Main                       = logic.Top
	CodificaIngresso BlockKind = 1                    // four OR gates
	MSF                        = logic.StateMachine   // StatoFuturo and Memoria
	StatoFuturo                = logic.NextStateLogic // a SumOfProducts for each Fn
	Memoria                    = logic.Memory         // the flip-flops
	ConvertiStato              = logic.OutputLogic    // nine each of CellDecoder, ConvertiSimbolo and ComprimiStringhe
	CellDecoder      BlockKind = 6                    // Cn: a SumOfProducts for each of two Yn
	SumOfProducts              = logic.SumOfProducts
	ConvertiSimbolo  BlockKind = 8  // seven Multiplexer blocks
	Multiplexer      BlockKind = 9  // one LED row
	ComprimiStringhe BlockKind = 10 // seven rows to two strings
	EspandiStringhe  BlockKind = 11 // two strings to seven rows
	Matrix           BlockKind = 12 // 49 LED drivers
)

// Netlist is the whole circuit, with the game's names for its buses. It is read-only.
type Netlist struct {
	// Gates come after their inputs, but for the flip-flops.
	Gates []Gate
	Root  *Block

	CLK   Net
	Lines Bus // T1…T8, T9 if the player is first, R: the line for input code c is Lines[c-1]
	U     Bus // U3…U0
	F     Bus // F0…: F[i] feeds S[i]
	S     Bus // …S0
	Y     Bus // Y0…Y17
	Rows  Bus // the multiplexers' outputs, in the order of LEDs
	LEDs  Bus // index 49×cell + 7×row + column

	// Functions lists every Fn, then every Yn.
	Functions []*Function

	plain *logic.Netlist
}

// logic returns the same gates without the game's names. A Netlist written out
// by hand has gates, but no blocks to look up.
func (n *Netlist) logic() *logic.Netlist {
	if n.plain == nil {
		return &logic.Netlist{Gates: n.Gates, Functions: n.Functions}
	}
	return n.plain
}

// Name returns a net's name.
func (n *Netlist) Name(net Net) string { return n.logic().Name(net) }

// FindNet looks a net up by name, in any letter case.
func (n *Netlist) FindNet(name string) (Net, bool) { return n.logic().FindNet(name) }

// Blocks lists the blocks of a kind, in the order they were built.
func (n *Netlist) Blocks(kind BlockKind) []*Block { return n.logic().Blocks(kind) }

// FindBlock looks a block up by name, ignoring case, spaces, - and _. It
// returns nil if there is none.
func (n *Netlist) FindBlock(name string) *Block { return n.logic().FindBlock(name) }

// Owner returns the block that holds a net's driver.
func (n *Netlist) Owner(net Net) *Block { return n.logic().Owner(net) }

// Size counts the product terms and their literals, over all functions.
func (n *Netlist) Size() (terms, literals int) { return n.logic().Size() }

// LongestPath returns the slowest chain of gates that ends in one of the nets.
func (n *Netlist) LongestPath(to Bus) []Net { return n.logic().LongestPath(to) }

// Delay returns the ticks that a change needs to cross a path.
func (n *Netlist) Delay(path []Net) int { return n.logic().Delay(path) }

// Screen reads the LEDs.
func (n *Netlist) Screen(f Frame) display.Screen {
	var screen display.Screen
	for row := range fsm.Cells * display.Side {
		screen[row/display.Side][row%display.Side] = uint8(f.Value(n.LEDs[row*display.Side:][:display.Side]))
	}
	return screen
}

// Code reads the flip-flops.
func (n *Netlist) Code(f Frame) fsm.Code { return fsm.Code(f.Value(n.S)) }
