package ui

import (
	"cmp"
	"io"
	"strings"

	"fyne.io/fyne/v2"

	"tris/ui/internal/diagram"
	"tris/ui/internal/scene"
	"tris/ui/internal/text"
	"tris/ui/internal/userfile"
)

// picture is the view on screen, less what the pointer has lit.
func (w *window) picture() *scene.Scene {
	w.stage.pointAt(nil)
	return w.stage.main().Scene
}

func (w *window) exportPicture(extension string) {
	view, picture := w.lesson.View, w.picture()
	w.exportFile(cmp.Or(view.Block, string(view.Page), "tris")+extension, func(out io.Writer) error {
		write, err := diagram.PictureWriter(extension)
		if err != nil {
			return err
		}
		return write(picture, out, w.palette())
	})
}

func (w *window) exportFile(name string, content func(io.Writer) error) {
	w.pickToSave(name, func(path string) {
		if err := userfile.Write(path, content); err != nil {
			w.tell(text.ProblemTitle, err)
		}
	})
}

// copyPicture copies SVG source, because Fyne's clipboard holds only text.
func (w *window) copyPicture() {
	var svg strings.Builder
	_ = w.picture().WriteSVG(&svg, w.palette()) // a Builder cannot fail
	w.app.Clipboard().SetContent(svg.String())
}

func (w *window) exportItems() []*fyne.MenuItem {
	return []*fyne.MenuItem{
		w.item(text.MenuExportSVG, func() { w.exportPicture(".svg") }),
		w.item(text.MenuExportPNG, func() { w.exportPicture(".png") }),
	}
}
