package task_test

import (
	"testing"

	"tris/circuit/logic"
	"tris/fsm/automaton"
	"tris/ui/internal/teach/task"
)

func TestAGroupsLetterIsNoSignalsName(t *testing.T) {
	c := &logic.Circuit{Table: &automaton.Table{Inputs: []string{"a", "B"}, Outputs: []string{"d"}}}
	for index, want := range map[int]string{0: "c", 1: "e", 22: "z", 23: "a1"} {
		if got := task.GroupLetter(c, index); got != want {
			t.Errorf("group %d is %s, not %s", index, got, want)
		}
	}
}
