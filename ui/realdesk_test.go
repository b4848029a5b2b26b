//go:build linux

package ui

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"tris/ui/internal/dev/desk"
)

// start runs the program with more variables, and waits for its board.
func (u user) start(tris, board string, variables ...string) *exec.Cmd {
	u.Helper()
	cmd := u.Command(tris)
	cmd.Env = append(cmd.Env, variables...)
	u.check(u.Launch(cmd))
	if board != "" {
		u.sees(board)
	}
	return cmd
}

func (u user) seesWindow(want func(title string, size image.Point) bool) image.Point {
	u.Helper()
	var title string
	var size image.Point
	if !desk.Wait(func() bool { title, size, _ = u.Window(); return want(title, size) }) {
		u.Fatalf("the window is %q, of %v", title, size)
	}
	return size
}

func (u user) seesTitle(want string) {
	u.Helper()
	u.seesWindow(func(title string, _ image.Point) bool { return title == want })
}

// Fyne cleans its caches every ten seconds, so this cannot be much shorter.
func testAStillPaneIsNotForgotten(t *testing.T, tris string) {
	u := sitDown(t)
	u.start(tris, "....X....", "FYNE_CACHE=15s")
	u.types("p", "2")
	for _, unit := range "cfcfcfcf" {
		u.types(string(unit))
		time.Sleep(2400 * time.Millisecond)
	}
	time.Sleep(2 * time.Second)
	u.types("End")
	u.sees(".OX.X....")
}

func testOtherKeyboardLayouts(t *testing.T, tris string) {
	const two, six, r = "11", "15", "27" // X key codes, which name a key by its place
	for _, layout := range []string{"ru", "gr", "fr"} {
		u := sitDown(t)
		u.check(u.Command("setxkbmap", layout).Run())
		u.start(tris, "....X....")
		u.types(two)
		u.sees(".OX.X....")
		u.types(r)
		u.sees("....X....")
		if layout == "fr" { // the 6 needs Shift, and is a minus without it
			u.types(six, two)
			u.sees(".OX.X....")
			u.types(r, "shift+"+six)
			u.sees("....XO..X")
		}
	}
}

func testALaptop(t *testing.T, tris string) {
	const width, height, taskbar = 1366, 768, 48
	home := t.TempDir()
	u := user{t, must(desk.OpenWithTaskbar(home, width, height, taskbar))}
	t.Cleanup(u.Close)
	settings := filepath.Join(home, "tris")
	u.check(os.Mkdir(settings, 0o700))
	u.check(os.WriteFile(filepath.Join(settings, "preferences.json"), []byte(`{"version":1,"width":1900,"height":1000}`), 0o600))
	first := u.start(tris, "....X....", "FYNE_SCALE=1.25")
	opened := u.seesWindow(func(_ string, size image.Point) bool {
		return size.X <= width && size.X > width-20 && size.Y < height-taskbar && size.Y > height-taskbar-50
	})

	u.types("F5")
	u.seesWindow(func(_ string, size image.Point) bool { return size == image.Pt(width, height) })
	u.types("Escape")
	u.seesWindow(func(_ string, size image.Point) bool { return size.Sub(opened).In(image.Rect(-2, -2, 3, 3)) })

	u.types("6") // once its answer shows, the pixels are no longer those of the full screen
	u.sees("....XO..X")
	u.types("Home")
	u.sees("....X....")
	panel := desk.Panel(must(u.Screen()))
	u.check(u.Slip(image.Pt(panel.Min.X+panel.Dx()/2, panel.Min.Y+panel.Dy()/6), image.Pt(5, 4)))
	u.types("p")
	u.sees(".OX.X....")
	u.types("7", "1", "End", "ctrl+b", "Return")
	u.seesTitle("* Tris")
	if !desk.Wait(func() bool { return len(must(filepath.Glob(filepath.Join(settings, "recovery", "*.json")))) == 1 }) {
		t.Fatal("no recovery copy was kept")
	}
	u.check(first.Process.Kill())
	_ = first.Wait() // it reports the kill

	u.start(tris, "", "FYNE_SCALE=1.25")
	u.types("Return")
	u.sees("OOX.XXO.X")
	u.types("ctrl+s", "Return")
	u.seesTitle("lesson.tris – Tris")
	if saved := must(os.ReadFile(filepath.Join(home, "lesson.tris"))); !strings.Contains(string(saved), `"2 7 1"`) {
		t.Errorf("saved %s", saved)
	}
}

func testCopyingAPicture(t *testing.T, tris string) {
	u := sitDown(t)
	u.start(tris, "....X....")
	copyOtherThan := func(earlier []byte) (pasted []byte) {
		u.types("ctrl+c")
		if !desk.Wait(func() bool {
			pasted, _ = u.Command("timeout", "30", "xclip", "-selection", "clipboard", "-o", "-t", "image/png").Output()
			return len(pasted) > 0 && !bytes.Equal(pasted, earlier)
		}) {
			t.Fatal("no new picture reached the clipboard")
		}
		picture, err := png.Decode(bytes.NewReader(pasted))
		u.check(err)
		colours, size := map[[3]uint32]bool{}, picture.Bounds().Size()
		for x := range size.X {
			r, g, b, _ := picture.At(x, size.Y/2).RGBA()
			colours[[3]uint32{r, g, b}] = true
		}
		if size.X < 2000 || len(colours) < 3 {
			t.Errorf("the picture is %v, with %d colours across its middle", size, len(colours))
		}
		return pasted
	}
	first := copyOtherThan(nil)
	u.types("2", "End")
	u.sees(".OX.X....")
	copyOtherThan(first)
}
