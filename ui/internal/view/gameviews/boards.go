package gameviews

import (
	"math"
	"slices"
	"strings"

	"tris/display/scene"
	"tris/fsm"
	"tris/ui/internal/machine/game"
	"tris/ui/internal/teach/lesson"
	"tris/ui/internal/text"
	"tris/ui/internal/view/kit"
)

// boardsView is every state of a machine whose states are boards. Many ways lead
// to one board, so there is no tree to draw, and they are grouped by the player's moves.
type boardsView struct {
	p      pen
	groups [][]int // the states after so many moves
}

const boardsHeadHeight = 50

func newBoardsView(p pen) boardsView { return boardsView{p, statesByMoves(p.m.Table)} }

// followed is the group of the machine's state.
func (v boardsView) followed() int { return len(v.p.m.Table[max(heldState(v.p), 0)].Moves) }

// open is the group that was clicked, else the followed one.
func (v boardsView) open() int {
	if clicked := v.p.View.Position; len(clicked) > 0 {
		return len(v.p.m.Table[v.p.m.Table.Follow(game.Keys(clicked))].Moves)
	}
	return v.followed()
}

func (v boardsView) draw(r scene.Rect) {
	if v.p.Paper {
		v.drawWhole()
		return
	}
	head, body := r.Inset(kit.Margin, 2).CutTop(boardsHeadHeight)
	for moves := range v.groups {
		v.drawTab(head.Cell(moves, len(v.groups), 1).Inset(kit.Gap/4, 0), moves)
	}
	_, body = body.CutTop(kit.Gap)
	states := v.groups[v.open()]
	if endings := v.endings(states); endings != "" {
		var line scene.Rect
		line, body = body.CutTop(treeHeading)
		v.p.Label(line, endings, kit.Regular(kit.TextSize))
	}
	board := float64(largestTreeBoard)
	for board > leastBoard && v.height(len(states), board, body.W) > body.H {
		board -= 2
	}
	body.H = v.height(len(states), board, body.W)
	v.p.GrowTo(0, body.Bottom()+2)
	v.drawGroup(body, states, board)
}

const leastBoard = 32

// endings counts the finished games among some states, and says how each kind looks.
func (v boardsView) endings(states []int) string {
	count := map[fsm.Result]int{}
	for _, state := range states {
		count[v.p.m.Table[state].Result()]++
	}
	var said []string
	if won := count[fsm.XWins] + count[fsm.OWins]; won > 0 {
		said = append(said, v.p.Say(text.BoardsWon, won))
	}
	if count[fsm.Draw] > 0 {
		said = append(said, v.p.Say(text.BoardsDrawn, count[fsm.Draw]))
	}
	return strings.Join(said, " ")
}

func (v boardsView) title(moves int) (name, count string) {
	name, count = v.p.Say(text.BoardsAfterMove, moves), v.p.Say(text.SoManyStates, len(v.groups[moves]))
	if moves == 0 {
		name, count = v.p.Say(text.BoardsStart), v.p.Say(text.OneState)
	}
	return name, count
}

func (v boardsView) drawTab(r scene.Rect, moves int) {
	p, style, ink := v.p, restingCard, scene.Plain
	switch moves {
	case v.open():
		style.Fill, style.Stroke, ink = scene.High, scene.NoInk, scene.OnHigh
	case v.followed():
		style = heldStyle(p)
	}
	p.Box(r, style)
	name, count := v.title(moves)
	p.Label(r.Inset(2, 3).Cell(0, 1, 2), name, kit.Bold(kit.TextSize).In(ink))
	p.Label(r.Inset(2, 3).Cell(1, 1, 2), count, kit.Regular(kit.TextSize).In(ink))
	view := p.View
	if view.Position = nil; moves != v.followed() { // Reset stands for the start, since no keys follow the game
		view.Position = game.Run(slices.Concat(fsm.Keys{fsm.Reset}, p.m.Table[v.groups[moves][0]].Moves))
	}
	p.Offer(kit.Region{Rect: r, Action: view})
}

// pitch is the room that a state takes, with a board of a size.
func (v boardsView) pitch(board float64) scene.Point {
	const between = 3
	return stateFaceSize(v.p, board).Add(scene.Pt(between, between))
}

func (v boardsView) across(board, width float64) int { return max(int(width/v.pitch(board).X), 1) }

func (v boardsView) height(states int, board, width float64) float64 {
	return math.Ceil(float64(states)/float64(v.across(board, width))) * v.pitch(board).Y
}

func (v boardsView) drawGroup(r scene.Rect, states []int, board float64) {
	across, pitch, size := v.across(board, r.W), v.pitch(board), stateFaceSize(v.p, board)
	if !v.p.Paper {
		r.X += (r.W - pitch.X*float64(min(across, len(states)))) / 2
	}
	for i, state := range states {
		v.drawCard(scene.Rc(r.X+pitch.X*float64(i%across), r.Y+pitch.Y*float64(i/across), size.X, size.Y), state, board)
	}
}

// drawCard outlines the states that the next key can lead to.
func (v boardsView) drawCard(card scene.Rect, state int, board float64) {
	p, held, style := v.p, heldState(v.p), scene.Style{Fill: scene.Panel, Radius: kit.Radius}
	action, tip := playMoves(p, p.m.Table[state].Moves), stateTip(p, state)
	if held >= 0 && !p.Paper {
		keys := p.m.Table[held].Choices()
		if i := slices.IndexFunc(keys, func(k fsm.Key) bool { return p.m.Table[held].After(k) == state }); i >= 0 {
			style.Stroke, style.Width = scene.Plain, 1.5
			action, tip = lesson.Press(keys[i]), tip+". "+p.Say(text.BoardsNextBy, keys[i])
		}
	}
	if state == held {
		style, p.Focus = heldStyle(p), card
	}
	p.Box(card, style)
	drawStateFace(p, card, state, board, false)
	p.Offer(kit.Region{Rect: card, Action: action, Tip: tip, Minor: state != v.groups[v.open()][0]})
}

func (v boardsView) drawWhole() {
	const width = 1000
	y := float64(kit.Margin)
	for moves, states := range v.groups {
		name, count := v.title(moves)
		rest := v.p.Word(scene.Rc(kit.Margin, y, width, kit.TitleHeight), name, kit.Bold(kit.TitleSize))
		v.p.Label(rest, count, kit.Muted(kit.TextSize).At(scene.Left))
		group := scene.Rc(kit.Margin, y+kit.TitleHeight, width, v.height(len(states), usualTreeBoard, width))
		v.drawGroup(group, states, usualTreeBoard)
		y = group.Bottom() + kit.Margin
	}
	v.p.GrowTo(width+2*kit.Margin, y)
}
