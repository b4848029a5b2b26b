package own

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tris/circuit/logic"
	"tris/fsm/automaton"
	"tris/fsm/wanted"
	"tris/ui/internal/machine/lab"
	"tris/ui/internal/text"
)

// trace keeps only the bits that are read.
func (s Signals) trace(m lab.Machine, gates *logic.Circuit, found Comparison) *lab.Trace {
	bus := gates.Outputs
	if s.FlipFlops {
		bus = gates.S
	}
	pick := func(digits string) (picked string) {
		for _, place := range s.Read {
			picked += digits[place : place+1]
		}
		return picked
	}
	trace := found.trace(m, gates, bus)
	trace.Names = strings.Join(s.Names(), " ")
	for i := range trace.Clocks {
		clock := &trace.Clocks[i]
		clock.Outputs, clock.Wanted, clock.OtherState = pick(clock.Outputs), pick(clock.Wanted), ""
	}
	return trace
}

// example is a run that shows a right machine at work: two matches as close as they can come, a round, or a line.
func (s Spec) example(r reading, signals Signals) (run []logic.Stimulus) {
	drive := signals.Drive
	switch s.Kind {
	case Detects:
		sequence := signals.Symbols
		if sequence == nil {
			bits, _ := wanted.ParseSequence(s.Sequence) // it has been proved
			sequence = drive.Carrying(bits)
		}
		shift := 1
		for !slices.Equal(sequence[:len(sequence)-shift], sequence[shift:]) {
			shift++
		}
		for _, input := range slices.Concat(sequence, sequence[len(sequence)-shift:], []int{drive.Low}) {
			run = append(run, logic.Stimulus(input))
		}
	case Counts:
		run = slices.Repeat([]logic.Stimulus{logic.Stimulus(drive.High)}, len(r.table.States)+1)
		if drive.Low != drive.High {
			run = slices.Insert(run, 1, logic.Stimulus(drive.Low))
		}
	case Gives:
		for arcs := r.table.States[r.table.Start].Arcs; ; {
			input := slices.IndexFunc(arcs, func(arc automaton.Arc) bool { return arc.Next != automaton.Open })
			if input < 0 {
				break
			}
			run, arcs = append(run, logic.Stimulus(input)), r.table.States[arcs[input].Next].Arcs
		}
		if r.late || run == nil { // to read the last state's outputs
			run = append(run, 0)
		}
	}
	return run
}

// failed words a failure. If it is the state's outputs that are wrong, the run ends on reaching that state.
func (s Spec) failed(m lab.Machine, gates *logic.Circuit, signals Signals, found Comparison, late bool) lab.Verdict {
	names, clocks, trace := signals.Names(), len(found.Run), signals.trace(m, gates, found)
	verdict := lab.Verdict{Heading: text.SpecFails.With(), Failure: found.Run, Trace: trace}
	if !found.Open.Empty() {
		verdict.Detail = text.Unfinished.With(m.Instructions(found.Run), found.Open)
		return verdict
	}
	when, last := text.SpecAtClock.With(clocks), trace.Clocks[clocks-1]
	if late {
		when, verdict.Failure, trace.AfterEdge = text.SpecAfterClock.With(clocks-1), found.Run[:clocks-1], true
		if clocks == 1 {
			when = text.SpecAtStart.With()
		}
	}
	wrong := 0
	for automaton.Agree(last.Outputs[wrong:wrong+1], last.Wanted[wrong:wrong+1]) {
		wrong++
	}
	verdict.Detail = text.SpecWrongValue.With(when, names[wrong], last.Outputs[wrong:wrong+1], last.Wanted[wrong:wrong+1])
	if s.Kind == Counts {
		verdict.Detail = text.SpecWrongValue.With(when, trace.Names, withNumber(last.Outputs), withNumber(last.Wanted))
	}
	return verdict
}

func withNumber(bits string) string {
	value, _ := strconv.ParseUint(bits, 2, 64) // a count has no don't-cares
	return fmt.Sprintf("%s (%d)", bits, value)
}
