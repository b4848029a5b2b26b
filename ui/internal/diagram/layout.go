package diagram

import (
	"math"

	"tris/ui/internal/scene"
)

// PaneID is a part of the window, in Tab order.
type PaneID uint8

const (
	transportPane PaneID = iota
	toolbarPane
	sidePane
	MainPane
	narrationPane
	Panes
)

// Pane is a scene and its place in the window. One with no scene is hidden.
type Pane struct {
	scene.Rect
	Scale float64
	Scene *scene.Scene
}

// The main pane's scene is never laid out smaller than this; it is scaled instead.
const viewWidth, viewHeight = 940, 440

// chromeScale sizes the controls, which are designed for 1366×768 less the menu.
func chromeScale(window scene.Point) float64 { return max(min(window.X/1366, window.Y/736), 0.88) }

// Window lays out the whole window.
func (page Page) Window(size scene.Point) [Panes]Pane {
	k := chromeScale(size)
	unit := func(length float64) float64 { return math.Round(length * k) }
	var panes [Panes]Pane
	place := func(id PaneID, r scene.Rect, scale float64, background scene.Ink, view func(*pen, scene.Rect)) {
		panes[id] = Pane{r, scale, page.draw(r.Size().Times(1/scale), background, view)}
	}
	all := rc(0, 0, size.X, size.Y)
	left := all.Column(0, unit(min(max(size.X/k-900, 272), 300)))
	right := skip(all, left.W)
	bar := unit(50)
	place(transportPane, left.Row(0, bar), k, scene.Panel, (*pen).transport)
	place(toolbarPane, right.Row(0, bar), k, scene.Panel, (*pen).toolbar)
	place(sidePane, below(left, bar), k, scene.Panel, (*pen).side)

	main := below(right, bar)
	main.H -= unit(54)
	place(narrationPane, below(right, bar+main.H), k, scene.Page, (*pen).narration)
	place(MainPane, main, min(main.W/viewWidth, main.H/viewHeight), scene.Page, (*pen).overview)
	return panes
}
