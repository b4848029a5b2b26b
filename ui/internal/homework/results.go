package homework

import (
	"context"
	"encoding/csv"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"tris/ui/internal/lab"
	"tris/ui/internal/lessonfile"
	"tris/ui/internal/sheet"
	"tris/ui/internal/task"
	"tris/ui/internal/text"
	"tris/ui/internal/userfile"
)

// Class is the students' files, judged again from their answers.
type Class struct {
	tasks    []column
	students []student
	// Problems names each file that was left out, or read only in part.
	Problems []error
}

// column is a task, as the files of one hand-out all have it.
type column struct {
	stop  int
	title string
	kind  task.Kind
}

type student struct {
	file, name string
	variant    int
	marks      map[column]mark
}

type mark struct {
	result   task.Result
	attempts int
}

// Collect reads files, and the lessons in folders. Only cancelling makes it fail.
func Collect(ctx context.Context, paths []string, progress func(lab.Progress)) (*Class, error) {
	class := &Class{}
	files := class.filesIn(ctx, paths)
	for i, path := range files {
		err := class.add(ctx, path)
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		if err != nil {
			class.Problems = append(class.Problems, text.ArgUnreadableFile.Err(path, err))
		}
		progress(lab.Progress{Step: i + 1, Steps: len(files)})
	}
	slices.SortStableFunc(class.tasks, func(a, b column) int { return a.stop - b.stop })
	return class, nil
}

// filesIn looks into folders, and into theirs, since school platforms give each student one.
func (c *Class) filesIn(ctx context.Context, paths []string) (files []string) {
	for _, path := range paths {
		if info, err := os.Stat(path); err != nil || !info.IsDir() {
			files = append(files, path)
			continue
		}
		before := len(files)
		_ = filepath.WalkDir(path, func(inside string, entry os.DirEntry, err error) error {
			switch {
			case ctx.Err() != nil:
				return filepath.SkipAll
			case err != nil:
				c.Problems = append(c.Problems, text.ArgUnreadableFile.Err(inside, err))
			case strings.HasPrefix(entry.Name(), ".") && inside != path:
				if entry.IsDir() {
					return filepath.SkipDir
				}
			case !entry.IsDir() && strings.EqualFold(filepath.Ext(inside), ".tris"):
				files = append(files, inside)
			}
			return nil
		})
		if len(files) == before {
			c.Problems = append(c.Problems, text.ArgUnreadableFile.Err(path, text.NoLessonsInFolder.Err()))
		}
	}
	seen := map[string]bool{}
	return slices.DeleteFunc(files, func(path string) bool {
		again := seen[filepath.Clean(path)]
		seen[filepath.Clean(path)] = true
		return again
	})
}

func (c *Class) add(ctx context.Context, path string) error {
	data, err := userfile.Read(path)
	if err != nil {
		return err
	}
	l, warning, err := lessonfile.ReadSlowly(ctx, data, func(lab.Progress) {})
	if err != nil {
		return err
	}
	content := l.Content()
	if !content.Homework.HandedOut() {
		return text.NotHandedOut.Err()
	}
	s := student{path, content.Homework.Student, content.Homework.Variant, map[column]mark{}}
	for i, stop := range content.Stops {
		if stop.Task == nil {
			continue
		}
		at := column{i + 1, stop.Title, stop.Task.Kind()}
		if !slices.Contains(c.tasks, at) {
			c.tasks = append(c.tasks, at)
		}
		s.marks[at] = mark{stop.Work.Final(stop.Task, stop.Start()), stop.Work.Count()}
	}
	c.students = append(c.students, s)
	if !warning.Empty() {
		c.Problems = append(c.Problems, text.ReadInPart.Err(path, warning))
	}
	return nil
}

// Students counts the files that were read.
func (c *Class) Students() int { return len(c.students) }

var resultWords = map[task.Result]text.Message{task.Blank: text.ResultBlank, task.Wrong: text.ResultWrong, task.Right: text.ResultRight}

// WriteCSV gives a row to each student, and two columns to each task.
func (c *Class) WriteCSV(w io.Writer, language text.Language) error {
	rows := [][]string{strings.Split(language.Say(text.ResultsHeadings), "\t")}
	for _, t := range c.tasks {
		rows[0] = append(rows[0], language.Say(text.ResultsTask, t.stop, t.title), language.Say(text.ResultsAttempts, t.stop))
	}
	for _, s := range c.students {
		var marks []string
		right := 0
		for _, t := range c.tasks {
			m, set := s.marks[t]
			if !set { // the file is of another hand-out
				marks = append(marks, "", "")
				continue
			}
			if marks = append(marks, language.Say(resultWords[m.result]), strconv.Itoa(m.attempts)); m.result == task.Right {
				right++
			}
		}
		row := []string{sheet.AsText(s.name), strconv.Itoa(s.variant), strconv.Itoa(right), strconv.Itoa(len(s.marks))}
		rows = append(rows, append(append(row, sheet.AsText(c.shortPath(s.file))), marks...))
	}
	if _, err := io.WriteString(w, "\uFEFF"); err != nil { // or Excel misreads the accents in names
		return err
	}
	table := csv.NewWriter(w)
	if language.Semicolons() {
		table.Comma = ';'
	}
	return table.WriteAll(rows)
}

// shortPath leaves out the folders that every file is in.
func (c *Class) shortPath(path string) string {
	folder := filepath.Dir(path) + string(filepath.Separator)
	for slices.ContainsFunc(c.students, func(s student) bool { return !strings.HasPrefix(s.file, folder) }) {
		parent := filepath.Dir(filepath.Clean(folder)) + string(filepath.Separator)
		if len(parent) >= len(folder) {
			return path
		}
		folder = parent
	}
	return strings.TrimPrefix(path, folder)
}
