package stage

import (
	"math"

	"tris/display/scene"
	"tris/ui/internal/teach/lesson"
	"tris/ui/internal/view/kit"
	"tris/ui/internal/view/pages"
)

// viewport is the zoom and pan of the main pane.
type viewport struct {
	of     lesson.View
	zoom   float64     // 1 is the size that the layout chose
	chosen bool        // by the user
	corner scene.Point // of the scene, at the pane's top left
	span   kit.Span    // of the sheet's Stretch
	focus  scene.Rect  // the last that the scene asked to have in view
	// given is the sight that came with a screen. It holds at any size of the pane, until something pans or zooms.
	given lesson.Sight
	// screen is the lesson's number for the screen that it came with.
	screen int
	moved  bool // by the user
	drawn  bool
}

const (
	maxZoom  = 4
	zoomStep = 1.25

	panStep    = 80
	thumbWidth = 4
)

// follow takes up the sight of a screen that has just been put up, and resets the zoom when the view has changed.
func (v *viewport) follow(l *lesson.Lesson) {
	view := l.View()
	if view.Page == lesson.FaultsPage {
		view.Picked = ""
	}
	view.Why, view.Critical, view.Position = "", false, nil
	switch sight, screen := l.Sight(); {
	case screen != v.screen:
		*v = viewport{of: view, screen: screen, given: sight, chosen: sight.Width > 0, span: kit.SpanFrom(sight.Before, 1-sight.Unseen)}
	case !view.Equal(v.of):
		*v = viewport{of: view, screen: screen}
	}
}

// byUser comes before the user's own zoom or pan.
func (v *viewport) byUser() { v.given, v.moved = lesson.Sight{}, true }

// spare is how much of the scene does not fit in the pane. It is negative where the pane has room left.
func (v *viewport) spare(pane pages.Pane) scene.Point {
	return pane.Sheet.Size.Sub(pane.Size().Times(1 / (pane.Scale * v.zoom)))
}

// sight is what a stop would keep.
func (v *viewport) sight(pane pages.Pane) lesson.Sight {
	if !v.moved {
		return v.given
	}
	share := func(part, whole float64) float64 {
		const steps = 10_000 // so that files stay readable
		if whole <= 0 {
			return 0
		}
		return math.Round(min(max(part/whole, 0), 1)*steps) / steps
	}
	size, spare := pane.Sheet.Size, v.spare(pane)
	s := lesson.Sight{X: share(v.corner.X, spare.X), Y: share(v.corner.Y, spare.Y), Before: share(v.span.Before, 1), Unseen: share(1-v.span.Shown(), 1)}
	if v.chosen {
		s.Width, s.Height = share(size.X-spare.X, size.X), share(size.Y-spare.Y, size.Y)
	}
	return s
}

// mainCamera also tells the lesson what is in sight.
func (s *scenery) mainCamera(pane pages.Pane) scene.Camera {
	camera := s.viewport.camera(pane)
	s.lesson.SetSight(s.viewport.sight(pane))
	return camera
}

// camera keeps the scene from being panned out of sight.
func (v *viewport) camera(pane pages.Pane) scene.Camera {
	size := pane.Sheet.Size
	fits := min(pane.W/size.X, pane.H/size.Y) / pane.Scale
	if v.given.Width > 0 {
		v.zoom = min(pane.W/(size.X*v.given.Width), pane.H/(size.Y*v.given.Height)) / pane.Scale
	}
	if v.chosen {
		v.zoom = min(max(v.zoom, fits), maxZoom)
	} else {
		v.zoom = pane.Zoom()
	}
	if v.given != (lesson.Sight{}) {
		spare := v.spare(pane)
		v.corner = scene.Pt(spare.X*v.given.X, spare.Y*v.given.Y)
		if !v.drawn { // the stop's own choice comes before the scene's
			v.focus = pane.Sheet.Focus
		}
	}
	if v.drawn = true; pane.Sheet.Focus != v.focus {
		v.focus = pane.Sheet.Focus
		v.reveal(pane, v.focus)
	}
	scale := pane.Scale * v.zoom
	within := func(corner, spare float64) float64 {
		if spare < 0 {
			return spare / 2
		}
		return min(max(corner, 0), spare)
	}
	v.corner = scene.Pt(within(v.corner.X, size.X-pane.W/scale), within(v.corner.Y, size.Y-pane.H/scale))
	return scene.Camera{Scale: scale, Offset: v.corner.Times(-scale)}
}

// reveal pans to a rectangle that is out of sight.
func (v *viewport) reveal(pane pages.Pane, r scene.Rect) {
	seen, before := pane.Size().Times(1/(pane.Scale*v.zoom)), v.corner
	if r.W > 0 && (r.X < v.corner.X || r.Right() > v.corner.X+seen.X) {
		v.corner.X = r.Centre().X - seen.X/2
	}
	if r.W > 0 && (r.Y < v.corner.Y || r.Bottom() > v.corner.Y+seen.Y) {
		v.corner.Y = r.Centre().Y - seen.Y/2
	}
	if v.corner != before && v.given != (lesson.Sight{}) {
		v.byUser()
	}
}

func (s *scenery) main() *Pane { return s.panes[pages.MainPane] }

// zoomBy keeps still the part of the scene that is under a point of the stage.
func (s *scenery) zoomBy(factor float64, at scene.Point) {
	if !s.zooms {
		return
	}
	v, main := &s.viewport, s.main()
	v.byUser()
	zoom := min(v.zoom*factor, maxZoom)
	if stretch := main.Sheet.Stretch; stretch.Most > 0 { // beyond its own size, only that part grows
		wanted := v.zoom * factor / v.span.Shown()
		zoom = min(wanted, 1)
		under := min(max((main.toScene(at).X-stretch.X)/stretch.W, 0), 1)
		shown := 1 / min(wanted/zoom, stretch.Most)
		v.span = kit.SpanFrom(v.span.Before+under*(v.span.Shown()-shown), shown)
	}
	v.zoom, v.chosen = zoom, true
	v.corner = main.toScene(at).Sub(at.Sub(main.Origin()).Times(1 / (main.Scale * v.zoom)))
	s.followGesture()
}

func (s *scenery) ZoomToFit() {
	v := &s.viewport
	v.byUser()
	v.zoom, v.chosen, v.span = 0, true, kit.Span{} // camera raises the zoom until the scene just fits
	s.applyViewport()
}

func (s *scenery) pan(by scene.Point) {
	v, main := &s.viewport, s.main()
	v.byUser()
	by = by.Times(1 / main.camera.Scale)
	v.corner = v.corner.Sub(by)
	if stretch := main.Sheet.Stretch; stretch.Most > 0 {
		v.span = kit.SpanFrom(v.span.Before-by.X/stretch.W*v.span.Shown(), v.span.Shown())
	}
	s.followGesture()
}

// applyViewport paints the main view through the viewport as it now is.
func (s *scenery) applyViewport() {
	if s.viewport.span == s.main().glider.span {
		s.applyCamera()
		return
	}
	s.hover, s.pointed = nil, nil // something else is under the pointer now
	s.Redraw()
}

func (s *scenery) applyCamera() {
	main := s.main()
	main.set(main.Pane, main.palette, s.mainCamera(main.Pane))
	s.setTokens()
	s.paintSoon()
	s.showThumb()
	s.showFocus()
}

// showThumb tells, at the main pane's right edge, how much of the view is above and below it.
func (s *scenery) showThumb() {
	main := s.main()
	height := main.Sheet.Size.Y * main.camera.Scale
	if hidden := height <= main.H+thumbWidth; !hidden || s.thumb.Visible() {
		s.thumb.Hidden, s.thumb.FillColor = hidden, s.prefs.Theme.Palette()[scene.Muted]
		share := main.H / height
		place(s.thumb, scene.Rc(main.Right()-thumbWidth-1, main.Y-main.camera.Offset.Y*share, thumbWidth, main.H*share))
		s.canvas.Refresh(s.thumb)
	}
}
