package diagram

import (
	"strings"

	"tris/circuit"
	"tris/ui/internal/lesson"
	"tris/ui/internal/scene"
	"tris/ui/internal/text"
)

// hasNotes keeps the strip in place between bookmarks, so that the diagram does
// not jump as notes come and go.
func (page Page) hasNotes() bool {
	return page.Lesson.Is(lesson.Predicting) || len(page.Lesson.Bookmarks()) > 0
}

const noteControls = 140 // the width of the strip's buttons and margins

// notesHeight grows for a long note, within reason.
func (page Page) notesHeight(width float64) float64 {
	const least, mostLines, longest = 46, 6, 1000
	here := page.Lesson.BookmarkHere()
	if here < 0 || page.Lesson.Is(lesson.Predicting) {
		return least
	}
	b, t := page.Lesson.Bookmarks()[here], regular(15)
	width -= noteControls + 34
	width -= min(bold(16).Width(b.Name[:min(len(b.Name), longest)]), width/3)
	return max(t.Height(min(len(t.Wrap(b.Note[:min(len(b.Note), longest)], width)), mostLines))+8, least)
}

// notes is the strip for the question to predict, or the bookmark's note.
func (p *pen) notes(r scene.Rect) {
	r = r.Inset(10, 0).Row(4, r.H-4)
	p.Box(r, scene.Style{Fill: scene.HighWash, Radius: 8})
	room, bookmarks := r.Inset(14, 1), p.Lesson.Bookmarks()
	here := p.Lesson.BookmarkHere()
	previous, next := p.Lesson.Neighbours()
	if len(bookmarks) > 0 {
		visit := func(index int, i icon) button {
			if index < 0 {
				return button{icon: i}
			}
			return button{icon: i, action: lesson.Visit(index), tip: bookmarks[index].Name}
		}
		controls := []button{visit(previous, lessIcon), visit(next, moreIcon), {icon: flagIcon, action: lesson.EditBookmark, tip: p.say(text.TipBookmark)}}
		room.W -= widthOf(controls...)
		p.buttons(skip(r, r.W-widthOf(controls...)-8).Inset(0, (r.H-30)/2), controls...)
	}
	t := regular(16).At(scene.Left)
	switch {
	case p.Lesson.Is(lesson.Predicting):
		p.Paragraph(room, p.question(), t)
	case here >= 0:
		name := p.Label(room.Column(0, room.W/3), bookmarks[here].Name, bold(16).At(scene.Left))
		p.Paragraph(skip(room, name.W+14), bookmarks[here].Note, t)
	case next >= 0:
		p.Label(room, p.say(text.NextBookmark, bookmarks[next].Name), t.In(scene.Muted))
	default:
		p.Label(room, p.say(text.NoMoreBookmarks), t.In(scene.Muted))
	}
}

func (p *pen) question() string {
	score := ""
	if right, of := p.now.Score(); of > 0 {
		score = p.say(text.PredictScore, right, of) + " "
	}
	var asked []string
	for _, bus := range []circuit.Port{{Name: "U", Nets: p.m.U}, {Name: "F", Nets: p.m.F}, {Name: "S", Nets: p.m.S}, {Name: "Y", Nets: p.m.Y}, {Name: "LED", Nets: p.m.LEDs}} {
		if p.hidden(bus.Nets) {
			asked = append(asked, bus.Name)
		}
	}
	keys, clock := p.Lesson.Keys(), p.now.Clock
	if p.now.Tick == p.m.Schedule.Displayed {
		clock++
	}
	switch {
	case clock > len(keys) || !p.Lesson.Paused():
		return score + p.say(text.PredictIdle)
	case asked == nil:
		return score + p.say(text.PredictNothing)
	}
	return score + p.say(text.PredictAsk, p.stateName(p.m.S), p.keyName(keys[clock-1]), strings.Join(asked, ", "))
}
