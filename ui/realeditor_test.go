//go:build linux

package ui

import (
	"image"
	"slices"
	"testing"

	"tris/circuit/timeline"
	"tris/display/scene"
	"tris/ui/internal/dev/desk"
	"tris/ui/internal/machine/own"
	"tris/ui/internal/teach/lesson"
	"tris/ui/internal/text"
	"tris/ui/internal/view/kit"
	"tris/ui/internal/view/pages"
)

// author edits a twin of the real program's lesson alongside it, to know where the controls are.
type author struct {
	user
	twin *lesson.Lesson
}

func (a author) pane(id pages.PaneID) pages.Pane {
	const menuBar = 27
	pane := pages.NewScreen(a.twin.Snapshot(), text.English, nil).Window(scene.Pt(1366, 768-menuBar))[id]
	pane.Y += menuBar
	return pane
}

func pixelOf(pane pages.Pane, at scene.Point) image.Point {
	at = at.Times(pane.Scale).Add(pane.Origin())
	return image.Pt(int(at.X), int(at.Y))
}

// cell finds one of the table's, whose regions follow each other row by row.
func (a author) cell(row, column int) (image.Point, lesson.Action) {
	const columns = 4
	pane := a.pane(pages.MainPane)
	first := slices.IndexFunc(pane.Sheet.Regions, func(r kit.Region) bool { return r.Tip == text.English.Say(text.TipStateName, "A") })
	region := pane.Sheet.Regions[first+row*columns+column]
	return pixelOf(pane, region.Centre()), region.Action
}

// waitsForLamp returns once the lamp z shows a value.
func (a author) waitsForLamp(lit bool) {
	a.Helper()
	side, z := a.pane(pages.SidePane), a.twin.Snapshot().Lab.Circuit.Outputs
	lamp := side.Sheet.Regions[slices.IndexFunc(side.Sheet.Regions, func(r kit.Region) bool { return slices.Equal(r.Nets, z) })]
	at := pixelOf(side, lamp.Centre().Sub(scene.Pt(lamp.W/3, 0))) // beside its digit
	a.waitsForBlue("the lamp", at, lit)
}

func (a author) waitsForBlue(what string, at image.Point, lit bool) {
	a.Helper()
	if !desk.Wait(func() bool {
		colour := must(a.Screen()).RGBAAt(at.X, at.Y)
		return int(colour.B)-int(colour.R) > 80 == lit
	}) {
		a.Fatalf("%s at %v: want lit to be %v", what, at, lit)
	}
}

// waitsForRow returns once the table has a digit in that row's last cell.
func (a author) waitsForRow(row int) {
	a.Helper()
	at, _ := a.cell(row, 3)
	if !desk.Wait(func() bool {
		screen := must(a.Screen())
		for x := -6; x <= 6; x++ {
			if screen.RGBAAt(at.X+x, at.Y) != screen.RGBAAt(at.X-12, at.Y) {
				return true
			}
		}
		return false
	}) {
		a.Fatalf("the table has no row %d", row)
	}
}

// leads clicks a cell, and chooses a line of its menu by keyboard.
func (a author) leads(row, input int, line string) {
	a.Helper()
	a.waitsForRow(len(a.twin.Snapshot().Lab.Circuit.Table.States) - 1) // the menu must list them all
	at, action := a.cell(row, 1+input)
	a.check(a.Click(at))
	for _, option := range action.(lesson.Menu)() {
		if option.Action != nil {
			a.types("Down")
		}
		if option.Label == line {
			a.twin.Do(option.Action)
			break
		}
	}
	a.types("Return")
}

func testBuildingTheDetector(t *testing.T, tris string) {
	blank, _, err := own.Blank().Build(t.Context(), nil)
	a := author{sitDown(t), lesson.Of(blank)}
	a.check(err)
	a.twin.Do(lesson.Together{lesson.View{Page: lesson.StatesPage}, lesson.SetSpeed(timeline.InstantSpeed)})
	a.start(tris, "....X....")
	a.types("m", "Up", "Up", "Up", "Up", "Return") // New machine
	page := a.pane(pages.MainPane)
	mealy := page.Sheet.Regions[0]
	a.waitsForBlue("the Moore button", pixelOf(page, mealy.MidLeft().Sub(scene.Pt(10, 0))), true)
	const newState = "New state"
	for row, next := range [][2]string{{"A", newState}, {newState, "B"}, {"A", newState}, {"C", "B"}} {
		a.leads(row, 0, next[0])
		a.leads(row, 1, next[1])
	}
	output, _ := a.cell(3, 3)
	a.check(a.Click(output))
	a.waitsForLamp(false)
	a.types("1", "0", "1")
	a.waitsForLamp(true)
	a.types("1")
	a.waitsForLamp(false)
	a.types("0", "1") // matches may overlap
	a.waitsForLamp(true)
	a.types("ctrl+z")
	a.waitsForLamp(false)
}
