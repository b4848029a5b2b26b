package logicviews_test

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"tris/circuit/logic"
	"tris/display/scene"
	"tris/display/scene/scenetest"
	"tris/fsm/automaton"
	"tris/ui/internal/machine/own"
	"tris/ui/internal/teach/lesson"
	"tris/ui/internal/teach/lessonfile"
	"tris/ui/internal/view/pages"
	"tris/ui/internal/view/viewtest"
)

func TestTheMachinesRowsSayTheirBitsAndOpenTheirParts(t *testing.T) {
	l, c := playedGame("1 7 6")
	l.Do(lesson.Jump{Clock: 3, Tick: c.Schedule.Computed}) // F is ahead of S
	sheet, items := viewtest.Main(l, lesson.View{Block: "MSF"})
	for _, net := range slices.Concat(c.F, c.S) {
		onWire := items.Saying(c.Name(net)).Nearest(scene.Pt(sheet.Size.X, 0))
		if got, want := items.Saying("0", "1").Nearest(onWire.Rect.MidLeft()).Words, l.Snapshot().Now.Now.Bits(logic.Bus{net}); got != want {
			t.Errorf("%s reads %s, want %s", c.Name(net), got, want)
		}
	}
	var got, want []string
	for _, region := range viewtest.Offering[lesson.View](sheet) {
		view := region.Action.(lesson.View)
		got = append(got, fmt.Sprint(view.Block, view.FlipFlop, items.Inside(region.Rect).Words()))
	}
	for i, q := range c.S {
		name := c.Name(c.F[i])
		want = append(want, "Memoria"+c.Name(q)+"[D CLK Q]", fmt.Sprintf("%s[%[1]s %d terms]", name, len(c.Functions[i].Terms)))
	}
	if !slices.Equal(got, want) {
		t.Errorf("the parts are %q, want %q", got, want)
	}
}

func TestTheCriticalPathShowsOnRequest(t *testing.T) {
	l, c := playedGame("2")
	for _, asked := range []bool{false, true} {
		_, items := viewtest.Main(l, lesson.View{Block: "MSF", Critical: asked})
		period := fmt.Sprintf("%d, plus the set-up time", c.Delay(c.LongestPath(c.F)))
		if said := stripWords(l); strings.Contains(said, period) != asked || (len(items.Saying("AND")) == 1) != asked {
			t.Errorf("with Critical %v the view says %q and %q", asked, items.Words(), said)
		}
	}
}

func closeUp(l *lesson.Lesson, c *logic.Circuit, flipFlop string) scenetest.Items {
	_, items := viewtest.Main(l, lesson.View{Block: c.Blocks(logic.Memory)[0].Name, FlipFlop: flipFlop})
	return items
}

// risesAt returns where the trace beside a lane's name first goes from 0 to 1, or 0 if it never does.
func risesAt(items scenetest.Items, name string) float64 {
	count := items.Where(func(i scene.Item) bool {
		return strings.HasPrefix(strings.Join(scenetest.Items{i}.Words(), ""), "Why ")
	})[0]
	aboveRegister := items.Where(func(i scene.Item) bool { return i.Rect.Y < count.Rect.Y })
	label := aboveRegister.Saying(name).Nearest(scene.Pt(viewtest.Usual.X, 0))
	for _, box := range items.Where(func(i scene.Item) bool { return i.Fill == scene.HighWash }) {
		if box.Rect.Contains(scene.Pt(box.Rect.X, label.Rect.Centre().Y)) {
			return box.Rect.X
		}
	}
	return 0
}

func TestInTheCloseUpQWaitsForTheEdge(t *testing.T) {
	l, c := playedOwn("moore", 1) // S0 goes to 1
	items := closeUp(l, c, "")
	viewtest.TheText(t, items, "The flip-flop of S0")
	if d, clk, q := risesAt(items, "D"), risesAt(items, "CLK"), risesAt(items, "Q"); d == 0 || d >= clk || clk >= q {
		t.Errorf("D, CLK and Q rise at %v, %v and %v", d, clk, q)
	}
	if said := stripWords(l); !strings.Contains(said, "Q went from 0 to 1") {
		t.Errorf("after the edge the strip says %q", said)
	}
	l.Do(lesson.Jump{Clock: 1, Tick: c.Schedule.Computed})
	items = closeUp(l, c, "")
	viewtest.TheText(t, items, "Q waits")
	if said := stripWords(l); !strings.Contains(said, "D is 1, but Q is still 0") || risesAt(items, "Q") != 0 {
		t.Errorf("before the edge Q rises at %v, and the strip says %q", risesAt(items, "Q"), said)
	}
}

func TestTheTraceOfQRisesOnlyOnceItsBitHasArrived(t *testing.T) {
	l, c := playedOwn("moore")
	closeUp(l, c, "S0")
	viewtest.Film(l, lesson.Press(1), func() {
		_, items := viewtest.Pane(l, pages.MainPane)
		if risen := risesAt(items, "Q") != 0; risen != l.Snapshot().Now.Shown(0).Bit(c.S[1]) {
			t.Errorf("at %v the trace has risen: %v, unlike the bit", l.Snapshot().Now.Cursor, risen)
		}
	})
}

func TestASelfLoopLoadsTheSameValueAgain(t *testing.T) {
	l, c := playedOwn("moore", 1, 1)
	closeUp(l, c, "")
	if said := stripWords(l); !strings.Contains(said, "S0 did load D: the same 1 again") {
		t.Errorf("the strip says %q", said)
	}
}

func TestTheCloseUpCountsTheCodes(t *testing.T) {
	l, c := playedGame("")
	viewtest.TheText(t, closeUp(l, c, ""), "Why 7 flip-flops?")
	l, c = playedOwn("moore")
	viewtest.TheText(t, closeUp(l, c, ""), "Why 2 flip-flops?")
}

func TestTheChosenFlipFlopIsSaved(t *testing.T) {
	l, c := playedGame("2")
	closeUp(l, c, "S5")
	var file bytes.Buffer
	if err := lessonfile.Write(&file, l); err != nil {
		t.Fatal(err)
	}
	opened, _, err := lessonfile.Read(file.Bytes())
	if err != nil {
		t.Fatal(err)
	}
	_, items := viewtest.Pane(opened, pages.MainPane)
	viewtest.TheText(t, items, "The flip-flop of S5")
}

func TestEachOutputSaysItsBitAndWhatItReads(t *testing.T) {
	for name, reads := range map[string]string{"moore": "reads only the state (Moore)", "mealy": "reads inputs and state (Mealy)"} {
		l, c := playedOwn(name, 1, 0, 1)
		sheet, items := viewtest.Main(l, lesson.View{Block: c.Blocks(logic.OutputLogic)[0].Name})
		viewtest.TheText(t, items, reads)
		got := items.Saying("0", "1").Nearest(scene.Pt(sheet.Size.X, sheet.Size.Y/2)).Words
		if want := logic.Digit(l.Snapshot().Now.Now.Bit(c.Outputs[0])); got != want {
			t.Errorf("the output of %s reads %s, want %s", name, got, want)
		}
	}
}

// oneHotRing steps round its states while x is 1, and has many outputs.
func oneHotRing(t *testing.T, states, outputs int) (*lesson.Lesson, *logic.Circuit) {
	t.Helper()
	table, codes := &automaton.Table{Inputs: []string{"a_rather_long_input"}}, automaton.Codes{Width: states}
	for i := range outputs {
		table.Outputs = append(table.Outputs, fmt.Sprint("output_", i))
	}
	for i := range states {
		state := automaton.NewState(fmt.Sprint("q", i), 1)
		for x := range state.Arcs {
			state.Arcs[x] = automaton.Arc{Next: (i + x) % states, Output: automaton.Bits{Value: uint64(i), Care: 1<<outputs - 1}}
		}
		table.States, codes.Of = append(table.States, state), append(codes.Of, 1<<i)
	}
	m, _, err := own.New(table, codes).Build(t.Context(), nil)
	if err != nil {
		t.Fatal(err)
	}
	l := viewtest.Played(m, "", lesson.Press(1))
	return l, l.Snapshot().Lab.Circuit
}

func TestTheCloseUpAdmitsToMoreFlipFlopsThanTheLeast(t *testing.T) {
	l, c := oneHotRing(t, 5, 1)
	said := strings.Join(closeUp(l, c, "").Words(), " ")
	for _, want := range []string{"Why 5 flip-flops?", "With 3 there are 8", "use 5, one for each state"} {
		if !strings.Contains(said, want) {
			t.Errorf("%q is not in %q", want, said)
		}
	}
}

func TestTheSmallestAndLargestMachinesHaveNoFlaws(t *testing.T) {
	in := viewtest.Inspect(t)
	for _, size := range [][2]int{{1, 0}, {13, 64}} {
		l, c := oneHotRing(t, size[0], size[1])
		for _, kind := range []logic.BlockKind{logic.StateMachine, logic.Memory, logic.OutputLogic, logic.FunctionBlock} {
			l.Do(lesson.View{Block: c.Blocks(kind)[0].Name, Critical: true})
			in.Window(l, pages.MainPane, pages.TrailPane)
		}
	}
}

func TestTheRegisterShowsEveryFlipFlopsBit(t *testing.T) {
	l, c := playedGame("1")
	items, got := closeUp(l, c, "S0"), ""
	for _, q := range c.S {
		name := items.Saying(c.Name(q)).Nearest(viewtest.Usual).Rect
		got += strings.Join(items.Inside(scene.Around(name.MidBottom().Add(scene.Pt(0, 22)), 40, 44)).Words(), "")
	}
	if want := l.Snapshot().Now.Now.Bits(c.S); got != want {
		t.Errorf("the register reads %q, not %s", got, want)
	}
}
