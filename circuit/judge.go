package circuit

import (
	"slices"

	"tris/display"
	"tris/fsm"
)

// The judge knows the rules of the game and nothing of the machine. It calls
// none of fsm's game logic, so that a mistake there cannot excuse itself.

// Breach is a way of failing Verify.
type Breach uint8

// A clock that commits several breaches is charged with the first listed.
const (
	noBreach        Breach = iota
	BadStart               // power-on does not show a lone X in the centre or, if the player is first, an empty board
	ResetFailed            // nor does Reset
	Garbled                // a matrix shows neither X, O nor a blank
	MarkVanished           // a cell that held a mark is empty
	MarkOverwritten        // a cell that held one mark holds the other
	MoveIgnored            // the free cell that was pressed shows no O
	StrayMark              // a mark appears on nobody's turn, or an O unasked
	NoReply                // X does not answer a move
	DoubleReply            // X answers with more than one mark
	GameLost               // O completes a line, by the rules
)

// judge is the board on which a game must start.
type judge fsm.Board

func judgeFor(opener fsm.Opener) judge {
	if opener == fsm.PlayerFirst {
		return judge{}
	}
	return judge{4: fsm.X}
}

func (j judge) start(screen display.Screen) Breach {
	if board, ok := screen.Board(); !ok || board != fsm.Board(j) {
		return BadStart
	}
	return noBreach
}

// clock compares the LEDs after a key with the board before it.
func (j judge) clock(before fsm.Board, key fsm.Key, screen display.Screen) Breach {
	if key == fsm.Reset {
		if j.start(screen) != noBreach {
			return ResetFailed
		}
		return noBreach
	}
	after, ok := screen.Board()
	if !ok {
		return Garbled
	}
	switch {
	case changes(before, after, fsm.X, fsm.Empty)+changes(before, after, fsm.O, fsm.Empty) > 0:
		return MarkVanished
	case changes(before, after, fsm.X, fsm.O)+changes(before, after, fsm.O, fsm.X) > 0:
		return MarkOverwritten
	case isMove(before, key):
		return judgeMove(before, key, after)
	case after != before:
		return StrayMark
	}
	return noBreach
}

// judgeMove takes it as settled that the old marks are all in place.
func judgeMove(before fsm.Board, key fsm.Key, after fsm.Board) Breach {
	replies, lost := changes(before, after, fsm.Empty, fsm.X), hasThree(after, fsm.O)
	switch {
	case after[key-1] != fsm.O:
		return MoveIgnored
	case changes(before, after, fsm.Empty, fsm.O) > 1, lost && replies > 0:
		return StrayMark
	case lost:
		return GameLost
	case replies == 0 && slices.Contains(after[:], fsm.Empty):
		return NoReply
	case replies > 1:
		return DoubleReply
	}
	return noBreach
}

// changes counts the cells that go from one mark to another.
func changes(before, after fsm.Board, from, to fsm.Mark) int {
	count := 0
	for cell := range before {
		if before[cell] == from && after[cell] == to {
			count++
		}
	}
	return count
}

func isMove(board fsm.Board, key fsm.Key) bool {
	return key >= 1 && key <= fsm.Cells && board[key-1] == fsm.Empty && outcome(board) == fsm.Playing
}

func outcome(board fsm.Board) fsm.Result {
	switch {
	case hasThree(board, fsm.O):
		return fsm.OWins
	case hasThree(board, fsm.X):
		return fsm.XWins
	case slices.Contains(board[:], fsm.Empty):
		return fsm.Playing
	}
	return fsm.Draw
}

// hasThree reports whether the mark fills a row, a column or a diagonal.
func hasThree(board fsm.Board, mark fsm.Mark) bool {
	run := func(first, stride int) bool {
		return board[first] == mark && board[first+stride] == mark && board[first+2*stride] == mark
	}
	for i := range 3 {
		if run(3*i, 1) || run(i, 3) {
			return true
		}
	}
	return run(0, 4) || run(2, 2)
}
