package course

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"tris/ui/internal/text"
)

// rejected has, for each word that the Italian uses, the others for the same thing.
var rejected = map[string]string{
	"casella":             `cell[ae]`,
	"fai clic":            `clicc\w+`,
	"rete di":             `logica d(i |['’])(uscita|stato)`,
	"Reset":               `riavvi\w+`,
	"diagramma temporale": `diagramma dei tempi`,
	"non specificato":     `(cas[oi]|casell[ae]|voc[ei]) apert[aeio]`,
	"non usato":           `inutilizzat[aeio]`,
	"flip-flop":           `flip-flops`,
	"colpo di clock":      `dai un clock`,
	"per rotazione":       `a rotazione`,
	"insegnante":          `docente`,
	"nello stato A":       `in «stato`,
}

func TestTheItalianHasOneWordForEachThing(t *testing.T) {
	messages, err := os.ReadFile("../../text/languages/it.toml")
	if err != nil {
		t.Fatal(err)
	}
	// Comments and the names of the command line's views are English.
	said := regexp.MustCompile(`(?m)^#.*|fewest-states, flip-flops`).ReplaceAllString(string(messages), "")
	lines := strings.Split(strings.ReplaceAll(said, `\n`, " "), "\n")
	for _, b := range All() {
		lines = append(lines, b.words(text.Italian)...)
	}
	for word, others := range rejected {
		other := regexp.MustCompile(`(?i)\b` + others + `\b`)
		for _, line := range lines {
			if found := other.FindString(line); found != "" {
				t.Errorf("write %q, not %q, in: %s", word, found, line)
			}
		}
	}
}
