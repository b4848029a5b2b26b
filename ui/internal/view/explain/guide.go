package explain

import (
	"strings"

	"tris/circuit/logic"
	"tris/display/scene"
	"tris/ui/internal/teach/lesson"
	"tris/ui/internal/text"
	"tris/ui/internal/view/kit"
)

// Common has the cards of the views that any machine may have. A family's own take their place.
var Common = kit.Guide{
	Pages: map[lesson.Page]kit.Explainer{
		lesson.GatesPage:       Planes,
		lesson.TransitionTable: transitions,
		lesson.BinaryTable:     binaryTable,
		lesson.FlatTable:       truthTable,
		lesson.CodesPage:       Codes,
		lesson.MapsPage:        karnaughMaps,
		lesson.RacePage:        clockSpeed,
		lesson.FaultsPage:      faults,
	},
	Blocks: map[logic.BlockKind]kit.Explainer{
		logic.Top:            wholeCircuit,
		logic.StateMachine:   StateMachine,
		logic.NextStateLogic: StateMachine,
		logic.Memory:         Memory,
		logic.OutputLogic:    outputLogic,
		logic.FunctionBlock:  function,
	},
}

// Card makes one of a message whose first line is the title, and each other a sentence.
func Card(p *kit.Pen, words text.Phrase, picture func(*kit.Pen, scene.Rect)) kit.Explanation {
	lines := strings.Split(p.Language.Word(words), "\n")
	return kit.Explanation{Title: lines[0], Picture: picture, Sentences: lines[1:]}
}
