package text

import (
	"tris/circuit"
	"tris/fsm"
)

// Breach words a way in which a machine fails its proof.
func Breach(breach circuit.Breach, opener fsm.Opener) Message {
	if breach == circuit.BadStart && opener == fsm.PlayerFirst {
		return BreachNotEmpty
	}
	return map[circuit.Breach]Message{
		circuit.BadStart: BreachBadStart, circuit.ResetFailed: BreachResetFailed, circuit.Garbled: BreachGarbled,
		circuit.MarkVanished: BreachMarkVanished, circuit.MarkOverwritten: BreachMarkOverwritten, circuit.MoveIgnored: BreachMoveIgnored,
		circuit.StrayMark: BreachStrayMark, circuit.NoReply: BreachNoReply, circuit.DoubleReply: BreachDoubleReply, circuit.GameLost: BreachGameLost,
	}[breach]
}
