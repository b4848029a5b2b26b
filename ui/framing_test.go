package ui

import (
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"tris/display/scene"
	"tris/ui/internal/teach/lesson"
	"tris/ui/internal/teach/lessonfile"
	"tris/ui/internal/view/pages"
)

// inSight is the part of the main view that its pane shows, in shares of the view.
func (w *window) inSight() scene.Rect {
	main := w.stage.Panes()[pages.MainPane]
	all := main.ToStage(scene.Bounds(scene.Point{}, main.Sheet.Size))
	return scene.Rc((main.X-all.X)/all.W, (main.Y-all.Y)/all.H, main.W/all.W, main.H/all.H)
}

func TestAStopKeepsItsZoomAndScrollInAWindowOfAnotherSize(t *testing.T) {
	path := filepath.Join(newHome(t), "a.tris")
	w := openWindow(t)
	w.do(lesson.AddStop{Title: "whole"})
	w.press(fyne.KeyPlus, fyne.KeyPlus, fyne.KeyPlus, fyne.KeyPlus)
	w.stage.KeyDown(&fyne.KeyEvent{Name: desktop.KeyShiftLeft})
	w.press(fyne.KeyRight, fyne.KeyRight, fyne.KeyUp)
	chosen := w.inSight()
	w.do(lesson.AddStop{Title: "close"})
	w.do(lesson.View{Page: lesson.FlatTable})
	w.do(lesson.ScrollTable(40))
	w.do(lesson.AddStop{Title: "table"})
	w.saveAs(path)

	w = openWindow(t)
	w.open.File(path)
	w.do(lesson.Visit(1))
	for _, size := range []fyne.Size{{Width: 1920, Height: 1080}, {Width: 1024, Height: 700}, {Width: 1500, Height: 600}} {
		w.frame.Resize(size)
		got := w.inSight()
		holds := got.Inset(-0.001, -0.001).Contains(chosen.Origin()) && got.Inset(-0.001, -0.001).Contains(scene.Pt(chosen.Right(), chosen.Bottom()))
		if !holds || chosen.W > 0.5 || min(got.W/chosen.W, got.H/chosen.H) > 1.01 {
			t.Errorf("at %v the stop shows %+v, not %+v", size, got, chosen)
		}
	}
	if w.do(lesson.Visit(0)); w.inSight().W < 0.99 {
		t.Errorf("the first stop shows only %+v", w.inSight())
	}
	w.do(lesson.Visit(2))
	if first, scrolled := w.lesson().Snapshot().Table.Scrolled(w.lesson().Time().Cursor()); !scrolled || first != 40 {
		t.Errorf("the table starts at row %d", first)
	}
}

func TestAFramingOutOfRangeIsNamed(t *testing.T) {
	for _, field := range []string{`"x": 2`, `"width": 0.5`, `"unseen": 1`, `"row": -1`} {
		_, _, err := lessonfile.Read([]byte(`{"format": "tris-lesson", "version": 3, "framing": {` + field + `}}`))
		if err == nil || !strings.Contains(err.Error(), "framing") {
			t.Errorf("%s gives %v", field, err)
		}
	}
}
