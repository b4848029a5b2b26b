package ownviews_test

import (
	"strings"
	"testing"

	"tris/circuit/logic"
	"tris/ui/internal/teach/lesson"
	"tris/ui/internal/text"
	"tris/ui/internal/view/kit"
	"tris/ui/internal/view/pages"
	"tris/ui/internal/view/viewtest"
)

// soFar reads the trace's rows: the inputs, the states and the outputs.
func soFar(l *lesson.Lesson) (rows [3]string) {
	_, items := viewtest.Pane(l, pages.SidePane)
	for i, name := range []string{"x", text.English.Say(text.RowState), "z"} {
		found := items.Saying(name)
		rows[i] = strings.Join(items.RightOf(found[len(found)-1]).Words(), "")
	}
	return rows
}

func TestSoFarIsTrueInEveryFrameOfAFilm(t *testing.T) {
	for name, truth := range map[string][3]string{"moore": {"1011", "ABCDB", "00010"}, "mealy": {"1011", "ABCBB", "0010"}} {
		l, frames := viewtest.Played(viewtest.Own(name), "", lesson.View{Page: lesson.StatesPage}), 0
		for _, input := range []logic.Stimulus{1, 0, 1, 1} {
			viewtest.Film(l, lesson.Press(input), func() {
				frames++
				for i, row := range soFar(l) {
					if !strings.HasPrefix(truth[i], strings.TrimSuffix(row, "–")) {
						t.Errorf("%s, frame %d: %q does not begin %q", name, frames, row, truth[i])
					}
				}
			})
		}
		if got := soFar(l); frames < 12 || got[1] != truth[1] {
			t.Errorf("%s: after %d frames it reads %q", name, frames, got)
		}
	}
}

func TestSignalsAreRenamedInTheSidePanel(t *testing.T) {
	l := viewtest.Played(viewtest.Own("moore"), "")
	for old, name := range map[string]string{"x": "key", "z": "lamp"} {
		sheet, items := viewtest.Pane(l, pages.SidePane)
		region := sheet.RegionAt(items.Saying(old)[0].Rect.Centre(), func(r *kit.Region) bool { return r.Menu != nil })
		l.Do(sheet.Regions[region].Double.(lesson.Prompt).Answer(name))
		if got := said(l, pages.SidePane); !strings.Contains(got, name) {
			t.Errorf("%s was not renamed in %q", old, got)
		}
	}
}

func TestAChosenCellSaysWhatToType(t *testing.T) {
	page := onTablePage(t, blankMachine(t), "")
	page.Do(lesson.Entry{Chosen: true, Cell: lesson.Cell{When: "0"}})
	_, items := viewtest.Pane(page.Lesson, pages.MainPane)
	viewtest.TheText(t, items, text.English.Say(text.HintTypeNext))
}
