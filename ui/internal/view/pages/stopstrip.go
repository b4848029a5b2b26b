package pages

import (
	"cmp"

	"tris/display/scene"
	"tris/ui/internal/teach/lesson"
	"tris/ui/internal/text"
	"tris/ui/internal/view/kit"
)

const (
	// In lines. What is longer is set smaller, and at last cut short.
	longestNote, longestStatus = 6, 3
	statusIconRoom             = 26
	twoRowsOfButtons           = 2*kit.ButtonHeight + kit.Gap/2
)

// stopStrip is the message strip of a lesson with stops: the note, how the task stands, and the way on.
type stopStrip struct {
	*kit.Pen
	screen *Screen
	tour   lesson.Tour
}

func newStopStrip(s *Screen, p *kit.Pen) stopStrip { return stopStrip{p, s, p.Tour} }

func (s stopStrip) turns() (back, place, next kit.Button) {
	t := s.tour
	back = kit.Button{Label: s.Say(text.Back), Icon: kit.LessIcon, Tip: s.Say(text.TipPreviousStop)}
	next = kit.Button{Label: s.Say(text.NextStop), Icon: kit.MoreIcon, Tip: s.Say(text.TipNextStop)}
	if t.At > 0 {
		back.Action = lesson.PreviousStop
	}
	if t.At+1 < len(t.Stops) {
		next.Action, next.Chosen = lesson.NextStop, t.Task == nil || t.Task.Solved()
	}
	place = listButton(s.Pen)
	if t.At >= 0 {
		place.Label = s.Say(text.StopOf, t.At+1, len(t.Stops))
	}
	return back, place, next
}

func (s stopStrip) turnButtons() []kit.Button {
	back, place, next := s.turns()
	if s.tour.Homework.HandedOut() {
		return []kit.Button{back, place, next}
	}
	return []kit.Button{back, place, next, {Icon: kit.CloseIcon, Action: lesson.CloseLesson, Tip: s.Say(text.TipCloseLesson)}}
}

func listButton(p *kit.Pen) kit.Button {
	return kit.Button{Label: p.Say(text.StopsTitle), Action: lesson.List{Shown: !p.Tour.List.Shown}, Tip: p.Say(text.TipStops)}
}

// stopButtons are those that suit the present stop.
func (s stopStrip) stopButtons() []kit.Button {
	t := s.tour
	sequel := kit.Button{Label: s.Say(text.NextLesson), Icon: kit.MoreIcon, Action: lesson.AcceptInvitation, Tip: t.Invitation.Title, Chosen: true}
	ended := t.Invitation.Title != "" && t.At+1 == len(t.Stops)
	switch {
	case t.At < 0:
		return nil
	case t.Task != nil && (!ended || !t.Task.Solved()):
		return s.taskButtons()
	case ended && t.Here:
		return []kit.Button{sequel}
	case t.Here:
		return nil
	}
	again := kit.Button{Label: s.Say(text.ReturnToStop), Action: lesson.Visit(t.At), Tip: t.Stops[t.At].Title}
	if t.Stops[t.At].Kind != "" {
		again.Label = s.Say(text.ReturnToTask)
	}
	if ended {
		again.Label = s.Say(text.ReturnBriefly)
		return []kit.Button{again, sequel}
	}
	return []kit.Button{again}
}

// taskButtons keeps Check in its place once it has judged, so that a second click there cannot give the answer away.
func (s stopStrip) taskButtons() []kit.Button {
	task, helped := s.tour.Task, !s.tour.Homework.HandedOut()
	verdict, last := task.Verdict, s.checkButton()
	switch {
	case verdict == nil:
		last.Action, last.Chosen = lesson.Check, task.Answer != nil
	case !verdict.Right && task.Foresight && helped && s.Now.Revealed():
		return []kit.Button{{Label: s.Say(text.PredictAgain), Action: lesson.Visit(s.tour.At)}, last}
	case verdict.Replay != nil:
		last = s.replayButton(verdict.Replay)
	}
	if helped && !task.Solved() {
		return []kit.Button{{Label: s.Say(text.ShowAnswer), Action: lesson.ShowAnswer}, last}
	}
	return []kit.Button{last}
}

func (s stopStrip) checkButton() kit.Button {
	return kit.Button{Label: s.Say(text.PredictCheck), Icon: kit.TickIcon, Tip: s.Say(text.TipCheck)}
}

func (s stopStrip) replayButton(replay lesson.Action) kit.Button {
	return kit.Button{Label: s.Say(text.Replay), Icon: kit.StepIcon, Action: replay, Tip: s.Say(text.TipShowMistake)}
}

// checkWidth is that of the place which Check and Replay share.
func (s stopStrip) checkWidth() float64 {
	return max(s.checkButton().Width(), s.replayButton(nil).Width())
}

// drawStopButtons gives the last of them at least Check's place, so that the one before it never moves.
// It returns the room to their left.
func (s stopStrip) drawStopButtons(r scene.Rect) scene.Rect {
	buttons := s.stopButtons()
	if len(buttons) == 0 {
		return r
	}
	last := buttons[len(buttons)-1]
	place, rest := r.CutRight(max(last.Width(), s.checkWidth()))
	rest.W -= kit.Gap / 2
	rest = s.ButtonsAtRight(rest, buttons[:len(buttons)-1]...)
	s.Button(place, last)
	return rest
}

// buttonsWidth does not follow the buttons of the moment, so that the note's lines stay put.
func (s stopStrip) buttonsWidth() float64 {
	widest := kit.WidthOf(kit.Button{Label: s.Say(text.ShowAnswer)}) + kit.Gap/2 + s.checkWidth()
	return max(kit.WidthOf(s.turnButtons()...), kit.WidthOf(s.stopButtons()...), widest)
}

// status is the line under the note.
type status struct {
	words string
	icon  kit.Icon
	ink   scene.Ink
	size  float64
}

// statusSize is that of what stands under the note.
func (s stopStrip) statusSize() float64 {
	if s.screen.isSlide() {
		return slideStatusSize
	}
	return kit.TextSize
}

func (s stopStrip) status() status {
	st := s.statusWords()
	st.size = s.statusSize()
	return st
}

func (s stopStrip) statusWords() status {
	t := s.tour.Task
	switch {
	case !s.tour.Here:
		return status{}
	case s.Notice.Bad:
		return status{words: s.Language.Word(s.Notice.Phrase), ink: scene.Alarm}
	case !s.Notice.Empty():
		return status{words: s.Language.Word(s.Notice.Phrase), ink: scene.Plain}
	case t == nil:
		return status{}
	case t.Verdict == nil && t.Foresight && s.tour.Homework.HandedOut():
		return status{words: s.Language.Word(t.Words.Then(text.FirstCheckCounts.With())), ink: scene.Muted}
	case t.Verdict == nil:
		return status{words: s.Language.Word(t.Words), ink: scene.Muted}
	}
	reason := t.Verdict.Reason
	if s.tour.Homework.HandedOut() && !t.Verdict.Right && s.tour.Stops[s.tour.At].Result == lesson.Right {
		reason = text.EarlierAnswerCounts.With().Then(reason)
	}
	if s.tour.Homework.HandedOut() && s.tour.At+1 == len(s.tour.Stops) && (t.Verdict.Right || t.Foresight) {
		reason = reason.Then(text.HomeworkEnds.With())
	}
	if t.Verdict.Right {
		return status{words: s.Say(text.VerdictRight, reason), icon: kit.TickIcon, ink: scene.High}
	}
	return status{words: s.Say(text.VerdictWrong, reason), icon: kit.CloseIcon, ink: scene.Alarm}
}

func (st status) style() scene.Type {
	if st.ink == scene.Muted {
		return kit.Muted(st.size).At(scene.Left)
	}
	return kit.Bold(st.size).In(st.ink).At(scene.Left)
}

func (st status) height(width float64) float64 {
	if st.words == "" {
		return 0
	}
	if st.icon != kit.NoIcon {
		width -= statusIconRoom
	}
	return st.style().Height(min(len(st.style().Wrap(st.words, width)), longestStatus))
}

func noteHeight(t scene.Type, note string, width float64) float64 {
	const enough = 1000 // bytes, to fill every line
	if note == "" {
		return 0
	}
	return t.Height(min(len(t.Wrap(note[:min(len(note), enough)], width)), longestNote))
}

// height keeps the room of a note that has gone, so that the views do not jump.
func (s stopStrip) height(width float64) float64 {
	words := 0.0
	if width -= 4*kit.Margin + s.buttonsWidth() + kit.Gap; s.tour.At >= 0 {
		words = kit.Bold(leadSize).Height(1) + noteHeight(kit.Regular(kit.TextSize), s.tour.Stops[s.tour.At].Note, width) + s.status().height(width)
		words += s.hiddenOutputs(width).height()
	}
	return max(words, twoRowsOfButtons) + 2*stripMargin + kit.Gap + 2
}

func (s stopStrip) draw(r scene.Rect) {
	buttons, room := r.CutRight(s.buttonsWidth())
	_, room = room.CutRight(kit.Gap)
	buttons.H -= kit.Gap / 2
	buttons, _ = buttons.CutBottom(twoRowsOfButtons) // the strip grows upwards, so here they stay put
	turns, rest := buttons.CutTop(kit.ButtonHeight)
	others, _ := rest.CutBottom(kit.ButtonHeight)
	s.drawStopButtons(others) // first, so that Tab comes to Check before Next
	s.ButtonsAtRight(turns, s.turnButtons()...)
	if !s.tour.Here {
		s.screen.drawMessage(s.Pen, room)
		return
	}
	// Notes are the user's words, so they are not linked.
	stop, st, lead := s.tour.Stops[s.tour.At], s.status(), kit.Bold(leadSize).At(scene.Left)
	note := stop.Note
	if stop.Kind == "" && st.words == "" {
		note = cmp.Or(note, s.screen.caption().Lead)
	}
	hidden := s.hiddenOutputs(room.W)
	heights := [...]float64{lead.Height(1), noteHeight(kit.Regular(kit.TextSize), note, room.W), st.height(room.W)}
	foot, room := kit.Middle(room, min(heights[0]+heights[1]+heights[2]+hidden.height()+2, room.H)).CutBottom(hidden.height())
	hidden.draw(foot)
	title, room := room.CutTop(heights[0])
	line, body := room.CutBottom(heights[2])
	s.Label(title, stop.Title, lead)
	if note != "" {
		s.Paragraph(body, note, kit.Regular(kit.TextSize).At(scene.Left))
	}
	st.draw(s.Pen, line)
}

func (st status) draw(p *kit.Pen, line scene.Rect) {
	if st.icon != kit.NoIcon {
		var icon scene.Rect
		icon, line = line.CutLeft(statusIconRoom)
		drawResult(p, scene.Pt(icon.X+resultRadius, icon.Y+st.style().Height(1)/2), st.icon == kit.TickIcon)
	}
	if st.words != "" {
		p.Paragraph(line, st.words, st.style())
	}
}

const resultRadius = 9

func drawResult(p *kit.Pen, at scene.Point, right bool) {
	icon, fill, ink := kit.CloseIcon, scene.Alarm, scene.Page
	if right {
		icon, fill, ink = kit.TickIcon, scene.High, scene.OnHigh
	}
	p.Disc(at, resultRadius, scene.Style{Fill: fill})
	p.Icon(icon, at, ink)
}
