package logicviews_test

import (
	"strings"
	"testing"

	"tris/circuit/logic"
	"tris/circuit/timeline"
	"tris/ui/internal/machine/own"
	"tris/ui/internal/teach/lesson"
	"tris/ui/internal/view/pages"
	"tris/ui/internal/view/viewtest"
)

func playedIn(t *testing.T, form logic.Form, name, inputs string) (*lesson.Lesson, *logic.Circuit) {
	design, _ := own.UseForm{Form: form}.Apply(viewtest.Own(name).Design())
	m, _, err := design.Build(t.Context(), nil)
	if err != nil {
		t.Fatal(err)
	}
	return viewtest.Played(m, inputs), m.Circuit()
}

// After 1 0 the detector holds 10 with x = 0. D1 is S0 x' + S1 S0' x, or (S0 + x)(S0' + x')(S1 + x').
func TestWhyTellsTheTermsOfEveryForm(t *testing.T) {
	for _, form := range logic.Forms {
		l, _ := playedIn(t, form, "moore", "1 0")
		first := map[logic.Form]string{logic.AndOr: "AND", logic.NandOnly: "NAND", logic.OrAnd: "OR", logic.NorOnly: "NOR"}[form]
		want := []string{"D1 = 0 No gate recognises “state C, x = 0”: the nearest needs S0=1.", "One " + first + " gate has all that it needs: S0=1, x=0."}
		if form.ProductOfSums() {
			want = []string{"One " + first + " gate has all that it needs: S0=0, x=0.", "D1 was 1 No gate recognises “state B, x = 0”: the nearest needs x=1."}
		}
		wantInPane(t, askAbout(l, "D1"), pages.LowerPane, want[0])
		wantInPane(t, askAbout(l, "S1"), pages.LowerPane, want[1])
		wantInPane(t, askAbout(l, "S0"), pages.LowerPane, "copied D0 (x) at the edge of clock 2. Before")
		if said := paneSays(l, pages.LowerPane); strings.Contains(said, "D0 = ") {
			t.Errorf("%v: a wire is a step in %q", form, said)
		}
		wantInPane(t, askAbout(l, "D0"), pages.LowerPane, "It is only a wire from x.")
	}
}

func TestEveryNetAndViewOfEveryFormIsReadable(t *testing.T) {
	in := viewtest.Inspect(t)
	for _, form := range logic.Forms {
		for _, name := range []string{"moore-jk", "mealy-t"} {
			l, c := playedIn(t, form, name, "1 0 1")
			for _, f := range c.Functions {
				l.Do(lesson.View{Block: f.Name(), Why: f.Name()})
				in.Window(l, pages.MainPane, pages.StripPane, pages.LowerPane)
			}
			for _, view := range []lesson.View{{Block: c.Blocks(logic.StateMachine)[0].Name, Critical: true}, {Page: lesson.RacePage}} {
				l.Do(view)
				in.Window(l, pages.MainPane, pages.StripPane)
			}
			for _, gate := range c.Gates {
				if said := paneSays(askAbout(l, gate.Name), pages.LowerPane); !strings.Contains(said, " = ") || strings.Contains(said, "%!") {
					t.Errorf("%v: Why of %s says %q", form, gate.Name, said)
				}
			}
		}
	}
}

func TestPredictHidesTheOtherNamesOfAHiddenBit(t *testing.T) {
	_, c := playedIn(t, logic.AndOr, "counter", "0")
	player := timeline.NewPlayer(c)
	player.Load(c, timeline.Position{Stimuli: []logic.Stimulus{0}, Cursor: timeline.Cursor{Clock: 1, Tick: c.Schedule.Computed}})
	player.SetPredicting(true)
	hidden := player.Moment().Hidden
	for _, name := range []string{"S2", "notS2", "notS1", "q2"} { // of the state bits, only S0 changes
		if net, found := c.FindNet(name); !found || !hidden[net] {
			t.Errorf("%s shows", name)
		}
	}
}
