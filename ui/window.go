package ui

import (
	"cmp"

	"fyne.io/fyne/v2"

	"tris/circuit"
	"tris/ui/internal/lesson"
	"tris/ui/internal/scene"
	"tris/ui/internal/text"
)

// window ties a lesson to the screen. All of it runs on Fyne's goroutine.
type window struct {
	app      fyne.App
	window   fyne.Window
	stage    *stage
	lesson   *lesson.Lesson
	language text.Language
	look     look
	motion   motion
}

func newWindow(app fyne.App, launch lesson.Launch) (*window, error) {
	design := circuit.Original()
	if launch.Design != nil {
		design = *launch.Design
	}
	machine, err := circuit.Build(design)
	if err != nil {
		return nil, err
	}
	w := &window{app: app, lesson: lesson.New(machine), language: cmp.Or(launch.Language, text.System())}
	return w, nil
}

func (w *window) open() {
	w.app.Settings().SetTheme(w.look)
	w.window = w.app.NewWindow("Tris")
	w.stage = newStage(w)
	w.window.SetPadded(false)
	w.window.SetMainMenu(w.menus())
	w.window.SetContent(w.stage)
	w.window.Resize(fyne.NewSize(1280, 700))
	w.window.CenterOnScreen()
	w.window.Canvas().Focus(w.stage)
	// A closing menu or dialog may leave nothing focused.
	w.window.Canvas().SetOnTypedKey(w.stage.TypedKey)
	w.window.Show()
}

// do is where every tap, key and menu item arrives.
func (w *window) do(action lesson.Action) {
	before := w.lesson.Cursor()
	w.lesson.Do(action)
	w.stage.redraw()
	if w.lesson.Cursor().Compare(before) > 0 || w.lesson.Behind() > 0 && !w.motion.going() {
		w.startMotion()
	} else if w.lesson.Cursor() != before {
		w.stopMotion()
	}
}

func (w *window) say(m text.Message, args ...any) string { return w.language.Say(m, args...) }

func (w *window) palette() *scene.Palette { return w.look.palette(w.app.Settings().ThemeVariant()) }

func (w *window) setLook(l look) {
	w.look = l
	w.app.Settings().SetTheme(l)
	w.relabel()
}

func (w *window) setLanguage(language text.Language) {
	w.language = language
	w.relabel()
}

func (w *window) relabel() {
	w.window.SetMainMenu(w.menus())
	w.stage.redraw()
}
