package ui

import (
	"cmp"
	"io"
	"strings"

	"fyne.io/fyne/v2"

	"tris/circuit/export"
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
	view, picture, palette := w.lesson.View, w.picture(), w.palette()
	name := cmp.Or(string(view.Page), "tris")
	if block := w.lesson.Machine().FindBlock(view.Block); block != nil { // not the lesson file's own text
		name = block.Name
	}
	w.exportFile(name+extension, func(out io.Writer) error {
		write, err := diagram.PictureWriter(extension)
		if err != nil {
			return err
		}
		return write(picture, out, palette)
	})
}

func (w *window) exportFile(name string, content func(io.Writer) error) {
	w.pickToSave(name, func(path string) {
		w.exporting.Add(1)
		go func() { // a long history's waveforms take seconds
			err := userfile.Write(path, content)
			w.exporting.Done()
			w.onMain(func() {
				if err != nil {
					w.tell(text.ProblemTitle, err)
					return
				}
				w.lesson.Tell(text.FileWritten.Err(path))
				w.update()
			})
		}()
	})
}

// copyPicture copies SVG source, because Fyne's clipboard holds only text.
func (w *window) copyPicture() {
	var svg strings.Builder
	_ = w.picture().WriteSVG(&svg, w.palette()) // a Builder cannot fail
	w.app.Clipboard().SetContent(svg.String())
}

var exports = map[export.Format]struct {
	label text.Message
	file  string
}{
	export.Logisim:          {text.ExportLogisim, "tris.circ"},
	export.Verilog:          {text.ExportVerilog, "tris.v"},
	export.VerilogTestbench: {text.ExportVerilogBench, "tris_tb.v"},
	export.VHDL:             {text.ExportVHDL, "tris.vhd"},
	export.VHDLTestbench:    {text.ExportVHDLBench, "tris_tb.vhd"},
	export.PLANextState:     {text.ExportNextState, "next-state.pla"},
	export.PLACells:         {text.ExportCells, "cells.pla"},
	export.VCD:              {text.ExportVCD, "tris.vcd"},
	export.States:           {text.ExportStates, "states.csv"},
	export.Strategy:         {text.ExportStrategy, "strategy.csv"},
}

func (w *window) exportMachine(format export.Format) {
	m, keys := w.lesson.Public(), w.lesson.Keys()
	w.exportFile(exports[format].file, func(out io.Writer) error { return export.Write(out, format, m, keys) })
}

func (w *window) exportItems() []*fyne.MenuItem {
	items := []*fyne.MenuItem{
		w.item(text.MenuExportSVG, func() { w.exportPicture(".svg") }),
		w.item(text.MenuExportPNG, func() { w.exportPicture(".png") }),
		fyne.NewMenuItemSeparator(),
	}
	for _, format := range export.Formats() {
		items = append(items, w.item(exports[format].label, func() { w.exportMachine(format) }))
	}
	return items
}
