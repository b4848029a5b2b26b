// Package course holds the lessons that come with the program. They are ordinary
// lesson files, in a folder for each language, and their names give their order.
//
// To add one, make it in Tris and save it in en. Copy it to it, translating only the titles and
// notes. Give it a line in subjects, and add to checks in course_test.go what each note claims.
// The tests state the other limits.
package course

import (
	"embed"
	"encoding/json"
	"path"
	"slices"

	"tris/ui/internal/teach/lesson"
	"tris/ui/internal/teach/lessonfile"
	"tris/ui/internal/text"
)

//go:embed */*.tris
var files embed.FS

// Builtin is one of them, by its file's name.
type Builtin string

// All lists them in the order to teach them. The first is the tour.
func All() []Builtin {
	entries, _ := files.ReadDir(string(text.English)) // it is part of the program
	all := make([]Builtin, len(entries))
	for i, entry := range entries {
		all[i] = Builtin(entry.Name())
	}
	return all
}

// Next returns the lesson that follows, if any does.
func (b Builtin) Next() (next Builtin, exists bool) {
	all := All()
	if i := slices.Index(all, b) + 1; i < len(all) {
		return all[i], true
	}
	return "", false
}

// File is in English for a language that has no course.
func (b Builtin) File(language text.Language) []byte {
	data, err := files.ReadFile(path.Join(string(language), string(b)))
	if err != nil {
		data, _ = files.ReadFile(path.Join(string(text.English), string(b)))
	}
	return data
}

// Open builds the lesson's machines.
func (b Builtin) Open(language text.Language) (*lesson.Lesson, error) {
	l, _, err := lessonfile.Read(b.File(language))
	return l, err
}

// words lists the lesson's title, and each stop's title and note. It builds nothing.
func (b Builtin) words(language text.Language) []string {
	var file struct {
		Title string
		Stops []struct{ Title, Note string }
	}
	_ = json.Unmarshal(b.File(language), &file) // the tests open every one
	words := []string{file.Title}
	for _, stop := range file.Stops {
		words = append(words, stop.Title, stop.Note)
	}
	return words
}

func (b Builtin) Title(language text.Language) string { return b.words(language)[0] }

var subjects = map[Builtin]text.Message{
	"01-tour.tris":           text.TeachesTour,
	"02-strategy.tris":       text.TeachesStrategy,
	"03-flip-flops.tris":     text.TeachesFlipFlops,
	"04-moore-mealy.tris":    text.TeachesMooreMealy,
	"05-table-to-gates.tris": text.TeachesGates,
	"06-jk-and-forms.tris":   text.TeachesKinds,
	"07-codes.tris":          text.TeachesCodes,
	"08-fewest-states.tris":  text.TeachesFewest,
	"09-analysis.tris":       text.TeachesAnalysis,
	"10-timing.tris":         text.TeachesTiming,
	"11-faults.tris":         text.TeachesFaults,
	"12-second.tris":         text.TeachesSecond,
}

// Subject is a line on what the lesson teaches.
func (b Builtin) Subject() text.Message { return subjects[b] }

// Translate rewords what the user has left as it was in the course.
func Translate(l *lesson.Lesson, from, to text.Language) {
	translation := map[string]string{}
	for _, builtin := range All() {
		theirs := builtin.words(to)
		for i, words := range builtin.words(from) {
			if i < len(theirs) && words != "" {
				translation[words] = theirs[i]
			}
		}
	}
	l.Reword(func(words string) string {
		if translated, known := translation[words]; known {
			return translated
		}
		return words
	})
}
