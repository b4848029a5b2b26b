package ownviews_test

import (
	"slices"
	"testing"

	"tris/display/scene"
	"tris/ui/internal/machine/own"
	"tris/ui/internal/teach/lesson"
	"tris/ui/internal/text"
)

func (h hand) conditionPrompt() lesson.Prompt {
	button := h.sees().items(func(item scene.Item) bool { return item.Words == "Condition" })[0]
	return h.region(button.Rect.Centre()).Action.(lesson.Prompt)
}

func TestConditionsAreTypedOnArcs(t *testing.T) {
	h := hand{t, lessonOn(t, own.Blank(), "", lesson.Change{Edit: own.Together{own.AddState{}, own.AddInput{}}})}
	inputs := h.sees().pen.C.Table.Inputs
	h.l.Do(lesson.Change{Edit: own.Together{own.RenameSignal{Old: inputs[0], New: "car"}, own.RenameSignal{Old: inputs[1], New: "timer"}}})
	leads := func(want ...int) {
		t.Helper()
		var next []int
		for _, arc := range h.sees().pen.C.Table.States[0].Arcs {
			next = append(next, arc.Next)
		}
		if !slices.Equal(next, want) {
			t.Fatalf("A leads to %v, not %v", next, want)
		}
	}

	h.connect("A", "B")
	leads(-1, -1, -1, -1)
	h.click("01")
	leads(-1, 1, -1, -1)
	named := func() bool {
		return len(h.sees().items(func(item scene.Item) bool { return item.Words == "timer" })) > 0
	}
	if named() {
		t.Error("an arc that was given bits names the inputs")
	}
	h.l.Do(h.conditionPrompt().Answer("car and not timer"))
	leads(-1, -1, 1, -1)
	if !named() {
		t.Error("a typed condition is shown as bits")
	}
	if offered := h.conditionPrompt().Offered; offered != "car and not timer" {
		t.Errorf("it offers %q", offered)
	}

	h.l.Do(lesson.Redraw{Edit: own.SetCondition{From: "A", To: "A", Condition: "timer"}, Select: lesson.Selection{State: "A", To: "A"}})
	for typed, want := range map[string]string{
		"car":             "with car = 1, timer = 0, A already goes to B: narrow this condition, or change that arc first",
		"car and not car": "this condition is never true",
		"car + bus":       "no input is named “bus”",
	} {
		if got := text.English.Explain(h.conditionPrompt().Check(typed)); got != want {
			t.Errorf("%q: %s", typed, got)
		}
		h.l.Do(h.conditionPrompt().Answer(typed))
		leads(-1, 0, 1, 0)
	}
	h.l.Do(h.conditionPrompt().Answer(" Else"))
	leads(0, 0, 1, 0)
}

func TestAMealyArcKeepsItsOutputUnderANewCondition(t *testing.T) {
	design := builtIn("detector-mealy")
	table := design.Table
	last := len(table.States) - 1
	from, to := table.States[last].Name, table.States[table.States[last].Arcs[1].Next].Name
	edited, err := own.Together{own.SetNext{Arcs: own.ArcAt(table, last, 0)}, own.SetCondition{From: from, To: to, Condition: "1"}}.Apply(design)
	if err != nil {
		t.Fatal(err)
	}
	if arcs := edited.(own.Design).Table.States[last].Arcs; arcs[0] != arcs[1] || arcs[0].Output.Value != 1 {
		t.Errorf("the arcs are %+v", arcs)
	}
}
