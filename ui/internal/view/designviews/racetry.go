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

// drawRaceTry gives the delays and the gates, and asks for the frequency.
func drawRaceTry(p *kit.Pen, r scene.Rect, clock raceClock) {
	asked := task.Clocking{Delays: clock.Delays}
	try, answer := attemptAt[task.Megahertz](p, asked)
	const height, answerWidth = 2*kit.ButtonHeight + 2*kit.Gap, 200
	card, gates := r.CutTop(height)
	card = card.Inset(kit.Margin, 0)
	p.Card(card, scene.Panel)
	columns := kit.Columns(card.Inset(kit.Gap, kit.Gap/2), kit.Margin, kit.Fixed(raceSideWidth-2*kit.Margin), kit.Fixed(answerWidth), kit.Share(1))
	drawRaceDelays(p, columns[0], clock, try.atStop)

	p.Label(columns[1].Cell(0, 1, 2), p.Say(text.RaceAskFrequency), kit.Bold(kit.TextSize))
	field := kit.Middle(columns[1].Cell(1, 1, 2), kit.ButtonHeight)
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
		if verdict := asked.JudgeOn(p.C, answer); verdict.Right {
			words, t = p.Say(text.VerdictRight, verdict.Reason), kit.Bold(kit.LabelSize).In(scene.High)
		} else {
			words, t = p.Say(text.VerdictWrong, verdict.Reason), kit.Regular(kit.LabelSize).In(scene.Alarm)
		}
	}
	p.Paragraph(columns[2], words, t.At(scene.Left))
	if !gatesheet.DrawAtFoot(p, gates) {
		p.Paragraph(gates, p.Say(text.RaceTooManyGates), kit.Muted(kit.TextSize))
	}
}
