package lab

import (
	"maps"

	"tris/circuit/logic"
	"tris/circuit/timing"
)

// Status is the Lab as the views see it. It never holds a hidden fault.
type Status struct {
	Machine Machine
	// Wanted is the design that the next edit changes: the machine's, or a later one that is being built.
	Wanted Design
	// Circuit has the faults that may be shown.
	Circuit *logic.Circuit
	Altered bool
	// Proof is nil while it is being worked out, and during a hunt.
	Proof *Proof

	Recovery *Recovery // like Proof, and nil for the game

	Races *timing.Races // nil until FindRaces has ended

	Rival   Rival
	Rivalry *Verdict // like Proof

	Building, Searching bool
	Sizes               map[Coding]Size // those known so far
	Curve               []Progress      // of the last search

	Hunting bool
	Wrong   []logic.Fault // the guesses so far
}

func (l *Lab) Status() Status {
	rig := l.state.Rig
	s := Status{
		Machine: rig.Machine, Circuit: rig.Circuit, Altered: rig.Altered(), Proof: rig.proof, Recovery: rig.recovery,
		Building: l.job.wanted != nil, Searching: l.searching(), Wanted: l.withoutSearch().design,
	}
	if l.sizedFor != nil && l.sizedFor.SameTable(rig.Machine.Design()) {
		s.Sizes, s.Curve = maps.Clone(l.sizes), l.curve
	}
	s.Rival = l.rival
	if l.judged == rig {
		s.Rivalry = l.rivalry
	}
	if s.Searching {
		s.Curve = l.curve
	}
	if hunt := l.state.Hunt; hunt != nil {
		s.Circuit, s.Altered, s.Hunting, s.Wrong = rig.Machine.Circuit(), true, true, hunt.wrong
		s.Proof, s.Recovery, s.Rivalry = nil, nil, nil
	}
	if l.races != nil && l.races.Circuit == s.Circuit {
		s.Races = l.races
	}
	return s
}
