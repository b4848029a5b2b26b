package logicviews

import (
	"fmt"
	"math/bits"
	"slices"
	"strconv"

	"tris/circuit/logic"
	"tris/display/scene"
	"tris/ui/internal/text"
	"tris/ui/internal/view/kit"
)

// Memory is a close-up of one flip-flop, beside its waveforms.
var Memory = kit.View{Draw: drawMemory, Caption: memoryCaption, Controls: memoryControls, Tall: true}

func drawMemory(p *kit.Pen, r scene.Rect) {
	const countHeight = 104
	q := closeUpOf(p)
	rows := kit.Rows(r.Inset(kit.Margin, kit.Gap/2), kit.Margin, kit.Share(1), kit.Length{Least: countHeight, Share: 0.05})
	columns := kit.Columns(rows[0], kit.Margin, kit.Share(2), kit.Share(3))
	drawCloseUp(p, columns[0], q)
	drawFlipFlopWaves(p, columns[1], q)
	drawFlipFlopCount(p, rows[1])
}

// closeUpOf returns the flip-flop that the user chose, else one that changes in
// this clock, else the last that did.
func closeUpOf(p *kit.Pen) logic.Net {
	const lookBack = 64 // clocks
	c, history := p.C, p.Now.History
	if q, found := c.FindNet(p.View.FlipFlop); found && slices.Contains(c.S, q) {
		return q
	}
	latest := p.Now.Clock
	if p.Now.Predicting && p.Now.Tick < c.Schedule.Loaded {
		latest-- // which one will change is part of the answer
	}
	for clock := latest; clock > max(latest-lookBack, 0); clock-- {
		if changed := uint64(history.Code(clock) ^ history.Code(clock-1)); changed != 0 {
			return c.S[len(c.S)-bits.Len64(changed)]
		}
	}
	return c.S[len(c.S)-1]
}

func drawCloseUp(p *kit.Pen, r scene.Rect, q logic.Net) {
	const pinSize, bitScale, lead, tallest = 24, 1.4, 44, 270
	nameWidth := loopNameWidth(p) * 1.1
	title, r := r.CutTop(kit.TitleHeight)
	p.Label(title, p.Say(text.FlipFlopNamed, p.C.Name(q)), kit.Bold(kit.TitleSize))
	namesBeside := len(p.C.DataPins(q)) > 1 || nameWidth > 2*pinSize+1 // there is no room over four pins, nor for a long name
	if namesBeside {
		_, r = r.CutLeft(nameWidth)
	}
	side := kit.Length{Least: kit.BitWidth*bitScale + lead, Share: 1}
	columns := kit.Columns(kit.Middle(r, min(r.H-kit.Gap, tallest)), 0, side, kit.Length{Least: 4 * pinSize, Share: 3}, side)
	in, out := drawFlipFlop(p, columns[1], q, pinSize)
	terminal := func(net logic.Net, x, y float64) scene.Rect {
		bit := scene.Rc(x, y-kit.BitHeight*bitScale/2, kit.BitWidth*bitScale, kit.BitHeight*bitScale)
		p.Bit(bit, net)
		name := bit.Row(-kit.BadgeSize, kit.BadgeSize).Inset(-kit.Gap, 0)
		t := kit.Emphasis(kit.TextSize, p.High(net))
		if namesBeside && net != q {
			name, t = bit.Column(-nameWidth-kit.Gap/2, nameWidth), t.At(scene.Right)
		}
		p.Label(name, p.C.Name(net), t)
		return bit
	}
	for pin, net := range p.C.Gates[q].In {
		bit := terminal(net, r.X+kit.Gap/2, in[pin].Y)
		p.Arrow(logic.Bus{net}, p.Pin(logic.Bus{net}, bit.MidRight()), in[pin])
		p.Badges(bit.MidRight().Add(scene.Pt(kit.BadgeSize, -kit.BadgeSize)), net)
	}
	bit := terminal(q, r.Right()-kit.BitWidth*bitScale, out.Y)
	p.Arrow(logic.Bus{q}, out, p.Pin(logic.Bus{q}, bit.MidLeft()))
	p.Badges(bit.MidBottom().Add(scene.Pt(0, kit.BadgeSize)), q)
}

// drawFlipFlopCount sets the number of states between two powers of two.
func drawFlipFlopCount(p *kit.Pen, r scene.Rect) {
	states, width := len(p.C.Table.States), len(p.C.S)
	least := max(bits.Len(uint(states-1)), 1)
	columns := kit.Columns(p.Card(r, scene.Panel), 2*kit.Margin, kit.Share(3), kit.Share(2))
	title, body := columns[0].CutTop(kit.TitleHeight - kit.Gap/2)

	question, words := p.Say(text.WhyFlipFlops, width), p.Say(text.CodesDouble, least-1, 1<<(least-1), states, least, 1<<least)
	sum := fmt.Sprintf("%d < %d ≤ %d", 1<<(least-1), states, 1<<least)
	if least == 1 {
		words, sum = p.Say(text.CodesOfOneFlipFlop), fmt.Sprintf("%d ≤ 2", states)
	}
	if width == 1 {
		question = p.Say(text.WhyOneFlipFlop)
	}
	if width == states && width > least && p.C.Codes.OneHot() {
		words += " " + p.Say(text.CodesOneEach, width)
	} else if width > least {
		words += " " + p.Say(text.CodesUseMore, width)
	}
	if why := p.Names.WhyStates(); why != "" {
		words = why + " " + words
	}
	rest := p.Word(title, question, kit.Bold(kit.TitleSize))
	p.Label(rest.Inset(kit.Margin, 0), sum, kit.Bold(kit.ValueSize).At(scene.Left))
	p.Paragraph(body, words, kit.Regular(kit.TextSize).At(scene.Left))

	type bar struct {
		name  string
		count int
		ink   scene.Ink
	}
	bars := []bar{
		{p.Say(text.CodesWith, least-1), 1 << (least - 1), scene.Outline},
		{p.Say(text.StatesToName), states, scene.Plain},
		{p.Say(text.CodesWith, least), 1 << least, scene.Outline},
	}
	if least == 1 {
		bars = bars[1:]
	}
	value, name := kit.Bold(kit.ValueSize), kit.Muted(kit.LabelSize)
	for i, b := range bars {
		parts := kit.Columns(columns[1].Cell(i, 1, len(bars)), kit.Gap,
			kit.Fixed(name.Width(bars[len(bars)-1].name)+kit.Gap), kit.Share(1), kit.Fixed(value.Width(strconv.Itoa(1<<least))))
		length := parts[1].W * float64(b.count) / float64(int(1)<<least)
		p.Label(parts[0], b.name, name.At(scene.Right))
		p.Box(kit.Middle(parts[1], kit.Margin).Column(0, length), scene.Style{Fill: b.ink, Radius: 2})
		p.Label(parts[2].Column(length-parts[1].W, parts[2].W), strconv.Itoa(b.count), value.At(scene.Left))
	}
}

func memoryControls(p *kit.Pen) []kit.Button {
	const mostButtons = 7
	c, shown := p.C, closeUpOf(p)
	if len(c.S) == 1 {
		return nil
	}
	choose := func(q logic.Net) kit.Button {
		view := p.View
		view.FlipFlop = c.Name(q)
		return kit.Button{Label: c.Name(q), Action: view, Chosen: q == shown, Tip: p.Say(text.FlipFlopNamed, c.Name(q))}
	}
	follow := kit.Button{Label: p.Say(text.FollowChanges), Tip: p.Say(text.TipFollowChanges)}
	if view := p.View; view.FlipFlop != "" {
		view.FlipFlop = ""
		follow.Action = view
	}
	// Of many, the buttons are those round the one that is shown.
	count := min(len(c.S), mostButtons)
	first := min(max(slices.Index(c.S, shown)-count/2, 0), len(c.S)-count)
	var buttons []kit.Button
	for _, q := range c.S[first:][:count] {
		buttons = append(buttons, choose(q))
	}
	return append(buttons, follow)
}

func memoryCaption(p *kit.Pen) kit.Caption {
	q := closeUpOf(p)
	detail := p.Say(aboutFlipFlop[p.C.Kind(q)])
	if p.C.Reset != logic.NoNet {
		detail += " " + p.Say(text.AboutResetPin, pinName(p, q, slices.Index(p.C.Gates[q].In, p.C.Reset)),
			logic.Digit(p.C.Gates[q].Data == 1))
	}
	if p.C.Kind(q) != logic.D {
		return kit.Caption{Lead: toggleLead(p, q), Detail: detail}
	}
	return kit.Caption{Lead: memoryLead(p, q), Detail: detail}
}

func memoryLead(p *kit.Pen, q logic.Net) string {
	c, history, clock := p.C, p.Now.History, p.Now.Clock
	d, name, held := c.Gates[q].In[0], c.Name(q), p.Reading(q)
	atEdge := history.Frames(clock)[c.Schedule.Rise]
	loaded := clock > 0 && p.Now.Tick >= c.Schedule.Loaded && p.High(q) == p.Now.Now.Bit(q)
	switch {
	case p.Hidden(q):
		return p.Say(text.FlipFlopHidden, name)
	case p.Now.Stimulus.IsLoad():
		return "" // the narration tells of it
	case p.Lab.Hunting || p.Stuck(q) || p.Stuck(c.CLK): // it may not do what a flip-flop should
		return p.Say(text.FlipFlopReads, p.Reading(d), held)
	case c.Reset != logic.NoNet && p.High(c.Reset):
		return p.Say(text.FlipFlopReset, name, logic.Digit(c.Gates[q].Data == 1))
	case loaded && atEdge.Bit(q) != p.High(q):
		return p.Say(text.FlipFlopLoaded, name, logic.Digit(atEdge.Bit(q)), held)
	case loaded && history.Code(clock) == history.Code(clock-1):
		return p.Say(text.FlipFlopSelfLoop, name, held)
	case loaded:
		return p.Say(text.FlipFlopReloaded, name, held)
	case p.Hidden(d):
		return p.Say(text.FlipFlopHolds, name, held)
	case p.High(c.CLK) && p.Now.Tick >= c.Schedule.Rise:
		return p.Say(text.FlipFlopLoading, name, p.Reading(d))
	case p.High(d) != p.High(q):
		return p.Say(text.FlipFlopWaits, p.Reading(d), held)
	}
	return p.Say(text.FlipFlopHolds, name, held)
}
