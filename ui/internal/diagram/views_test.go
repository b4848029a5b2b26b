package diagram

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"tris/circuit"
	"tris/fsm"
	"tris/ui/internal/lesson"
	"tris/ui/internal/scene"
	"tris/ui/internal/text"
)

var (
	languages = []text.Language{text.English, text.Italian}
	// The screens, less a menu bar.
	windows = []scene.Point{{X: 1024, Y: 673}, {X: 1366, Y: 741}, {X: 3840, Y: 2100}}
)

func played(m *circuit.Machine, keys string, then ...lesson.Action) *lesson.Lesson {
	l := lesson.New(m)
	l.Do(lesson.InstantSpeed)
	parsed, _ := fsm.ParseKeys(keys)
	for _, key := range parsed {
		l.Do(lesson.Press(key))
	}
	for _, action := range then {
		l.Do(action)
	}
	return l
}

func allViews(m *circuit.Machine) []lesson.View {
	var views []lesson.View
	for _, page := range slices.Concat(lesson.Tabs...) {
		views = append(views, lesson.View{Page: page})
	}
	for kind := circuit.CodificaIngresso; kind <= circuit.Matrix; kind++ {
		for _, block := range m.Blocks(kind) {
			if kind == circuit.SumOfProducts || block.Index == 0 && !drawnInParent(block) {
				views = append(views, lesson.View{Block: block.Name})
			}
		}
	}
	return append(views, lesson.View{Page: lesson.TreePage, Whole: true}, lesson.View{Block: "F2", Whole: true}, lesson.View{Block: "MSF", Critical: true})
}

// inspector reports each flaw once, with the first place where it showed.
type inspector struct {
	*testing.T
	seen map[string]bool
}

func inspect(t *testing.T) inspector {
	t.Parallel()
	return inspector{t, map[string]bool{}}
}

func (in inspector) check(page Page, s *scene.Scene, where string) {
	for _, flaw := range flaws(page.pen(), s) {
		if !in.seen[flaw] {
			in.seen[flaw] = true
			in.Errorf("%s (%s, %+v, keys %v at %v)", flaw, where, page.Lesson.View, page.Lesson.Keys(), page.Lesson.Cursor())
		}
	}
}

// window checks some panes, or all.
func (in inspector) window(l *lesson.Lesson, sizes []scene.Point, only ...PaneID) {
	for _, language := range languages {
		for _, size := range sizes {
			page := Page{Lesson: l, Language: language}
			for id, pane := range page.Window(size) {
				if pane.Scene != nil && (only == nil || slices.Contains(only, PaneID(id))) {
					in.check(page, pane.Scene, fmt.Sprint(size, " pane ", id))
				}
			}
		}
	}
}

func TestEveryView(t *testing.T) {
	in, m := inspect(t), lesson.Original()
	for _, l := range []*lesson.Lesson{
		played(m, ""), played(m, "27", lesson.NextState), played(m, "1768"),
		played(m, "61", lesson.ByGate, lesson.Back, lesson.Back, lesson.Back),
		played(m, "27", lesson.Predicting, lesson.ByClock, lesson.Back),
	} {
		for _, view := range allViews(m) {
			l.Do(view)
			in.window(l, windows[:2], MainPane, trailPane)
		}
	}
}

func TestEveryStepOfAGame(t *testing.T) {
	in := inspect(t)
	for _, mode := range [][]lesson.Action{{lesson.ByGate}, {lesson.Predicting}, {lesson.Presenting, lesson.Group("T"), lesson.Watch("LED3")}} {
		l := played(lesson.Original(), "R250271 3", append(mode, lesson.First)...)
		for ; l.Cursor().Clock < 8 || l.Moment().Phase != lesson.Display; l.Do(lesson.Step) {
			in.window(l, windows[:1], narrationPane, notesPane, lowerPane)
		}
		l.Do(lesson.View{Block: "Comprimi Stringhe 8"})
		in.window(l, windows)
	}
	for _, builtin := range lesson.Builtins {
		for _, language := range languages {
			for i, l := 0, builtin.Open(language); i < len(l.Bookmarks()); i++ {
				l.Do(lesson.Visit(i))
				in.window(l, windows[:2], notesPane, MainPane)
			}
		}
	}
}

func TestWhyOfEveryKindOfNet(t *testing.T) {
	in, m := inspect(t), lesson.Original()
	for _, keys := range []string{"", "2", "1768"} {
		l := played(m, keys)
		for net := 0; net < len(m.Gates); net += pick(net < 30, 1, 13) {
			l.Do(lesson.Ask(net))
			in.window(l, windows[:1], lowerPane)
		}
	}
}

func TestPictures(t *testing.T) {
	in := inspect(t)
	for _, name := range []string{"main", "leds", "states", "timing", "msf", "F2", "Y8", "Y9", "C0", "converti-stato", "MUX 3.2"} {
		page := Page{Lesson: played(lesson.Original(), "271")}
		picture, err := page.Picture(name)
		if err != nil {
			t.Fatal(err)
		}
		in.check(page, picture, name)
	}
}

func TestTheChecksCanFail(t *testing.T) {
	page := Page{Lesson: played(lesson.Original(), "2")}
	for flaw, spoil := range map[string]func(*scene.Item){
		"overlaps":   func(i *scene.Item) { i.Rect.X = 0 },
		"leaves":     func(i *scene.Item) { i.Rect.W *= 9 },
		"in the air": func(i *scene.Item) { i.Points = append(slices.Clip(i.Points), pt(1, 1)) },
		"shows":      func(i *scene.Item) { i.Words = "1" },
		"faint":      func(i *scene.Item) { i.Fill = scene.Rule },
	} {
		picture, _ := page.Picture("F3")
		for i := range picture.Items {
			spoil(&picture.Items[i])
		}
		if !strings.Contains(strings.Join(flaws(page.pen(), picture), "\n"), flaw) {
			t.Errorf("%q went unnoticed", flaw)
		}
	}
}

func TestPresentationIsLarge(t *testing.T) {
	for _, l := range []*lesson.Lesson{played(lesson.Original(), "2"), lesson.Builtins[0].Open(text.English)} {
		l.Do(lesson.Presenting)
		main := Page{Lesson: l}.Window(pt(1920, 1080))[MainPane]
		if share := main.W * main.H / (1920 * 1080); share < 0.7 {
			t.Errorf("the diagram has %.0f%% of the screen", 100*share)
		}
		for _, item := range itemsOf(main.Scene, func(i scene.Item) bool { return i.Kind == scene.Text }) {
			if size := item.Face.Size * main.Scale; size < pick(len(item.Nets) > 0, 24.0, 18) {
				t.Errorf("%q is %.1f pixels high", item.Words, size)
			}
		}
	}
}

func TestTheSentenceExplains(t *testing.T) {
	for keys, want := range map[string]string{
		"25": "wired to nothing", "23": "Cell 3 is taken", "214": "The game is over", "21": "X wins on 3-5-7",
		"1768": "draw", "27": "played 7 and the circuit replied 9", "2R": "Reset has led to state 0",
	} {
		if got := (Page{Lesson: played(lesson.Original(), keys)}).pen().sentence(); !strings.Contains(got, want) {
			t.Errorf("after %s: %q lacks %q", keys, got, want)
		}
	}
	explained := 0
	for _, state := range lesson.Original().Table {
		l := played(lesson.Original(), state.Moves.String(), lesson.ByGate, lesson.Back, lesson.Back, lesson.Back)
		p := Page{Lesson: l}.pen()
		allLit := slices.ContainsFunc(p.m.Blocks(circuit.CellDecoder), func(c *circuit.Block) bool { return p.now.Now.Bits(c.Out[0].Nets) == "11" })
		if allLit {
			if explained++; !strings.Contains(p.sentence(), "glitch") {
				t.Errorf("code 11 after %v, but: %s", state.Moves, p.sentence())
			}
		}
	}
	if explained == 0 {
		t.Error("no move passes through code 11")
	}
}

func TestALongNoteIsShownWhole(t *testing.T) {
	note := strings.Repeat("Why does S wait while F has already changed? ", 5) + "\n1. First?\n2. Second?\n3. Third?"
	inspect(t).window(played(lesson.Original(), "2", lesson.Mark{Name: "Three questions", Note: note}), windows, notesPane)
}
