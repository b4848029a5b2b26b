// Package logisim draws gates as a project for Logisim 2.7.1. It knows nothing of the game.
//
// Logisim-evolution reads the same file, on some conditions. Names and labels
// are identifiers, or it gives them a random suffix. No label is the name of its
// own circuit or of one placed there, or it drops the label. Sizes and outlines
// are spelt out, because its defaults would move the pins away from the wires.
package logisim

import (
	"encoding/xml"
	"io"
	"slices"

	"tris/circuit/export/note"
	"tris/circuit/logic"
)

// Project gathers the sheets of a circuit. The first is the one that Logisim opens.
type Project struct {
	note.Words
	circuit *logic.Circuit
	sheets  []*Sheet
}

func NewProject(c *logic.Circuit, words note.Words) *Project {
	return &Project{Words: words, circuit: c}
}

// Write writes the .circ file.
func (p *Project) Write(w io.Writer) error {
	text, err := xml.MarshalIndent(p.element(), "", "  ")
	if err != nil {
		return err
	}
	_, err = w.Write(slices.Concat([]byte(xml.Header), text, []byte("\n")))
	return err
}

// NewSheet starts a circuit, with a heading and a line on what it does.
func (p *Project) NewSheet(title, purpose string) *Sheet {
	s := &Sheet{Title: title}
	s.Text(Pt(20, 30), title, headingFont, "left")
	s.Text(Pt(20, 50), purpose, NoteFont, "left")
	p.sheets = append(p.sheets, s)
	return s
}

// FindSheet returns the sheet with a title, or nil.
func (p *Project) FindSheet(title string) *Sheet {
	if i := slices.IndexFunc(p.sheets, func(s *Sheet) bool { return s.Title == title }); i >= 0 {
		return p.sheets[i]
	}
	return nil
}

// Library is the number under which the file declares one of Logisim's libraries.
type Library int

const (
	Wiring Library = iota
	Gates
	Plexers
	Arithmetic
	Memory
	InputOutput
	Base
)

var libraryNames = [...]string{
	Wiring: "#Wiring", Gates: "#Gates", Plexers: "#Plexers", Arithmetic: "#Arithmetic",
	Memory: "#Memory", InputOutput: "#I/O", Base: "#Base",
}

func (p *Project) element() Element {
	// Logisim-evolution warns about a source before 2.7.2, and Logisim 2.7.1 does not mind a later one.
	root := newElement("project", Attrs{"source": "2.7.2", "version": "1.0"})
	for lib, name := range libraryNames {
		root.Add(newElement("lib", Attrs{"name": lib, "desc": name}))
	}
	tool := func(name string) Element { return newElement("tool", Attrs{"lib": Base, "name": name}) }
	root.Add(
		newElement("main", Attrs{"name": p.sheets[0].name()}),
		newElement("mappings", nil,
			newElement("tool", Attrs{"lib": Base, "name": "Menu Tool", "map": "Button3"}),
			newElement("tool", Attrs{"lib": Base, "name": "Menu Tool", "map": "Ctrl Button1"})),
		// Logisim starts with the first tool in hand, and this one presses buttons.
		newElement("toolbar", nil, tool("Poke Tool"), tool("Edit Tool"), tool("Text Tool")),
	)
	for _, s := range p.sheets {
		root.Add(s.element())
	}
	return root
}
