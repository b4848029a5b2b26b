package lesson

import "slices"

// Page is one of the main pane's views.
type Page string

const (
	CircuitPage     Page = ""
	StatesPage      Page = "states"
	TreePage        Page = "tree"
	TransitionTable Page = "transitions"
	BinaryTable     Page = "binary"
	FlatTable       Page = "truth-table"
	EncoderTable    Page = "encoder"
	CellsTable      Page = "cells"
	StrategyPage    Page = "strategy"
	CodesPage       Page = "codes"
	FaultsPage      Page = "faults"
)

// Tabs groups the pages. A tab is known by its first.
var Tabs = [][]Page{
	{CircuitPage},
	{StatesPage, TreePage},
	{TransitionTable, BinaryTable, FlatTable, EncoderTable, CellsTable},
	{StrategyPage, CodesPage, FaultsPage},
}

// Siblings returns the pages of the same tab, or none for an unknown page.
func (p Page) Siblings() []Page {
	for _, pages := range Tabs {
		if slices.Contains(pages, p) {
			return pages
		}
	}
	return nil
}

func (p Page) Tab() Page { return p.Siblings()[0] }

// Neighbour returns the next page, or the previous one, round all the tabs.
func (p Page) Neighbour(previous bool) Page {
	pages := slices.Concat(Tabs...)
	if previous {
		slices.Reverse(pages)
	}
	return pages[(slices.Index(pages, p)+1)%len(pages)]
}

// View is what the main pane shows. As an action it goes there.
type View struct {
	Page     Page   `json:"page,omitempty"`
	Block    string `json:"block,omitempty"`    // the block that is open, or none for the whole circuit
	Whole    bool   `json:"whole,omitempty"`    // every term of a schematic, or the codes in the tree
	Critical bool   `json:"critical,omitempty"` // the critical path is lit
	Why      string `json:"why,omitempty"`      // the net whose causes are shown
	Position string `json:"position,omitempty"` // the moves whose reply is being edited
}

func (v View) apply(l *Lesson) {
	if v.Page != l.View.Page {
		l.Table = TableState{}
	}
	l.View = v
}

// Switch is a mode. As an action it turns it on or off.
type Switch uint8

const (
	Presenting Switch = iota
	Predicting
	TimingShown
)

// Is reports whether a mode is on. Presenting keeps its own choice for the
// timing diagram, which starts off to leave the screen to the circuit.
func (l *Lesson) Is(s Switch) bool { return *l.mode(s) }

func (l *Lesson) mode(s Switch) *bool {
	switch {
	case s == Presenting:
		return &l.presenting
	case s == Predicting:
		return &l.predicting
	case l.presenting:
		return &l.timingPresented
	}
	return &l.timingShown
}

func (s Switch) apply(l *Lesson) {
	if s == TimingShown && l.View.Why != "" { // Why is covering it
		l.View.Why, *l.mode(s) = "", false
	}
	*l.mode(s) = !l.Is(s)
	if s == Predicting {
		l.paused = l.paused || l.predicting
		l.guesses, l.answers = nil, nil
	}
}

// Request is an action that needs a dialog or the screen. The window serves it,
// and the lesson ignores it.
type Request uint8

const (
	EditBookmark Request = iota
	OpenFile
	SaveStrategy
	ZoomIn
	ZoomOut
	ZoomToFit
)

func (Request) apply(*Lesson) {}
