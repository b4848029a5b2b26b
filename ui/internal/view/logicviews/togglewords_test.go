package logicviews_test

import (
	"strings"
	"testing"

	"tris/circuit/timeline"
	"tris/ui/internal/teach/lesson"
	"tris/ui/internal/view/pages"
	"tris/ui/internal/view/viewtest"
)

func TestCaptionsAreTrueOfEachKind(t *testing.T) {
	closeUp := func(q string) lesson.View { return lesson.View{Block: "Flip-flops", FlipFlop: q} }
	for _, c := range []struct {
		machine, run string
		beforeEdge   bool
		view         lesson.View
		want         string
	}{
		{"moore-jk", "1", true, closeUp("S0"), "J is 1 and K is 0, so the edge sets it"},
		{"moore-jk", "10", true, closeUp("S0"), "J is 0 and K is 1, so the edge clears it"},
		{"moore-jk", "10", false, closeUp("S1"), "J was 1 and K was 0, which sets it: S1 went from 0 to 1"},
		{"moore-jk", "11", false, closeUp("S0"), "which sets it: S0 is still 1"},
		{"moore-sr", "1", true, closeUp("S0"), "S is 1 and R is 0, so the edge sets it"},
		{"moore-sr", "10", false, closeUp("S0"), "S was 0 and R was 1, which clears it: S0 went from 1 to 0"},
		{"moore-sr", "10", false, lesson.View{Why: "S0"}, "Res0 (NOT x) cleared its flip-flop at the edge of clock 2"},
		{"moore-sr", "10", false, lesson.View{Why: "S1"}, "Set1 set its flip-flop at the edge of clock 2"},
		{"mealy-t", "10", false, closeUp("S0"), "T was 1, which toggles it: S0 went from 1 to 0"},
		{"mealy-t", "0", true, closeUp("S0"), "T is 0, so the edge keeps it as it is"},
		{"moore-jk", "10", true, lesson.View{Block: "State machine"}, "give 1001, which leads to state C"},
		{"moore-jk", "1", false, lesson.View{Block: "K0"}, "If K0 is 1 and S0 is 1, the edge clears it"},
		{"moore-jk", "10", false, lesson.View{Why: "S0"}, "K0 (NOT x) cleared its flip-flop at the edge of clock 2"},
	} {
		l := viewtest.Played(viewtest.Own(c.machine), c.run, c.view)
		if c.beforeEdge {
			l.Do(lesson.GoToPhase(timeline.NextState))
		}
		pane := pages.StripPane
		if c.view.Why != "" {
			pane = pages.LowerPane
		}
		if got := paneSays(l, pane); !strings.Contains(got, c.want) {
			t.Errorf("%s after %s: %q lacks %q", c.machine, c.run, got, c.want)
		}
	}
}

func TestALoadIsNotPutDownToThePins(t *testing.T) {
	l := viewtest.Played(viewtest.Own("moore-jk"), "", lesson.LoadCode(2), lesson.View{Block: "Flip-flops", FlipFlop: "S1"})
	if got := stripWords(l); strings.Contains(got, "J was") || !strings.Contains(got, "10") {
		t.Errorf("it says %q", got)
	}
}

func TestBothPinsAtOneAreCalledForbidden(t *testing.T) {
	const warning = "Set0 = Res0 = 1 at the edge is forbidden"
	for _, view := range []lesson.View{{}, {Block: "State machine"}, {Block: "Flip-flops", FlipFlop: "S0"}} {
		for run, want := range map[string]bool{"0": false, "1": true} {
			l := viewtest.Played(viewtest.Own("moore-sr"), run, lesson.Stick{Net: "Res0", Value: true}, view)
			if got := stripWords(l); strings.Contains(got, warning) != want {
				t.Errorf("%+v after %s: it says %q", view, run, got)
			}
			viewtest.Inspect(t).Strip(l)
		}
	}
}
