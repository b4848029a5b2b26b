package ui

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"tris/circuit"
	"tris/ui/internal/diagram"
	"tris/ui/internal/lesson"
	"tris/ui/internal/scene"
)

// drag is what the pressed button took hold of.
type drag struct {
	pane *pane
	to   func(scene.Point) lesson.Action // nil if it is not a slider
}

// spotAt finds the top region under the pointer that the filter accepts.
func (s *stage) spotAt(position fyne.Position, accept func(*scene.Region) bool) *spot {
	at := point(position)
	for id, p := range s.panes {
		if p.Scene == nil || !p.Contains(at) {
			continue
		}
		if index := p.Scene.RegionAt(p.toScene(at), accept); index >= 0 {
			return &spot{diagram.PaneID(id), index}
		}
	}
	return nil
}

func anyRegion(*scene.Region) bool    { return true }
func hoverable(r *scene.Region) bool  { return clickable(r) || r.Tip != "" }
func clickable(r *scene.Region) bool  { return r.Action != nil || r.Drag != nil }
func adjustable(r *scene.Region) bool { return r.More != nil }

func (s *stage) MouseDown(e *desktop.MouseEvent) {
	s.w.window.Canvas().Focus(s)
	s.focus, s.drag = nil, drag{}
	s.showFocus()
	if s.main().Contains(point(e.Position)) {
		s.drag.pane = s.main()
	}
	if at := s.spotAt(e.Position, clickable); at != nil && e.Button == desktop.MouseButtonPrimary {
		s.drag = drag{s.panes[at.pane], s.region(at).Drag}
		s.slide(e.Position)
	}
}

func (s *stage) MouseUp(*desktop.MouseEvent) {}

func (s *stage) slide(position fyne.Position) {
	if s.drag.to != nil {
		s.w.do(s.drag.to(s.drag.pane.toScene(point(position))))
	}
}

func (s *stage) Tapped(e *fyne.PointEvent) {
	if region := s.region(s.spotAt(e.Position, clickable)); region != nil && region.Drag == nil {
		s.hover, s.pointed = nil, nil
		s.w.do(region.Action)
	}
}

// TappedSecondary asks why, even of an LED, whose click is taken by its key.
func (s *stage) TappedSecondary(e *fyne.PointEvent) {
	if region := s.region(s.spotAt(e.Position, func(r *scene.Region) bool { return len(r.Nets) == 1 })); region != nil {
		s.w.do(lesson.Ask(region.Nets[0]))
	}
}

func (s *stage) Dragged(e *fyne.DragEvent) {
	if s.slide(e.Position); s.drag.to == nil && s.drag.pane == s.main() {
		s.pan(scene.Pt(float64(e.Dragged.DX), float64(e.Dragged.DY)))
	}
}

func (s *stage) DragEnd() { s.drag = drag{} }

func (s *stage) Scrolled(e *fyne.ScrollEvent) {
	if region := s.region(s.spotAt(e.Position, adjustable)); region != nil {
		s.adjust(region, e.Scrolled.DY+e.Scrolled.DX > 0)
	} else if at := point(e.Position); s.main().Contains(at) {
		s.wheel(at, scene.Pt(float64(e.Scrolled.DX), float64(e.Scrolled.DY)))
	}
}

func (s *stage) adjust(region *scene.Region, up bool) {
	if up {
		s.w.do(region.More)
	} else {
		s.w.do(region.Less)
	}
}

func (s *stage) MouseIn(e *desktop.MouseEvent)    { s.MouseMoved(e) }
func (s *stage) MouseMoved(e *desktop.MouseEvent) { s.pointAt(s.spotAt(e.Position, hoverable)) }
func (s *stage) MouseOut()                        { s.pointAt(nil) }

func (s *stage) Cursor() desktop.Cursor {
	if region := s.region(s.hover); region != nil && clickable(region) {
		return desktop.PointerCursor
	}
	return desktop.DefaultCursor
}

// pointAt shows a region's tip and lights its nets.
func (s *stage) pointAt(at *spot) {
	var nets circuit.Bus
	if region := s.region(at); region != nil {
		nets = region.Nets
	}
	s.hover = at
	if slices.Equal(nets, s.pointed) {
		s.showTip()
		return
	}
	s.pointed = nets
	s.redraw()
}

func (s *stage) showTip() {
	var tip diagram.Pane
	if region := s.region(s.hover); region != nil {
		tip = s.page().Tip(region, s.panes[s.hover.pane].toStage(region.Rect), s.bounds().Size())
	}
	s.tip.set(tip, s.w.palette(), scene.Camera{Scale: tip.Scale})
}
