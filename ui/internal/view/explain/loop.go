package explain

import (
	"tris/circuit/logic"
	"tris/display/scene"
	"tris/ui/internal/text"
	"tris/ui/internal/view/kit"
)

// Loop pictures the whole machine between what comes in and what goes out. The
// state goes back round to its gates, and a Mealy machine's inputs go on to the outputs' too.
func Loop(in, out Figure) func(*kit.Pen, scene.Rect) {
	const height, reach, dot = 44, 16, 4.5
	return func(p *kit.Pen, r scene.Rect) {
		block := func(kind logic.BlockKind) Figure {
			figure := Block(blockName(p, kind), "")
			figure.Width += kit.Margin
			return figure
		}
		r = kit.Middle(r, min(r.H-2*reach, height))
		rooms := place(p, r, []Figure{in, block(logic.NextStateLogic), block(logic.Memory), block(logic.OutputLogic), out})
		join(p, rooms)
		gates := 0 // the place of the first block
		if in.Draw != nil {
			gates++
		}
		branch := func(after int, level float64, to scene.Point) scene.Point {
			from := rooms[after].MidRight().Towards(rooms[after+1].MidLeft(), 0.4)
			arrow(p, from, scene.Pt(from.X, level), scene.Pt(to.X, level), to)
			p.Disc(from, dot, scene.Style{Fill: scene.Muted})
			return from
		}
		state := branch(gates+1, r.Y-reach, rooms[gates].MidTop())
		word, t := p.Say(text.FigureFeedback), kit.Regular(kit.LabelSize)
		gap := scene.Around(scene.Pt((state.X+rooms[gates].Centre().X)/2, r.Y-reach), t.Width(word)+kit.Margin, kit.BadgeSize)
		p.Box(gap, scene.Style{Fill: scene.Page})
		p.Label(gap, word, t)
		if !p.C.Moore && gates > 0 {
			branch(0, r.Bottom()+reach, rooms[gates+2].MidBottom())
		}
	}
}
