package pages_test

import (
	"slices"
	"strings"
	"testing"

	"tris/circuit/logic"
	"tris/display/scene"
	"tris/display/scene/scenetest"
	"tris/ui/internal/machine/game"
	"tris/ui/internal/machine/lab"
	"tris/ui/internal/teach/lesson"
	"tris/ui/internal/text"
	"tris/ui/internal/view/pages"
	"tris/ui/internal/view/viewtest"
)

func TestNoPanelShrinksALabelBelowTwelvePixels(t *testing.T) {
	const density = 1.25
	machines := []lab.Machine{game.Original(), viewtest.Own("mealy"), viewtest.Own("moore-jk")}
	for _, m := range machines {
		for _, inLesson := range []bool{false, true} {
			l := viewtest.Played(m, "1")
			if inLesson {
				l.Do(lesson.AddStop{Title: "A stop", Note: strings.Repeat("A note of three lines. ", 12)})
			}
			seen := map[logic.BlockKind]bool{}
			for _, view := range viewtest.Screen(l, text.Italian).Views() {
				if block := m.Circuit().FindBlock(view.Block); view.Block != "" {
					if seen[block.Kind] {
						continue
					}
					seen[block.Kind] = true
				}
				for _, open := range []lesson.Action{lesson.Ask(m.Circuit().S[0]), lesson.Predicting, lesson.TimingShown} {
					l.Do(view)
					l.Do(open)
					panes := viewtest.Screen(l, text.Italian).Window(viewtest.Laptop)
					for _, pane := range []pages.Pane{panes[pages.MainPane], panes[pages.LowerPane]} {
						if panes[pages.LowerPane].Sheet == nil {
							break
						}
						for _, item := range pane.Sheet.Items {
							if size := item.Face.Size * pane.Scale * pane.Zoom() * density; item.Kind == scene.Text && size < 12 {
								t.Errorf("in %+v with %v open, %q is %.1f pixels high", view, open, item.Words, size)
								break
							}
						}
					}
					if mode, is := open.(lesson.Switch); is {
						l.Do(mode)
					}
				}
			}
		}
	}
}

func TestTheTimingDiagramIsRoomyOverAViewThatScrolls(t *testing.T) {
	panes := viewtest.Screen(viewtest.Played(viewtest.Own("mealy"), "1 0", lesson.View{}, lesson.TimingShown), text.English).Window(viewtest.Laptop)
	items := panes[pages.LowerPane].Sheet.Items
	pitch := viewtest.TheText(t, items, "present state").Rect.Y - viewtest.TheText(t, items, "next state").Rect.Y
	if !panes[pages.MainPane].Scrolls() || pitch < 30 {
		t.Errorf("rows are %.0f apart", pitch)
	}
}

func TestALargeWindowShowsTheWholeCircuitOverAPanel(t *testing.T) {
	l := viewtest.Played(game.Original(), "2", lesson.TimingShown)
	if viewtest.Screen(l, text.English).Window(scene.Pt(1620, 840))[pages.MainPane].Scrolls() {
		t.Error("it scrolls")
	}
}

func TestAViewThatScrollsShowsTheBitThatWhyIsAbout(t *testing.T) {
	m := game.Original()
	main := viewtest.Screen(viewtest.Played(m, "2", lesson.Ask(m.Circuit().S[0])), text.English).Window(viewtest.Laptop)[pages.MainPane]
	if words := scenetest.Items(main.Sheet.Items).Inside(main.Sheet.Focus).Words(); !slices.Equal(words, []string{"0"}) {
		t.Errorf("it keeps %q in view", words)
	}
}
