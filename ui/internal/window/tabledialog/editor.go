package tabledialog

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"tris/ui/internal/window/dialog"
)

// editor lies over the cell that is being changed. Enter or leaving it keeps the change, and Esc drops it.
type editor struct {
	widget.Entry
	keep func(string) // nil while it is closed
	left func()       // by a key
}

func newEditor(left func()) *editor {
	e := &editor{left: left}
	e.ExtendBaseWidget(e)
	e.Wrapping = fyne.TextWrap(fyne.TextTruncateClip)
	e.Hide()
	return e
}

func (e *editor) open(on fyne.Canvas, cell string, keep func(string)) {
	e.keep = func(typed string) {
		if typed != cell {
			keep(typed)
		}
	}
	e.SetText(cell)
	e.Show()
	on.Focus(e)
	e.TypedShortcut(&fyne.ShortcutSelectAll{})
}

func (e *editor) close() {
	if keep := e.keep; keep != nil {
		e.keep = nil
		e.Hide()
		keep(e.Text)
	}
}

func (e *editor) TypedKey(key *fyne.KeyEvent) {
	switch {
	case key.Name == fyne.KeyEscape:
		e.keep = func(string) {}
		e.left()
	case dialog.IsEnter(key.Name):
		e.left()
	default:
		e.Entry.TypedKey(key)
	}
}

func (e *editor) FocusLost() {
	e.Entry.FocusLost()
	e.close()
}
