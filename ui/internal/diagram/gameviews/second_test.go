package gameviews_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"tris/fsm"
	"tris/ui/internal/diagram"
	"tris/ui/internal/diagram/diagramtest"
	"tris/ui/internal/game"
	"tris/ui/internal/lab"
	"tris/ui/internal/lesson"
	"tris/ui/internal/scene/scenetest"
	"tris/ui/internal/text"
	"tris/ui/internal/timeline"
)

func said(l *lesson.Lesson, pane diagram.PaneID) string {
	_, items := diagramtest.Pane(l, pane)
	return strings.Join(items.Words(), " ")
}

func TestEveryViewSuitsTheMachineThatMovesSecond(t *testing.T) {
	in := diagramtest.Inspect(t)
	for _, keys := range []string{"", "59"} {
		l := diagramtest.Played(diagramtest.Second(), keys, lesson.GoToPhase(timeline.NextState))
		for _, view := range diagramtest.Screen(l, text.English).Views() {
			if block := l.Snapshot().Lab.Circuit.FindBlock(view.Block); block != nil && block.Index > 0 {
				continue // it is like the first of its kind
			}
			l.Do(view)
			in.Window(l, diagram.MainPane, diagram.SidePane, diagram.StripPane, diagram.TabsPane)
			l.Do(lesson.Help{Card: true})
			all := said(l, diagram.MainPane) + said(l, diagram.SidePane) + said(l, diagram.StripPane) + said(l, diagram.CardPane)
			for _, untrue := range []string{"not wired", "has no line", "taken the centre", "four rotations", "Caso"} {
				if strings.Contains(all, untrue) {
					t.Errorf("%+v says %q", view, untrue)
				}
			}
		}
	}
}

func TestTheSecondMachinesMovesAreTold(t *testing.T) {
	for keys, want := range map[string]string{
		"":      "you go first",
		"5":     "You played 5 and the circuit replied 1. Your move.",
		"55":    "5 is taken",
		"59247": "You played 7, the last free cell. It is a draw.",
		"594":   "You played 4 and the circuit replied 2. X wins",
	} {
		if got := said(diagramtest.Played(diagramtest.Second(), keys), diagram.StripPane); !strings.Contains(got, want) {
			t.Errorf("after %q: %s", keys, got)
		}
	}
}

func TestTheBoardsAreGroupedByMove(t *testing.T) {
	in, m := diagramtest.Inspect(t), diagramtest.Second()
	l := diagramtest.Played(m, "5", lesson.View{Page: lesson.TreePage})
	sheet, _ := diagramtest.Pane(l, diagram.MainPane)
	shown := 0
	for moves, tab := range diagramtest.Offering[lesson.View](sheet) {
		l.Do(tab.Action)
		in.Window(l, diagram.MainPane)
		_, items := diagramtest.Pane(l, diagram.MainPane)
		for number, state := range m.Gates.Table {
			marks := strings.Count(state.Board.String(), "O")
			if drawn := slices.Contains(items.Words(), strconv.Itoa(number)); drawn != (marks == moves) {
				t.Fatalf("state %d has %d moves, and under %d it is drawn: %v", number, marks, moves, drawn)
			} else if drawn {
				shown++
			}
		}
		if sheet, _ := diagramtest.Pane(l, diagram.MainPane); moves == 2 && len(diagramtest.Offering[lesson.Press](sheet)) != 7 {
			t.Errorf("%d boards are one key away", len(diagramtest.Offering[lesson.Press](sheet)))
		}
	}
	picture := in.Picture(l)
	if numbers := slices.DeleteFunc(scenetest.Items(picture.Items).Words(), func(w string) bool { _, err := strconv.Atoi(w); return err != nil }); shown != 233 || len(numbers) != 233 {
		t.Errorf("the groups have %d states, and the picture %d", shown, len(numbers))
	}
}

func TestTheTwoMachinesStandSideBySide(t *testing.T) {
	l := diagramtest.Played(diagramtest.Second(), "", lesson.View{Page: lesson.StrategyPage})
	terms, _ := diagramtest.Second().Circuit().Size()
	for _, want := range []string{"368 wins, 153 draws", "States 97 233", "Flip-flops 7 8", "Terms 463 " + strconv.Itoa(terms), "No rules to edit"} {
		if got := said(l, diagram.MainPane); !strings.Contains(got, want) {
			t.Errorf("the page lacks %q: %s", want, got)
		}
	}
	for _, edit := range []lab.Edit{game.Reply{Moves: fsm.Keys{1}, Reply: 9}, lab.Coding{Encoding: lab.Rotation}, lab.Coding{Encoding: lab.Compact}} {
		if l.Do(lesson.Change{Edit: edit}); !strings.Contains(said(l, diagram.StripPane), "no rules to edit") || l.Snapshot().Lab.Altered {
			t.Errorf("%v: %s", edit, said(l, diagram.StripPane))
		}
	}
}
