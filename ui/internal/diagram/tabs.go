package diagram

import (
	"tris/ui/internal/lesson"
	"tris/ui/internal/scene"
	"tris/ui/internal/text"
)

// tabs is the bar over the main pane.
func (p *pen) tabs(r scene.Rect) {
	p.Line(scene.Rule, 1, pt(r.X, r.Bottom()-0.5), pt(r.Right(), r.Bottom()-0.5))
	mode := func(s lesson.Switch, name, tip text.Message) button {
		return button{label: p.say(name), action: s, chosen: p.Lesson.Is(s), tip: p.say(tip)}
	}
	modes := []button{
		mode(lesson.Predicting, text.Predict, text.TipPredict), mode(lesson.TimingShown, text.Timing, text.TipTiming),
		{icon: screenIcon, action: lesson.Presenting, chosen: p.Lesson.Is(lesson.Presenting), tip: p.say(text.TipPresent)},
	}
	p.buttons(skip(r, r.W-widthOf(modes...)-10).Inset(0, (r.H-28)/2), modes...)
}
