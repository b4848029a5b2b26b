package coursedialog

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"tris/ui/internal/teach/course"
)

// newText is a line without a label's padding, so that twelve lessons fit a low screen.
func newText(words string, ink fyne.ThemeColorName, size float32) *canvas.Text {
	line := canvas.NewText(words, theme.Color(ink))
	line.TextSize = size
	return line
}

// stopsBar has a segment for each stop, filled once it is done.
func stopsBar(p course.Progress) fyne.CanvasObject {
	bar := container.NewGridWithRows(1)
	for i := range p.Stops {
		segment := canvas.NewRectangle(theme.Color(theme.ColorNameInputBackground))
		if p.Done(i) {
			segment.FillColor = theme.Color(theme.ColorNamePrimary)
		}
		segment.CornerRadius = theme.Padding() / 2
		segment.SetMinSize(fyne.NewSquareSize(theme.Padding()))
		bar.Add(segment)
	}
	return bar
}

func outline() fyne.CanvasObject {
	return &canvas.Rectangle{
		FillColor: color.Transparent, StrokeColor: theme.Color(theme.ColorNamePrimary), StrokeWidth: 2, CornerRadius: theme.InputRadiusSize(),
	}
}
