package ui

import (
	"cmp"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"tris/ui/internal/lesson"
	"tris/ui/internal/text"
	"tris/ui/internal/timeline"
)

// stopDialog asks for a stop's words, and for what it asks of the student.
type stopDialog struct {
	w           *window
	title, note *pagedField
	clockTitle  string // offered for a new stop
	fallback    string // for a title that is left empty
	choices     []taskChoice
	task        *taskSelect
}

// taskChoice is a line of the dialog's list of tasks.
type taskChoice struct {
	label, about string
	offer        *lesson.Offer // nil to leave the stop with the task that it has, or with none
	none         bool
}

func (w *window) askNewStop() {
	if w.lesson.Content().Homework.HandedOut() {
		w.do(lesson.AddStop{}) // which says why not
		return
	}
	d := w.newStopDialog(lesson.Stop{})
	d.show(text.NewStopTitle, func(title string, chosen taskChoice) lesson.Action {
		return lesson.AddStop{Title: title, Note: d.note.content(), Offer: chosen.offer}
	})
}

func (w *window) askEditStop() {
	index := w.lesson.At()
	if index < 0 || w.lesson.Content().Homework.HandedOut() {
		return
	}
	d := w.newStopDialog(w.lesson.Stops()[index])
	d.show(text.EditStopTitle, func(title string, chosen taskChoice) lesson.Action {
		return lesson.EditStop{Index: index, Title: title, Note: d.note.content(), Offer: chosen.offer, NoTask: chosen.none}
	})
}

func (w *window) newStopDialog(old lesson.Stop) *stopDialog {
	if player := w.lesson.Time(); player.Behind() > 0 { // the stop is of where the keys lead
		speed := player.Speed()
		player.SetSpeed(timeline.InstantSpeed)
		player.SetSpeed(speed)
		w.update()
	}
	d := &stopDialog{w: w, clockTitle: w.say(text.ClockNumber, w.lesson.Time().Cursor().Clock)}
	d.fallback = cmp.Or(old.Title, d.clockTitle)
	d.title, d.note = w.newPagedField(d.fallback), w.newPagedField("")
	d.title.PlaceHolder, d.note.PlaceHolder = w.say(text.StopTitleField), w.say(text.StopNoteField)
	d.note.MultiLine, d.note.Wrapping = true, fyne.TextWrapWord
	d.note.setContent(old.Note)
	if old.Task != nil {
		kept := w.say(text.TaskAsItIs, old.Task.Kind().Name())
		d.choices = append(d.choices, taskChoice{label: kept, about: w.language.Word(old.Task.Asks(old.Start()))})
	}
	d.choices = append(d.choices, taskChoice{label: w.say(text.NoTask), about: w.say(text.HowToSetATask), none: true})
	for _, offer := range w.lesson.Offers() {
		about := w.say(text.StudentIsAsked, offer.Task.Asks(offer.Screen.Start()))
		about += " " + w.language.Word(offer.Caution())
		d.choices = append(d.choices, taskChoice{label: w.say(text.TaskOfKind, offer.Name()), about: about, offer: &offer})
	}
	return d
}

func (d *stopDialog) show(heading text.Message, action func(title string, chosen taskChoice) lesson.Action) {
	const width, aboutLines = 640, 3
	w, about := d.w, &widget.Label{Wrapping: fyne.TextWrapWord}
	d.task = &taskSelect{w: w}
	for _, c := range d.choices {
		d.task.Options = append(d.task.Options, c.label)
	}
	d.task.OnChanged = func(string) { about.SetText(d.choices[d.task.SelectedIndex()].about) }
	d.task.ExtendBaseWidget(d.task)
	d.task.SetSelectedIndex(0)
	room := widget.NewLabel(strings.Repeat("\n", aboutLines-1)) // so that the dialog keeps its size
	done := choice{text.Done, func() {
		title, chosen := cmp.Or(strings.TrimSpace(d.title.content()), d.fallback), d.choices[d.task.SelectedIndex()]
		if chosen.offer != nil && title == d.clockTitle { // the task has another moment
			title = chosen.label
		}
		w.do(action(title, chosen))
	}}
	body := container.NewVBox(d.title.box, d.note.box, d.task, container.NewStack(room, about))
	w.showModal(heading, body, fyne.NewSize(width, 0), choice{label: text.Cancel}, done).blocksQuit = true
	d.title.edit()
}

// taskSelect lets Esc and Enter reach the dialog.
type taskSelect struct {
	widget.Select
	w *window
}

func (s *taskSelect) TypedKey(e *fyne.KeyEvent) {
	if e.Name == fyne.KeyEscape || isEnter(e.Name) {
		s.w.modalKey(e.Name)
	} else {
		s.Select.TypedKey(e)
	}
}
