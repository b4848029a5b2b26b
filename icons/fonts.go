package icons

import "fyne.io/fyne/v2/theme"

// Fonts returns the TrueType files that Fyne already embeds, so that the
// diagrams match the menus and the program carries each font once.
func Fonts() (regular, bold, mono []byte) {
	return theme.DefaultTextFont().Content(), theme.DefaultTextBoldFont().Content(), theme.DefaultTextMonospaceFont().Content()
}
