package logicviews

import (
	"slices"

	"tris/circuit/logic"
	"tris/circuit/timeline"
	"tris/fsm/automaton"
	"tris/ui/internal/text"
	"tris/ui/internal/view/kit"
)

// tableReason explains a flip-flop, a pin or an output by the table's row. It is empty where the row leaves the bit free, or is not obeyed,
// and while a prediction is open, since the row would answer it.
func tableReason(p *kit.Pen, step timeline.Link) string {
	c, read := p.C, p.Now.History.Frame(step.At)
	state, used := c.Codes.State(c.Code(read))
	if !used || len(c.Faults) > 0 || p.Now.Raw || c.Written() || p.Now.Pending() {
		return ""
	}
	if slices.Contains(c.S, step.Net) {
		return p.Say(text.WhyInState, p.StateIn(read, c.S), read.Bits(c.S))
	}
	arc := c.Table.States[state].Arcs[read.Value(c.Inputs)]
	if i := slices.Index(c.Outputs, step.Net); i >= 0 {
		if value, specified := arc.Output.Bit(i); specified && value == step.Value {
			return p.Say(text.WhyTableGives, situation(p, read, step.Net))
		}
	}
	pin, next := slices.Index(c.F, step.Net), proposedIn(c, read)
	if pin < 0 || arc.Next == automaton.Open || c.Codes.Of[arc.Next] != next {
		return ""
	}
	otherwise := c.FlipFlops.Next(c.Code(read), read.Value(c.F)^1<<(len(c.F)-1-pin))
	switch q := slices.IndexFunc(c.S, func(q logic.Net) bool { return slices.Contains(c.Gates[q].In, step.Net) }); {
	case c.FlipFlops.All(logic.D):
		return p.Say(text.WhyLeadsTo, rowName(p, read), p.StateName(next), c.Codes.Digits(next))
	case otherwise == next:
		return ""
	default:
		now, then, words := logic.Digit(read.Bit(c.S[q])), c.Codes.Digits(next)[q:q+1], text.WhyMustChange
		if now == then {
			words = text.WhyMustStay
		}
		return p.Say(words, rowName(p, read), p.StateName(next), c.Name(c.S[q]), then)
	}
}

// situation is what a function depends on: the state and the input, or for a Moore output only the state.
func situation(p *kit.Pen, read logic.Frame, net logic.Net) string {
	if p.C.Moore && slices.Contains(p.C.Outputs, net) {
		return p.StateIn(read, p.C.S)
	}
	return rowName(p, read)
}
