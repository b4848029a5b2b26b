package pages_test

import (
	"slices"
	"strings"
	"testing"

	"tris/circuit/logic"
	"tris/circuit/timeline"
	"tris/display/scene"
	"tris/display/scene/scenetest"
	"tris/ui/internal/machine/game"
	"tris/ui/internal/teach/lesson"
	"tris/ui/internal/text"
	"tris/ui/internal/view/kit"
	"tris/ui/internal/view/pages"
	"tris/ui/internal/view/viewtest"
)

// still is one beat as a viewer sees it.
type still struct {
	values  map[logic.Net]bool // read from the digits and dots; of several, the first drawn
	flights []kit.Flight
}

func look(l *lesson.Lesson) still {
	panes := viewtest.Screen(l, text.English).Window(viewtest.Usual)
	s := still{map[logic.Net]bool{}, panes[pages.MainPane].Sheet.Flights}
	for _, item := range slices.Concat(panes[pages.MainPane].Sheet.Items, panes[pages.SidePane].Sheet.Items) {
		if len(item.Nets) != 1 || item.Kind == scene.Line {
			continue
		}
		if _, seen := s.values[logic.Net(item.Nets[0])]; !seen {
			s.values[logic.Net(item.Nets[0])] = item.Words == "1" || item.Kind == scene.Box && item.Fill != scene.Rule && item.Fill != scene.Unlit
		}
	}
	return s
}

func (s still) carries(net logic.Net) bool {
	return slices.ContainsFunc(s.flights, func(f kit.Flight) bool { return slices.Contains(f.Nets, net) })
}

// digits lists what the tokens say.
func (s still) digits() string {
	var words []string
	for _, flight := range s.flights {
		words = append(words, scenetest.Items(flight.Token.Items).Words()...)
	}
	return strings.Join(words, ",")
}

func record(l *lesson.Lesson, action lesson.Action) []still {
	stills := []still{look(l)}
	viewtest.Film(l, action, func() { stills = append(stills, look(l)) })
	return append(stills, look(l))
}

func TestNoValueChangesBeforeItsBitsArrive(t *testing.T) {
	l := viewtest.Played(game.Original(), "2")
	c, stills := l.Snapshot().Lab.Circuit, record(l, lesson.Press(7))
	changes := 0
	for i, now := range stills[1:] {
		for net, value := range now.values {
			if before := stills[i]; value != before.values[net] {
				if changes++; !before.carries(net) {
					t.Errorf("%s changes at beat %d, and nothing had brought it", c.Name(net), i)
				}
			}
		}
	}
	var told []string
	for _, s := range stills {
		if s.digits() != "" {
			told = append(told, s.digits())
		}
	}
	// The lines and CLK, U, F, the edge, S and then both its ways, and the two cells' codes.
	if want := "0,1,0 0110 0001000 1 0001000 0001000,0001000 10 01"; strings.Join(told, " ") != want || changes < 40 {
		t.Errorf("the tokens say %q in %d changes, want %q", told, changes, want)
	}
	filmed := viewtest.Screen(l, text.English).Window(viewtest.Usual)
	instant := viewtest.Screen(viewtest.Played(game.Original(), "27"), text.English).Window(viewtest.Usual)
	for id, pane := range filmed {
		if pane.Sheet != nil && !pane.Sheet.LooksLike(instant[id].Sheet.Scene) {
			t.Errorf("pane %d ends otherwise than at Instant", id)
		}
	}
}

func TestBackPlaysTheFilmInReverse(t *testing.T) {
	l := viewtest.Played(game.Original(), "27", lesson.StepBy(timeline.ByClock), lesson.Back)
	digits := func(action lesson.Action) (told []string) {
		for _, s := range record(l, action) {
			told = append(told, s.digits())
		}
		return told
	}
	forwards, backwards := digits(lesson.Step), digits(lesson.Back)
	if slices.Reverse(backwards); !slices.Equal(forwards, backwards) || len(forwards) < 10 {
		t.Errorf("forwards %q, and backwards reversed %q", forwards, backwards)
	}
}

func TestInstantHasNoFilm(t *testing.T) {
	l := viewtest.Played(game.Original(), "2")
	l.Time().Filmed = true
	if l.Do(lesson.Press(7)); l.Time().Film() != nil || l.Time().Behind() > 0 {
		t.Error("there is something left to show")
	}
}

func TestEveryBeatOfTheBlockDiagramIsClear(t *testing.T) {
	in := viewtest.Inspect(t)
	for _, l := range []*lesson.Lesson{viewtest.Played(game.Original(), "2"), viewtest.Played(viewtest.Own("mealy"), "10")} {
		viewtest.Film(l, lesson.Press(1), func() { in.Window(l, pages.MainPane, pages.SidePane) })
	}
}

func TestASwitchMovesAMealyOutputAtOnceAndAMooreOutputNever(t *testing.T) {
	for name, want := range map[string]string{"mealy": "0 1 0 1", "moore": "0 0 0 0"} {
		l := viewtest.Played(viewtest.Own(name), "10")
		z := l.Snapshot().Lab.Circuit.Outputs[0]
		lamp := []string{logic.Digit(look(l).values[z])}
		for _, x := range []lesson.SetSwitches{1, 0, 1} {
			stills := record(l, x)
			lamp = append(lamp, logic.Digit(stills[len(stills)-1].values[z]))
		}
		if clocks := len(l.Time().History().Stimuli()); strings.Join(lamp, " ") != want || clocks != 3 || l.Can(lesson.Undo) {
			t.Errorf("the %s lamp shows %v in %d clocks, want %s", name, lamp, clocks, want)
		}
		if l.Do(lesson.GiveClock); look(l).values[z] != (name == "moore") || l.Time().Cursor() != l.Time().History().End() {
			t.Errorf("after the clock, the %s lamp is wrong at %v", name, l.Time().Cursor())
		}
	}
}
