package logicviews_test

import (
	"slices"
	"strings"
	"testing"

	"tris/circuit/logic"
	"tris/circuit/logic/logictest"
	"tris/display/scene"
	"tris/display/scene/scenetest"
	"tris/ui/internal/machine/lab"
	"tris/ui/internal/machine/own"
	"tris/ui/internal/teach/lesson"
	"tris/ui/internal/text"
	"tris/ui/internal/view/kit"
	"tris/ui/internal/view/pages"
	"tris/ui/internal/view/viewtest"
)

// writtenMachine has the table of an own machine, and other gates.
type writtenMachine struct {
	lab.Machine
	gates *logic.Circuit
}

func (m writtenMachine) Circuit() *logic.Circuit { return m.gates }

// writtenScreen shows logictest.Written just after it has gone from 00 to 11, with x = 1.
func writtenScreen(t *testing.T, view lesson.View) *pages.Screen {
	gates := logictest.Written()
	m, _, err := own.New(gates.Table, gates.Codes).Build(t.Context(), nil)
	if err != nil {
		t.Fatal(err)
	}
	snapshot := viewtest.Played(writtenMachine{m, gates}, "1 1 0 1", view).Snapshot()
	snapshot.Lab.Machine = m
	return pages.NewScreen(snapshot, text.English, nil)
}

func TestAFunctionOfAnyShapeShowsItsEquationAndItsGates(t *testing.T) {
	for block, want := range map[string]struct {
		equation string // less its signs of XOR, which are not text
		bars     int
		gates    []string
	}{
		"D1": {"D1 = ( S1 S0 x ) ( x + S0 )", 2, []string{"AND", "XOR", "OR", "NAND"}},
		"z":  {"z = S1 S0 x + S1", 3, []string{"NOR", "XNOR"}},
		"D0": {"D0 = x", 0, nil},
		"v":  {"v = x", 1, nil},
	} {
		screen := writtenScreen(t, lesson.View{Block: block, Why: "D1"})
		sheet := screen.Window(viewtest.Usual)[pages.MainPane].Sheet
		items := scenetest.Items(sheet.Items)
		heading := viewtest.TheText(t, items, block+" =")
		if got := strings.Join(append([]string{heading.Words}, items.Texts().RightOf(heading).Words()...), " "); got != want.equation {
			t.Errorf("the equation is %q, want %q", got, want.equation)
		}
		bars := items.Lines().Where(func(line scene.Item) bool { return line.Bounds().Bottom() < heading.Rect.Y })
		if len(bars) != want.bars {
			t.Errorf("%s has %d bars, want %d", block, len(bars), want.bars)
		}
		if got := items.Saying(kit.GateNames[logic.And : logic.Xnor+1]...).Words(); !slices.Equal(got, want.gates) {
			t.Errorf("%s has the gates %v, want %v", block, got, want.gates)
		}
		for _, drawn := range []*scene.Scene{sheet.Scene, screen.Picture()} {
			for _, flaw := range viewtest.Flaws(screen.Pen(), drawn) {
				t.Errorf("%s: %s", block, flaw)
			}
		}
	}
}

func TestWhyGoesThroughEachWrittenGate(t *testing.T) {
	screen := writtenScreen(t, lesson.View{Block: "D1", Why: "D1"})
	var said []string
	for _, pane := range screen.Window(viewtest.Usual) {
		if pane.Sheet != nil {
			said = append(said, scenetest.Items(pane.Sheet.Items).Texts().Words()...)
		}
	}
	for _, want := range []string{
		"D1 = 0 Its NAND gate reads D1.g2=1, D1.g3=1.", "D1.g2 = 1 Its XOR gate reads S1=1, D1.g1=0.",
		"D1 was 1 Its NAND gate reads D1.g2=0.", // before the edge, when one input was enough
	} {
		if all := strings.Join(said, " "); !strings.Contains(all, want) {
			t.Errorf("%q is not in %q", want, all)
		}
	}
}
