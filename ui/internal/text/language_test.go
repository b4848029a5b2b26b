package text

import (
	"bytes"
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"
)

func fileOf(language Language) string { return "languages/" + string(language) + ".toml" }

// keysOf lists a file's keys in the order in which they are written. Its parser is stricter than the
// program's: it refuses a repeated key, and names the line of a mistake.
func keysOf(t *testing.T, language Language) []Message {
	t.Helper()
	data, _ := languageFiles.ReadFile(fileOf(language)) // it is embedded
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	if err := toml.Unmarshal(data, new(map[string]string)); err != nil {
		if located := new(toml.DecodeError); errors.As(err, &located) {
			t.Log("\n" + located.String())
		}
		t.Fatalf("%s: %v", fileOf(language), err)
	}
	var keys []Message
	var parser unstable.Parser
	for parser.Reset(data); parser.NextExpression(); {
		key := parser.Expression().Key()
		key.Next()
		keys = append(keys, Message(key.Node().Data))
	}
	return keys
}

func TestEveryLanguageSaysEveryMessage(t *testing.T) {
	english := English.catalogue().written()
	for _, language := range Languages() {
		name := fileOf(language)
		wordings, err := readWordings(languageFiles, name)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		for key, original := range english {
			if wording := wordings[key]; strings.TrimSpace(wording) == "" {
				t.Errorf("%s lacks %s", name, key)
			} else if !maps.Equal(verbs(wording), verbs(original)) {
				t.Errorf("%s: %s prints its arguments differently: %q, %q", name, key, wording, original)
			}
		}
		for key := range wordings {
			if _, known := english[key]; !known {
				t.Errorf("%s has %s, which English lacks", name, key)
			}
		}
		if separator := wordings[csvSeparator]; separator != "," && separator != ";" {
			t.Errorf("%s: %s is %q, not a comma or a semicolon", name, csvSeparator, separator)
		}
	}
}

func TestKeysAreInTheEnglishOrder(t *testing.T) {
	want := keysOf(t, English)
	for _, language := range Languages() {
		got := keysOf(t, language)
		for i := range min(len(got), len(want)) {
			if got[i] != want[i] {
				t.Errorf("%s has %s where English has %s", fileOf(language), got[i], want[i])
				break
			}
		}
	}
}

func TestVerbsArePairedWithArguments(t *testing.T) {
	for format, same := range map[string]bool{
		"%[2]d %[1]s": true, "%s: %3d%%": true, "%s %d %[1]s": true,
		"%d %s": false, "%s": false, "%s %d %d": false, "%[2]d %s": false, "%q %d": false,
		"%s %d%": false, "%s %d %[99]d": false, "%s %d %T": false, "none": false,
	} {
		if got := verbs(format); maps.Equal(got, verbs("%s %d")) != same {
			t.Errorf("%q uses %v", format, got)
		}
	}
}

// speak leaves English and these files as the only languages, for one test.
func speak(t *testing.T, sources map[Language]string) {
	t.Helper()
	files := fstest.MapFS{}
	for language, source := range sources {
		files[fileOf(language)] = &fstest.MapFile{Data: []byte(source)}
	}
	shipped := catalogues
	t.Cleanup(func() { catalogues = shipped })
	catalogues = findCatalogues(files)
	catalogues[English] = shipped[English]
}

func TestAFileAddsALanguage(t *testing.T) {
	speak(t, map[Language]string{"fr": "languageName = 'Français'\ncsvSeparator = ';'", "pt-BR": ""})
	if got := Languages(); !slices.Equal(got, []Language{English, "fr", "pt-BR"}) {
		t.Errorf("the languages are %v", got)
	}
	if french := Find("FR"); french.Name() != "Français" || !french.Semicolons() {
		t.Errorf("%q is named %q, with semicolons %v", french, french.Name(), french.Semicolons())
	}
	if empty := Find("pt-br"); empty.Name() != "pt-BR" || empty.Semicolons() {
		t.Errorf("%q is named %q, with semicolons %v", empty, empty.Name(), empty.Semicolons())
	}
	for locales, want := range map[string]Language{
		"de-DE fr-CA en": "fr", "fr_FR.UTF-8": "fr", "pt_BR": "pt-BR", "en-GB fr": English, "fry": English, "": English,
	} {
		if got := firstSpoken(strings.Fields(locales)); got != want {
			t.Errorf("a system that speaks %q gets %q, want %q", locales, got, want)
		}
	}
}

func TestWhatALanguageLacksIsSaidInEnglish(t *testing.T) {
	speak(t, map[Language]string{
		"fr": "\ufeffInRow = '''\r\nligne %d :\r\n%s'''\r\nClose = ''\r\nAndMore = '%d et %s autres'\r\nCancel = 'Annuler'",
		"de": "Cancel = 'Abbrechen'\nnot TOML",
	})
	french := Language("fr")
	for _, c := range []struct{ got, want string }{
		{french.Say(Cancel), "Annuler"},
		{french.Say(Delete), "Delete"},
		{french.Say(Close), "Close"},
		{french.Say(AndMore, "a", 2), "a and 2 more"},
		{french.Explain(InRow.Err(3, FileEmpty)), "ligne 3 :\nit is empty"},
		{Language("de").Say(Cancel), "Cancel"},
		{Language("").Say(Cancel), "Cancel"},
	} {
		if c.got != c.want {
			t.Errorf("got %q, want %q", c.got, c.want)
		}
	}
}

func BenchmarkLoadLanguage(b *testing.B) {
	for b.Loop() {
		if _, err := readWordings(languageFiles, fileOf(Italian)); err != nil {
			b.Fatal(err)
		}
	}
}

func TestItalianSaysAdBeforeAnA(t *testing.T) {
	for to, want := range map[string]string{"A": "da C ad A", "attesa": "da C ad attesa", "B": "da C a B", "a and b": "da C ad a and b"} {
		if got := Italian.Say(PinsFromTo, "C", to); got != want {
			t.Errorf("%q, not %q", got, want)
		}
	}
}

func TestAnItalianPrepositionSuitsAStateOrACode(t *testing.T) {
	for want, where := range map[string]Phrase{"nello stato A": MeansState.With("A"), "nel codice non usato 11": UnusedCodeNamed.With("11")} {
		if got := Italian.Say(InState, where); got != want {
			t.Errorf("%q, not %q", got, want)
		}
	}
}

func TestItalianSaysEdBeforeAnE(t *testing.T) {
	for second, want := range map[string]string{"E": "C ed E sono equivalenti", "D": "C e D sono equivalenti"} {
		if got := Italian.Say(FewestEquivalent, "C", second); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
