// Package gameviews draws what only the game has: its keypad, its LED board, the
// blocks between them and the state machine, its boards and its strategy.
package gameviews

import (
	"slices"

	"tris/circuit"
	"tris/circuit/logic"
	"tris/circuit/timeline"
	"tris/display"
	"tris/fsm"
	"tris/ui/internal/text"
	"tris/ui/internal/view/kit"
	"tris/ui/internal/view/logicviews"
)

// Family is the game's part of the window.
var Family = kit.Family{
	Title:  func(p *kit.Pen) string { return p.Say(penOf(p).either(text.GameTitle, text.SecondTitle)) },
	Side:   drawing(drawSide),
	Lamps:  drawing(drawBoard),
	Places: places,
	Blocks: map[logic.BlockKind]kit.View{
		logic.Top: {Draw: drawing(drawOverview), Zooms: true, Brief: &kit.View{Draw: drawing(drawBrief), Lowest: logicviews.BriefHeight}},

		circuit.CodificaIngresso: encoderView,
		logic.StateMachine:       msfView(),
		logic.OutputLogic:        laneView,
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
