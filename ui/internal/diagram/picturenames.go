package diagram

import (
	"slices"
	"strings"

	"tris/circuit/logic"
	"tris/ui/internal/diagram/designviews"
	"tris/ui/internal/diagram/kit"
	"tris/ui/internal/diagram/ownviews"
	"tris/ui/internal/lesson"
	"tris/ui/internal/scene"
	"tris/ui/internal/text"
)

// namedView is a picture that tris draw can name.
type namedView struct {
	name   string
	view   lesson.View
	export func(*Screen, Format) (Export, error)
}

// namedViews lists all but the blocks. A page goes by its name in lesson files, unless an earlier row has that.
func (s *Screen) namedViews() []namedView {
	part := func(name text.Message, size scene.Point, draw func(*kit.Pen, scene.Rect)) func(*Screen, Format) (Export, error) {
		return func(s *Screen, format Format) (Export, error) {
			return s.export(s.paperPen().Draw(size, scene.Page, draw).Scene, s.pen.Say(name), format)
		}
	}
	const lampsSide = 420
	views := []namedView{
		{name: "main", export: (*Screen).Export},
		{name: "leds", export: part(text.Outputs, scene.Pt(lampsSide, lampsSide), s.family.Lamps)},
		{"states", lesson.View{Page: lesson.TreePage, Whole: true}, (*Screen).Export},
		{name: "timing", export: (*Screen).ExportTiming},
		{"table", lesson.View{Page: lesson.TransitionTable}, (*Screen).Export},
		{"state", lesson.View{Page: lesson.StatesPage}, (*Screen).Export},
	}
	if s.family == ofOwn {
		views = slices.Concat(views[:2], []namedView{
			{name: "states", export: part(text.TabStates, paperSize, ownviews.DrawDiagram)},
			views[3],
			{name: "table", export: part(text.StateTableTitle, scene.Point{}, ownviews.DrawTable)},
			{"states-and-table", lesson.View{Page: lesson.StatesPage}, (*Screen).Export},
		})
	}
	for _, page := range s.pages {
		if page.id != lesson.CircuitPage && page.id != lesson.StatesPage {
			views = append(views, namedView{string(page.id), lesson.View{Page: page.id}, (*Screen).Export})
		}
	}
	return views
}

// findView prefers a block to a page, since the user may have called an output "codes".
func (s *Screen) findView(name string) (namedView, error) {
	const beforeBlocks = 5
	views := s.namedViews()
	i := slices.IndexFunc(views, func(v namedView) bool { return strings.EqualFold(v.name, name) })
	if block := s.pen.C.FindBlock(name); block != nil && (i < 0 || i >= beforeBlocks) {
		return namedView{name, lesson.View{Block: block.Name, Whole: true}, (*Screen).Export}, nil
	}
	if i >= 0 {
		return views[i], nil
	}
	var names []string
	for _, view := range views {
		names = append(names, view.name)
	}
	return namedView{}, text.UnknownView.Err(name, strings.Join(append(names, blockNames(s.pen.C)), ", "))
}

// NamedPage returns the page that a name of tris draw stands for, so that what it shows can be worked out first.
func NamedPage(snapshot lesson.Snapshot, name string) (lesson.View, error) {
	named, err := NewScreen(snapshot, text.English, nil).findView(name)
	return named.view, err
}

// NamedExport draws a view by the name that tris draw takes.
func NamedExport(snapshot lesson.Snapshot, language text.Language, name string, format Format) (Export, error) {
	named, err := NewScreen(snapshot, language, nil).findView(name)
	if err != nil {
		return Export{}, err
	}
	// Nobody can step through the passes of a picture, so it has them all.
	if snapshot.View = named.view; named.view.Page == lesson.FewestPage {
		snapshot.Steps.Fewest = designviews.AllPasses(NewScreen(snapshot, language, nil).pen)
	}
	return named.export(NewScreen(snapshot, language, nil), format)
}

// NamedPicture is the scene of such a view.
func NamedPicture(snapshot lesson.Snapshot, language text.Language, name string) (*scene.Scene, error) {
	export, err := NamedExport(snapshot, language, name, SVG)
	return export.Scene, err
}

// blockNames lists blocks that are alike by the first and the last of them.
func blockNames(c *logic.Circuit) string {
	const kinds = 16 // more than any circuit has
	var names []string
	for kind := logic.Top + 1; kind < kinds; kind++ {
		runs := [][]*logic.Block{c.Blocks(kind)}
		if kind == logic.SumOfProducts {
			runs = [][]*logic.Block{runs[0][:len(c.F)], runs[0][len(c.F):]}
		}
		for _, run := range runs {
			if len(run) == 1 {
				names = append(names, run[0].Name)
			} else if len(run) > 1 {
				names = append(names, run[0].Name+"…"+run[len(run)-1].Name)
			}
		}
	}
	return strings.Join(names, ", ")
}
