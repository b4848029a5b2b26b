package diagram

import (
	"math"

	"tris/ui/internal/lesson"
	"tris/ui/internal/scene"
	"tris/ui/internal/text"
)

var phaseNames = [...]text.Message{
	lesson.Encode: text.PhaseEncode, lesson.NextState: text.PhaseNextState, lesson.Edge: text.PhaseEdge,
	lesson.Convert: text.PhaseConvert, lesson.Display: text.PhaseDisplay,
}

// transport is Back, Step and Run.
func (p *pen) transport(r scene.Rect) {
	run := button{label: p.say(text.Pause), icon: pauseIcon, action: lesson.RunOrPause, tip: p.say(text.TipPause)}
	if p.Lesson.Paused() {
		run.label, run.icon, run.tip = p.say(text.Run), runIcon, p.say(text.TipRun)
	}
	buttons := []button{
		{label: p.say(text.Back), icon: backIcon, action: lesson.Back, tip: p.say(text.TipBack)},
		{label: p.say(text.Step), icon: stepIcon, action: lesson.Step, tip: p.say(text.TipStep), chosen: p.Lesson.Paused()},
		run,
	}
	row := r.Inset(9, (r.H-34)/2)
	for i, b := range buttons {
		b.label = pick(row.W < 240, "", b.label)
		p.button(row.Cell(i, len(buttons), 1).Inset(3, 0), b)
	}
}

// toolbar is the step size, the speed and where the cursor is. Its captions go
// when room is short.
func (p *pen) toolbar(r scene.Rect) {
	row := r.Inset(12, (r.H-34)/2)
	row.W -= p.phases(row) + 14
	unit := func(u lesson.Unit, name, tip text.Message) button {
		return button{label: p.say(name), action: u, chosen: p.Lesson.Unit() == u, tip: p.say(tip)}
	}
	units := []button{
		unit(lesson.ByClock, text.UnitClock, text.TipClock), unit(lesson.ByPhase, text.UnitPhase, text.TipPhase),
		unit(lesson.ByGate, text.UnitGate, text.TipGate),
	}
	const slider = 84
	stepBy, speed, caption := p.say(text.StepBy), p.say(text.Speed), muted(14)
	spare := row.W - widthOf(units...) - slider - caption.Width(speed) - 28
	if spare > caption.Width(stepBy)+8 {
		row = p.word(row, stepBy, caption)
	}
	row = skip(p.buttons(row, units...), 12)
	if spare > 0 {
		row = p.word(row, speed, caption)
	}
	p.speedSlider(row.Column(0, min(row.W, 130)))
}

func (p *pen) speedSlider(r scene.Rect) {
	speed, track := p.Lesson.Speed, r.Inset(9, r.H/2-2)
	knob := track.W * float64(speed) / float64(lesson.InstantSpeed)
	p.Box(track, scene.Style{Fill: scene.Outline, Radius: 2})
	p.Box(track.Column(0, knob), scene.Style{Fill: scene.High, Radius: 2})
	p.Disc(pt(track.X+knob, track.Centre().Y), 8, scene.Style{Fill: scene.High})
	p.Offer(scene.Region{Rect: r, Less: speed - 1, More: speed + 1, Tip: p.say(text.TipSpeed),
		Drag: func(at scene.Point) lesson.Action {
			return lesson.Speed(math.Round((at.X - track.X) / track.W * float64(lesson.InstantSpeed)))
		}})
}

// phases draws the clock's number and its five stops at the right of a row, and
// returns their width.
func (p *pen) phases(row scene.Rect) float64 {
	x := row.Right()
	for i := range phaseNames {
		phase := lesson.Display - lesson.Phase(i)
		name := p.say(phaseNames[phase])
		pill := rc(0, row.Y+2, bold(14).Width(name)+20, row.H-4)
		pill.X, x = x-pill.W, x-pill.W-4
		style, t := scene.Style{Stroke: scene.Rule, Width: 1.5, Radius: pill.H / 2}, muted(14)
		switch {
		case p.now.Clock == 0:
		case phase == p.now.Phase:
			style.Fill, style.Stroke, style.Width, t = scene.ActiveWash, scene.Active, 2, bold(14)
		case phase < p.now.Phase:
			style.Stroke, t = scene.Outline, regular(14)
		}
		p.Box(pill, style)
		p.Label(pill, name, t)
		p.Offer(scene.Region{Rect: pill, Action: phase, Minor: true})
	}
	clock := p.say(text.ClockNumber, p.now.Clock)
	if room := rc(row.X, row.Y, x-6-row.X, row.H); bold(17).Width(clock) < room.W {
		p.Label(room, clock, bold(17).At(scene.Right))
	}
	return row.Right() - x + max(bold(17).Width(clock), bold(17).Width(p.say(text.ClockNumber, 88)))
}
