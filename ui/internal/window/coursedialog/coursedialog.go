// Package coursedialog shows the course's lessons with the progress in each, and asks where to take one up.
package coursedialog

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"tris/ui/internal/teach/course"
	"tris/ui/internal/text"
	"tris/ui/internal/window/dialog"
)

// Choose lists the lessons in two columns. Enter takes the open one, or else the first whose end has not been reached.
func Choose(dialogs *dialog.Stack, memory course.Memory, open course.Builtin, take func(course.Builtin)) {
	const width = 860
	all := course.All()
	progress := make([]course.Progress, len(all))
	for i, builtin := range all {
		progress[i] = memory.Progress(builtin)
	}
	suggested := slices.Index(all, open)
	if suggested < 0 {
		suggested = max(slices.IndexFunc(progress, func(p course.Progress) bool { return !p.Ended }), 0)
	}
	var modal *dialog.Modal
	cards := container.NewGridWithRows((len(all) + 1) / 2)
	for i, builtin := range all {
		button := dialogs.NewButton("", func() {
			modal.Close()
			take(builtin)
		})
		cards.Add(card(dialogs, button, builtin, progress[i], i == suggested))
	}
	modal = dialogs.Show(text.CourseTitle, container.NewVScroll(cards), fyne.NewSize(width, cards.MinSize().Height/dialogs.Scale+frameHeight),
		dialog.Close, dialog.Choice{Label: text.OpenMarkedLesson, Act: func() { take(all[suggested]) }})
}

// frameHeight is the room of a dialog's heading and buttons. On a lower screen the lessons scroll.
const frameHeight = 104

// AskToResume offers to go on with a lesson that has been begun, or to start it again.
func AskToResume(dialogs *dialog.Stack, builtin course.Builtin, p course.Progress, take func(resume bool)) {
	body := container.NewVBox(card(dialogs, layout.NewSpacer(), builtin, p, false))
	question := dialogs.Say(text.AskResume, p.At+1)
	if p.Answered {
		question += " " + dialogs.Say(text.RestartDropsAnswers)
	}
	body.Add(&widget.Label{Text: question, Wrapping: fyne.TextWrapWord})
	dialogs.Show(text.ResumeTitle, body, fyne.NewSize(dialog.Width, 0), dialog.Cancel,
		dialog.Choice{Label: text.StartAgain, Act: func() { take(false) }}, dialog.Choice{Label: text.GoOn, Act: func() { take(true) }})
}

func heading(dialogs *dialog.Stack, builtin course.Builtin) string {
	return fmt.Sprintf("%d. %s", slices.Index(course.All(), builtin)+1, builtin.Title(dialogs.Prefs.Language))
}

// standing says how far a lesson has come, or how long it is.
func standing(dialogs *dialog.Stack, p course.Progress) string {
	switch {
	case p.Complete():
		return dialogs.Say(text.LessonComplete)
	case p.Ended:
		return dialogs.Say(text.TasksLeft, p.Tasks-p.Solved)
	case p.Begun():
		return dialogs.Say(text.AtStopOf, p.At+1, p.Stops)
	}
	return dialogs.Say(text.SoManyStops, p.Stops)
}

// card lays a lesson's name, progress and subject over a background, which takes the clicks.
func card(dialogs *dialog.Stack, background fyne.CanvasObject, builtin course.Builtin, p course.Progress, marked bool) fyne.CanvasObject {
	padding, size := theme.Padding(), theme.TextSize()
	name := newText(heading(dialogs, builtin), theme.ColorNameForeground, size+1)
	name.TextStyle.Bold = true
	state := newText(standing(dialogs, p), theme.ColorNameForeground, size-1)
	state.TextStyle.Bold = p.Complete()
	if p.Complete() {
		state.Color = theme.Color(theme.ColorNamePrimary)
	}
	subject := newText(dialogs.Say(builtin.Subject()), theme.ColorNameForeground, size-1)
	lines := container.New(layout.NewCustomPaddedVBoxLayout(padding/2), container.NewHBox(name, layout.NewSpacer(), state), subject)
	if p.Begun() {
		lines.Add(container.New(layout.NewCustomPaddedLayout(padding, 0, 0, 0), stopsBar(p)))
	}
	lines = container.New(layout.NewCustomPaddedVBoxLayout(0), layout.NewSpacer(), lines, layout.NewSpacer())
	stack := container.NewStack(background, container.New(layout.NewCustomPaddedLayout(1.5*padding, 2*padding, 3*padding, 3*padding), lines))
	if marked {
		stack.Add(outline())
	}
	return stack
}
