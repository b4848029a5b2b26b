package pages

import (
	"math"
	"strings"

	"tris/circuit/timeline"
	"tris/display/scene"
	"tris/ui/internal/teach/lesson"
	"tris/ui/internal/text"
	"tris/ui/internal/view/kit"
)

const (
	leastSlider, mostSlider = 70, 130
	pillPadding             = 11
	pillGap                 = 4
)

// toolbar is the controls of time, and where the cursor is. Its captions go
// first when room is short, and then the names of the other phases.
func (s *Screen) toolbar(p *kit.Pen, r scene.Rect, left float64) {
	p.Line(scene.Rule, 1, r.Row(r.H-1, 1).MidLeft(), r.Row(r.H-1, 1).MidRight())
	transport, row := kit.Middle(r, kit.ButtonHeight+2).CutLeft(left)
	drawTransport(p, sideRoom(transport))
	row = row.Inset(kit.Margin, 0)

	unit := func(u timeline.Unit, name, tip text.Message) kit.Button {
		return kit.Button{Label: p.Say(name), Action: lesson.StepBy(u), Chosen: p.Now.Unit == u, Tip: p.Say(tip)}
	}
	units := []kit.Button{
		unit(timeline.ByClock, text.UnitClock, text.TipClock),
		unit(timeline.ByPhase, text.UnitPhase, text.TipPhase),
		unit(timeline.ByGate, text.UnitGate, text.TipGate),
	}
	controls := kit.WidthOf(units...) + leastSlider + 2*kit.Margin
	row = s.phases(p, row, row.W-controls)
	stepBy, speed, caption := p.Say(text.StepBy), p.Say(text.Speed), kit.Muted(kit.LabelSize)
	spare := row.W - controls - caption.Width(speed)
	if spare > caption.Width(stepBy)+kit.Gap {
		row = p.Word(row, stepBy, caption)
	}
	_, row = p.Buttons(row, units...).CutLeft(kit.Gap)
	if spare > 0 {
		row = p.Word(row, speed, caption)
	}
	drawSpeed(p, row.Column(0, min(row.W-kit.Gap, mostSlider)))
}

func drawTransport(p *kit.Pen, r scene.Rect) {
	run := kit.Button{Label: p.Say(text.Pause), Icon: kit.PauseIcon, Action: lesson.RunOrPause, Tip: p.Say(text.TipPause)}
	if p.Now.Paused {
		run.Label, run.Icon, run.Tip = p.Say(text.Run), kit.RunIcon, p.Say(text.TipRun)
	}
	buttons := []kit.Button{
		{Label: p.Say(text.Back), Icon: kit.BackIcon, Action: lesson.Back, Tip: p.Say(text.TipBack)},
		{Label: p.Say(text.Step), Icon: kit.StepIcon, Action: lesson.Step, Tip: p.Say(text.TipStep), Chosen: p.Now.Paused},
		run,
	}
	widths := []kit.Length{kit.Share(1), kit.Share(1), kit.Share(1)}
	if p.Tour.On { // Back is then the strip's word, for the stop before
		buttons[0].Label = ""
		widths[0] = kit.Fixed(buttons[0].Width())
	}
	for i, cell := range kit.Columns(r, kit.Gap/2, widths...) {
		if r.W < sideWidth-kit.Margin && !p.Tour.On {
			buttons[i].Icon = kit.NoIcon
		}
		p.Button(cell, buttons[i])
	}
}

func drawSpeed(p *kit.Pen, r scene.Rect) {
	const knob, thickness = 8, 4
	speed, track := lesson.SetSpeed(p.Now.Speed), kit.Middle(r.Inset(knob, 0), thickness)
	notch := track.W / float64(timeline.InstantSpeed)
	p.Box(track, scene.Style{Fill: scene.Outline, Radius: thickness / 2})
	p.Disc(track.MidLeft().Add(scene.Pt(notch*float64(speed), 0)), knob, scene.Style{Fill: scene.High})
	p.Offer(kit.Region{
		Rect: r, Less: speed - 1, More: speed + 1, Tip: p.Say(text.TipSpeed),
		Drag: func(at scene.Point) lesson.Action { return lesson.SetSpeed(math.Round((at.X - track.X) / notch)) },
	})
}

// phases draws the clock's number and its stops at the right of a row, in at
// most a width, and returns the rest of the row.
func (s *Screen) phases(p *kit.Pen, row scene.Rect, most float64) scene.Rect {
	phases, clock, title := timeline.Phases(p.C), p.Say(text.ClockNumber, p.Now.Clock), kit.Bold(kit.TitleSize)
	const twoDigits = 88 // so that the controls do not move as the number grows
	clockWidth := max(title.Width(clock), title.Width(p.Say(text.ClockNumber, twoDigits))) + kit.Gap
	pillWidth := func(name string) float64 { return kit.Bold(kit.LabelSize).Width(name) + 2*pillPadding }
	needed := clockWidth
	for _, phase := range phases {
		needed += pillWidth(p.Say(s.family.Phases[phase])) + pillGap
	}
	// A moved switch begins a clock, but must not seem to have given one.
	if early := title.Width(p.Say(text.BeforeClock, max(p.Now.Clock, twoDigits))) + kit.Gap; !p.C.Controls.Momentary && needed-clockWidth+early <= most {
		needed += early - clockWidth
		if p.Now.Clock > 0 && p.Now.Tick < p.C.Schedule.Rise && !p.Now.Stimulus.IsLoad() {
			clock = p.Say(text.BeforeClock, p.Now.Clock)
		}
	}
	all, rest := row.CutRight(min(needed, most))
	for i := range phases {
		phase := phases[len(phases)-1-i]
		name, current := p.Say(s.family.Phases[phase]), p.Now.Clock > 0 && phase == p.Now.Phase
		label := name
		if needed > most && !current {
			label, _, _ = strings.Cut(name, " ") // its number
		}
		var pill scene.Rect
		pill, all = all.CutRight(pillWidth(label))
		_, all = all.CutRight(pillGap)
		pill = pill.Inset(0, 2)
		style := scene.Style{Stroke: scene.Outline, Width: 1, Radius: pill.H / 2}
		if current {
			style.Fill, style.Stroke, style.Width = scene.ActiveWash, scene.Active, 2
		}
		p.Box(pill, style)
		p.Label(pill, label, kit.Emphasis(kit.LabelSize, current))
		p.Offer(kit.Region{Rect: pill, Action: lesson.GoToPhase(phase), Tip: name, Minor: true})
	}
	_, all = all.CutRight(pillGap)
	p.Label(all, clock, title.At(scene.Right))
	return rest
}
