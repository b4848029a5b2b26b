package stage

import (
	"image/color"
	"math"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"tris/circuit/logic"
	"tris/circuit/timeline"
	"tris/display/scene"
	"tris/ui/internal/teach/lesson"
	"tris/ui/internal/view/kit"
	"tris/ui/internal/view/pages"
	"tris/ui/internal/window/prefs"
)

// scenery is what the stage shows: the lesson's panes, and over them the moving tokens, the focus ring and the tip.
// It draws the lesson, and takes no input.
type scenery struct {
	OnScreen bool // a window that is on no screen is never painted

	lesson   *lesson.Lesson
	prefs    *prefs.Preferences // for the language and the theme
	canvas   fyne.Canvas
	size     func() fyne.Size
	panes    [pages.Panes]*Pane
	tokens   [maxTokens]*Pane
	ring     *canvas.Rectangle
	thumb    *canvas.Rectangle // of a main view that scrolls
	tip      *Pane
	objects  []fyne.CanvasObject
	paintDue bool
	viewport viewport
	zooms    bool  // whether the main view may be enlarged
	focus    *spot // the control that Enter works, once Tab has been used
	hover    *spot
	pointed  logic.Bus
	film     *timeline.Film // the hop being shown
	since    time.Time      // when its current beat began
}

// spot names a region by its pane and index, so that it stays valid when the scene is drawn again.
type spot struct {
	pane  pages.PaneID
	index int
}

func newScenery(on fyne.Canvas, chosen *prefs.Preferences, size func() fyne.Size) *scenery {
	shared := &painter{canvas: on}
	s := &scenery{canvas: on, prefs: chosen, size: size, tip: newPane(shared), ring: canvas.NewRectangle(color.Transparent)}
	for i := range s.panes {
		s.panes[i] = newPane(shared)
		s.panes[i].overBackground = i < int(pages.CardPane)
	}
	s.main().glider = newGlider(s.main().mosaic)
	for _, p := range s.panes[:pages.CardPane] {
		if p.glider == nil {
			s.objects = append(s.objects, &p.mosaic.Container)
		} else {
			s.objects = append(s.objects, p.glider.paneClip.Clip, p.glider.stretchClip.Clip)
		}
	}
	for i := range s.tokens {
		s.tokens[i] = newPane(shared)
		s.objects = append(s.objects, &s.tokens[i].mosaic.Container)
	}
	s.thumb = &canvas.Rectangle{CornerRadius: thumbWidth / 2}
	s.objects = append(s.objects, s.thumb)
	for _, p := range s.panes[pages.CardPane:] { // over the tokens
		s.objects = append(s.objects, &p.mosaic.Container)
	}
	s.ring.StrokeWidth, s.ring.CornerRadius, s.ring.Hidden = 3, 8, true
	s.objects = append(s.objects, s.ring, &s.tip.mosaic.Container)
	return s
}

func (s *scenery) screen() *pages.Screen {
	return pages.NewScreen(s.lesson.Snapshot(), s.prefs.Language, s.pointed)
}

func (s *scenery) bounds() scene.Rect {
	size := s.size().Max(MinSize)
	return scene.Rc(0, 0, float64(size.Width), float64(size.Height))
}

// Redraw brings every pane up to date with the lesson.
func (s *scenery) Redraw() {
	screen := s.screen()
	s.zooms = screen.Zooms()
	s.viewport.follow(s.lesson)
	screen.ZoomTo(s.viewport.span)
	s.main().glider.span = s.viewport.span
	for id, next := range screen.Window(s.bounds().Size()) {
		camera := scene.Camera{Scale: next.Scale}
		if pages.PaneID(id) == pages.MainPane {
			camera = s.mainCamera(next)
		}
		s.panes[id].set(next, s.prefs.Theme.Palette(), camera)
	}
	s.setTokens()
	s.showThumb()
	s.showFocus()
	s.showTip()
}

// paintSoon paints before the next frame.
func (s *scenery) paintSoon() {
	if !s.paintDue && s.OnScreen {
		s.paintDue = true
		fyne.NewAnimation(0, func(float32) { s.paintIfDue() }).Start()
	}
}

func (s *scenery) paintIfDue() {
	if s.paintDue {
		s.paintDue = false
		s.Paint()
	}
}

func (s *scenery) Paint() {
	for _, p := range slices.Concat(s.panes[:], s.tokens[:], []*Pane{s.tip}) {
		p.paint()
	}
}

// region returns nil for a spot that is gone.
func (s *scenery) region(at *spot) *kit.Region {
	if at == nil {
		return nil
	}
	if in := s.panes[at.pane].Sheet; in != nil && at.index < len(in.Regions) {
		return &in.Regions[at.index]
	}
	return nil
}

// spotAt finds the top region under the pointer that the filter accepts.
func (s *scenery) spotAt(at scene.Point, accept func(*kit.Region) bool) *spot {
	if p := s.paneAt(at); p != nil {
		if index := p.Sheet.RegionAt(p.toScene(at), accept); index >= 0 {
			return &spot{pages.PaneID(slices.Index(s.panes[:], p)), index}
		}
	}
	return nil
}

// paneAt finds the top one, so that a card takes the clicks of what it covers.
func (s *scenery) paneAt(at scene.Point) *Pane {
	for _, p := range slices.Backward(s.panes[:]) {
		if p.Sheet != nil && p.Contains(at) {
			return p
		}
	}
	return nil
}

// pointAt shows a region's tip and lights its nets.
func (s *scenery) pointAt(at *spot) {
	var nets logic.Bus
	if region := s.region(at); region != nil {
		nets = region.Nets
	}
	s.hover = at
	if slices.Equal(nets, s.pointed) {
		s.showTip()
		return
	}
	s.pointed = nets
	s.Redraw()
}

func (s *scenery) showTip() {
	var tip pages.Pane
	if region := s.region(s.hover); region != nil {
		tip = s.screen().Tip(region, s.panes[s.hover.pane].ToStage(region.Rect), s.bounds().Size())
		if s.hover.pane == pages.MainPane && tip.W <= s.main().W { // clear of the lamps
			tip.X = max(tip.X, math.Ceil(s.main().X))
		}
	}
	s.tip.set(tip, s.prefs.Theme.Palette(), scene.Camera{Scale: tip.Scale})
	s.paintSoon()
}

// moveFocus goes to the next control that the filter accepts, round the window.
// With no focus yet it begins in the first pane.
func (s *scenery) moveFocus(first pages.PaneID, backwards bool, accept func(*kit.Region) bool) {
	var order []spot
	for id, p := range s.panes {
		if p.Sheet == nil || s.covered(pages.PaneID(id)) {
			continue
		}
		for i := range p.Sheet.Regions {
			at, region := spot{pages.PaneID(id), i}, &p.Sheet.Regions[i]
			if s.focus != nil && at == *s.focus || (region.Action != nil || adjustable(region)) && accept(region) {
				order = append(order, at)
			}
		}
	}
	if backwards {
		slices.Reverse(order)
	}
	next := max(slices.IndexFunc(order, func(at spot) bool { return at.pane == first }), 0)
	if s.focus != nil {
		next = (slices.Index(order, *s.focus) + 1) % len(order)
	}
	if s.focus = &order[next]; s.focus.pane == pages.MainPane {
		s.viewport.reveal(s.main().Pane, s.region(s.focus).Rect)
		s.applyViewport()
	}
	s.pointAt(s.focus)
	s.showFocus()
}

// covered reports whether a card hides a pane's controls from the keyboard.
func (s *scenery) covered(id pages.PaneID) bool {
	return id == pages.MainPane && s.panes[pages.CardPane].Sheet != nil ||
		id == pages.CardPane && s.panes[pages.WordPane].Sheet != nil
}

func (s *scenery) showFocus() {
	region := s.region(s.focus)
	if region == nil {
		if s.ring.Visible() {
			s.ring.Hide()
			s.canvas.Refresh(s.ring)
		}
		return
	}
	s.ring.StrokeColor = s.prefs.Theme.Palette()[scene.Plain]
	place(s.ring, s.panes[s.focus.pane].ToStage(region.Rect).Inset(-3, -3))
	s.ring.Show()
	s.canvas.Refresh(s.ring)
}

// Panes are in the order of their IDs.
func (s *scenery) Panes() []*Pane { return s.panes[:] }
