package pages_test

import (
	"slices"
	"strings"
	"testing"

	"tris/circuit/logic"
	"tris/ui/internal/machine/own"
	"tris/ui/internal/teach/lesson"
	"tris/ui/internal/teach/lesson/lessontest"
	"tris/ui/internal/view/kit"
	"tris/ui/internal/view/pages"
	"tris/ui/internal/view/viewtest"
)

func TestRepairKeepsTheRedesignAndRestoreBringsTheEquationsBack(t *testing.T) {
	const typed = "JA = B\nKA = B x'\nJB = x'\nKB = A ^ x"
	written, err := own.FromEquations(typed)
	if err != nil {
		t.Fatal(err)
	}
	l := lessontest.Do(lesson.Of(viewtest.Built(written)), lesson.Change{Edit: own.Together{own.ToTable{}, own.UseFlipFlops{Kind: logic.T}}})
	l = lessontest.Opened(t, lessontest.Saved(t, lessontest.Do(l, lessontest.Stick("S1", true))))
	click := func(want lesson.Action) {
		t.Helper()
		sheet, _ := viewtest.Pane(l, pages.TabsPane)
		if !slices.ContainsFunc(sheet.Regions, func(r kit.Region) bool { return r.Action == want }) {
			t.Fatalf("the tabs do not offer action %v", want)
		}
		l.Do(want)
	}
	click(lesson.Repair)
	if c := l.Lab().Status().Circuit; len(c.Faults) > 0 || !c.FlipFlops.All(logic.T) {
		t.Errorf("Repair leaves %v flip-flops and faults %v", c.FlipFlops, c.Faults)
	}
	strip, _ := viewtest.Pane(l, pages.StripPane)
	var words []string
	for _, item := range strip.Items {
		words = append(words, strings.Fields(item.Words)...)
	}
	if said := strings.Join(words, " "); !strings.Contains(said, "S1 is A, S0 is B") {
		t.Errorf("the caption is %q", said)
	}
	click(lesson.Restore)
	if status := l.Lab().Status(); status.Altered || status.Machine.Design().(own.Design).Equations() != typed {
		t.Error("Restore does not bring the equations back")
	}
}
