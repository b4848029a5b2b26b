package diagram

import (
	"bytes"
	"slices"
	"testing"

	"tris/circuit"
	"tris/fsm"
	"tris/ui/internal/lesson"
	"tris/ui/internal/scene"
)

// stalling is a strategy that neither wins nor loses while it can help it.
func stalling() fsm.Strategy {
	var strategy fsm.Strategy
	for depth := 1; depth < 4; depth++ {
		table, _ := fsm.NewTable(strategy)
		for _, state := range table {
			if len(state.Moves) != depth || state.Moves.Turns() != 0 || state.Reply == fsm.NoKey {
				continue
			}
			most, best := -1, strategy
			for reply := fsm.Key(1); reply <= fsm.Cells; reply++ {
				tried := append(slices.Clip(strategy), fsm.Rule{Moves: state.Moves, Reply: reply})
				if grown, err := fsm.NewTable(tried); err == nil && len(grown) > most {
					most, best = len(grown), tried
				}
			}
			strategy = best
		}
	}
	return strategy
}

func TestALargeMachineDrawsStepsAndSaves(t *testing.T) {
	in := inspect(t)
	m, err := circuit.Build(circuit.Design{Strategy: stalling()})
	if err != nil || len(m.Table) <= 512 {
		t.Fatalf("%v: too few states", err)
	}
	last := m.Table[len(m.Table)-1]
	var file bytes.Buffer
	if err := played(m, last.Moves.String(), lesson.Back).Write(&file); err != nil {
		t.Fatal(err)
	}
	l, err := lesson.Read(file.Bytes())
	if err != nil {
		t.Fatal(err)
	}
	if l.Do(lesson.Step); l.Machine().Screen(l.Moment().Now).String() != last.Board.String() {
		t.Error("the last state does not show")
	}
	for _, view := range allViews(m) {
		l.Do(view)
		in.window(l, windows[:1], MainPane, bannerPane, lowerPane)
	}
}

func TestEveryViewUnderAFault(t *testing.T) {
	in := inspect(t)
	for _, actions := range [][]lesson.Action{
		{lesson.Stick{Net: "S6", Value: true}, lesson.Stick{Net: "S5", Value: true}, lesson.Stick{Net: "S4", Value: true}}, // unused codes
		{lesson.Stick{Net: "U3", Value: true}, lesson.Coding{Merge: true}},                                                 // unused inputs
		{lesson.Stick{Net: "Y8", Value: true}, lesson.ClearRules, lesson.Coding{Encoding: circuit.Rotation}},               // cell code 11
		{lesson.Stick{Net: "CLK", Value: true}},
	} {
		l := played(lesson.Original(), "27", actions...)
		for _, view := range allViews(l.Machine()) {
			view.Why = "LED196"
			l.Do(view)
			in.window(l, windows[:1])
		}
	}
}

func TestAHiddenFaultIsNotMarked(t *testing.T) {
	l := played(lesson.Original(), "", lesson.StartHunt)
	hidden := l.Machine().Design.Faults[0].Net
	for _, view := range allViews(l.Machine()) {
		view.Why = hidden
		l.Do(view)
		for id, pane := range (Page{Lesson: l}).Window(windows[1]) {
			if pane.Scene != nil && PaneID(id) != bannerPane && slices.ContainsFunc(pane.Scene.Items, func(i scene.Item) bool {
				return i.Stroke == scene.Alarm || i.Fill == scene.Alarm || i.Fill == scene.AlarmWash
			}) {
				t.Errorf("%+v marks %s", view, hidden)
			}
		}
	}
}
