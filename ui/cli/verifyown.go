package cli

import (
	"cmp"

	"tris/circuit/logic"
	"tris/fsm/automaton"
	"tris/ui/internal/machine/lab"
	"tris/ui/internal/machine/own"
	"tris/ui/internal/text"
)

// The kinds of machine, as JSON has them.
const (
	mooreKind = "moore"
	mealyKind = "mealy"
)

type ownReport struct {
	OK             bool     `json:"ok"`
	Kind           string   `json:"kind"`
	States         int      `json:"states"`
	FlipFlops      int      `json:"flip_flops"`
	Terms          int      `json:"terms"`
	Literals       int      `json:"literals"`
	Unspecified    int      `json:"unspecified"`
	Unreachable    []string `json:"unreachable"`
	SelfStarting   *bool    `json:"self_starting"`
	Counterexample *string  `json:"counterexample"`
	Start          string   `json:"start"`
	Inputs         []string `json:"inputs"`
	Outputs        []string `json:"outputs"`
	FewestProven   *bool    `json:"fewest_proven,omitempty"`

	startAssumed bool
	written      bool        // as equations, which have no terms
	sums         bool        // the terms are
	against      *string     // the other table's file, if any
	open         text.Phrase // what the other table specifies and this one does not
	paired       string
}

// verifyOwn checks the gates against their own table, or against the one that is named.
func (a *app) verifyOwn(design lab.Design, against *string) (report, error) {
	var other *automaton.Table
	if against != nil {
		var err error
		if other, err = a.readRival(*against); err != nil {
			return nil, err
		}
	}
	rig, err := a.build(design)
	if err != nil {
		return nil, err
	}
	r := describe(rig.Circuit)
	if mine, isOwn := rig.Machine.Design().(own.Design); isOwn {
		if r.startAssumed = mine.StartAssumed; mine.Merge {
			r.FewestProven = &mine.Merging().Proven
		}
	}
	var run []logic.Stimulus
	if other == nil {
		run, _ = own.Check(rig.Circuit)
	} else {
		found, err := own.Compare(rig.Circuit, other)
		if err != nil {
			return nil, err
		}
		run, r.against, r.open, r.paired = found.Run, against, found.Open, found.Renamed()
	}
	if r.OK = run == nil; !r.OK {
		words := rig.Machine.Spell(run)
		r.Counterexample = &words
	}
	return r, nil
}

func (a *app) readRival(nameOrPath string) (*automaton.Table, error) {
	design, err := a.open(nameOrPath)
	if err != nil {
		return nil, err
	}
	rival, isOwn := design.(own.Design)
	if !isOwn {
		return nil, text.AgainstNotForGame.Err()
	}
	return rival.Table, nil
}

func describe(c *logic.Circuit) ownReport {
	r := ownReport{Kind: mealyKind, States: len(c.Table.States), FlipFlops: len(c.S),
		Unspecified: c.Table.OpenArcs(), Unreachable: c.Table.Unreachable(), sums: c.Form.ProductOfSums(), written: c.Written(),
		Start: c.Table.States[c.Table.Start].Name, Inputs: append([]string{}, c.Table.Inputs...), Outputs: append([]string{}, c.Table.Outputs...)}
	if c.Moore {
		r.Kind = mooreKind
	}
	r.Terms, r.Literals = c.Size()
	if starts, known := own.SelfStarting(c); known {
		r.SelfStarting = &starts
	}
	return r
}

func (r ownReport) passed() bool { return r.OK }

func (r ownReport) print(page reportPage) {
	switch {
	case r.OK && r.against == nil:
		page.heading(text.VerifyFollowsTable)
	case r.OK:
		page.heading(text.VerifyAlike, *r.against)
	case r.against == nil:
		page.heading(text.VerifyLeavesTable)
	default:
		page.heading(text.VerifyUnlike, *r.against)
	}
	if !r.OK {
		page.row(text.VerifyInputs, *r.Counterexample)
		if len(r.Inputs) > 1 {
			page.row(text.VerifyInputOrder, shownList(r.Inputs))
		}
	}
	if !r.open.Empty() {
		page.row(text.VerifyLeftOpen, shown(page.language.Word(r.open)))
	}
	if r.paired != "" {
		page.row(text.VerifyPaired, shown(r.paired))
	}
	page.row(text.VerifyKind, map[string]string{mooreKind: "Moore", mealyKind: "Mealy"}[r.Kind])
	page.count(text.VerifyTableStates, r.States)
	if r.FewestProven != nil {
		fewest := text.VerifyFewestUnproven
		if *r.FewestProven {
			fewest = text.VerifyFewestProven
		}
		page.row(text.VerifyFewest, page.language.Say(fewest))
	}
	start := shown(r.Start)
	if r.startAssumed {
		start = page.language.Say(text.VerifyStartAssumed, start)
	}
	page.row(text.VerifyStart, start)
	names := func(label text.Message, names []string) {
		page.row(label, cmp.Or(shownList(names), page.language.Say(text.VerifyNone)))
	}
	names(text.VerifyInputNames, r.Inputs)
	names(text.VerifyOutputNames, r.Outputs)
	page.count(text.VerifyFlops, r.FlipFlops)
	terms := text.VerifyTerms
	if r.sums {
		terms = text.VerifySumTerms
	}
	open := text.VerifyForbidden
	if !r.written {
		page.count(terms, r.Terms)
		open = text.VerifyOpenArcs
	}
	page.count(text.VerifyLiterals, r.Literals)
	page.count(open, r.Unspecified)
	names(text.VerifyUnreachable, r.Unreachable)
	page.row(text.VerifySelfStarting, page.language.Say(r.selfStarting()))
}

func (r ownReport) selfStarting() text.Message {
	switch {
	case r.SelfStarting == nil:
		return text.VerifyNotTried
	case *r.SelfStarting:
		return text.VerifyStarts
	}
	return text.VerifyMayStick
}
