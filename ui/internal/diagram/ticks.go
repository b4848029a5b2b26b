package diagram

import (
	"slices"
	"strings"

	"tris/circuit"
	"tris/display"
	"tris/fsm"
	"tris/ui/internal/text"
)

// tickSentence explains one gate delay.
func (p *pen) tickSentence() string {
	plan, frames := p.m.Schedule, p.Lesson.Frames(p.now.Clock)
	switch p.now.Tick {
	case 0:
		return p.say(pick(p.now.Clock == 1, text.TickFirst, text.TickFall))
	case plan.KeyDown, plan.Encoded:
		return p.keySentence()
	case plan.Rise:
		return p.say(text.TickRise)
	case plan.Loaded:
		return p.say(pick(p.stateHeld(), text.SayEdgeHolds, text.SayEdge), p.now.Now.Bits(p.m.S), p.stateName(p.m.S))
	case plan.Displayed:
		return p.outcome()
	}
	if glitch := p.glitch(frames); glitch != "" {
		return glitch
	}
	words := p.say(text.TickQuiet)
	if switching := p.switching(frames[p.now.Tick-1]); switching != "" {
		words = p.say(text.TickSwitch, switching)
	}
	return words + pick(p.now.Tick == plan.Computed, " "+p.say(text.TickSettled), "")
}

// switching counts, block by block, the gates that differ from a tick ago.
func (p *pen) switching(before circuit.Frame) string {
	var blocks []string
	for _, block := range []*circuit.Block{p.only(circuit.CodificaIngresso), p.only(circuit.StatoFuturo), p.only(circuit.ConvertiStato)} {
		var counts [len(gateNames)]int
		for _, net := range gatesOf(block) {
			if p.now.Now.Bit(net) != before.Bit(net) {
				counts[p.m.Gates[net].Kind]++
			}
		}
		var kinds []string
		for kind, n := range counts {
			if n > 0 {
				kinds = append(kinds, numbered("", n)+" "+gateNames[kind])
			}
		}
		if kinds != nil {
			blocks = append(blocks, p.say(text.TickGatesIn, strings.Join(kinds, ", "), block.Name))
		}
	}
	if p.m.Screen(before) != p.m.Screen(p.now.Now) {
		blocks = append(blocks, "LED")
	}
	return strings.Join(blocks, "; ")
}

var gateNames = [...]string{circuit.Not: "NOT", circuit.And: "AND", circuit.Or: "OR", circuit.Mux: "MUX", circuit.FlipFlop: "D", circuit.Driver: "LED"}

// glitch reports a value that is neither the old one nor the one to come.
func (p *pen) glitch(frames []circuit.Frame) string {
	plan := p.m.Schedule
	from, to := frames[plan.Rise], frames[plan.Displayed]
	switch {
	case p.now.Tick < plan.KeyDown:
		from, to = frames[0], frames[plan.KeyDown]
	case p.now.Tick < plan.Rise:
		from, to = frames[plan.KeyDown], frames[plan.Rise]
	}
	passing := func(bus circuit.Bus) bool {
		return !slices.Contains([]string{from.Bits(bus), to.Bits(bus)}, p.now.Now.Bits(bus))
	}
	for cell := range fsm.Cells {
		if code := p.m.Y[2*cell:][:2]; passing(code) {
			allLit := display.Code(p.now.Now.Value(code)) == display.AllLit
			return p.say(pick(allLit, text.GlitchAllLit, text.GlitchCell), cell+1, p.now.Now.Bits(code))
		}
	}
	for cell := range fsm.Cells {
		if passing(p.cellRows(cell)) || passing(p.cellLEDs(cell)) {
			return p.say(text.GlitchMatrix, cell+1)
		}
	}
	if passing(p.m.F) {
		return p.say(text.GlitchNext, p.now.Now.Bits(p.m.F))
	}
	return ""
}
