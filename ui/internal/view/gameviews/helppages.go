package gameviews

import (
	"slices"

	"tris/display"
	"tris/fsm"
	"tris/ui/internal/text"
	"tris/ui/internal/view/explain"
	"tris/ui/internal/view/kit"
)

// exampleState is the first that takes so many of the player's moves, and leaves
// the game open if any does.
func exampleState(table fsm.Table, moves int) int {
	deepEnough := func(s fsm.State) bool { return len(s.Moves) == moves }
	open := func(s fsm.State) bool { return deepEnough(s) && len(s.Choices()) > 0 }
	if state := slices.IndexFunc(table, open); state >= 0 {
		return state
	}
	return max(slices.IndexFunc(table, deepEnough), 0)
}

// lineOfPlay pictures the states from the start to one of them.
func lineOfPlay(p pen, last int) []explain.Figure {
	var figures []explain.Figure
	for moves := range len(p.m.Table[last].Moves) + 1 {
		keys := p.m.Table[last].Moves[:moves]
		state := p.m.Table.Follow(keys)
		caption := p.Say(text.MeansState, state)
		if moves > 0 {
			caption = p.Say(text.FigureAfterKeys, state, keys.String())
		}
		figures = append(figures, boardFigure(p.m.Table[state].Board, caption))
	}
	return figures
}

func explainState(p pen) kit.Explanation {
	return explain.Card(p.Pen, text.CardGameState.With(names{p}.WhyStates()), explain.Flow(lineOfPlay(p, exampleState(p.m.Table, 2))...))
}

// explainTree pictures a state of each level, over how many that level has.
func explainTree(p pen) kit.Explanation {
	const boardWidth = 96
	groups := statesByMoves(p.m.Table)
	figures := lineOfPlay(p, groups[len(groups)-1][0])
	for moves := range figures {
		figures[moves].Width, figures[moves].Caption = boardWidth, p.Say(text.BoardsStart)+"\n"+p.Say(text.OneState)
		if moves > 0 {
			figures[moves].Caption = p.Say(text.BoardsAfterMove, moves) + "\n" + p.Say(text.SoManyStates, len(groups[moves]))
		}
	}
	return explain.Card(p.Pen, p.either(text.CardTree, text.CardBoards).With(len(p.m.Table)), explain.Flow(figures...))
}

func explainCellsTable(p pen) kit.Explanation {
	state := exampleState(p.m.Table, 1)
	board := p.m.Table[state].Board
	return explain.Card(p.Pen, text.CardCellsTable.With(len(p.m.Y)), explain.Flow(
		explain.Digits(p.C.Codes.Digits(p.C.Codes.Of[state]), p.Say(text.MeansState, state)),
		cellsFigure(-1, p.Say(text.FigureMarkCode), func(i int) string { return kit.Binary(int(display.CodeOf(board[i])), 2) }),
		boardFigure(board, "")))
}

func explainStrategy(p pen) kit.Explanation {
	example := exampleState(p.m.Table, 2)
	state := p.m.Table[example]
	words := text.CardStrategy.With(state.Moves.String(), state.Reply.String())
	if p.opener == fsm.PlayerFirst {
		words = text.CardMinimax.With(len(p.m.Table))
	}
	return explain.Card(p.Pen, words, explain.Flow(lineOfPlay(p, example)...))
}

func explainCodes(p pen) kit.Explanation {
	card := explain.Codes(p.Pen)
	if p.opener == fsm.CircuitFirst {
		card.Sentences = append(card.Sentences, p.Say(text.CardGameCodes))
	}
	return card
}
