package machines

import (
	"slices"
	"strings"
	"testing"

	"tris/circuit/logic"
	"tris/ui/internal/machine/examples"
	"tris/ui/internal/machine/game"
	"tris/ui/internal/machine/lab"
	"tris/ui/internal/text"
)

func TestEveryNoteHasAMessage(t *testing.T) {
	if n := slices.Index(noteMessages[:], ""); n >= 0 {
		t.Errorf("note %d has none", n)
	}
}

func TestLogisimsNotesAreInTheUsersLanguage(t *testing.T) {
	example, _ := examples.Find("detector-moore")
	detector, _, err := example.Design().Build(t.Context(), nil)
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		machine  lab.Machine
		language text.Language
		want     []string
	}{
		{detector, text.English, []string{"A Moore machine", "State 00 is A, the start.", "Fault: S0 is stuck at 1.", `"when CLK rises with Reset."`}},
		{detector, text.Italian, []string{"Una macchina di Moore", "Lo stato 11 è D.", "Guasto: S0 è bloccato a 1."}},
		{game.Original(), text.Italian, []string{"Tu sei O.", "Il codice della casella 9:", `"bloccato"`, "Guasto: S0 è bloccato a 1."}},
	} {
		gates, err := c.machine.Circuit().WithFaults([]logic.Fault{{Net: "S0", Value: true}})
		if err != nil {
			t.Fatal(err)
		}
		var file strings.Builder
		if err := Export(&file, "logisim", c.machine, gates, nil, c.language); err != nil {
			t.Fatal(err)
		}
		for _, want := range c.want {
			if !strings.Contains(file.String(), want) {
				t.Errorf("the file lacks %q", want)
			}
		}
		if strings.Contains(file.String(), "%!") {
			t.Errorf("a note in %v has the wrong values", c.language)
		}
	}
}
