package kit

import (
	"math"
	"slices"
	"strconv"

	"tris/circuit/logic"
	"tris/circuit/timeline"
	"tris/display/scene"
	"tris/ui/internal/teach/lesson"
	"tris/ui/internal/text"
)

// Chain is the answer to Why: the steps from a net back to its first cause.
type Chain struct {
	Asked logic.Net // NoNet while Why is closed
	// Links has every gate on the way, and Steps the few that are told, numbered from 1.
	// There are none where they would give an answer away.
	Links, Steps []timeline.Link
	nets         map[logic.Net]bool
	toldIn       map[logic.Net]int // the index of the step that tells a term or a multiplexer
}

func newChain(s lesson.Snapshot) Chain {
	c := s.Lab.Circuit
	if s.View.Why == "" {
		return Chain{Asked: logic.NoNet}
	}
	asked, _ := c.FindNet(s.View.Why) // the lesson forgets nets that have gone
	chain := Chain{Asked: asked, nets: map[logic.Net]bool{asked: true}, toldIn: map[logic.Net]int{}}
	if s.Lab.Hunting || s.Now.Hidden[asked] {
		return chain
	}
	chain.Links = s.Now.Why(asked)
	for i, link := range chain.Links {
		chain.nets[link.Net] = true
		chain.markAllCauses(c, link)
		complement := c.Gates[link.Net].Kind == logic.Not || c.Shared(c.Source(link.Net)) && c.Tree(link.Net).Label == ""
		if i == 0 || link.Stuck || !folded(c, link.Net, chain.Links[0].Net) {
			chain.Steps = append(chain.Steps, link)
		} else if !complement {
			chain.toldIn[link.Net] = len(chain.Steps) - 1
		}
		if link.Remembered != nil && !c.Controls.Momentary { // a keypad's chain is long enough, and names the whole state
			chain.nets[link.Remembered.Net] = true
			chain.Steps = append(chain.Steps, *link.Remembered)
		}
	}
	return chain
}

// markAllCauses marks every input of a small AND at 1, though the steps follow only one.
func (c Chain) markAllCauses(circuit *logic.Circuit, link timeline.Link) {
	const few = 4
	_, number := circuit.Term(link.Net)
	and := number > 0 || circuit.Gates[link.Net].Kind == logic.And
	if !and || len(link.Causes) < 2 || len(link.Causes) > few || len(timeline.Deciding(circuit, link.Net, link.Inputs)) > 0 {
		return
	}
	for _, net := range link.Causes {
		if c.nets[net] = true; circuit.Shared(net) {
			c.nets[circuit.Gates[net].In[0]] = true
		}
	}
}

// folded reports whether a net is told within the step before: a wire, a term or a complement with
// its function, and a multiplexer with its lamp. A function that names a gate stands for that gate.
func folded(c *logic.Circuit, net, asked logic.Net) bool {
	switch f := c.Owner(net).Function; {
	case c.Shared(net):
		return !c.Written() || c.Source(asked) == net
	case f == nil:
		return c.Gates[net].Kind == logic.Mux
	case c.Gates[net].Kind == logic.Wire && f.Tree.IsLiteral():
		return true
	case f.Written:
		return c.Gates[net].Kind == logic.Wire
	default:
		return net != f.Out
	}
}

// Behind returns the link that follows a step, which must have causes.
func (c Chain) Behind(step timeline.Link) timeline.Link {
	return c.Links[1+slices.IndexFunc(c.Links, func(l timeline.Link) bool { return l.Net == step.Net && l.At == step.At })]
}

// Within returns the links that a step tells: its own, and those folded into it.
func (c Chain) Within(step timeline.Link) []timeline.Link {
	same := func(a timeline.Link) func(timeline.Link) bool {
		return func(b timeline.Link) bool { return a.Net == b.Net && a.At == b.At }
	}
	first := slices.IndexFunc(c.Links, same(step))
	if first < 0 {
		return nil
	}
	end := first + 1
	for end < len(c.Links) && !slices.ContainsFunc(c.Steps, same(c.Links[end])) {
		end++
	}
	return c.Links[first:end]
}

// Has reports whether the chain runs through any of the nets.
func (c Chain) Has(nets ...logic.Net) bool {
	return len(c.nets) > 0 && slices.ContainsFunc(nets, func(net logic.Net) bool { return c.nets[net] })
}

// BadgeSize is the diameter of a step's number.
const BadgeSize = 22

// Badge draws a step's number.
func (s *Sheet) Badge(at scene.Point, number int) {
	s.Disc(at, BadgeSize/2, scene.Style{Fill: scene.Cause})
	s.Label(scene.Around(at, BadgeSize, BadgeSize), strconv.Itoa(number), Bold(LabelSize).In(scene.Page))
}

// Outdated reports whether a step's net has changed since, so that the diagram shows the other digit.
func (p *Pen) Outdated(step timeline.Link) bool {
	return !p.Hidden(step.Net) && p.High(step.Net) != step.Value
}

// StepBadge draws the number of a step of the chain. That of an outdated one is hollow.
func (p *Pen) StepBadge(at scene.Point, number int) {
	if !p.Outdated(p.Chain.Steps[number-1]) {
		p.Badge(at, number)
		return
	}
	p.Disc(at, BadgeSize/2-1, scene.Style{Fill: scene.Page, Stroke: scene.Cause, Width: 2})
	p.Label(scene.Around(at, BadgeSize, BadgeSize), strconv.Itoa(number), Bold(LabelSize).In(scene.Cause))
}

// pastValue says what a net was at its outdated step, and returns the room that the words take, if it has one.
func (p *Pen) pastValue(net logic.Net) (words string, size scene.Point) {
	for _, step := range p.Chain.Steps {
		if step.Net == net && p.Outdated(step) {
			words = p.Say(text.BadgeWas, logic.Digit(step.Value))
			size = scene.Pt(Bold(LabelSize).Width(words)+Gap/2, Bold(LabelSize).Height(1))
		}
	}
	return words, size
}

func (p *Pen) drawPastValue(centre scene.Point, net logic.Net) {
	if words, size := p.pastValue(net); words != "" {
		place := scene.Around(centre, size.X, size.Y)
		p.Box(place, scene.Style{Fill: scene.Page, Radius: Radius / 2})
		p.Label(place, words, Bold(LabelSize).In(scene.Cause))
	}
}

// Badges numbers the steps of the chain that are among the nets, in a row centred on a point.
func (p *Pen) Badges(centre scene.Point, nets ...logic.Net) {
	p.badgeRow(centre, p.stepNumbers(nets))
}

// BadgesBeside puts a net's first badge at an offset from its pin. Any others follow away from the pin.
func (p *Pen) BadgesBeside(pin, offset scene.Point, net logic.Net) {
	numbers := p.stepNumbers([]logic.Net{net})
	if offset.X != 0 {
		offset.X += math.Copysign(float64(len(numbers)-1)*BadgeSize/2, offset.X)
	}
	p.badgeRow(pin.Add(offset), numbers)
	_, past := p.pastValue(net)
	if offset.X != 0 { // clear of the bit under the pin's
		offset.X += math.Copysign((past.X-BadgeSize+Gap)/2, offset.X)
	}
	p.drawPastValue(pin.Add(offset).Add(scene.Pt(0, (BadgeSize+past.Y)/2+1)), net)
}

// stepNumbers are the steps of the chain that tell of any of the nets.
// Inside a block, a term or a multiplexer bears the number of the step that tells it.
func (p *Pen) stepNumbers(nets []logic.Net) []int {
	var numbers []int
	inside := p.Open != nil && p.Open.Parent != nil
	for i, step := range p.Chain.Steps {
		bears := func(net logic.Net) bool {
			index, told := p.Chain.toldIn[net]
			return net == step.Net || inside && told && index == i
		}
		if slices.ContainsFunc(nets, bears) {
			numbers = append(numbers, i+1)
		}
	}
	return numbers
}

func (p *Pen) badgeRow(centre scene.Point, numbers []int) {
	row := scene.Around(centre, (BadgeSize+2)*float64(len(numbers)), BadgeSize)
	for i, number := range numbers {
		p.StepBadge(row.Cell(i, len(numbers), 1).Centre(), number)
	}
}

// nameAndBadges fills the line above a row of bits. Each step's number stands
// over its own bit, and the bus's name takes the room that they leave, if any.
func (p *Pen) nameAndBadges(line scene.Rect, bitsWidth float64, bus logic.Bus) {
	first, last := line.Right(), line.X-BadgeSize
	for i, net := range bus {
		if !slices.ContainsFunc(p.Chain.Steps, func(step timeline.Link) bool { return step.Net == net }) {
			continue
		}
		half := float64((BadgeSize+2)*len(p.stepNumbers(bus[i:i+1])))/2 - 1
		x := max(line.Column(0, bitsWidth).Cell(i, len(bus), 1).Centre().X, last+half)
		p.Badges(scene.Pt(x, line.Centre().Y), net)
		first, last = min(first, x-half), x+half
		if _, past := p.pastValue(net); last+past.X <= line.Right() { // else the hollow badge has to do
			p.drawPastValue(scene.Pt(last+past.X/2, line.Centre().Y), net)
			last += past.X
		}
	}
	name, t := p.BusName(bus), Muted(LabelSize).At(scene.Left)
	switch width := t.Width(name) + Gap; {
	case last < line.X || width <= first-line.X:
		p.Label(line.Inset(2, 0), name, t)
	case width <= line.Right()-last:
		p.Label(scene.Rc(last+Gap, line.Y, width-Gap, line.H), name, t)
	}
}
