package gameviews_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"tris/circuit/logic"
	"tris/circuit/timeline"
	"tris/display"
	"tris/display/scene"
	"tris/display/scene/scenetest"
	"tris/fsm"
	"tris/ui/internal/machine/game"
	"tris/ui/internal/teach/lesson"
	"tris/ui/internal/text"
	"tris/ui/internal/view/kit"
	"tris/ui/internal/view/pages"
	"tris/ui/internal/view/viewtest"
)

// blocksOfCell7 are the game's own blocks that key 7 changes.
var blocksOfCell7 = []string{"Codifica Ingresso", "Converti Stato", "C6", "Converti Simbolo 6",
	"Comprimi Stringhe 6", "Espandi Stringhe 6", "Matrice LED 6"}

func TestTheBlocksHaveNoFlaws(t *testing.T) {
	in, m := viewtest.Inspect(t), viewtest.Gray()
	for _, name := range blocksOfCell7 {
		view := lesson.View{Block: name}
		l := viewtest.Played(m, "2 7", view)
		in.Window(l, pages.MainPane, pages.StripPane)
		in.Picture(l)
		l.Do(lesson.Ask(m.Gates.LEDs[6*display.Dots+2*display.Side]))
		in.Window(l, pages.MainPane)
		for _, tick := range []int{m.Gates.Schedule.KeyDown, m.Gates.Schedule.Loaded} {
			l := viewtest.Played(m, "2 7", view, lesson.Jump{Clock: 2, Tick: tick}, lesson.Predicting)
			if len(l.Snapshot().Now.Hidden) == 0 {
				t.Fatalf("there is nothing to predict at tick %d", tick)
			}
			in.Window(l, pages.MainPane)
		}
	}
}

func TestNewValuesTravelInEveryBlock(t *testing.T) {
	for _, name := range blocksOfCell7 {
		l, flights := viewtest.Played(viewtest.Gray(), "2", lesson.View{Block: name}), 0
		viewtest.Film(l, lesson.Press(7), func() {
			sheet, _ := viewtest.Pane(l, pages.MainPane)
			flights += len(sheet.Flights)
			for _, flaw := range viewtest.Flaws(viewtest.Screen(l, text.English).Pen(), sheet.Scene) {
				t.Errorf("%s: %s", name, flaw)
			}
		})
		if flights == 0 {
			t.Errorf("nothing travels in %s", name)
		}
	}
}

func TestEveryBlockShowsTheWhyChain(t *testing.T) {
	m := viewtest.Gray()
	for _, name := range blocksOfCell7 {
		why := m.Gates.Name(m.Gates.LEDs[6*display.Dots+2])
		_, items := viewtest.Main(viewtest.Played(m, "2 7"), lesson.View{Block: name, Why: why})
		dashed := items.Where(func(i scene.Item) bool { return i.Kind == scene.Line && i.Dashed })
		badges := items.Where(func(i scene.Item) bool { return i.Kind == scene.Box && i.Fill == scene.Cause })
		if len(dashed) == 0 || len(badges) == 0 {
			t.Errorf("%s has %d dashed wires and %d badges", name, len(dashed), len(badges))
		}
	}
}

func outlined(items scenetest.Items) scenetest.Items {
	return items.Where(func(i scene.Item) bool { return i.Kind == scene.Box && i.Stroke == scene.Plain })
}

func TestTheEncodersTableSaysWhatItsGatesGive(t *testing.T) {
	m := viewtest.Gray()
	for _, key := range fsm.CircuitFirst.Inputs() {
		spelt, name := key.String(), key.String()
		if key == fsm.NoKey {
			spelt, name = "", "none"
		}
		l := viewtest.Played(m, spelt)
		_, items := viewtest.Main(l, lesson.View{Block: "Codifica Ingresso"})
		frame, marks := l.Snapshot().Now.Now, outlined(items)
		if len(marks) != 1 {
			t.Fatalf("key %v marks %d rows", key, len(marks))
		}
		want := name + frame.Bits(m.Gates.Lines) + frame.Bits(m.Gates.U)
		if got := strings.Join(items.Inside(marks[0].Rect).Words(), ""); got != want {
			t.Errorf("the row of key %v says %s, want %s", key, got, want)
		}
	}
}

func TestTheSelectedSymbolIsTheCellsMark(t *testing.T) {
	m := viewtest.Gray()
	l := viewtest.Played(m, "2 7")
	for cell, mark := range m.Gates.Table[m.Gates.Table.Follow(fsm.Keys{2, 7})].Board {
		_, items := viewtest.Main(l, lesson.View{Block: fmt.Sprint("Converti Simbolo ", cell)})
		card := items.Inside(outlined(items)[0].Rect)
		var seen display.Glyph
		for i, dot := range card.Where(func(i scene.Item) bool { return i.Kind == scene.Box && i.Stroke == scene.NoInk }) {
			if dot.Fill != scene.Rule {
				seen[i/display.Side] |= 1 << (display.Side - 1 - i%display.Side)
			}
		}
		if seen != display.CodeOf(mark).Glyph() {
			t.Errorf("cell %d holds %v, but the selected picture is %07b", cell+1, mark, seen)
		}
	}
}

func opens(sheet *kit.Sheet, block string) bool {
	return slices.ContainsFunc(viewtest.Offering[lesson.View](sheet), func(r kit.Region) bool {
		return r.Action.(lesson.View).Block == block
	})
}

func TestTheLaneIsTheChosenCellsOrTheOneJustPlayed(t *testing.T) {
	l := viewtest.Played(viewtest.Gray(), "2 7")
	sheet, items := viewtest.Main(l, lesson.View{Block: "Converti Stato"})
	if !opens(sheet, "C6") {
		t.Error("after key 7, the lane is not that of C6")
	}
	four := viewtest.TheText(t, items, "4").Rect.Centre()
	l.Do(sheet.Regions[sheet.RegionAt(four, func(*kit.Region) bool { return true })].Action)
	sheet, _ = viewtest.Pane(l, pages.MainPane)
	_, strip := viewtest.Pane(l, pages.StripPane)
	if said := strings.Join(strip.Words(), " "); !opens(sheet, "C3") || !strings.Contains(said, "cell 4 is C3") {
		t.Errorf("cell 4 does not open C3, or the strip does not say why: %q", said)
	}
}

func TestACellDecoderWritesItsTwoFunctions(t *testing.T) {
	m := viewtest.Gray()
	in, l := viewtest.Inspect(t), viewtest.Played(m, "2 7")
	for cell := range fsm.Cells {
		sheet, items := viewtest.Main(l, lesson.View{Block: fmt.Sprint("C", cell)})
		in.Window(l, pages.MainPane)
		for _, block := range m.Gates.FindBlock(fmt.Sprint("C", cell)).Children {
			if !opens(sheet, block.Name) {
				t.Errorf("%s cannot be opened", block.Name)
			}
			for _, term := range block.Function.Terms {
				checkCellTerm(t, m, sheet, items, term, l.Snapshot().Now.Now.Bit(term.Net))
			}
		}
	}
}

func checkCellTerm(t *testing.T, m *game.Machine, sheet *kit.Sheet, items scenetest.Items, term logic.Term, one bool) {
	t.Helper()
	at := slices.IndexFunc(sheet.Regions, func(r kit.Region) bool { return slices.Equal(r.Nets, logic.Bus{term.Net}) })
	if at < 0 {
		t.Fatalf("%s is missing", m.Gates.Name(term.Net))
	}
	inside := items.Inside(sheet.Regions[at].Rect)
	cube := []byte(strings.Repeat("-", len(m.Gates.S)))
	for i, net := range m.Gates.S {
		for _, literal := range inside.Saying(m.Gates.Name(net)) {
			cube[i] = logic.Digit(!inside.Barred(literal))[0]
		}
	}
	marked := slices.ContainsFunc(inside, func(i scene.Item) bool { return i.Fill == scene.High })
	if string(cube) != term.Cube || marked != one {
		t.Errorf("%s is written %s, marked %v", m.Gates.Name(term.Net), cube, marked)
	}
}

func TestNoWiresCrossBetweenRowsAndStrings(t *testing.T) {
	for _, name := range []string{"Comprimi Stringhe 6", "Espandi Stringhe 6"} {
		_, items := viewtest.Main(viewtest.Played(viewtest.Gray(), "2 7"), lesson.View{Block: name})
		wires := items.Where(func(i scene.Item) bool { return i.Kind == scene.Line && len(i.Nets) > 0 })
		if len(wires) != display.Side {
			t.Fatalf("%s has %d wires", name, len(wires))
		}
		var earlier []scene.Rect
		for row, wire := range wires {
			var own []scene.Rect
			for i := range len(wire.Points) - 1 {
				own = append(own, scene.Bounds(wire.Points[i:i+2]...).Inset(-kit.BusWidth, -kit.BusWidth))
				if slices.ContainsFunc(earlier, own[i].Overlaps) {
					t.Errorf("%s: row %d meets another", name, row)
				}
			}
			earlier = append(earlier, own...)
		}
	}
}

func TestEspandiOpensTheMatrixWhoseLEDsCanAllBeAsked(t *testing.T) {
	m := viewtest.Gray()
	l := viewtest.Played(m, "2 7")
	if sheet, _ := viewtest.Main(l, lesson.View{Block: "Espandi Stringhe 6"}); !opens(sheet, "Matrice LED 6") {
		t.Error("Espandi Stringhe does not open its matrix")
	}
	sheet, items := viewtest.Main(l, lesson.View{Block: "Matrice LED 6"})
	for _, led := range m.Gates.LEDs[6*display.Dots:][:display.Dots] {
		dot := items.Where(func(i scene.Item) bool {
			return i.Kind == scene.Box && slices.Equal(viewtest.Bus(i.Nets), logic.Bus{led})
		})[0]
		top := sheet.RegionAt(dot.Rect.Centre(), func(r *kit.Region) bool { return r.Action != nil })
		if sheet.Regions[top].Action != lesson.Ask(led) {
			t.Errorf("a click on %s does not ask about it", m.Gates.Name(led))
		}
	}
}

func TestGateByGateTheDriversStandBetweenTheWiresAndTheLEDs(t *testing.T) {
	for unit, want := range map[timeline.Unit]bool{timeline.ByGate: true, timeline.ByPhase: false} {
		l := viewtest.Played(viewtest.Gray(), "1", lesson.StepBy(unit))
		viewtest.Inspect(t).Window(l, pages.MainPane)
		if _, main := viewtest.Pane(l, pages.MainPane); strings.Contains(strings.Join(main.Words(), " "), "lights") != want {
			t.Errorf("by %s it says %q", unit, main.Words())
		}
	}
}
