package ownviews_test

import (
	"maps"
	"testing"

	"tris/display/scene"
	"tris/ui/internal/machine/own"
	"tris/ui/internal/teach/lesson"
	"tris/ui/internal/view/kit"
	"tris/ui/internal/view/ownviews"
	"tris/ui/internal/view/pages"
	"tris/ui/internal/view/viewtest"
)

// hand works a state diagram as the pointer does.
type hand struct {
	*testing.T
	l *lesson.Lesson
}

func (h hand) sees() drawing { return drawingOf(h.l, usualRoom) }

func (h hand) region(at scene.Point) kit.Region {
	d := h.sees()
	return d.Regions[d.RegionAt(at, func(r *kit.Region) bool { return r.Action != nil })]
}

func (h hand) drag(from, to scene.Point) {
	region := h.region(from)
	h.l.Do(region.Carry(from, from.Towards(to, 0.5)))
	h.l.Do(region.Carry(from, to))
	h.l.Do(region.Drop(from, to))
}

func (h hand) connect(from, to string) {
	h.drag(h.sees().bubbles()[from].Rect.MidRight().Sub(scene.Pt(2, 0)), h.sees().centre(to))
}

// click takes the last of the words, which is the one on top.
func (h hand) click(words string) {
	h.Helper()
	found := h.sees().items(func(item scene.Item) bool { return item.Words == words })
	if len(found) == 0 {
		h.Fatalf("there is no %q", words)
	}
	h.l.Do(h.region(found[len(found)-1].Rect.Centre()).Action)
	if d := h.sees(); len(viewtest.Flaws(d.pen, d.Scene)) > 0 {
		h.Errorf("after %q: %q", words, viewtest.Flaws(d.pen, d.Scene))
	}
}

func (h hand) centres() map[string]scene.Point {
	centres := map[string]scene.Point{}
	for name, bubble := range h.sees().bubbles() {
		centres[name] = bubble.Rect.Centre()
	}
	return centres
}

func (h hand) wants(centres map[string]scene.Point) {
	h.Helper()
	if got := h.centres(); !maps.EqualFunc(got, centres, func(a, b scene.Point) bool { return a.Sub(b).Length() < 0.5 }) {
		h.Errorf("the bubbles are at %v, not %v", got, centres)
	}
}

func TestTheDetectorCanBeDrawn(t *testing.T) {
	add := lesson.Change{Edit: own.AddState{}}
	h := hand{t, lessonOn(t, own.Blank(), "", add, add, add)}
	centres := h.centres()
	h.drag(centres["A"], centres["B"]) // from the middle, as a newcomer does
	h.click("x = 1")
	for _, arc := range []string{"AA", "BC", "BB", "CA", "CD", "DC", "DB"} {
		h.connect(arc[:1], arc[1:])
	}
	h.click("D")
	h.click("z = 0")
	h.wants(centres)
	if run, err := own.Compare(h.sees().pen.C, builtIn("detector-moore").Table); run.Run != nil || err != nil {
		t.Errorf("it differs from the example after %v: %v", run, err)
	}
}

func TestAnArcToAFreeSpotMakesAState(t *testing.T) {
	h := hand{t, lessonOn(t, own.Blank(), "")}
	centres, rim := h.centres(), h.sees().bubbles()["A"].Rect.MidTop().Add(scene.Pt(0, 2))
	if h.drag(rim, scene.Pt(-20, 300)); h.l.Can(lesson.Undo) {
		t.Error("a drop off the diagram made an edit")
	}
	centres["B"] = scene.Pt(400, 300)
	h.drag(rim, centres["B"])
	h.click("x = 1")
	h.wants(centres)
	if arcs := h.sees().pen.C.Table.States[0].Arcs; arcs[0].Next != -1 || arcs[1].Next != 1 {
		t.Errorf("A has %+v", arcs)
	}
}

func TestADraggedBubbleStaysAndOneUndoTakesItBack(t *testing.T) {
	h := hand{t, lessonOn(t, builtIn("counter"), "")}
	before, after := h.centres(), h.centres()
	after["C1"] = scene.Pt(310, 280)
	h.l.Do(h.region(before["C1"]).Carry(before["C1"], after["C1"]))
	h.wants(after)
	h.l.Do(lesson.Carry{})
	h.drag(before["C1"], after["C1"])
	h.wants(after)
	if flaws := h.sees().flaws(); len(flaws) > 0 {
		t.Errorf("%q", flaws)
	}
	if h.l.Do(lesson.Undo); h.l.Can(lesson.Undo) {
		t.Error("one drag made several steps")
	}
	h.wants(before)
	h.l.Do(lesson.Redo)
	h.click("Tidy up")
	h.wants(before)
}

func TestAnArcFromAFullStateWaitsForItsInput(t *testing.T) {
	h := hand{t, lessonOn(t, builtIn("detector-mealy"), "")}
	if h.connect("A", "C"); h.l.Can(lesson.Undo) {
		t.Error("an arc was replaced unasked")
	}
	h.click("x = 1")
	h.click("z = 0")
	if arc := h.sees().pen.C.Table.States[0].Arcs[1]; arc.Next != 2 || arc.Output.Value != 1 {
		t.Errorf("the arc is %+v", arc)
	}
	if h.click("Delete"); h.sees().pen.C.Table.OpenArcs() != 1 {
		t.Error("the arc is still there")
	}
}

func TestAnArcTakesItsOutputAlongAndLeavesNoneBehind(t *testing.T) {
	for _, c := range []struct {
		edits  own.Together
		clicks []string
		want   int // the input that the arc ends with
	}{
		{nil, []string{"z = 0", "x = 1"}, 1},
		{own.Together{own.AddInput{}}, []string{"00", "z = 0", "10", "00"}, 2},
		{own.Together{own.AddInput{}}, []string{"00", "z = 0", "00", "11"}, 3}, // for a moment it has no input
	} {
		h := hand{t, lessonOn(t, own.Blank(), "", lesson.Change{Edit: append(c.edits, own.AddState{}, own.SetKind{Mealy: true})})}
		h.connect("A", "B")
		for _, words := range c.clicks {
			h.click(words)
		}
		for input, arc := range h.sees().pen.C.Table.States[0].Arcs {
			if has := input == c.want; has != (arc.Next == 1) || has != (arc.Output.Value == 1) {
				t.Errorf("after %q input %d has %+v", c.clicks, input, arc)
			}
		}
	}
}

func TestAStatesButtons(t *testing.T) {
	h := hand{t, lessonOn(t, builtIn("detector-moore"), "")}
	h.click("C")
	h.click("Start here")
	h.click("D")
	h.click("Delete")
	if table := h.sees().pen.C.Table; table.Start != 2 || len(table.States) != 3 {
		t.Errorf("the table is %+v", table)
	}
}

func TestTheDiagramsButtonsFitEveryWindow(t *testing.T) {
	in, page := viewtest.Inspect(t), lesson.View{Page: lesson.StatesPage}
	for _, chosen := range []lesson.Selection{{}, {State: "5c"}, {State: "5c", To: "5+5"}} {
		moved := lesson.Change{Edit: own.MoveStates{"0c": {X: 0.2, Y: 0.2}}}
		in.Window(lessonOn(t, builtIn("vending"), "", page, moved, chosen), pages.MainPane, pages.StripPane)
	}
}

func TestPaperHasNoControls(t *testing.T) {
	d := drawingOf(lessonOn(t, own.Blank(), "", lesson.Selection{State: "A"}), usualRoom)
	d.pen.Paper = true
	d.Sheet = d.pen.Draw(usualRoom, scene.Page, func(p *kit.Pen, r scene.Rect) { ownviews.DrawStateDiagram(p, r) })
	if len(d.Regions) > 0 || d.says("Rename") {
		t.Error("it has")
	}
}
