package pages_test

import (
	"bytes"
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"tris/circuit/logic"
	"tris/display/paper"
	"tris/display/paper/papertest"
	"tris/display/scene"
	"tris/fsm/automaton"
	"tris/ui/internal/machine/game"
	"tris/ui/internal/machine/own"
	"tris/ui/internal/teach/lesson"
	"tris/ui/internal/text"
	"tris/ui/internal/view/kit"
	"tris/ui/internal/view/pages"
	"tris/ui/internal/view/viewtest"
)

// ringOf counts up while its first input is 1.
func ringOf(t *testing.T, states, inputs int) *lesson.Lesson {
	t.Helper()
	table := &automaton.Table{Outputs: []string{"z"}}
	for i := range inputs {
		table.Inputs = append(table.Inputs, fmt.Sprint("x", i))
	}
	for n := range states {
		state := automaton.NewState(fmt.Sprint("Q", n), inputs)
		for x := range state.Arcs {
			state.Arcs[x] = automaton.Arc{Next: (n + x>>(inputs-1)) % states, Output: automaton.Bits{Value: uint64(n % 2), Care: 1}}
		}
		table.States = append(table.States, state)
	}
	m, _, err := own.New(table, automaton.Codes{}).Build(context.Background(), nil)
	if err != nil {
		t.Fatal(err)
	}
	return lesson.Of(m)
}

func printed(t *testing.T, l *lesson.Lesson, name string) []string {
	t.Helper()
	export, err := pages.NamedExport(l.Snapshot(), text.English, name, pages.PDF)
	if err != nil {
		t.Fatal(err)
	}
	var pdf bytes.Buffer
	if err := export.Write(&pdf); err != nil {
		t.Fatal(err)
	}
	return papertest.Pages(t, pdf.Bytes())
}

func countWords(s *scene.Scene, counts map[string]int) map[string]int {
	for _, item := range s.Items {
		if item.Kind == scene.Text {
			counts[item.Words]++
		}
	}
	return counts
}

func TestTheGamesTableGoesOverPagesUnderItsHeadings(t *testing.T) {
	pages, next := printed(t, lesson.Of(game.Original()), "table"), 0
	for i, page := range pages {
		if !strings.Contains(page, "key 9") || !strings.Contains(page, fmt.Sprintf("Page %d of %d", i+1, len(pages))) {
			t.Errorf("page %d lacks its headings or its number:\n%s", i+1, page)
		}
		for _, row := range regexp.MustCompile(`(?m)^ *(\d+)( +\d+){10} *$`).FindAllStringSubmatch(page, -1) {
			if row[1] == fmt.Sprint(next) {
				next++
			}
		}
	}
	if len(pages) < 2 || next != 97 {
		t.Errorf("%d pages hold %d whole rows", len(pages), next)
	}
}

func TestALongTimingDiagramHasEveryClockAndRepeatsItsNames(t *testing.T) {
	pages := printed(t, viewtest.Played(viewtest.Own("moore"), strings.Repeat("10", 40)), "timing")
	for clock := 1; clock <= 80; clock++ {
		if !regexp.MustCompile(fmt.Sprintf(`edge %d\b`, clock)).MatchString(strings.Join(pages, "")) {
			t.Errorf("clock %d is missing", clock)
		}
	}
	if len(pages) < 2 || slices.ContainsFunc(pages, func(page string) bool { return !strings.Contains(page, "CLK") }) {
		t.Errorf("pages are %q", pages)
	}
}

func TestEveryViewIsWholeAndReadableOnPaperWithNoControls(t *testing.T) {
	hint := regexp.MustCompile(`(?i)\b(click|drag|type or)\b`)
	for _, l := range []*lesson.Lesson{
		viewtest.Played(game.Original(), "27"), viewtest.Played(viewtest.Own("moore"), "10"),
		lesson.Of(viewtest.Own("wide-jk")), ringOf(t, 20, 1),
	} {
		l.Lab().Survey()
		for _, view := range viewtest.Screen(l, text.English).Views() {
			if block := l.Snapshot().Lab.Circuit.FindBlock(view.Block); block != nil && block.Index > 0 {
				continue
			}
			l.Do(view)
			screen := viewtest.Screen(l, text.English)
			picture, onPages := screen.Picture(), map[string]int{}
			for _, page := range paper.Fit(picture, "", func(int, int) string { return "" }) {
				countWords(page, onPages)
				if page.Size != paper.A4 && page.Size != paper.Landscape {
					t.Errorf("%v has a page of %v", view, page.Size)
				}
				if slices.ContainsFunc(page.Items, func(i scene.Item) bool { return i.Kind == scene.Text && i.Face.Size < paper.LeastText-0.01 }) {
					t.Errorf("%v has tiny text", view)
				}
			}
			for words := range countWords(picture, map[string]int{}) {
				if onPages[words] == 0 {
					t.Errorf("%v loses %q on its pages", view, words)
				}
			}
			for _, item := range slices.Concat(picture.Items, screen.Still().Items) {
				if item.Kind == scene.Box && item.Radius == kit.Radius-1 && item.Rect.H > 2*kit.Radius || hint.MatchString(item.Words) {
					t.Errorf("%v has a button, or the hint %q", view, item.Words)
				}
			}
		}
	}
}

func TestLargeMachinesAreDrawnWhole(t *testing.T) {
	for name, states := range map[string]int{"states": 30, "fewest-states": 45} {
		l := ringOf(t, states, 1)
		picture, err := viewtest.NamedPicture(l.Snapshot(), text.English, name)
		if err != nil {
			t.Fatal(err)
		}
		for _, flaw := range viewtest.Flaws(viewtest.Screen(l, text.English).Pen(), picture) {
			t.Error(name, flaw)
		}
		words := countWords(picture.WithoutTables(), map[string]int{})
		for state := range states {
			if words[fmt.Sprint("Q", state)] == 0 {
				t.Errorf("%s lacks state %d", name, state)
			}
		}
	}
}

func TestWhatAPictureCannotHoldIsRefused(t *testing.T) {
	for _, c := range []struct {
		lesson *lesson.Lesson
		name   string
		format pages.Format
		want   string
	}{
		{ringOf(t, 130, 1), "states", pages.SVG, "130 states and 260 arrows"},
		{ringOf(t, 130, 1), "fewest-states", pages.PDF, "130 states"},
		{ringOf(t, 16, 9), "truth-table", pages.PNG, "PDF or SVG"},
	} {
		_, err := pages.NamedExport(c.lesson.Snapshot(), text.English, c.name, c.format)
		if err == nil || !strings.Contains(text.English.Explain(err), c.want) {
			t.Errorf("%s gives %v", c.name, err)
		}
	}
}

func TestATimingDiagramHoldsAThousandClocksAndNoMore(t *testing.T) {
	export := func(clocks int, format pages.Format) (pages.Export, error) {
		played := viewtest.Played(viewtest.Own("moore"), strings.Repeat("1", clocks))
		return pages.NamedExport(played.Snapshot(), text.English, "timing", format)
	}
	if whole, err := export(1000, pages.PDF); err != nil || countWords(whole.Scene, map[string]int{})["edge 1000"] != 1 {
		t.Errorf("the last of 1000 clocks is missing: %v", err)
	}
	for _, format := range []pages.Format{pages.SVG, pages.PNG, pages.PDF} {
		_, err := export(1001, format)
		if err == nil || !regexp.MustCompile(`1001 clocks.*holds 1000.*VCD`).MatchString(text.English.Explain(err)) {
			t.Errorf("1001 clocks as %s give %v", format, err)
		}
	}
}

func TestATitleLeavesOutTheStepsNumber(t *testing.T) {
	if page := printed(t, ringOf(t, 4, 1), "maps")[0]; !strings.Contains(page, "· Maps") {
		t.Errorf("the page is\n%s", page)
	}
}

func TestATableOfTooManyCellsIsRefused(t *testing.T) {
	table := kit.Table{Rows: 1 << 14, RowHeight: 30, Columns: make([]kit.TableColumn, 20), Cell: func(scene.Rect, int, int) {}}
	pen := *viewtest.Screen(lesson.Of(game.Original()), text.English).Pen()
	pen.Paper = true
	if err := pen.Draw(scene.Pt(800, 400), scene.Page, table.Draw).Missing; err == nil || !strings.Contains(text.English.Explain(err), "16384 rows") {
		t.Errorf("it gives %v", err)
	}
}

func TestNoPictureNamesAHiddenFault(t *testing.T) {
	l := lesson.Of(viewtest.Own("moore"))
	l.Do(lesson.StartHunt)
	if !l.Snapshot().Lab.Hunting {
		t.Fatal("no fault is hidden")
	}
	alarmed := func(s *scene.Scene) bool {
		return slices.ContainsFunc(s.Items, func(i scene.Item) bool {
			return i.Stroke == scene.Alarm || i.Fill == scene.Alarm || strings.Contains(i.Words, "stuck at")
		})
	}
	for _, view := range viewtest.Screen(l, text.English).Views() {
		l.Do(view)
		if screen := viewtest.Screen(l, text.English); alarmed(screen.Picture()) || alarmed(screen.Still()) {
			t.Errorf("%v marks the fault", view)
		}
	}
	known := lesson.Of(viewtest.Own("moore"))
	c := known.Snapshot().Lab.Circuit
	if known.Do(lesson.Stick(logic.Fault{Net: c.Name(c.F[0])})); !alarmed(viewtest.Screen(known, text.English).Still()) {
		t.Error("a fault that is not hidden is not marked either")
	}
}

func TestManyLampsLeaveTheCircuitOnOnePage(t *testing.T) {
	l := viewtest.Played(viewtest.Own("wide"), "")
	for len(l.Snapshot().Lab.Circuit.Outputs) < 19 {
		l.Do(lesson.Change{Edit: own.AddOutput{}})
	}
	for i, name := range l.Snapshot().Lab.Circuit.Table.Outputs {
		l.Do(lesson.Change{Edit: own.RenameSignal{Old: name, New: string(rune('a' + i))}})
	}
	if viewtest.Inspect(t).Picture(l); len(printed(t, l, "main")) != 1 {
		t.Error("it is cut into tiles")
	}
}
