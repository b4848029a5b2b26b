package circuit

import (
	"strings"
	"testing"

	"tris/display"
	"tris/fsm"
)

// screenShowing is the inverse of Screen.String.
func screenShowing(board string) (screen display.Screen) {
	for cell, c := range board {
		screen[cell] = display.Code(strings.IndexRune(".XO#", c)).Glyph()
	}
	return screen
}

func TestJudgeClock(t *testing.T) {
	for _, c := range []struct {
		name, before string
		key          fsm.Key
		after        string
		want         Breach
	}{
		{"move and reply", "....X....", 2, ".OX.X....", noBreach},
		{"X wins", ".OX.X....", 1, "OOX.X.X..", noBreach},
		{"no key holds", ".OX.X....", fsm.NoKey, ".OX.X....", noBreach},
		{"taken cell holds", ".OX.X....", 3, ".OX.X....", noBreach},
		{"finished game holds", "OOX.X.X..", 9, "OOX.X.X..", noBreach},
		{"Reset resets", ".OX.X....", fsm.Reset, "....X....", noBreach},
		{"Reset holds", ".OX.X....", fsm.Reset, ".OX.X....", ResetFailed},
		{"Reset clears the centre", ".OX.X....", fsm.Reset, ".........", ResetFailed},
		{"all LEDs lit", "....X....", 2, ".#X.X....", Garbled},
		{"X vanishes", ".OX.X....", 7, ".O..X.O.X", MarkVanished},
		{"O vanishes", ".OX.X....", fsm.NoKey, "..X.X....", MarkVanished},
		{"O over X", ".OX.X....", 3, ".OO.X...X", MarkOverwritten},
		{"X over O", ".OX.X....", 7, ".XX.X.O..", MarkOverwritten},
		{"dead key", "....X....", 2, "....X....", MoveIgnored},
		{"O in another cell", "....X....", 2, "O.X.X....", MoveIgnored},
		{"two Os", "....X....", 2, "OOX.X....", StrayMark},
		{"move with no key", "....X....", fsm.NoKey, ".OX.X....", StrayMark},
		{"move after the end", "OOX.X.X..", 9, "OOX.X.XXO", StrayMark},
		{"reply after the end", "OO.XX...X", 3, "OOOXXX..X", StrayMark},
		{"no reply", "....X....", 2, ".O..X....", NoReply},
		{"two replies", "....X....", 2, "XOX.X....", DoubleReply},
		{"loss", "OO.XX...X", 3, "OOOXX...X", GameLost},
	} {
		before, _ := screenShowing(c.before).Board()
		if got := judgeFor(fsm.CircuitFirst).clock(before, c.key, screenShowing(c.after)); got != c.want {
			t.Errorf("%s: breach %d, want %d", c.name, got, c.want)
		}
	}
}

func TestJudgeAndStrategyAgreeOnLines(t *testing.T) {
	for cells := range 1 << fsm.Cells {
		var board fsm.Board
		for cell := range board {
			if cells>>cell&1 == 1 {
				board[cell] = fsm.O
			}
		}
		if got, want := hasThree(board, fsm.O), len(board.Lines(fsm.O)) > 0; got != want {
			t.Errorf("%v: the judge says %t, the strategy %t", board, got, want)
		}
	}
}
