package diagram

import (
	"tris/fsm"
	"tris/ui/internal/lesson"
	"tris/ui/internal/scene"
	"tris/ui/internal/text"
)

// side is the game as the player sees it: the LEDs over the keypad.
func (p *pen) side(r scene.Rect) {
	r = r.Inset(12, 10)
	const statusHeight = 42
	pad := min(r.H-r.W-statusHeight, max(r.W*1.2, 260))
	r.Y += (r.H - r.W - statusHeight - pad) / 2
	p.leds(r.Row(0, r.W))
	p.status(r.Row(r.W, statusHeight))
	p.keypad(r.Row(r.W+statusHeight, pad))
}

func (p *pen) status(r scene.Rect) {
	switch p.m.Screen(p.now.Now).Result() {
	case fsm.XWins:
		p.Label(r, p.say(text.StatusXWins), bold(20).In(scene.MarkX))
	case fsm.OWins:
		p.Label(r, p.say(text.StatusOWins), bold(20).In(scene.MarkO))
	case fsm.Draw:
		p.Label(r, p.say(text.StatusDraw), bold(20))
	case fsm.Playing, fsm.Invalid:
		p.Paragraph(r, p.say(text.StatusPlaying), muted(15))
	}
}

func (p *pen) keypad(r scene.Rect) {
	r = r.Inset(-3, 0)
	cells := r.Row(0, r.H*0.82)
	for key := fsm.Key(1); key <= fsm.Cells; key++ {
		face := cells.Cell(int(key)-1, 3, 3).Inset(3, 3)
		ink, faint := p.key(face, key)
		line := p.say(text.NotWired)
		if code := key.Code(); code > 0 {
			line = p.m.Name(p.m.Lines[code-1])
		}
		middle := face.H / 2
		p.Label(face.Row(middle-26, 32), key.String(), bold(28).In(pick(key == fsm.Centre, faint, ink)))
		if t := regular(13).In(faint); t.Width(line) < face.W {
			p.Label(face.Row(middle+9, 16).Inset(2, 0), line, t)
		}
	}
	face := r.Row(cells.H, r.H-cells.H).Inset(3, 3)
	ink, _ := p.key(face, fsm.Reset)
	p.Label(face, "Reset  (R)", bold(18).In(ink))
}

// key draws a key's face and returns the inks for what is written on it.
func (p *pen) key(r scene.Rect, key fsm.Key) (ink, faint scene.Ink) {
	p.Offer(scene.Region{Rect: r, Action: lesson.Press(key), Minor: key != 1})
	if p.now.Key == key && p.now.Tick >= p.m.Schedule.KeyDown {
		p.Box(r, scene.Style{Fill: scene.High, Stroke: scene.Active, Width: 3, Radius: 10})
		return scene.OnHigh, scene.OnHigh
	}
	p.Box(r, scene.Style{Fill: scene.Surface, Stroke: scene.Outline, Width: 1.2, Radius: 10, Dashed: key == fsm.Centre})
	return scene.Plain, scene.Muted
}
