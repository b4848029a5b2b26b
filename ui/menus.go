package ui

import (
	"fyne.io/fyne/v2"

	"tris/ui/internal/text"
)

func (w *window) menus() *fyne.MainMenu {
	quit := fyne.NewMenuItem(w.say(text.MenuQuit), w.window.Close)
	quit.IsQuit = true
	return fyne.NewMainMenu(
		fyne.NewMenu(w.say(text.MenuFile), quit),
		fyne.NewMenu(w.say(text.MenuView),
			checked(w.say(text.MenuSystemLook), w.look == systemLook, func() { w.setLook(systemLook) }),
			checked(w.say(text.MenuLightLook), w.look == lightLook, func() { w.setLook(lightLook) }),
			checked(w.say(text.MenuDarkLook), w.look == darkLook, func() { w.setLook(darkLook) }),
			fyne.NewMenuItemSeparator(),
			checked("English", w.language == text.English, func() { w.setLanguage(text.English) }),
			checked("Italiano", w.language == text.Italian, func() { w.setLanguage(text.Italian) }),
		),
	)
}

func checked(label string, on bool, action func()) *fyne.MenuItem {
	return &fyne.MenuItem{Label: label, Checked: on, Action: action}
}
