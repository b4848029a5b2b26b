//go:build linux

package ui

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"testing"

	"tris/display/scene"
	"tris/ui/internal/dev/desk"
	"tris/ui/internal/machine/game"
	"tris/ui/internal/teach/course"
	"tris/ui/internal/teach/lesson"
	"tris/ui/internal/teach/lesson/lessontest"
	"tris/ui/internal/text"
	"tris/ui/internal/view/pages"
)

// seesPanes waits until a dark window, under a menu bar of some height, has the
// pixels that a twin of the lesson would have in some panes.
func (u user) seesPanes(twin *lesson.Lesson, menuBar int, ids ...pages.PaneID) {
	u.Helper()
	var problem string
	if !desk.Wait(func() bool {
		_, size, _ := u.Window()
		screen, stage := must(u.Screen()), size.Sub(image.Pt(0, menuBar))
		background := desk.Patch(screen, color.RGBA(scene.Dark[scene.Page]))
		origin := image.Pt(background.Min.X, background.Max.Y-stage.Y)
		panes := pages.NewScreen(twin.Snapshot(), text.English, nil).Window(scene.Pt(float64(stage.X), float64(stage.Y)))
		for _, id := range ids {
			if panes[id].Sheet == nil { // a presented stop does not need it
				continue
			}
			mostUnlike := 20
			if menuBar > 0 { // its height is not whole, which shifts some edges by a pixel
				mostUnlike = int(panes[id].W*panes[id].H) / 50
			}
			if unlike := pixelsUnlike(panes[id], screen, origin); unlike > mostUnlike {
				problem = fmt.Sprintf("in a window of %v, %d pixels of pane %d are not the lesson's", size, unlike, id)
				return false
			}
		}
		return true
	}) {
		u.Fatalf("at stop %d and %v, %s", twin.At()+1, twin.Time().Cursor(), problem)
	}
}

// pixelsUnlike compares a pane with a screen that has the stage at some origin.
func pixelsUnlike(pane pages.Pane, screen *image.RGBA, origin image.Point) (unlike int) {
	const tolerance = 60 // of a colour
	want := image.NewRGBA(image.Rect(0, 0, int(pane.W), int(pane.H)))
	new(scene.Painter).Paint(want, pane.Sheet.Scene, scene.Dark, scene.Camera{Scale: pane.Scale})
	corner := origin.Add(image.Pt(int(math.Round(pane.X)), int(math.Round(pane.Y))))
	for y := range want.Rect.Dy() {
		for x := range want.Rect.Dx() {
			if math.Abs(float64(want.RGBAAt(x, y).R)-float64(screen.RGBAAt(corner.X+x, corner.Y+y).R)) > tolerance {
				unlike++
			}
		}
	}
	return unlike
}

// testWholePictures looks at the panes along every edge, and presses no key that could repaint them.
func testWholePictures(t *testing.T, tris string) {
	const taskbar, menuBar = 48, 27
	edges := []pages.PaneID{pages.ToolbarPane, pages.TabsPane, pages.SidePane, pages.StripPane}
	for _, screen := range []image.Point{{1920, 1080}, {1680, 1050}, {1280, 1024}, {1366, 768}} {
		t.Run(fmt.Sprintf("%dx%d", screen.X, screen.Y), func(t *testing.T) {
			u := user{t, must(desk.OpenWithTaskbar(t.TempDir(), screen.X, screen.Y, taskbar))}
			t.Cleanup(u.Close)
			u.check(u.Do("mousemove", "0", "0"))
			u.start(tris, "", "FYNE_THEME=dark")
			twin := lessontest.Do(lesson.Of(game.Original()), lesson.Invitation{Title: course.All()[0].Title(text.English)})
			u.seesPanes(twin, menuBar, edges...)
			_, opened, _ := u.Window()
			seesSize := func(want image.Point) {
				u.Helper()
				u.seesWindow(func(_ string, size image.Point) bool { return size == want })
			}

			u.types("F5")
			seesSize(screen)
			u.seesPanes(lessontest.Do(twin, lesson.Presenting), 0, edges...)
			u.types("F5")
			seesSize(opened)
			u.seesPanes(lessontest.Do(twin, lesson.Presenting), menuBar, edges...)

			u.seesWindow(func(_ string, size image.Point) bool { // Fyne may still be restoring the size, so it is asked for until it holds
				u.check(u.Do("getactivewindow", "windowsize", "1000", "600"))
				return size == image.Pt(1000, 600)
			})
			u.seesPanes(twin, menuBar, edges...)
		})
	}
}
