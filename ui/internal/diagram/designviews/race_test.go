package designviews_test

import (
	"slices"
	"testing"

	"tris/ui/internal/diagram"
	"tris/ui/internal/diagram/diagramtest"
	"tris/ui/internal/game"
	"tris/ui/internal/lab"
	"tris/ui/internal/lesson"
	"tris/ui/internal/steps"
)

var raceView = lesson.View{Page: lesson.RacePage}

func raceSays(t *testing.T, l *lesson.Lesson, sentences ...string) {
	t.Helper()
	_, items := diagramtest.Main(l, raceView)
	for _, words := range sentences {
		diagramtest.TheText(t, items, words)
	}
}

// The detector's critical path is a flip-flop, a NOT, an AND and an OR.
func TestRaceSumsUpTheDetector(t *testing.T) {
	l := diagramtest.Played(diagramtest.Own("moore"), "")
	raceSays(t, l, "Shortest period = 4 × 2 ns + 1 ns = 9 ns", "Highest frequency = 1 / 9 ns = 111.1 MHz", "The edge is in time")

	sheet, _ := diagramtest.Main(l, raceView)
	ask, _ := diagramtest.Offering[lesson.Prompt](sheet)[0].Action.(lesson.Prompt)
	l.Do(ask.Answer("0,75"))
	for _, bad := range []string{"0", "fast"} {
		if l.Do(ask.Answer(bad)); !l.Snapshot().Notice.Bad {
			t.Errorf("a gate delay of %q was not refused", bad)
		}
	}
	l.Do(lesson.Stick{Net: "z"}) // any edit
	raceSays(t, l, "Shortest period = 4 × 0.75 ns + 1 ns = 4 ns", "Highest frequency = 1 / 4 ns = 250 MHz")
}

func TestRaceShowsAWrongStateAndPlaysIt(t *testing.T) {
	l := diagramtest.Played(diagramtest.Own("moore"), "", lesson.RaceStep{Period: 4})
	raceSays(t, l, "Only the set-up time is broken")

	// Once B is loaded, S0·x̄ needs the flip-flop, the AND and the OR to raise D1.
	l.Do(lesson.RaceStep{Period: 2})
	raceSays(t, l, "A wrong state is loaded", "Wanted: C (10)", "Loaded: A (00)", "too late")
	sheet, _ := diagramtest.Main(l, raceView)
	l.Do(diagramtest.Offering[lesson.Expose](sheet)[0].Action)
	if run := l.Time().History().Stimuli(); len(run) != 2 || run[0] != 1 || run[1] != 0 {
		t.Errorf("played %v, want 1 0", run)
	}
}

func TestRaceFitsEveryMachine(t *testing.T) {
	machines := []lab.Machine{game.Original()}
	for _, name := range diagramtest.OwnNames {
		machines = append(machines, diagramtest.Own(name))
	}
	in := diagramtest.Inspect(t)
	for _, m := range machines {
		l := diagramtest.Played(m, "", raceView)
		for period := range steps.CriticalTicks(m.Circuit()) + 1 {
			l.Do(lesson.RaceStep{Period: period})
			in.Window(l, diagram.MainPane, diagram.StripPane)
		}
		in.Picture(l)
		if races := l.Snapshot().Lab.Races; races.Partial || !slices.ContainsFunc(races.At, steps.Race.Fails) {
			t.Errorf("no early edge fails on a machine of %d states", len(m.Circuit().Table.States))
		}
	}
}
