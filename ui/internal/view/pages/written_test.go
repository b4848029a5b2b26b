package pages_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"tris/circuit/logic"
	"tris/circuit/timeline"
	"tris/display/scene"
	"tris/display/scene/scenetest"
	"tris/ui/internal/teach/lesson"
	"tris/ui/internal/text"
	"tris/ui/internal/view/pages"
	"tris/ui/internal/view/viewtest"
)

// ofSynthesis matches what is true only of gates that were made from a table.
var ofSynthesis = regexp.MustCompile(`(?i)minimis|smallest gates|don.t.care|product|\bterms?\b|\b[SF]\d\b|on the map|%!`)

// inspectWritten calls try for each written machine, once it has had every input. Each look checks what is on screen.
func inspectWritten(t *testing.T, try func(l *lesson.Lesson, c *logic.Circuit, look func(only ...pages.PaneID))) {
	for _, name := range viewtest.WrittenNames() {
		t.Run(name, func(t *testing.T) {
			in, m, said := viewtest.Inspect(t), viewtest.Written(name), map[string]bool{}
			l, choices := viewtest.Played(m, ""), m.Circuit().Controls.Choices
			for _, stimulus := range choices[:len(choices)-1] {
				l.Do(lesson.Press(stimulus))
			}
			try(l, m.Circuit(), func(only ...pages.PaneID) {
				in.Window(l, only...)
				screen := viewtest.Screen(l, text.English)
				card, _ := screen.Cards(pages.Pane{Rect: scene.Rect{W: 1080, H: 540}, Scale: 1})
				window := screen.Window(viewtest.Usual)
				for _, pane := range append(window[:], card) {
					if pane.Sheet != nil {
						said[strings.Join(scenetest.Items(pane.Sheet.Items).Words(), " ")] = true
					}
				}
			})
			for words := range said {
				if found := ofSynthesis.FindString(words); found != "" {
					t.Errorf("%q is in: %s", found, words)
				}
			}
		})
	}
}

func TestEveryViewOfWrittenGates(t *testing.T) {
	inspectWritten(t, func(l *lesson.Lesson, _ *logic.Circuit, look func(...pages.PaneID)) {
		for _, view := range viewtest.Screen(l, text.English).Views() {
			l.Do(view)
			look()
			viewtest.Inspect(t).Picture(l)
			l.Do(lesson.Help{Card: true})
			look(pages.StripPane)
			l.Do(lesson.Help{})
		}
	})
}

func TestEveryPanelAndStepOfWrittenGates(t *testing.T) {
	inspectWritten(t, func(l *lesson.Lesson, c *logic.Circuit, look func(...pages.PaneID)) {
		l.Do(lesson.TimingShown)
		look()
		l.Do(lesson.TimingShown)
		for _, net := range slices.Concat(c.S, c.F, c.Outputs) {
			l.Do(lesson.Ask(net))
			look()
		}
		l.Do(lesson.View{})
		l.Do(lesson.StepBy(timeline.ByPhase))
		for range 8 {
			l.Do(lesson.Back)
			look(pages.StripPane)
		}
		l.Do(lesson.Predicting)
		l.Do(lesson.Press(0))
		look()
	})
}

func TestTheTruthTableHasWhatWrittenEquationsGive(t *testing.T) {
	_, items := viewtest.Main(viewtest.Played(viewtest.Written("no outputs"), ""), lesson.View{Page: lesson.FlatTable})
	const want = "Q1 x y name Q1+ SQ1 RQ1 " + "0 0 0 0 0 0 0 " + "0 0 1 0 0 0 1 " + "0 1 0 1 1 1 0 " + "0 1 1 forbidden – 1 1"
	if got := strings.Join(items.Words(), " "); !strings.Contains(got, want) {
		t.Error(got)
	}
}
