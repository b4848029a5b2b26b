package ownviews

import (
	"slices"
	"strings"

	"tris/circuit/logic"
	"tris/display/scene"
	"tris/ui/internal/text"
	"tris/ui/internal/view/kit"
	"tris/ui/internal/view/logicviews"
)

// drawOverview is the block diagram of the textbooks, from the switches round to the lamps.
func drawOverview(p *kit.Pen, r scene.Rect) {
	const lead, outputsWidth, outputsHeight = 24, 190, 120
	c := p.C
	r.W = p.GrowTo(lead+logicviews.LoopWidth(p)+kit.Margin, 0).W
	_, r = r.CutRight(kit.Margin)
	rows := kit.Rows(r.Inset(0, 2), 2*kit.Gap, kit.Share(56), kit.Share(44))
	part := func(kind logic.BlockKind, subtitle string, job text.Message) kit.Part {
		block := c.Blocks(kind)[0]
		if others := otherFunctionsRead(c, block); others != "" && kind != logic.StateMachine {
			subtitle = p.Say(text.UsesOutputs, others)
			if kind == logic.OutputLogic {
				subtitle = p.Say(text.UsesPins, others)
			}
		}
		return kit.Part{Title: p.Names.Block(block), Subtitle: subtitle, Job: p.Say(job), Block: block}
	}
	loop := logicviews.DrawLoop(p, rows[0], logicviews.LoopWords{
		Machine: part(logic.StateMachine, "", text.JobOwnMachine),
		Logic:   part(logic.NextStateLogic, p.Say(text.GatesOnly), text.JobOwnNextState),
		Memory:  part(logic.Memory, p.Say(text.SubFlipFlops, len(c.S), c.FlipFlops.String()), text.JobOwnMemory),
	})

	level := max(rows[1].Bottom()-outputsHeight*0.6, min(p.Side.Lamps.Y+kit.TitleHeight, rows[1].Bottom()-outputsHeight/2))
	reads := text.SubMoore
	if !c.Moore {
		reads = text.SubMealy
	}
	outputs := part(logic.OutputLogic, p.Say(reads), text.JobOwnOutputs)
	outputs.Rect, outputs.Outputs = scene.Around(scene.Pt(r.X+r.W*0.62, level), outputsWidth, outputsHeight), c.Outputs
	p.Later().Arrow(c.S, loop.Branch, scene.Pt(loop.Branch.X, level), p.Pin(c.S, outputs.MidRight()))
	if !c.Moore {
		drawDirectPath(p, loop.Inputs, rows[1].Y+kit.TokenHeight/2, outputs.Rect)
	}
	p.Part(outputs)
	p.Badges(outputs.Origin(), slices.DeleteFunc(kit.GatesOf(outputs.Block), func(net logic.Net) bool {
		return slices.Contains(c.Outputs, net)
	})...)
	if len(c.Outputs) == 0 {
		return
	}
	p.Link(c.Outputs, outputs.MidLeft(), scene.Pt(r.X, level))
	wire := scene.Rc(r.X+lead+kit.Margin, level, outputs.X-r.X-lead-2*kit.Margin, 0)
	if float64(len(c.Outputs))*kit.MinBitWidth <= wire.W {
		p.Readout(wire, c.Outputs, values(c.Table.Outputs, p.Reading(c.Outputs...)))
	}
	p.Slash(c.Outputs, scene.Pt(wire.Right()-kit.SlashRoom/2, level))
}

// otherFunctionsRead names those outside a block that its written equations read. The diagram has no wire for them.
func otherFunctionsRead(c *logic.Circuit, block *logic.Block) string {
	read := slices.DeleteFunc(logic.Nets(block.In), func(net logic.Net) bool { return c.Owner(net).Function == nil })
	if len(read) == 0 || block.Kind == logic.Memory {
		return ""
	}
	return strings.Join(kit.NamesOf(c, read), ", ")
}

// drawDirectPath is what makes a Mealy machine: the inputs reach the output logic past no flip-flop.
func drawDirectPath(p *kit.Pen, tap scene.Point, lane float64, outputLogic scene.Rect) {
	inputs, to := p.C.Inputs, outputLogic.MidTop()
	p.Later().Arrow(inputs, tap, scene.Pt(tap.X, lane), scene.Pt(to.X, lane), p.Pin(inputs, to))
	p.Junction(inputs, tap)

	t, top := kit.Regular(kit.TextSize).At(scene.Left), lane-kit.Gap
	left, bottom := to.X+kit.TokenHeight+kit.Gap, top+t.Height(2)
	if bottom > outputLogic.Y { // two lines do not fit over the block, so the words go beside it
		left, bottom = outputLogic.Right()+kit.Gap, outputLogic.Centre().Y-kit.TokenHeight/2
	}
	room := scene.Bounds(scene.Pt(left, top), scene.Pt(p.Size.X-2*kit.TokenHeight+kit.Gap, bottom))
	p.Paragraph(room, p.Say(text.DirectPath), t)
}
