package diagram

import (
	"strings"

	"tris/circuit"
	"tris/display"
	"tris/fsm"
	"tris/ui/internal/lesson"
	"tris/ui/internal/scene"
	"tris/ui/internal/text"
)

// narration is the strip under the diagram that says what is happening.
func (p *pen) narration(r scene.Rect) {
	r, wash, words := r.Inset(10, 4), scene.ActiveWash, p.sentence()
	if problem := p.Lesson.Problem(); problem != nil {
		wash, words = scene.AlarmWash, p.Language.Explain(problem)
	} else if news := p.Lesson.News(); news != nil {
		wash, words = scene.HighWash, p.Language.Explain(news)
	}
	p.Box(r, scene.Style{Fill: wash, Radius: 8})
	p.Paragraph(r.Inset(14, 1), words, regular(17).At(scene.Left))
}

// sentence reads the nets, never the table, so it stays true under a fault.
func (p *pen) sentence() string {
	m, now := p.m, p.now
	switch {
	case now.Clock == 0:
		return p.say(text.SayPowerOn, now.Now.Bits(m.S))
	case now.Raw:
		return p.say(text.SayTick, now.Tick, p.tickSentence())
	}
	switch now.Phase {
	case lesson.Encode:
		return p.keySentence()
	case lesson.NextState:
		if now.Now.Value(m.F) == now.Now.Value(m.S) {
			return p.say(text.SayNextHolds, p.whyHeld(), now.Now.Bits(m.F))
		}
		return p.say(text.SayNext, now.Now.Bits(m.U), p.stateName(m.S), p.stateName(m.F), now.Now.Bits(m.F))
	case lesson.Edge:
		return p.say(pick(p.stateHeld(), text.SayEdgeHolds, text.SayEdge), now.Now.Bits(m.S), p.stateName(m.S))
	case lesson.Convert:
		return p.say(pick(p.stateHeld(), text.SayConvertHolds, text.SayConvert), p.stateName(m.S))
	default:
		return p.outcome()
	}
}

func (p *pen) stateHeld() bool { return p.m.Code(p.now.Now) == p.m.Code(p.now.Start) }

func (p *pen) stateName(bus circuit.Bus) string {
	if state, used := p.m.StateOf(fsm.Code(p.now.Now.Value(bus))); used {
		return p.say(text.MeansState, state)
	}
	return p.say(text.UnusedCodeNamed, p.now.Now.Value(bus))
}

func (p *pen) keySentence() string {
	key := p.now.Key
	if key.Code() == 0 {
		return p.say(pick(key == fsm.Centre, text.SayCentre, text.SayNoKey), p.now.Now.Bits(p.m.U))
	}
	line := p.m.Lines[key.Code()-1:][:1]
	if p.now.Tick == p.m.Schedule.KeyDown {
		return p.say(text.SayKeyDown, key, p.busName(line), p.now.Now.Bits(line))
	}
	return p.say(text.SayEncoded, key, p.busName(line), p.now.Now.Bits(line), p.now.Now.Bits(p.m.U))
}

// whyHeld says why this clock's key leaves the state as it is.
func (p *pen) whyHeld() string {
	key, screen := p.now.Key, p.m.Screen(p.now.Start)
	switch result := screen.Result(); {
	case key == fsm.NoKey:
		return p.say(text.HeldNoKey)
	case key == fsm.Centre:
		return p.say(text.HeldCentre)
	case key == fsm.Reset:
		return p.say(pick(p.m.Code(p.now.Start) == 0, text.HeldAtStart, text.HeldResetFails))
	case result != fsm.Playing && result != fsm.Invalid:
		return p.say(text.HeldGameOver)
	case screen[key-1] != display.Blank.Glyph():
		return p.say(text.HeldTaken, key)
	}
	return p.say(text.HeldFree, key)
}

// outcome compares the LEDs with what they showed before this clock.
func (p *pen) outcome() string {
	screen, state := p.m.Screen(p.now.Now), p.stateName(p.m.S)
	board, _ := screen.Board()
	var replies fsm.Keys
	for cell, glyph := range p.m.Screen(p.now.Start) {
		if glyph != screen[cell] && board[cell] == fsm.X {
			replies = append(replies, fsm.Key(cell+1))
		}
	}
	result := screen.Result()
	switch {
	case result == fsm.Invalid:
		return p.say(text.SayInvalid, state)
	case p.stateHeld():
		return p.say(text.SayUnchanged, p.whyHeld(), state) + pick(result == fsm.Playing, "", " "+p.say(text.SayPressReset))
	case p.now.Key == fsm.Reset:
		return p.say(text.SayReset, state)
	case result == fsm.OWins:
		return p.say(text.SayOWins, p.now.Key, cellsOf(board.Lines(fsm.O)[0]), state) + " " + p.say(text.SayPressReset)
	case len(replies) != 1 || !p.now.Key.IsCell() || board[p.now.Key-1] != fsm.O:
		return p.say(text.SayStrange, state)
	}
	move := p.say(text.SayMove, p.now.Key, replies[0], state) + " "
	switch result {
	case fsm.XWins:
		return move + p.say(text.SayXWins, cellsOf(board.Lines(fsm.X)[0])) + " " + p.say(text.SayPressReset)
	case fsm.Draw:
		return move + p.say(text.SayDraw) + " " + p.say(text.SayPressReset)
	default:
		return move + p.say(text.SayYourMove)
	}
}

func cellsOf(line fsm.Line) string {
	keys := fsm.Keys{fsm.Key(line[0] + 1), fsm.Key(line[1] + 1), fsm.Key(line[2] + 1)}
	return strings.ReplaceAll(keys.String(), " ", "-")
}
