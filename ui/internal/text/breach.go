package text

import "tris/circuit"

// Breach words a way in which a machine fails its proof.
func Breach(breach circuit.Breach) Message {
	return map[circuit.Breach]Message{
		circuit.BadStart: BreachBadStart, circuit.ResetFailed: BreachResetFailed, circuit.Garbled: BreachGarbled,
		circuit.MarkVanished: BreachMarkVanished, circuit.MarkOverwritten: BreachMarkOverwritten, circuit.MoveIgnored: BreachMoveIgnored,
		circuit.StrayMark: BreachStrayMark, circuit.NoReply: BreachNoReply, circuit.DoubleReply: BreachDoubleReply, circuit.GameLost: BreachGameLost,
	}[breach]
}
