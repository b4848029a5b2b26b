package logicviews

import (
	"slices"

	"tris/circuit/logic"
	"tris/ui/internal/machine/lab"
	"tris/ui/internal/text"
	"tris/ui/internal/view/kit"
)

// edgeEffects says what an edge does to a T, a JK or an SR flip-flop, by the bits on its data pins, unless it forbids them.
var edgeEffects = map[string]text.Message{
	"0": text.EffectKeeps, "1": text.EffectToggles,
	"00": text.EffectKeeps, "10": text.EffectSets, "01": text.EffectClears, "11": text.EffectToggles,
}

var aboutFlipFlop = map[logic.FlipFlopKind]text.Message{
	logic.D: text.AboutFlipFlop, logic.T: text.AboutTFlipFlop, logic.JK: text.AboutJKFlipFlop, logic.SR: text.AboutSRFlipFlop,
}

// pinsAre tells the bits on a flip-flop's data pins.
func pinsAre(p *kit.Pen, q logic.Net, bits string) string {
	return sayPins(p, q, bits, text.PinIs, text.TwoPinsAre)
}

func pinsWere(p *kit.Pen, q logic.Net, bits string) string {
	return sayPins(p, q, bits, text.PinWas, text.TwoPinsWere)
}

func sayPins(p *kit.Pen, q logic.Net, bits string, one, two text.Message) string {
	kind := p.C.Kind(q)
	if kind.Pins() == 1 {
		return p.Say(one, kind.PinName(0), bits)
	}
	return p.Say(two, kind.PinName(0), bits[:1], kind.PinName(1), bits[1:])
}

// ForbiddenPins warns of a flip-flop whose S and R are both 1 at the edge of the clock
// on show. It is empty if there is none, or if the pins have yet to be seen so.
func ForbiddenPins(p *kit.Pen, among ...logic.Net) string {
	c, now := p.C, p.Now
	if now.Clock == 0 || now.Tick < c.Schedule.Computed || now.Stimulus.IsLoad() || p.Lab.Hunting {
		return ""
	}
	for _, q := range c.Forbidden(now.History.Frames(now.Clock)[c.Schedule.Rise]) {
		pins := c.DataPins(q)
		arrived := now.Tick > c.Schedule.Rise || p.High(pins[0]) && p.High(pins[1])
		if slices.Contains(among, q) && arrived && !p.Hidden(q) && !p.Hidden(pins...) {
			return p.Say(text.PinsForbidden, c.Name(pins[0]), c.Name(pins[1]), c.Name(q))
		}
	}
	return ""
}

// toggleLead is memoryLead for any flip-flop but a D.
func toggleLead(p *kit.Pen, q logic.Net) string {
	c, now := p.C, p.Now
	pins, name, held := c.DataPins(q), c.Name(q), p.Reading(q)
	atEdge := now.History.Frames(now.Clock)[c.Schedule.Rise]
	taken := atEdge.Bits(pins)
	loaded := now.Clock > 0 && now.Tick >= c.Schedule.Loaded && p.High(q) == now.Now.Bit(q)
	switch {
	case p.Hidden(q):
		return p.Say(text.FlipFlopHidden, name)
	case now.Stimulus.IsLoad():
		return "" // the narration tells of it
	case p.Lab.Hunting || p.Stuck(q) || p.Stuck(c.CLK): // it may not do what a flip-flop should
		return p.Say(text.ToggleReads, pinsAre(p, q, p.Reading(pins...)), held)
	case p.High(c.Reset):
		return p.Say(text.ToggleReset, name, logic.Digit(c.Gates[q].Data == 1))
	case ForbiddenPins(p, q) != "":
		return ForbiddenPins(p, q)
	case c.Kind(q).Forbids(atEdge.Value(pins)):
		return p.Say(text.FlipFlopHolds, name, held)
	case loaded && atEdge.Bit(q) != p.High(q):
		return p.Say(text.ToggleChanged, pinsWere(p, q, taken), edgeEffects[taken], name, logic.Digit(atEdge.Bit(q)), held)
	case loaded:
		return p.Say(text.ToggleStayed, pinsWere(p, q, taken), edgeEffects[taken], name, held)
	case p.Hidden(pins...) || now.Clock == 0 || now.Tick < c.Schedule.Computed || p.Reading(pins...) != taken:
		return p.Say(text.FlipFlopHolds, name, held) // the pins may yet change before the edge
	}
	return p.Say(text.ToggleComing, name, held, pinsAre(p, q, taken), edgeEffects[taken])
}

// nextBusName is F in the game, and else D, T, JK or SR, unless those are mixed.
func nextBusName(c *logic.Circuit) string {
	if c.FlipFlops.Mixed() {
		return lab.BusName(c, c.F)
	}
	return c.Blocks(logic.NextStateLogic)[0].Out[0].Name
}

// pinPurpose says what the function on a data pin is for.
func pinPurpose(p *kit.Pen, place int) string {
	c := p.C
	q, pin := c.Pin(place)
	purpose := map[string]text.Message{
		"D": text.FunctionIsNext, "T": text.FunctionToggles, "J": text.FunctionSets, "K": text.FunctionClears,
		"S": text.FunctionSets, "R": text.FunctionClears,
	}[c.Kind(q).PinName(pin)]
	return p.Say(purpose, c.Functions[place].Name(), c.Name(q))
}
