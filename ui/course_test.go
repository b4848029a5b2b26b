package ui

import (
	"os"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"

	"tris/ui/internal/machine/own"
	"tris/ui/internal/teach/course"
	"tris/ui/internal/teach/lesson"
	"tris/ui/internal/teach/lesson/lessontest"
	"tris/ui/internal/teach/task"
	"tris/ui/internal/text"
	"tris/ui/internal/window/dialog"
	"tris/ui/internal/window/prefs"
)

// failATask opens the second lesson, answers a task wrongly, and returns its index.
func (w *window) failATask() int {
	w.open.BuiltinLesson(course.All()[1])
	at := slices.IndexFunc(w.lesson().Stops(), func(s lesson.Stop) bool { return s.Task != nil && s.Task.Kind() == task.ReachState })
	w.do(lesson.Together{lessontest.Instant, lesson.Visit(at), lesson.Press(5), lesson.Check})
	return at
}

func (w *window) dialogSays() string {
	var words []string
	for _, line := range shownIn[*canvas.Text](w.topDialog()) {
		words = append(words, line.Text)
	}
	return strings.Join(words, "\n")
}

func TestTheCourseGoesOnAfterARestartOrStartsAgain(t *testing.T) {
	newHome(t)
	w := openWindow(t)
	at := w.failATask()
	if w.quit(); w.dialogs.Count() > 0 {
		t.Fatal("quitting asks")
	}
	w = openWindow(t)
	if w.do(lesson.AcceptInvitation); w.lesson().At() != at || w.lesson().Snapshot().Tour.Stops[at].Result != lesson.Wrong {
		t.Fatalf("it goes on at stop %d, with %d attempts", w.lesson().At(), w.lesson().Attempts())
	}
	progress := w.dialogs.Say(text.AtStopOf, at+1, len(w.lesson().Stops()))
	w.do(lesson.CloseLesson)
	if w.open.ChooseLesson(); !strings.Contains(w.dialogSays(), course.All()[1].Title(w.prefs.Language)+"\n"+progress) {
		t.Errorf("the chooser says %s", w.dialogSays())
	}
	test.Tap(shownIn[*dialog.Button](w.topDialog())[1]) // its card
	test.Tap(shownIn[*dialog.Button](w.topDialog())[1]) // Start again
	if w.lesson().At() != 0 || w.lesson().Attempts() > 0 {
		t.Errorf("it starts again at stop %d, with %d attempts", w.lesson().At(), w.lesson().Attempts())
	}
	w.quit()
	if w = openWindow(t); w.lesson().Snapshot().Tour.Invitation.Title != "" {
		t.Error("the lesson that was cleared is offered")
	}
}

func TestLeavingAsksIfTheCourseCannotBeRemembered(t *testing.T) {
	newHome(t)
	w := openWindow(t)
	if err := os.WriteFile(prefs.InFolder("course"), nil, 0o600); err != nil {
		t.Fatal(err)
	}
	w.failATask()
	if w.do(lesson.CloseLesson); w.dialogs.Count() != 1 || w.lesson().Attempts() != 1 {
		t.Errorf("%d dialogs, and %d attempts", w.dialogs.Count(), w.lesson().Attempts())
	}
}

func TestNextLeavesAChangedMachineToUndo(t *testing.T) {
	newHome(t)
	w := openWindow(t)
	w.open.BuiltinLesson(course.All()[6])
	w.workInPlace()
	w.do(lesson.Change{Edit: own.AddState{}})
	changed := w.lesson().Lab().State().Rig
	if w.press(fyne.KeyPageDown); w.dialogs.Count() > 0 || w.lesson().At() != 1 || lessontest.Notice(w.lesson()) != text.English.Say(text.ChangeLeftBehind) {
		t.Fatalf("at stop %d, with %d dialogs, it tells %q", w.lesson().At(), w.dialogs.Count(), lessontest.Notice(w.lesson()))
	}
	if w.do(lesson.Undo); w.lesson().At() != 0 || w.lesson().Lab().State().Rig != changed {
		t.Error("Undo does not bring the change back")
	}
}

func TestTheChooserSaysWhatEachLessonTeaches(t *testing.T) {
	newHome(t)
	w := openWindow(t)
	w.open.ChooseLesson()
	for _, builtin := range course.All() {
		if builtin.Subject() == "" || !strings.Contains(w.dialogSays(), w.dialogs.Say(builtin.Subject())) {
			t.Errorf("%s has no subject", builtin)
		}
	}
}

func TestPageDownTurnsThePageUnlessPresenting(t *testing.T) {
	newHome(t)
	w := openWindow(t)
	w.open.BuiltinLesson(course.All()[0])
	for want := 1; want < len(w.lesson().Stops()); want++ {
		if w.press(fyne.KeyPageDown); w.lesson().At() != want {
			t.Fatalf("press %d leads to stop %d", want, w.lesson().At())
		}
	}
}
