package designviews

import (
	"strings"

	"tris/circuit/logic"
	"tris/display/scene"
	"tris/ui/internal/text"
	"tris/ui/internal/view/kit"
)

// mapSum writes an equation with a line for each term: its sign, its literals, its gate and its group's letter.
type mapSum struct {
	panel     mapPanel
	groups    []mapGroup
	firstLine scene.Rect
	lead      string
	size      float64 // of the literals
	mapSigns
}

// mapSigns is how a sum of products is written, or a product of sums.
type mapSigns struct {
	betweenTerms, betweenLiterals string
	noTerm, noLiteral             string // the constants that these leave
	open, close                   string // round a term of several literals
	barred                        byte   // the digit of a cube whose variable takes a bar
}

func mapSignsOf(form logic.Form) mapSigns {
	if form.ProductOfSums() {
		return mapSigns{betweenTerms: "·", betweenLiterals: "+", noTerm: "1", noLiteral: "0", open: "(", close: ")", barred: '1'}
	}
	return mapSigns{betweenTerms: "+", betweenLiterals: "·", noTerm: "0", noLiteral: "1", barred: '0'}
}

const (
	mapSumBadge   = 24
	mapSumGate    = 44
	mapSumRemove  = 68
	mapSumLiteral = 48
)

func newMapSum(p *kit.Pen, panel mapPanel, firstLine scene.Rect, groups []mapGroup) mapSum {
	const largest, widestLead = 24, 0.26
	s := mapSum{panel: panel, groups: groups, firstLine: firstLine, lead: p.C.Name(panel.f.Out) + " =", size: largest}
	s.mapSigns = mapSignsOf(panel.f.Form)
	if kit.Bold(kit.ValueSize).Width(s.lead) > firstLine.W*widestLead { // the title has the name
		s.lead = "="
	}
	room := s.columns(firstLine)[1]
	for _, group := range groups {
		for s.size > scene.MinTextSize && !s.fits(p, group.cube, room) {
			s.size--
		}
	}
	spare := room.W - s.widest(p, room.W)
	if panel.try != nil { // the buttons stay put as the terms are written
		spare = room.W - mapSumLiteral*float64(len(panel.f.Inputs))
	}
	s.firstLine.W -= max(spare-kit.BadgeSize-kit.Gap, 0) // the gates stay near their terms
	return s
}

// widest measures the longest of the terms, as they are set in a width.
func (s mapSum) widest(p *kit.Pen, width float64) float64 {
	widest := kit.Regular(s.size).Width("1")
	for _, group := range s.groups {
		for _, literal := range s.literals(p, group.cube, width) {
			widest = max(widest, literal.left+literal.width+s.bracketWidth(group.cube))
		}
	}
	return widest
}

func (s mapSum) columns(line scene.Rect) []scene.Rect {
	badge := 0.0
	if hasMap(s.panel.f) {
		badge = mapSumBadge
	}
	lead, end := kit.Bold(kit.ValueSize).Width(s.lead)+1, float64(mapSumGate)
	if s.panel.try != nil {
		end = mapSumRemove
	}
	return kit.Columns(line, kit.Gap-2, kit.Fixed(lead), kit.Share(1), kit.Fixed(end), kit.Fixed(badge))
}

func (s mapSum) draw(p *kit.Pen) {
	lead := kit.Bold(kit.ValueSize).At(scene.Right)
	if len(s.groups) == 0 {
		nothing := s.noTerm
		if s.panel.try != nil && s.panel.try.unfinished() {
			nothing = "?"
		}
		p.Label(s.firstLine, s.lead+" "+nothing, lead.At(scene.Left))
	}
	for i, group := range s.groups {
		line := s.firstLine.Row(s.firstLine.H*float64(i), s.firstLine.H)
		if p.Pointed(group.gate) {
			p.Box(line, scene.Style{Fill: scene.Surface, Stroke: scene.Plain, Width: 1.5, Radius: kit.Radius})
		} else if s.panel.f.Form.ProductOfSums() && group.decides(p) {
			p.Box(line.Inset(0, 1), scene.Style{Fill: scene.ActiveWash, Radius: kit.Radius})
		}
		columns, sign := s.columns(line), s.betweenTerms
		if group.index == 0 {
			sign = s.lead
		}
		p.Label(columns[0], sign, lead)
		if hasMap(s.panel.f) {
			group.drawBadge(p, columns[3].Centre(), mapSumBadge)
		}
		if s.panel.try == nil {
			s.drawTerm(p, columns[1], group)
		} else {
			s.drawStudentsTerm(p, columns[1], group)
		}
		end := kit.Middle(columns[2], min(line.H-2, kit.BitHeight-2))
		if group.gate != logic.NoNet {
			drawMapGate(p, end, group.gate)
			region := group.region(p, line, false)
			region.Tip = p.Say(text.MapsTipGate, p.GateTitle(group.gate))
			p.Offer(region)
		} else if !p.Paper {
			p.Button(end, kit.Button{
				Label: p.Say(text.MapsRemove), Action: s.panel.try.without(group.index), Tip: p.Say(text.MapsTipRemove, group.letter(p)),
			})
		}
	}
}

// drawStudentsTerm has a button in place of a term that is not yet written. A click on either asks for its reason.
func (s mapSum) drawStudentsTerm(p *kit.Pen, room scene.Rect, group mapGroup) {
	ask, tip := s.panel.try.asking(group.index), p.Say(text.MapsTipTerm, group.letter(p))
	switch {
	case !group.unwritten:
		s.drawTerm(p, room, group)
		p.Offer(kit.Region{Rect: room, Action: ask, Tip: tip})
	case !p.Paper:
		place := kit.Middle(room.Column(0, min(room.W, mapSumGate)), min(room.H-2, kit.BitHeight-2))
		p.Button(place, kit.Button{Label: "?", Action: ask, Tip: tip})
	}
}

// drawMapGate draws a term's gate with its value, or only the value of a term that needs no gate.
func drawMapGate(p *kit.Pen, r scene.Rect, gate logic.Net) {
	inside := r.Inset(kit.Gap/2, 0)
	if len(p.C.Gates[gate].In) > 0 && !p.C.Gates[gate].Kind.Instant() {
		inside = p.Gate(r, gate)
		inside.W -= kit.Gap / 2
	} else {
		style := p.GateStyle(gate)
		style.Radius = kit.Radius / 2
		p.Box(inside, style)
	}
	p.Label(inside, p.Reading(gate), kit.Emphasis(kit.ValueSize, p.High(gate)))
	p.Shows(logic.Bus{gate})
	p.Badges(r.MidLeft().Sub(scene.Pt(kit.BadgeSize/2, 0)), gate)
}

// mapLiteral is a variable of a term, at its place in the lines that the term takes.
type mapLiteral struct {
	variable, line int
	left, width    float64
}

// signWidth is the room between two literals.
func (s mapSum) signWidth() float64 { return kit.Regular(s.size).Width(" " + s.betweenLiterals + " ") }

// bracketWidth is the room for each of a term's brackets, if it has them.
func (s mapSum) bracketWidth(cube string) float64 {
	if s.open == "" || len(cube)-strings.Count(cube, "-") < 2 {
		return 0
	}
	return kit.Regular(s.size).Width(s.open) + 2
}

func (s mapSum) literals(p *kit.Pen, cube string, width float64) (literals []mapLiteral) {
	t, line, left := kit.Regular(s.size), 0, s.bracketWidth(cube)
	width -= s.bracketWidth(cube)
	for i, digit := range cube {
		if digit == '-' {
			continue
		}
		name := min(t.Width(p.C.Name(s.panel.f.Inputs[i])), width)
		if left+name > width {
			line, left = line+1, min(s.signWidth(), width-name)
		}
		literals = append(literals, mapLiteral{i, line, left, name})
		left += name + s.signWidth()
	}
	return literals
}

func (s mapSum) fits(p *kit.Pen, cube string, room scene.Rect) bool {
	literals := s.literals(p, cube, room.W)
	if len(literals) == 0 {
		return true
	}
	lines := literals[len(literals)-1].line + 1
	return kit.Regular(s.size).Height(lines) <= room.H && (lines == 1 || s.size <= kit.TextSize)
}

func (s mapSum) drawTerm(p *kit.Pen, room scene.Rect, group mapGroup) {
	t := kit.Regular(s.size).In(group.ink(p)).At(scene.Left)
	if !hasMap(s.panel.f) && t.Ink == group.stroke().ink { // there is no loop to match
		t.Ink = scene.Plain
	}
	literals := s.literals(p, group.cube, room.W)
	if len(literals) == 0 {
		p.Label(room, s.noLiteral, t)
		return
	}
	lines := min(literals[len(literals)-1].line+1, max(int(room.H/scene.MinTextSize), 1))
	room = kit.Middle(room, min(t.Height(lines), room.H))
	for i, literal := range literals {
		if literal.line == lines {
			p.Label(room.Cell(lines-1, 1, lines).Column(room.W-kit.Gap, kit.Margin), "…", t)
			return
		}
		place := room.Cell(literal.line, 1, lines).Column(literal.left, literal.width+0.1)
		sign, bracket := s.signWidth(), s.bracketWidth(group.cube)
		if i > 0 {
			p.Label(place.Column(-sign, sign), s.betweenLiterals, t.At(scene.Centre))
		} else if bracket > 0 {
			p.Label(place.Column(-bracket, bracket), s.open, t)
		}
		name := p.Label(place, p.C.Name(s.panel.f.Inputs[literal.variable]), t)
		if i == len(literals)-1 && bracket > 0 {
			p.Label(place.Column(place.W, bracket), s.close, t.At(scene.Right))
		}
		if group.cube[literal.variable] == s.barred {
			p.Line(t.Ink, max(t.Size/14, 1), scene.Pt(name.X+1, name.Y-0.6), scene.Pt(name.Right()-1, name.Y-0.6))
		}
	}
}
