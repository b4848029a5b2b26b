package kit

import (
	"tris/circuit/logic"
	"tris/circuit/timeline"
)

// heldInSight is the flip-flops' outputs while their next value is asked for, since the answer is
// worked out from the present one. A state too wide for Predict's panel is answered on the diagram.
func heldInSight(now timeline.Moment) map[logic.Net]bool {
	const widest = 16
	if len(now.Hidden) == 0 {
		return nil
	}
	c := now.History.Circuit()
	if topic, _ := now.Question(); topic != timeline.OfState || len(c.S) > widest {
		return nil
	}
	held := map[logic.Net]bool{}
	for net := range now.Hidden {
		kind := c.Gates[net].Kind
		held[net] = kind == logic.FlipFlop || kind == logic.QBar
	}
	return held
}

func (p *Pen) hides(net logic.Net) bool { return p.Now.Hidden[net] && !p.held[net] }

// Answering returns a pen that draws every bit to be predicted as the student's guess.
func (p Pen) Answering() *Pen {
	p.held = nil
	return &p
}
