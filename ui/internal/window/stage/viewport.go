package stage

import (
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
}

const (
	maxZoom  = 4
	zoomStep = 1.25

	panStep    = 80
	thumbWidth = 4
)

// follow resets the zoom when the view has changed.
func (v *viewport) follow(view lesson.View) {
	if view.Page == lesson.FaultsPage {
		view.Picked = ""
	}
	if view.Why, view.Critical, view.Position = "", false, nil; !view.Equal(v.of) {
		*v = viewport{of: view}
	}
}

// camera keeps the scene from being panned out of sight.
func (v *viewport) camera(pane pages.Pane) scene.Camera {
	size := pane.Sheet.Size
	fits := min(pane.W/size.X, pane.H/size.Y) / pane.Scale
	if v.chosen {
		v.zoom = min(max(v.zoom, fits), maxZoom)
	} else {
		v.zoom = pane.Zoom()
	}
	if pane.Sheet.Focus != v.focus {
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
	seen := pane.Size().Times(1 / (pane.Scale * v.zoom))
	if r.W > 0 && (r.X < v.corner.X || r.Right() > v.corner.X+seen.X) {
		v.corner.X = r.Centre().X - seen.X/2
	}
	if r.W > 0 && (r.Y < v.corner.Y || r.Bottom() > v.corner.Y+seen.Y) {
		v.corner.Y = r.Centre().Y - seen.Y/2
	}
}

func (s *scenery) main() *Pane { return s.panes[pages.MainPane] }

// zoomBy keeps still the part of the scene that is under a point of the stage.
func (s *scenery) zoomBy(factor float64, at scene.Point) {
	if !s.zooms {
		return
	}
	v, main := &s.viewport, s.main()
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
	v.zoom, v.chosen, v.span = 0, true, kit.Span{} // camera raises the zoom until the scene just fits
	s.applyViewport()
}

func (s *scenery) pan(by scene.Point) {
	v, main := &s.viewport, s.main()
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
	main.set(main.Pane, main.palette, s.viewport.camera(main.Pane))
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
