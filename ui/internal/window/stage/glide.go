package stage

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"tris/display/scene"
	"tris/ui/internal/view/kit"
)

// glider lets the main pane follow a zoom or a pan by moving and scaling the tiles that it
// has. Painting and uploading the whole view for each frame would slow the gesture down.
type glider struct {
	stretch *mosaic // the tiles of the sheet's Stretch, which the pane's own mosaic leaves out
	// The clips keep tiles that have moved off the neighbouring panes, and off what stands round the Stretch.
	paneClip, stretchClip clip

	// The tiles were painted through this camera and span.
	camera scene.Camera
	span   kit.Span
	moved  bool // since then

	nextPaint time.Time // a gesture paints again no sooner than this
	rest      *time.Timer
}

const (
	// restAfter is how long a gesture must pause to be over.
	restAfter = 150 * time.Millisecond
	// During a gesture, painting takes one part in so many of the time, to fill in what has come into sight.
	paintShare = 30
	longestGap = 500 * time.Millisecond
)

func newGlider(tiles *mosaic) *glider {
	g := &glider{stretch: &mosaic{canvas: tiles.canvas}}
	g.paneClip, g.stretchClip = newClip(tiles), newClip(g.stretch)
	return g
}

// clip shows a mosaic only within a rectangle. Both have their places on the stage.
type clip struct {
	*container.Clip
	stage *fyne.Container
}

func newClip(m *mosaic) clip {
	stage := container.NewWithoutLayout(&m.Container)
	return clip{container.NewClip(stage), stage}
}

func (c clip) setBounds(r scene.Rect) {
	place(c.Clip, r)
	c.stage.Move(fyne.NewPos(-float32(r.X), -float32(r.Y)))
}

// takeStretch shows the Stretch of a picture that has just been painted, and erases it from the picture.
func (g *glider) takeStretch(p *Pane, picture *image.RGBA, background color.NRGBA) {
	g.camera, g.moved = p.camera, false
	part := g.setClips(p)
	g.stretch.Move(p.mosaic.Position())
	g.stretch.Resize(p.mosaic.Size())
	g.stretch.show(picture.SubImage(part).(*image.RGBA), float32(p.painted), background)
	draw.Draw(picture, part, image.NewUniform(background), image.Point{}, draw.Src)
}

// setClips returns the pixels of the pane that the Stretch takes.
func (g *glider) setClips(p *Pane) image.Rectangle {
	density, origin := p.painted, point(p.mosaic.Position())
	onStage := func(r image.Rectangle) scene.Rect {
		return scene.Camera{Scale: 1 / density, Offset: origin}.ProjectRect(rectOf(r))
	}
	all := p.pixels(density)
	part := nearestPixels(scene.Camera{Scale: density}.ProjectRect(p.camera.ProjectRect(p.Sheet.Stretch.Rect))).Intersect(all)
	g.paneClip.setBounds(onStage(all))
	g.stretchClip.setBounds(onStage(part))
	return part
}

// glideTo moves the tiles to where another camera and span would paint them.
func (p *Pane) glideTo(camera scene.Camera, span kit.Span) {
	g, toPixels := p.glider, scene.Camera{Scale: p.painted}
	p.camera, g.moved = camera, true
	pixels := func(c scene.Camera, r scene.Rect) scene.Rect { return toPixels.ProjectRect(c.ProjectRect(r)) }
	whole, stretch := scene.Bounds(scene.Point{}, p.Sheet.Size), p.Sheet.Stretch.Rect
	p.mosaic.fit(pixels(g.camera, whole), pixels(camera, whole), p.painted)
	g.stretch.fit(pixels(g.camera, g.span.Whole(stretch)), pixels(camera, span.Whole(stretch)), p.painted)
	g.setClips(p)
}

// followGesture shows one step of a zoom or a pan. It paints the view if that is
// not too soon after the last painting, and else once the user rests.
func (s *scenery) followGesture() {
	main := s.main()
	g := main.glider
	switch {
	case main.painted == 0 && s.paintDue: // for the next frame
		s.applyCamera()
	case main.painted == 0 || time.Now().After(g.nextPaint):
		s.applyViewport()
	default:
		main.glideTo(s.mainCamera(main.Pane), s.viewport.span)
		s.moveTokensToNow()
		s.showFocus()
	}
	if g.rest != nil {
		g.rest.Stop()
	}
	if s.OnScreen {
		g.rest = time.AfterFunc(max(restAfter, time.Until(g.nextPaint)), func() { fyne.Do(s.applyViewport) })
	}
}

func rectOf(r image.Rectangle) scene.Rect {
	return scene.Rc(float64(r.Min.X), float64(r.Min.Y), float64(r.Dx()), float64(r.Dy()))
}

func nearestPixels(r scene.Rect) image.Rectangle {
	round := func(v float64) int { return int(math.Round(v)) }
	return image.Rect(round(r.X), round(r.Y), round(r.Right()), round(r.Bottom()))
}
