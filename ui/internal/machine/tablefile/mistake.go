package tablefile

import (
	"errors"

	"tris/ui/internal/text"
)

// CellError is an error that knows its place among the cells.
type CellError struct {
	Rows   []int // their numbers
	Column int   // or NoColumn, for all of them
	// Suggestion, if there is one, is what the cell was likely meant to hold.
	Suggestion string
	// InWindow says what to click, where the error itself says how to change the file.
	InWindow text.Phrase
	err      error
}

func (m CellError) Error() string { return m.err.Error() }
func (m CellError) Unwrap() error { return m.err }

// MistakeOf returns all that is known of an error from Build. It may have no rows.
func MistakeOf(err error) CellError {
	m := CellError{Column: NoColumn, InWindow: text.Cause(err), err: err}
	errors.As(err, &m)
	return m
}

func inRow(number int, err error) error {
	m := MistakeOf(err)
	m.Rows, m.InWindow, m.err = []int{number}, text.InRow.With(number, m.InWindow), text.InRow.Err(number, m.err)
	return m
}

func inRows(first, second int, err error) error {
	m := MistakeOf(err)
	m.Rows = []int{first, second}
	return m
}

// inColumn leaves nil as it is.
func inColumn(column int, err error) error {
	if err == nil {
		return nil
	}
	m := MistakeOf(err)
	m.Column = column
	return m
}

func orInWindow(err error, phrase text.Phrase) error {
	m := MistakeOf(err)
	m.InWindow = phrase
	return m
}
