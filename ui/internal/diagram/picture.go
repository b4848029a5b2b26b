package diagram

import (
	"io"
	"path/filepath"
	"strings"

	"tris/circuit"
	"tris/ui/internal/lesson"
	"tris/ui/internal/scene"
	"tris/ui/internal/text"
)

// Picture lays a view out for a slide, by the name that tris draw takes. It
// changes the lesson's view.
func (page Page) Picture(name string) (*scene.Scene, error) {
	l, size := page.Lesson, pt(1100, 480)
	switch block := l.Machine().FindBlock(name); {
	case strings.EqualFold(name, "leds"):
		return page.pen().draw(pt(420, 420), scene.Page, (*pen).leds), nil
	case strings.EqualFold(name, "timing"):
		return page.timingPicture(), nil
	case strings.EqualFold(name, "states"):
		l.Do(lesson.View{Page: lesson.TreePage, Whole: true})
	case block != nil:
		l.Do(lesson.View{Block: block.Name, Whole: true})
	default:
		return nil, text.UnknownView.Err(name, viewNames(l.Machine()))
	}
	return page.pen().draw(size, scene.Page, (*pen).view), nil
}

func viewNames(m *circuit.Machine) string {
	names := []string{"main", "leds", "states", "timing"}
	for kind := circuit.CodificaIngresso; kind <= circuit.Matrix; kind++ {
		runs := [][]*circuit.Block{m.Blocks(kind)}
		if kind == circuit.SumOfProducts {
			runs = [][]*circuit.Block{runs[0][:len(m.F)], runs[0][len(m.F):]}
		}
		for _, run := range runs {
			names = append(names, run[0].Name+pick(len(run) > 1, "…"+run[len(run)-1].Name, ""))
		}
	}
	return strings.Join(names, ", ")
}

// PictureWriter chooses SVG or PNG by a file's name.
func PictureWriter(path string) (func(*scene.Scene, io.Writer, *scene.Palette) error, error) {
	switch strings.ToLower(filepath.Ext(path)) {
	case ".svg":
		return (*scene.Scene).WriteSVG, nil
	case ".png":
		return (*scene.Scene).WritePNG, nil
	}
	return nil, text.UnknownPicture.Err(path)
}

// timingPicture is the last clocks of the history, without the controls.
func (page Page) timingPicture() *scene.Scene {
	const most = 16
	clocks := min(max(len(page.Lesson.Keys()), 1), most)
	size := pt(timingNames+clockWidth*float64(clocks)+timingMargin+1, page.timingHeight())
	return page.pen().draw(size, scene.Page, func(p *pen, r scene.Rect) { p.waveforms(r, p.ruler(r), p.signals()) })
}
