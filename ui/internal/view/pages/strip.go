package pages

import (
	"cmp"

	"tris/display/scene"
	"tris/ui/internal/teach/lesson"
	"tris/ui/internal/text"
	"tris/ui/internal/view/explain"
	"tris/ui/internal/view/kit"
)

const (
	stripHeight = 72 // with its margins
	stripMargin = 6
	leadSize    = kit.TextSize + 1
)

func (s *Screen) caption() kit.Caption {
	var caption kit.Caption
	if panel := s.panel(); panel != nil && panel.Caption != nil {
		caption = panel.Caption(s.pen)
	} else if s.view.Caption != nil && !midLoad(s.pen) {
		caption = s.view.Caption(s.pen)
	}
	if caption.Lead == "" {
		narration := s.narration()
		caption = kit.Caption{Lead: narration.Lead, Detail: cmp.Or(caption.Detail, narration.Detail)}
	}
	return caption
}

// stripHeight grows only for a lesson's stops, so that the views do not jump as sentences change.
func (s *Screen) stripHeight(width float64) float64 {
	if s.isSlide() {
		return slideStrip{newStopStrip(s, s.pen)}.height(width)
	}
	if s.pen.Tour.On {
		return newStopStrip(s, s.pen).height(width)
	}
	return stripHeight
}

func (s *Screen) strip(p *kit.Pen, r scene.Rect) {
	r = r.Inset(kit.Margin, stripMargin)
	style := scene.Style{Fill: scene.Panel, Radius: kit.Radius}
	if p.Notice.Bad {
		style.Fill, style.Stroke, style.Width = scene.AlarmWash, scene.Alarm, 2
	}
	p.Box(r, style)
	switch room := r.Inset(kit.Margin, 1); {
	case s.isSlide():
		slideStrip{newStopStrip(s, p)}.draw(room)
	case p.Tour.On:
		newStopStrip(s, p).draw(room)
	case len(p.Tour.Stops) > 0:
		s.drawMessage(p, p.ButtonsAtRight(room, listButton(p)))
	case p.Tour.Invitation.Title != "" && !p.Presenting:
		s.drawMessage(p, p.ButtonsAtRight(room, invitationButtons(p)...))
	default:
		s.drawMessage(p, room)
	}
}

func invitationButtons(p *kit.Pen) []kit.Button {
	accept := kit.Button{Label: p.Say(text.TakeTheTour), Action: lesson.AcceptInvitation, Tip: p.Say(text.TipTakeTheTour), Chosen: true}
	decline := kit.Button{Icon: kit.CloseIcon, Action: lesson.Invitation{}, Tip: p.Say(text.TipNoTour)}
	if invitation := p.Tour.Invitation; invitation.Resumes {
		accept.Label, accept.Tip, decline.Tip = p.Say(text.ResumeLesson, invitation.Title), invitation.Title, p.Say(text.TipNoResume)
	}
	return []kit.Button{accept, decline}
}

// drawMessage gives a notice, else what the open panel or the view is showing.
func (s *Screen) drawMessage(p *kit.Pen, room scene.Rect) {
	lead, detail := kit.Bold(leadSize).At(scene.Left), kit.Muted(kit.TextSize).At(scene.Left)
	if !p.Notice.Empty() { // it may name the user's files, so it is not linked
		p.Paragraph(room, p.Language.Word(p.Notice.Phrase), lead)
	} else if caption := s.caption(); caption.Detail == "" {
		s.glossary().InCaption().Paragraph(p, room, caption.Lead, lead)
	} else {
		drawCaption(p, s.glossary().InCaption(), room, caption, lead, detail)
	}
}

// drawCaption shrinks both sentences together until they fit.
func drawCaption(p *kit.Pen, links *explain.Links, room scene.Rect, caption kit.Caption, lead, detail scene.Type) {
	height := func(t scene.Type, words string) float64 { return t.Height(len(t.Wrap(words, room.W))) }
	for detail.Size > scene.MinTextSize && height(lead, caption.Lead)+height(detail, caption.Detail) > room.H {
		lead.Size, detail.Size = lead.Size-1, detail.Size-1
	}
	top := min(height(lead, caption.Lead), room.H-detail.Height(1))
	above, below := kit.Middle(room, min(top+height(detail, caption.Detail)+kit.Gap/2, room.H)).CutTop(top)
	links.Paragraph(p, above, caption.Lead, lead)
	links.Paragraph(p, below, caption.Detail, detail)
}
