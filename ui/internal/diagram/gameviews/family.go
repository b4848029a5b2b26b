// Package gameviews draws what only the game has: its keypad, its LED board, the
// blocks between them and the state machine, its boards and its strategy.
package gameviews

import (
	"slices"

	"tris/circuit"
	"tris/circuit/logic"
	"tris/display"
	"tris/fsm"
	"tris/ui/internal/diagram/kit"
	"tris/ui/internal/game"
	"tris/ui/internal/scene"
	"tris/ui/internal/text"
	"tris/ui/internal/timeline"
)

// Family is the game's part of the window.
var Family = kit.Family{
	Title:  func(p *kit.Pen) string { return p.Say(penOf(p).either(text.GameTitle, text.SecondTitle)) },
	Side:   drawing(drawSide),
	Lamps:  drawing(drawBoard),
	Places: places,
	Blocks: map[logic.BlockKind]kit.View{
		circuit.Main: {Draw: drawing(drawOverview), Zooms: true},

		circuit.CodificaIngresso: encoderView,
		circuit.ConvertiStato:    laneView,
		circuit.CellDecoder:      cellDecoderView,
		circuit.ConvertiSimbolo:  symbolView,
		circuit.ComprimiStringhe: packerView,
		circuit.EspandiStringhe:  unpackerView,
		circuit.Matrix:           matrixView,
	},
	Guide:   guide,
	Narrate: saying(narrate),
	Names:   func(p *kit.Pen) kit.Vocabulary { return names{penOf(p)} },
	Phases: map[timeline.Phase]text.Message{
		timeline.Encode: text.PhaseEncode, timeline.NextState: text.PhaseNextState, timeline.Edge: text.PhaseEdge,
		timeline.Convert: text.PhaseConvert, timeline.Display: text.PhaseDisplay,
	},
	Key:           keyAction,
	FirstQuestion: func(p *kit.Pen) logic.Net { return firstQuestion(penOf(p)) },
}

// pen is the kit's, with the game's names for the nets. Views are functions of
// it, so it has only the few methods that they all share.
type pen struct {
	*kit.Pen
	game   *game.Machine
	m      *circuit.Machine
	opener fsm.Opener
}

func penOf(p *kit.Pen) pen {
	m := p.Lab.Machine.(*game.Machine) // the window gives this family no other
	return pen{p, m, m.Gates, m.Gates.Design.Opener}
}

func drawing(draw func(pen, scene.Rect)) func(*kit.Pen, scene.Rect) {
	return func(p *kit.Pen, r scene.Rect) { draw(penOf(p), r) }
}

func saying(say func(pen) kit.Caption) func(*kit.Pen) kit.Caption {
	return func(p *kit.Pen) kit.Caption { return say(penOf(p)) }
}

// either chooses between the words for the original and those for the machine that moves second.
func (p pen) either(original, second text.Message) text.Message {
	if p.opener == fsm.PlayerFirst {
		return second
	}
	return original
}

// wired reports whether a key has a line.
func (p pen) wired(key fsm.Key) bool { return p.opener.Code(key) > 0 }

// line is that of a key which is wired.
func (p pen) line(key fsm.Key) logic.Net { return p.m.Lines[p.opener.Code(key)-1] }

// key is this clock's.
func (p pen) key() fsm.Key { return fsm.Key(p.Now.Stimulus) }

func (p pen) only(kind logic.BlockKind) *logic.Block { return p.m.Blocks(kind)[0] }

func (p pen) cellCode(cell int) logic.Bus { return p.m.Y[2*cell:][:2] }
func (p pen) cellRows(cell int) logic.Bus { return p.m.Rows[cell*display.Dots:][:display.Dots] }
func (p pen) cellLEDs(cell int) logic.Bus { return p.m.LEDs[cell*display.Dots:][:display.Dots] }

// markInk is the colour of a mark in every view.
func markInk(mark fsm.Mark) scene.Ink {
	if mark == fsm.O {
		return scene.Plain
	}
	return scene.High
}

// glyphOf reads a cell's 49 nets.
func glyphOf(frame logic.Frame, dots logic.Bus) (glyph display.Glyph) {
	for row := range glyph {
		glyph[row] = uint8(frame.Value(dots[row*display.Side:][:display.Side]))
	}
	return glyph
}

// dotsInk is the colour of the mark that a cell's 49 nets show.
func (p pen) dotsInk(dots logic.Bus) scene.Ink {
	mark, _ := glyphOf(p.Shown(), dots).Mark()
	return markInk(mark)
}

// names is the game's vocabulary.
type names struct{ p pen }

func (n names) Input(value int) string {
	keys := n.p.opener.Inputs()
	if value >= len(keys) {
		return n.p.Say(text.MeansUnusedInput)
	}
	return n.Stimulus(logic.Stimulus(keys[value]))
}

func (n names) Stimulus(stimulus logic.Stimulus) string {
	switch key := fsm.Key(stimulus); key {
	case fsm.NoKey:
		return n.p.Say(text.NoKey)
	case fsm.Reset:
		return n.p.Say(text.Reset)
	default:
		return n.p.Say(text.KeyNamed, key)
	}
}

func (n names) Given(stimulus logic.Stimulus) string {
	switch key := fsm.Key(stimulus); key {
	case fsm.NoKey:
		return n.p.Say(text.GivenNoKey)
	case fsm.Reset:
		return n.p.Say(text.GivenReset)
	default:
		return n.p.Say(text.GivenKey, key)
	}
}

func (n names) Net(net logic.Net) string {
	if dot := slices.Index(n.p.m.LEDs, net); dot >= 0 {
		return n.p.Say(text.ThisLED, dot/display.Dots+1)
	}
	if dot := slices.Index(n.p.m.Rows, net); dot >= 0 {
		return n.p.Say(text.ThisDot, dot/display.Dots+1)
	}
	return n.p.NetTitle(net)
}

// Block keeps the slides' Italian names in every language.
func (names) Block(block *logic.Block) string { return block.Name }

// firstQuestion is an LED to start from: one that has just come on, else a lit one.
func firstQuestion(p pen) logic.Net {
	outer := p.m.LEDs
	if !p.wired(fsm.Centre) { // its X is a constant, and so the dullest question
		outer = slices.Concat(outer[:(fsm.Centre-1)*display.Dots], outer[int(fsm.Centre)*display.Dots:])
	}
	if i := slices.IndexFunc(outer, func(net logic.Net) bool { return p.High(net) && !p.Now.Start.Bit(net) }); i >= 0 {
		return outer[i]
	}
	return outer[max(slices.IndexFunc(outer, p.High), 0)]
}
