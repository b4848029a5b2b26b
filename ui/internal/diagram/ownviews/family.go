// Package ownviews draws what only a user's own machine has: switches and lamps,
// the textbook's block diagram, and its state diagram and table.
package ownviews

import (
	"cmp"
	"strings"

	"tris/circuit/logic"
	"tris/ui/internal/diagram/kit"
	"tris/ui/internal/examples"
	"tris/ui/internal/own"
	"tris/ui/internal/text"
	"tris/ui/internal/timeline"
)

// Family is an own machine's part of the window.
var Family = kit.Family{
	Title:  title,
	Side:   drawSide,
	Lamps:  drawLamps,
	Places: places,
	Blocks: map[logic.BlockKind]kit.View{
		logic.Top: {Draw: drawOverview, Zooms: true},
	},
	Guide:   guide,
	Narrate: narrate,
	Names:   func(p *kit.Pen) kit.Vocabulary { return names{p} },
	Phases: map[timeline.Phase]text.Message{
		timeline.Encode: text.PhaseInputs, timeline.NextState: text.PhaseNextState, timeline.Edge: text.PhaseEdge,
		timeline.Display: text.PhaseOutputs,
	},
	Key: keyAction,
	FirstQuestion: func(p *kit.Pen) logic.Net {
		if len(p.C.Outputs) > 0 {
			return p.C.Outputs[0]
		}
		return p.C.S[0]
	},
}

func machineOf(p *kit.Pen) *own.Machine {
	return p.Lab.Machine.(*own.Machine) // the window gives this family no other
}

func designOf(p *kit.Pen) own.Design { return p.Lab.Machine.Design().(own.Design) }

// isMealy reports whether the outputs belong on the arcs, by the user's choice or because the gates read the inputs.
func isMealy(p *kit.Pen) bool { return designOf(p).Mealy || !p.C.Moore }

func title(p *kit.Pen) string {
	if example, is := exampleOf(p); is {
		return p.Say(example.Title)
	}
	return cmp.Or(designOf(p).Title, p.Say(text.MyMachine))
}

// exampleOf returns the built-in machine on screen, unless the user has made it their own.
func exampleOf(p *kit.Pen) (example examples.Example, is bool) {
	return examples.Find(designOf(p).Builtin)
}

// names is an own machine's vocabulary.
type names struct{ p *kit.Pen }

func (n names) Input(value int) string {
	if len(n.p.C.Inputs) == 0 {
		return n.p.Say(text.NoInputs)
	}
	return values(n.p.C.Table.Inputs, machineOf(n.p).Word(logic.Stimulus(value)))
}

func (n names) Stimulus(stimulus logic.Stimulus) string {
	if stimulus == logic.ResetStimulus {
		return n.p.Say(text.Reset)
	}
	return n.Input(int(stimulus))
}

func (n names) Given(stimulus logic.Stimulus) string {
	if stimulus == logic.ResetStimulus {
		return n.p.Say(text.GivenReset)
	}
	if len(n.p.C.Inputs) == 0 {
		return n.p.Say(text.GivenNothing)
	}
	return n.p.Say(text.GivenInputs, n.Input(int(stimulus)))
}

func (n names) Net(net logic.Net) string { return n.p.NetTitle(net) }

var blockNames = map[logic.BlockKind]text.Message{
	logic.StateMachine: text.BlockMachine, logic.NextStateLogic: text.BlockNextState,
	logic.Memory: text.BlockMemory, logic.OutputLogic: text.BlockOutputs,
}

func (n names) Block(block *logic.Block) string {
	if name, ours := blockNames[block.Kind]; ours {
		return n.p.Say(name)
	}
	return block.Name
}

// values pairs names with digits, as in "a = 0, b = 1", unless that would be too long to read.
func values(names []string, digits string) string {
	const most = 3
	if len(names) > most {
		return names[0] + "…" + names[len(names)-1] + " = " + digits
	}
	pairs := make([]string, len(names))
	for i, name := range names {
		pairs[i] = name + " = " + digits[i:i+1]
	}
	return strings.Join(pairs, ", ")
}
