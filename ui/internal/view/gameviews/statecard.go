package gameviews

import (
	"strconv"

	"tris/circuit/timeline"
	"tris/display/scene"
	"tris/fsm"
	"tris/fsm/automaton"
	"tris/ui/internal/teach/lesson"
	"tris/ui/internal/text"
	"tris/ui/internal/view/kit"
	"tris/ui/internal/view/logicviews"
)

var endings = map[fsm.Result]text.Message{
	fsm.XWins: text.StatusXWins, fsm.OWins: text.StatusOWins, fsm.Draw: text.StatusDraw,
}

// stateWith is -1 for an unused code.
func stateWith(p pen, code automaton.Code) int {
	state, _ := p.C.Codes.State(code)
	return state
}

// heldState is the one that has reached the flip-flops. Predict never asks for it, only for the next.
func heldState(p pen) int { return stateWith(p, p.C.Code(p.Shown())) }

func stateCode(p pen, state int) string { return p.C.Codes.Digits(p.C.Codes.Of[state]) }

func playMoves(p pen, moves fsm.Keys) lesson.Action { return lesson.Play(p.game.Route(moves)) }

// afterEdge reports whether the state has been loaded, and the clock is not yet over.
func afterEdge(p pen) bool {
	resting := p.Now.Tick == p.m.Schedule.Displayed && p.Now.Travel == nil
	return logicviews.LiveTransition(p.Pen).Taken && !resting
}

// boardIsAsked reports whether the class has yet to work out the board of the state just loaded.
func boardIsAsked(p pen) bool { return p.Now.Predicting && afterEdge(p) }

// pathHere is the way from the start, as far as the flip-flops show.
func pathHere(p pen, most int) []timeline.Visited {
	moment := p.Now
	if moment.Clock > 0 && !logicviews.LiveTransition(p.Pen).Taken {
		moment.Tick = 0
	}
	return moment.Path(most)
}

// drawStateBoard draws a state's board, unless that is the answer to be predicted.
func drawStateBoard(p pen, r scene.Rect, state int) {
	if boardIsAsked(p) && state == heldState(p) {
		side := min(r.W, r.H)
		p.Box(scene.Around(r.Centre(), side, side), kit.PartStyle(false))
		p.Label(r, "?", kit.Bold(side/2))
		return
	}
	drawSmallBoard(p, r, p.m.Table[state].Board)
}

// heldStyle marks the state that the machine is in. It is amber only while that is news.
func heldStyle(p pen) scene.Style {
	style := scene.Style{Fill: scene.Panel, Stroke: scene.Plain, Width: 3, Radius: kit.Radius}
	if afterEdge(p) && !p.Paper {
		style.Fill, style.Stroke = scene.ActiveWash, scene.Active
	}
	return style
}

var restingCard = scene.Style{Fill: scene.Panel, Stroke: scene.Outline, Width: 1, Radius: kit.Radius}

func cardStyle(p pen, held bool) scene.Style {
	if held {
		return heldStyle(p)
	}
	return restingCard
}

const cardLeading = 1.15 // from one line to the next, in sizes of type

// cardLine is a line of text on a state's card.
type cardLine struct {
	words string
	face  scene.Type
}

// cardLines gives a state's name, its code and how its game ended. Of two lines, the ending takes the code's.
func cardLines(p pen, state int, size float64, most int) []cardLine {
	lines := []cardLine{{p.Say(text.MeansState, state), kit.Bold(size)}, {stateCode(p, state), kit.Mono(size).In(scene.Muted)}}
	if ending, over := endings[p.m.Table[state].Result()]; over {
		lines = append(lines[:min(most-1, len(lines))], cardLine{p.Say(ending), kit.Regular(size - 1)})
	}
	return lines
}

// drawStateCard draws a state as its board, with its words beside or under it: whichever leaves the board larger.
func drawStateCard(p pen, r scene.Rect, state int, held bool) {
	const padding, roomy, tall = 5, 130, 150
	room, size := r.Inset(padding, padding), kit.MinValueSize
	if room.W-room.H > roomy {
		size = kit.ValueSize + 3
	}
	wordsWidth := max(kit.Mono(size).Width(stateCode(p, state)), kit.Bold(size).Width(p.Say(text.MeansState, len(p.m.Table)))) + kit.Gap
	most := 2
	if room.H > tall {
		most++
	}
	var board, words scene.Rect
	if beside := min(room.H, room.W-wordsWidth); beside >= min(room.W, room.H-float64(most)*size*cardLeading) {
		board, words = room.CutLeft(beside)
		most = min(int(room.H/(size*cardLeading)), 3)
	} else {
		words, board = room.CutBottom(float64(most) * size * cardLeading)
		board.H -= 2
	}
	p.Box(r, cardStyle(p, held))
	drawStateBoard(p, board, state)
	drawCardLines(p, words, cardLines(p, state, size, most))
	p.Offer(kit.Region{Rect: r, Action: playMoves(p, p.m.Table[state].Moves), Tip: stateTip(p, state)})
}

// drawBriefStateCard draws a state as its board, beside its number and how its game ended. A tip has the rest.
func drawBriefStateCard(p pen, r scene.Rect, state int, held bool) {
	const padding = 4
	lines := []cardLine{{strconv.Itoa(state), kit.Bold(kit.MinValueSize)}}
	if ending, over := endings[p.m.Table[state].Result()]; over {
		lines = append(lines, cardLine{p.Say(ending), kit.Regular(kit.LabelSize)})
	}
	room, last := r.Inset(padding, padding), lines[len(lines)-1]
	board, words := room.CutLeft(min(room.H, room.W-last.face.Width(last.words)-padding))
	p.Box(r, cardStyle(p, held))
	drawStateBoard(p, board, state)
	drawCardLines(p, words, lines)
	p.Offer(kit.Region{Rect: r, Action: playMoves(p, p.m.Table[state].Moves), Tip: stateTip(p, state)})
}

func drawCardLines(p pen, r scene.Rect, lines []cardLine) {
	r = kit.Middle(r, float64(len(lines))*lines[0].face.Size*cardLeading)
	for i, line := range lines {
		p.Label(r.Cell(i, 1, len(lines)), line.words, line.face)
	}
}
