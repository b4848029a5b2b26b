package ui

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"tris/circuit/export"
	"tris/ui/internal/lesson"
	"tris/ui/internal/text"
)

// leaves lists the items that do something, at every depth.
func leaves(items []*fyne.MenuItem) []*fyne.MenuItem {
	var found []*fyne.MenuItem
	for _, item := range items {
		if item.ChildMenu != nil {
			found = append(found, leaves(item.ChildMenu.Items)...)
		} else if item.Action != nil {
			found = append(found, item)
		}
	}
	return found
}

func TestExportsAreGroupedAndLabelledInEveryLanguage(t *testing.T) {
	newHome(t)
	w := openWindow(t)
	for _, language := range text.Languages() {
		w.setLanguage(language)
		for _, format := range export.Formats() {
			if !strings.Contains(language.Say(text.FormatLabels), string(format)+"\t") {
				t.Errorf("%s has no label in %s", format, language)
			}
		}
		items := w.menus.exportItems()
		if all := len(export.Formats()); len(items) >= all || len(leaves(items)) != all {
			t.Errorf("%d entries lead to %d of %d formats", len(items), len(leaves(items)), all)
		}
		for _, item := range items {
			if strings.HasPrefix(item.Label, ".") {
				t.Errorf("the group %s has no label", item.Label)
			}
		}
	}
}

func TestMenusLeaveATextFieldItsShortcuts(t *testing.T) {
	newHome(t)
	w := openWindow(t)
	for _, menu := range w.menus.all() {
		for _, item := range leaves(menu.Items) {
			if strings.Contains(item.Label, "Ctrl") {
				t.Errorf("%q spells out its shortcut", item.Label)
			}
			switch item.Shortcut.(type) {
			case *fyne.ShortcutUndo, *fyne.ShortcutRedo, *fyne.ShortcutCopy:
				t.Errorf("%q takes its shortcut from text fields", item.Label)
			}
		}
	}
	w.workInPlace()
	w.do(lesson.Stick{Net: "S0"})
	w.do(lesson.AskNewStop)
	undo := w.menus.editMenu().Items[0]
	faults := func() int { return len(w.lesson.Lab().Status().Circuit.Faults) }
	if undo.Action(); faults() != 1 {
		t.Error("Undo under a dialog changed the lesson")
	}
	w.press(fyne.KeyEscape)
	if undo.Action(); faults() != 0 {
		t.Error("Undo left the fault")
	}
}
