package logicviews_test

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"tris/circuit/logic"
	"tris/display/scene"
	"tris/display/scene/scenetest"
	"tris/ui/internal/teach/lesson"
	"tris/ui/internal/text"
	"tris/ui/internal/view/kit"
	"tris/ui/internal/view/pages"
	"tris/ui/internal/view/viewtest"
)

func playedGame(keys string) (*lesson.Lesson, *logic.Circuit) {
	l := viewtest.Played(viewtest.Gray(), keys)
	return l, l.Snapshot().Lab.Circuit
}

// playedOwn gives a textbook machine some values of its inputs.
func playedOwn(name string, inputs ...logic.Stimulus) (*lesson.Lesson, *logic.Circuit) {
	l := viewtest.Played(viewtest.Own(name), "")
	c := l.Snapshot().Lab.Circuit
	for _, value := range inputs {
		l.Do(lesson.Press(value % (1 << len(c.Inputs))))
	}
	return l, c
}

func stripWords(l *lesson.Lesson) string {
	_, items := viewtest.Pane(l, pages.StripPane)
	return strings.Join(items.Words(), " ")
}

// spellCube writes a term from its cube, with a prime for a bar.
func spellCube(c *logic.Circuit, f *logic.Function, term logic.Term) (literals []string) {
	for i, use := range term.Cube {
		switch use {
		case '1':
			literals = append(literals, c.Name(f.Inputs[i]))
		case '0':
			literals = append(literals, c.Name(f.Inputs[i])+"'")
		}
	}
	return literals
}

func readLiteral(items scenetest.Items, name scene.Item) string {
	if items.Where(func(i scene.Item) bool { return len(i.Points) == 2 && len(i.Nets) == 0 }).Barred(name) {
		return name.Words + "'"
	}
	return name.Words
}

// drawnGates finds the AND gates, which alone of the terms' regions are in the Tab order.
func drawnGates(sheet *kit.Sheet, f *logic.Function) map[int]scene.Rect {
	gates := map[int]scene.Rect{}
	for _, region := range viewtest.Offering[lesson.Ask](sheet) {
		i := slices.IndexFunc(f.Terms, func(term logic.Term) bool { return term.Net == region.Nets[0] })
		if i >= 0 && !region.Minor {
			gates[i] = region.Rect
		}
	}
	return gates
}

func TestEveryPageOfGatesSaysItsTerms(t *testing.T) {
	l, c := playedGame("2 7")
	l.Do(lesson.Jump{Clock: 2, Tick: c.Schedule.Computed})
	for _, f := range []*logic.Function{c.Functions[2], c.Functions[len(c.F)+3]} {
		seen := map[int]bool{}
		sheet, items := viewtest.Main(l, lesson.View{Block: c.Name(f.Out)})
		for range f.Terms {
			for i, body := range drawnGates(sheet, f) {
				seen[i] = true
				checkGate(t, items, body, c, f, i, l.Snapshot().Now.Now)
			}
			viewtest.TheText(t, items, "OR")
			viewtest.TheText(t, items, c.Name(f.Out)+" =")
			if len(seen) == len(f.Terms) {
				break
			}
			l.Do(sheet.Regions[slices.IndexFunc(sheet.Regions, func(r kit.Region) bool { return r.Less != nil })].Less)
			sheet, items = viewtest.Pane(l, pages.MainPane)
		}
		if len(seen) != len(f.Terms) {
			t.Errorf("the pages of %s show %d of its %d terms", c.Name(f.Out), len(seen), len(f.Terms))
		}
	}
}

func checkGate(t *testing.T, items scenetest.Items, body scene.Rect, c *logic.Circuit, f *logic.Function, i int, now logic.Frame) {
	t.Helper()
	if number := items.Inside(body).Words(); !slices.Equal(number, []string{strconv.Itoa(i + 1)}) {
		t.Errorf("term %d is numbered %q", i+1, number)
	}
	var got, want []string
	for _, wire := range items.Lines() {
		if end := wire.Points[len(wire.Points)-1]; len(wire.Nets) == 1 && body.Inset(-0.1, -0.1).Contains(end) {
			left := items.Texts().Inside(scene.Rc(0, end.Y-1, wire.Points[0].X, 2))
			slices.SortFunc(left, func(a, b scene.Item) int { return int(b.Rect.X - a.Rect.X) })
			got = append(got, readLiteral(items, left[1])+"="+left[0].Words)
		}
	}
	for n, literal := range spellCube(c, f, f.Terms[i]) {
		want = append(want, literal+"="+logic.Digit(now.Bit(c.Gates[f.Terms[i].Net].In[n])))
	}
	if !slices.Equal(got, want) {
		t.Errorf("term %d of %s reads %q, want %q", i+1, c.Name(f.Out), got, want)
	}
}

func TestTermsAtOneAndTheTermAskedAboutAreOnTheFirstPage(t *testing.T) {
	l, c := playedGame("1 7 6")
	l.Do(lesson.Jump{Clock: 3, Tick: c.Schedule.Computed})
	for _, f := range c.Functions[:len(c.F)] {
		asked := len(f.Terms) - 1
		sheet, _ := viewtest.Main(l, lesson.View{Block: c.Name(f.Out), Why: c.Name(f.Terms[asked].Net)})
		gates := drawnGates(sheet, f)
		for i, term := range f.Terms {
			if _, drawn := gates[i]; !drawn && (i == asked || l.Snapshot().Now.Now.Bit(term.Net)) {
				t.Errorf("term %d of %s is not drawn", i+1, c.Name(f.Out))
			}
		}
	}
}

func TestAPictureHasTheWholeEquationAndFitsAPage(t *testing.T) {
	l, c := playedGame("2 7")
	for _, f := range c.Functions {
		l.Do(lesson.View{Block: c.Name(f.Out)})
		picture := viewtest.Screen(l, text.English).Picture()
		items := scenetest.Items(picture.Items)
		if size := picture.Size; size.Y > size.X*math.Sqrt2*1.05 || size.X > 1600 {
			t.Errorf("the picture of %s measures %v", c.Name(f.Out), size)
		}
		var got, want []string
		card := items.Where(func(i scene.Item) bool { return i.Fill == scene.Panel })[0].Rect
		inCard := items.Inside(card)
		for _, word := range inCard.Texts() {
			got = append(got, readLiteral(inCard, word))
		}
		for i, term := range f.Terms {
			want = append(append(want, "+", strconv.Itoa(i+1)), spellCube(c, f, term)...)
		}
		switch {
		case len(f.Terms) == 0:
			want = []string{c.Name(f.Out) + " = 0"}
		case len(want) == 2:
			want = []string{c.Name(f.Out) + " = 1"}
		default:
			want[0] = c.Name(f.Out) + " ="
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s is written %q, want %q", c.Name(f.Out), got, want)
		}
	}
}

func TestValuesTravelFromLiteralsToTermsToTheResult(t *testing.T) {
	l, c := playedOwn("moore", 1, 0)
	l.Do(lesson.View{Block: "D1"})
	var kinds []logic.GateKind
	viewtest.Film(l, lesson.Press(1), func() {
		sheet, _ := viewtest.Pane(l, pages.MainPane)
		for _, flight := range sheet.Flights {
			if kind := c.Gates[c.Source(flight.Nets[0])].Kind; !slices.Contains(kinds, kind) {
				kinds = append(kinds, kind)
			}
		}
	})
	if want := []logic.GateKind{logic.Input, logic.Not, logic.And, logic.Or}; !slices.Equal(kinds[:min(len(kinds), len(want))], want) {
		t.Errorf("the values of gates of kinds %v travel, want %v", kinds, want)
	}
}

func TestAFunctionsCaptionNamesTheTermAtOne(t *testing.T) {
	l, c := playedOwn("moore", 1, 0)
	for _, f := range c.Functions {
		l.Do(lesson.View{Block: c.Name(f.Out)})
		want := c.Name(f.Out) + " is 0, because no term"
		for i, term := range f.Terms {
			if l.Snapshot().Now.Now.Bit(term.Net) {
				want = fmt.Sprintf("%s is 1, because its term %d", c.Name(f.Out), i+1)
			}
		}
		if f.Tree.IsLiteral() {
			want = "D0 is 0."
		}
		if said := stripWords(l); !strings.Contains(said, want) {
			t.Errorf("the strip says %q, want %q", said, want)
		}
	}
}

func TestTheGateViewsHaveNoFlaws(t *testing.T) {
	in := viewtest.Inspect(t)
	inspect := func(l *lesson.Lesson, views ...lesson.View) {
		for _, view := range views {
			l.Do(view)
			in.Window(l, pages.MainPane, pages.TrailPane, pages.StripPane)
			in.Picture(l)
		}
	}
	loopViews := func(c *logic.Circuit, why string) []lesson.View {
		machine := c.Blocks(logic.StateMachine)[0].Name
		return []lesson.View{
			{Block: machine, Critical: true}, {Block: machine, Why: why}, {Block: c.Blocks(logic.Memory)[0].Name, Why: why},
			{Block: c.Name(c.F[0]), Why: why}, {Block: c.Name(c.Outputs[0])},
		}
	}
	l, c := playedGame("2 7")
	inspect(l, append(loopViews(c, "S3"), lesson.View{Block: "F2"}, lesson.View{Block: "Y8"}, lesson.View{Block: "Y9"})...)
	l.Do(lesson.Jump{Clock: 2, Tick: c.Schedule.Encoded})
	l.Do(lesson.Predicting)
	inspect(l, loopViews(c, "")[1:4]...)
	for _, name := range viewtest.OwnNames {
		l, c := playedOwn(name, 1, 0, 1)
		inspect(l, append(loopViews(c, "S0"), lesson.View{Block: c.Blocks(logic.OutputLogic)[0].Name})...)
	}
}
