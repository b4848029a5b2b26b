package designviews

import (
	"tris/display/scene"
	"tris/ui/internal/machine/own"
	"tris/ui/internal/teach/lesson"
	"tris/ui/internal/teach/task"
	"tris/ui/internal/text"
	"tris/ui/internal/view/gatesheet"
	"tris/ui/internal/view/kit"
)

// raceTrying is never true of the game, whose page has no Let me try.
func raceTrying(p *kit.Pen) bool {
	_, isOwn := p.Lab.Machine.(*own.Machine)
	return isOwn && p.Steps.Tries(lesson.RacePage)
}

// drawRaceTry gives the delays beside the gates, and asks for the frequency. A right one puts the path and its sum in the gates' place.
func drawRaceTry(p *kit.Pen, r scene.Rect, clock raceClock) {
	const width, tallestCard, tallestPath, labelHeight = 196, 420, 260, 24
	asked := task.Clocking{Delays: clock.Delays}
	try, answer := attemptAt[task.Megahertz](p, asked)
	verdict := asked.JudgeOn(p.C, answer)
	side, gates := r.CutLeft(kit.Margin + width)
	side.H = min(side.H, tallestCard)
	card := side.Column(kit.Margin, width)
	p.Card(card, scene.Panel)
	entry := float64(labelHeight + kit.ButtonHeight)
	rows := kit.Rows(card.Inset(kit.Gap, kit.Gap/2), kit.Gap, kit.Fixed(2*entry), kit.Fixed(entry), kit.Share(1))
	drawRaceDelays(p, rows[0], clock, try.atStop)

	label, field := rows[1].CutTop(labelHeight)
	p.Label(label, p.Say(text.RaceAskFrequency), kit.Bold(kit.TextSize).At(scene.Left))
	typed := ""
	p.Box(field, scene.Style{Fill: scene.Page, Stroke: scene.Outline, Width: 1, Radius: kit.Radius / 2})
	if answer > 0 {
		typed = raceNumber(p, float64(answer)) + " MHz"
		p.Label(field, typed, kit.Bold(kit.ValueSize))
	} else if !p.Paper {
		p.Label(field, p.Say(text.RaceTypeFrequency), kit.Muted(kit.TextSize))
	}
	if !p.Paper {
		p.Offer(kit.Region{Rect: field, Action: asked.Prompt(typed), Tip: p.Say(text.RaceTypeFrequency)})
	}
	words, t := p.Say(text.RaceAssumes), kit.Muted(kit.LabelSize)
	if answer > 0 && !try.atStop {
		if verdict.Right {
			words, t = p.Say(text.VerdictRight, verdict.Reason), kit.Bold(kit.LabelSize).In(scene.High)
		} else {
			words, t = p.Say(text.VerdictWrong, verdict.Reason), kit.Regular(kit.LabelSize).In(scene.Alarm)
		}
	}
	p.Paragraph(rows[2], words, t.At(scene.Left))
	switch {
	case answer > 0 && verdict.Right && !try.awaits:
		solved := side.Column(side.W+kit.Gap, gates.W-kit.Gap-kit.Margin)
		p.Card(solved, scene.Panel)
		drawRacePath(p, kit.Middle(solved, min(solved.H, tallestPath)).Inset(kit.Margin, kit.Gap), clock)
	case !gatesheet.DrawBeside(p, gates, side.Size()):
		p.Paragraph(gates, p.Say(text.RaceTooManyGates), kit.Muted(kit.TextSize))
	}
}
