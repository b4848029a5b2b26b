package task

import (
	"strings"
	"testing"

	"tris/ui/internal/machine/examples"
	"tris/ui/internal/machine/own"
	"tris/ui/internal/text"
)

func TestTheAnswerToABuildingTaskSaysWhatEachStateRemembers(t *testing.T) {
	example, _ := examples.Find("detector-moore")
	m, _, err := example.Design().Build(t.Context(), nil)
	if err != nil {
		t.Fatal(err)
	}
	if said := text.English.Word(Imitation{Hidden: m.(*own.Machine)}.remembered()); !strings.HasSuffix(said, "B (x = 1), C (x = 1 0), D (x = 1 0 1).") {
		t.Errorf("it says %q", said)
	}
}
