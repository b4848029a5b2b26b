package gameviews

import (
	"strconv"

	"tris/circuit/logic"
	"tris/display/scene"
	"tris/fsm"
	"tris/ui/internal/text"
	"tris/ui/internal/view/kit"
	"tris/ui/internal/view/logicviews"
)

// ThisState is the part of the state diagram round the current state.
var ThisState = kit.View{
	Draw: drawing(drawThisState),
	Caption: func(p *kit.Pen) kit.Caption {
		return kit.Caption{Lead: logicviews.SayTransition(p), Detail: p.Say(text.AboutStateDiagram)}
	},
	Lowest: func(*kit.Pen) float64 { return lowestFan },
}

const (
	lowestFan                     = 220
	arcHead                       = 12
	arcLabelWidth, arcLabelHeight = 78, 26
)

// stateFan is a state with all its arcs.
type stateFan struct {
	p    pen
	live logicviews.Transition
	// from is the state, or -1 for an unused code. It stays until its clock is
	// over, so that the next is seen to light at the end of the arc.
	from int
	card scene.Rect
	low  bool // there is no room for the way here, nor for the next states' codes
}

func drawThisState(p pen, r scene.Rect) {
	const cardShape = 2.4
	fan := stateFan{p: p, live: logicviews.LiveTransition(p.Pen), low: kit.IsLow(r)}
	r = r.Inset(kit.Margin, kit.Gap/2)
	var level, arcs, next scene.Rect
	if fan.low {
		rows := kit.Rows(r, 0, kit.Length{Least: 76, Share: 1}, kit.Length{Least: 64, Share: 1}, kit.Length{Least: 72, Share: 4})
		level, arcs, next = rows[0], rows[1], rows[2]
	} else {
		rows := kit.Rows(r, 0,
			kit.Length{Least: 52, Share: 1}, kit.Length{Least: 14, Share: 0.5}, kit.Length{Least: 88, Share: 2.5},
			kit.Length{Least: 80, Share: 2}, kit.Length{Least: 144, Share: 4})
		drawPathHere(p, rows[0])
		p.Line(scene.Rule, 1, rows[1].MidLeft(), rows[1].MidRight())
		level, arcs, next = rows[2], rows[3], rows[4]
	}

	if fan.live.Taken && !afterEdge(p) {
		fan.live = logicviews.Transition{From: p.C.Code(p.Shown())}
	}
	fan.from, fan.card = stateWith(p, fan.live.From), scene.Around(level.Centre(), level.H*cardShape, level.H)
	fan.drawReset(level)
	if fan.from < 0 {
		fan.drawUnused(scene.Bounds(arcs.Origin(), next.Origin().Add(next.Size())))
		return
	}
	fan.drawLoop(level)
	fan.drawMoves(next)
	drawStateCard(p, fan.card, fan.from, fan.from == heldState(p))
}

func (f stateFan) takes(key fsm.Key) bool {
	return f.live.Chosen && f.live.Input == f.p.opener.Code(key)
}

// drawArc sends the input's bits along a lit arc, in the beat in which some nets change.
func (f stateFan) drawArc(lit bool, nets logic.Bus, points ...scene.Point) {
	drawPlainArc(f.p, lit, points...)
	if lit && f.p.Now.Tick >= f.p.m.Schedule.Rise {
		token := func() *scene.Scene { return kit.WordsToken(kit.InputDigits(f.p.Pen, f.live.Input)) }
		f.p.Fly(nets, token, points...)
	}
}

func drawPlainArc(p pen, lit bool, points ...scene.Point) {
	ink, width := scene.Low, 2.0
	if lit {
		ink, width = scene.Active, kit.BusWidth
	}
	p.Line(ink, width, points...)
	p.Arrowhead(points[len(points)-2], points[len(points)-1], arcHead+width/2, ink)
}

func (f stateFan) drawArcLabel(centre scene.Point, key fsm.Key) {
	p, r := f.p, scene.Around(centre, arcLabelWidth, arcLabelHeight)
	style := scene.Style{Fill: scene.Page, Stroke: scene.Outline, Width: 1.2, Radius: r.H / 2}
	if f.takes(key) {
		style.Fill, style.Stroke, style.Width = scene.ActiveWash, scene.Active, 2.5
	}
	p.Box(r, style)
	room := r.Inset(kit.Gap, 0)
	p.Label(room, key.String(), kit.Bold(kit.ValueSize).At(scene.Left))
	p.Label(room, kit.InputDigits(p.Pen, p.opener.Code(key)), kit.Mono(kit.MinValueSize).In(scene.Muted).At(scene.Right))
	p.Offer(kit.Region{Rect: r, Tip: p.Names.Input(p.opener.Code(key))})
}

const loopReach, loopOverlap = 46, 20

// selfLoop leaves a side of the card and comes back to it: the right for a direction of 1, the left for -1.
func (f stateFan) selfLoop(direction float64) []scene.Point {
	const halfSweep, height = 0.32, 30 // turns, and units
	centre := f.card.Centre().Add(scene.Pt(direction*(f.card.W/2+loopOverlap), 0))
	return scene.Arc(centre, scene.Pt(direction*loopReach, height), -halfSweep, halfSweep)
}

func (f stateFan) drawReset(level scene.Rect) {
	const startWidth, startHeight = 168, 80
	p, lit := f.p, f.takes(fsm.Reset)
	if f.from == p.C.Table.Start {
		f.drawArc(lit, logic.Bus{p.C.CLK}, f.selfLoop(-1)...)
		const reach = loopOverlap + loopReach + kit.Gap + arcLabelWidth/2
		f.drawArcLabel(f.card.MidLeft().Sub(scene.Pt(reach, 0)), fsm.Reset)
		return
	}
	start := kit.Middle(level, startHeight).Column(0, startWidth)
	f.drawArc(lit, p.m.S, f.card.MidLeft(), start.MidRight())
	f.drawArcLabel(f.card.MidLeft().Towards(start.MidRight(), 0.5).Sub(scene.Pt(0, kit.TokenHeight+2)), fsm.Reset)
	drawStateCard(p, start, p.C.Table.Start, heldState(p) == p.C.Table.Start)
}

func (f stateFan) drawLoop(level scene.Rect) {
	const clearOfToken = 38
	p, state := f.p, f.p.m.Table[f.from]
	lit := f.live.Chosen && !f.takes(fsm.Reset) && nextState(p, f.from, f.live.Input) == f.from
	// No bit of S changes, so the clock's edge sets the time.
	f.drawArc(lit, logic.Bus{p.C.CLK}, f.selfLoop(1)...)
	words := text.LoopHolds
	if len(state.Choices()) == 0 {
		words = text.LoopGameOver
	}
	_, room := level.CutLeft(f.card.Right() + loopOverlap + loopReach + clearOfToken - level.X)
	p.Paragraph(room, p.Say(words), kit.Emphasis(kit.TextSize, lit).At(scene.Left))
}

func (f stateFan) drawMoves(row scene.Rect) {
	const widest, labelRise, bendRise = 240, 30, 44
	p, state := f.p, f.p.m.Table[f.from]
	keys := state.Choices()
	if len(keys) == 0 {
		return
	}
	cards := scene.Around(row.Centre(), min(row.W+kit.Gap, widest*float64(len(keys))), row.H)
	for i, key := range keys {
		card, next := cards.Cell(i, len(keys), 1).Inset(kit.Gap/2, 0), state.After(key)
		from := f.card.Inset(kit.Margin, 0).Cell(i, len(keys), 1).MidBottom()
		bend := card.MidTop().Sub(scene.Pt(0, bendRise))
		curve := scene.Curve(from, scene.Pt(bend.X, from.Towards(bend, 0.3).Y), bend)
		f.drawArc(f.takes(key), p.m.S, append(curve, card.MidTop())...)
		f.drawArcLabel(card.MidTop().Sub(scene.Pt(0, labelRise)), key)
		if f.low {
			drawBriefStateCard(p, card, next, next == heldState(p))
		} else {
			drawStateCard(p, card, next, next == heldState(p))
		}
	}
}

func (f stateFan) drawUnused(below scene.Rect) {
	p, style := f.p, restingCard
	if p.C.Code(p.Shown()) == f.live.From {
		style = heldStyle(p)
	}
	p.Box(f.card, style)
	room := kit.Middle(f.card.Inset(kit.Gap, 0), 2*kit.TitleHeight)
	p.Label(room.Cell(0, 1, 2), p.Say(text.MeansUnused), kit.Bold(kit.ValueSize))
	p.Label(room.Cell(1, 1, 2), p.C.Codes.Digits(f.live.From), kit.Mono(kit.ValueSize+5))
	p.Paragraph(below.Inset(below.W/8, kit.Margin), p.Say(text.UnusedCodeStory), kit.Regular(kit.TitleSize+2))
}

// drawPathHere draws the latest states since the start, as many as fit.
func drawPathHere(p pen, r scene.Rect) {
	const headingWidth, numberWidth, link = 76, 42, 64
	heading, r := r.CutLeft(headingWidth)
	p.Paragraph(heading, p.Say(text.PathSoFar), kit.Muted(kit.LabelSize).At(scene.Left))
	width := r.H + numberWidth
	path := pathHere(p, int((r.W+link)/(width+link)))
	for i, visited := range path {
		node := r.Column((width+link)*float64(i), width)
		if i > 0 {
			way := scene.Rc(node.X-link, node.Y, link, node.H)
			drawPlainArc(p, afterEdge(p) && visited.Clock == p.Now.Clock, way.MidLeft(), way.MidRight())
			p.Label(way.Row(0, way.H/2-kit.Gap/2), p.Names.Stimulus(visited.Stimulus), kit.Regular(kit.LabelSize))
		}
		p.Box(node, restingCard)
		state := stateWith(p, visited.Code)
		if state < 0 {
			p.Paragraph(node.Inset(2, 2), p.Say(text.MeansUnused), kit.Muted(kit.LabelSize))
			continue
		}
		board, number := node.CutLeft(node.H)
		drawStateBoard(p, board.Inset(kit.Gap/2, kit.Gap/2), state)
		p.Label(number.Column(0, number.W-kit.Gap/2), strconv.Itoa(state), kit.Bold(kit.ValueSize))
		p.Offer(kit.Region{Rect: node, Action: playMoves(p, p.m.Table[state].Moves)})
	}
}
