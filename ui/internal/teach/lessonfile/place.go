package lessonfile

import (
	"cmp"
	"slices"

	"tris/circuit/logic"
	"tris/circuit/timeline"
	"tris/ui/internal/machine/lab"
	"tris/ui/internal/teach/lesson"
	"tris/ui/internal/text"
)

// place is a moment and a view, as a lesson, a stop and a bookmark each have one.
type place struct {
	Cursor timeline.Cursor `json:"cursor"`
	Step   timeline.Unit   `json:"step"`
	View   fileView        `json:"view"`

	Framing lesson.Framing `json:"framing,omitzero"`
}

// fileView is a lesson.View, with its position spelt out.
type fileView struct {
	Page     lesson.Page `json:"page,omitempty"`
	Block    string      `json:"block,omitempty"`
	Whole    bool        `json:"whole,omitempty"`
	Critical bool        `json:"critical,omitempty"`
	FlipFlop string      `json:"flipFlop,omitempty"`
	Why      string      `json:"why,omitempty"`
	Picked   string      `json:"picked,omitempty"`
	Position string      `json:"position,omitempty"`
}

func placeOf(s lesson.Screen) place {
	v := s.View
	view := fileView{v.Page, v.Block, v.Whole, v.Critical, v.FlipFlop, v.Why, v.Picked, s.Rig.Machine.Spell(v.Position)}
	return place{s.Position.Cursor, s.Unit, view, s.Framing}
}

// screen checks a place in a run, and fills in what a file may leave out.
func (p place) screen(rig *lab.Rig, run []logic.Stimulus) (lesson.Screen, error) {
	unit, v := cmp.Or(p.Step, timeline.ByPhase), p.View
	at, inRun := within(p.Cursor, rig, run)
	position, _ := rig.Machine.Parse(v.Position) // a bad one chooses none
	view := lesson.View{
		Page: v.Page, Block: v.Block, Whole: v.Whole, Critical: v.Critical, FlipFlop: v.FlipFlop, Why: v.Why,
		Picked: v.Picked, Position: position,
	}
	if v.Page == "encoder" { // a page of format 1
		view = lesson.View{Block: "Codifica Ingresso", Why: v.Why}
	}
	switch {
	case !inRun:
		return lesson.Screen{}, text.BadField.Err("cursor")
	case !slices.Contains([]timeline.Unit{timeline.ByClock, timeline.ByPhase, timeline.ByGate}, unit):
		return lesson.Screen{}, text.BadField.Err("step")
	case !slices.Contains(lesson.Pages, view.Page):
		return lesson.Screen{}, text.BadField.Err("view.page")
	case !p.Framing.Valid():
		return lesson.Screen{}, text.BadField.Err("framing")
	}
	return lesson.Screen{Rig: rig, Position: timeline.Position{Stimuli: run, Cursor: at, Reached: at}, Unit: unit, View: view, Framing: p.Framing}, nil
}

// within gives power-on its only tick.
func within(at timeline.Cursor, rig *lab.Rig, run []logic.Stimulus) (fitted timeline.Cursor, inRun bool) {
	last := rig.Circuit.Schedule.Displayed
	inRun = at.Clock >= 0 && at.Clock <= len(run) && at.Tick >= 0 && at.Tick <= last
	if at.Clock == 0 {
		at.Tick = last
	}
	return at, inRun
}
