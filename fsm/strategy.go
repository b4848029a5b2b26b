package fsm

import (
	"fmt"
	"slices"
)

// Rule gives the circuit's reply to a sequence of the player's moves.
type Rule struct {
	Moves Keys
	Reply Key
}

// Strategy is a list of rules. A position with no rule of its own borrows the
// first that matches it when turned. With none, the circuit wins if it can,
// else blocks, else takes a free cell.
type Strategy []Rule

// Original returns the five rules of Gabriele Quagliarella's machine.
func Original() Strategy {
	return Strategy{
		{Keys{2}, 3},
		{Keys{2, 7}, 9},
		{Keys{1}, 3},
		{Keys{1, 7}, 4},
		{Keys{1, 7, 6}, 2},
	}
}

// reply chooses X's cell on a board that already shows the last of the moves.
func (s Strategy) reply(moves Keys, board Board) Key {
	for _, rule := range s {
		if slices.Equal(rule.Moves, moves) && board.Free(rule.Reply) {
			return rule.Reply
		}
	}
	turns := moves.Turns()
	for _, rule := range s {
		by := turns - rule.Moves.Turns()
		if len(rule.Moves) == len(moves) && board.Free(rule.Reply.Turned(by)) && slices.Equal(rule.Moves.Turned(by), moves) {
			return rule.Reply.Turned(by)
		}
	}
	return unruledReply(board, turns)
}

// unruledReply breaks ties on the board turned back to opening 1 or 2, so that
// the four rotations are exact copies.
func unruledReply(board Board, turns int) Key {
	var free Keys
	for k := Key(1); k <= Cells; k++ {
		if board.Free(k.Turned(turns)) {
			free = append(free, k.Turned(turns))
		}
	}
	for _, mark := range [...]Mark{X, O} {
		for _, k := range free {
			if board.with(k, mark).won(mark) {
				return k
			}
		}
	}
	return free[0]
}

// play makes the last of the moves and the reply to it.
func (s Strategy) play(moves Keys, board Board) (after Board, reply Key) {
	board = board.with(moves[len(moves)-1], O)
	if board.won(O) {
		return board, NoKey
	}
	reply = s.reply(moves, board)
	return board.with(reply, X), reply
}

func start() Board { return Board{}.with(Centre, X) }

// Problem is why a rule cannot stand.
type Problem uint8

// The problems that a RuleError reports.
const (
	NoMoves    Problem = iota // the rule lists no move
	MoveTaken                 // one of its moves is on a cell that is not free
	GameOver                  // the game ends before the reply
	ReplyTaken                // its reply is on a cell that is not free
	Conflict                  // an earlier rule gives the same moves another reply
)

// RuleError names a rule that cannot stand.
type RuleError struct {
	Index   int // of the rule in the strategy
	Problem Problem
	Key     Key // the cell concerned: for GameOver, the move that ended the game
	Earlier int // for Conflict, the index of the other rule
}

func (e RuleError) Error() string {
	cause := [...]string{"it has no move", "a move is on a taken cell", "the game is already over",
		"its reply is taken", "an earlier rule gives another reply"}[e.Problem]
	if (e.Problem == MoveTaken || e.Problem == ReplyTaken) && !e.Key.IsCell() {
		cause = e.Key.String() + " is not a cell"
	}
	return fmt.Sprintf("rule %d: %s", e.Index+1, cause)
}

// check returns the shortest faulty rule's error, since a fault early in a
// game can make the later rules look wrong too.
func (s Strategy) check() error {
	var first error
	shortest := 0
	for i, rule := range s {
		if err := s.checkRule(i); err != nil && (first == nil || len(rule.Moves) < shortest) {
			first, shortest = err, len(rule.Moves)
		}
	}
	return first
}

func (s Strategy) checkRule(index int) error {
	rule := s[index]
	if len(rule.Moves) == 0 {
		return RuleError{Index: index, Problem: NoMoves}
	}
	for i, earlier := range s[:index] {
		if earlier.Reply != rule.Reply && slices.Equal(earlier.Moves, rule.Moves) {
			return RuleError{Index: index, Problem: Conflict, Key: earlier.Reply, Earlier: i}
		}
	}
	board := start()
	for i, move := range rule.Moves {
		if !board.Free(move) {
			return RuleError{Index: index, Problem: MoveTaken, Key: move}
		}
		if i == len(rule.Moves)-1 {
			board = board.with(move, O)
		} else {
			board, _ = s.play(rule.Moves[:i+1], board)
		}
		if board.over() {
			return RuleError{Index: index, Problem: GameOver, Key: move}
		}
	}
	if !board.Free(rule.Reply) {
		return RuleError{Index: index, Problem: ReplyTaken, Key: rule.Reply}
	}
	return nil
}
