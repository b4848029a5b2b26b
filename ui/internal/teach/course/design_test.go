package course

import (
	"fmt"
	"strings"

	"tris/circuit/logic"
	"tris/circuit/timeline"
	"tris/ui/internal/teach/lesson"
	"tris/ui/internal/teach/lesson/lessontest"
)

// What the lessons on designing a machine claim.

const (
	beforeEdge = lesson.GoToPhase(timeline.NextState)
	flipX      = lesson.FlipSwitches(1)
)

// changesOf lists the clocks in which a bus changes, each with whether CLK had risen.
func (v *visit) changesOf(bus logic.Bus) (changes []string) {
	h := v.l.Time().History()
	last := h.Frame(h.Rest(0)).Bits(bus)
	for clock := 1; clock <= len(h.Stimuli()); clock++ {
		for tick, frame := range h.Frames(clock) {
			if frame.Bits(bus) == last {
				continue
			}
			when := "before"
			if tick > v.c().Schedule.Rise {
				when = "after"
			}
			last, changes = frame.Bits(bus), append(changes, fmt.Sprint(when, " edge ", clock))
		}
	}
	return changes
}

var flipFlopChecks = map[string]func(*visit){
	"Counting needs memory": func(v *visit) {
		v.quotes(len(v.c().S))
		v.types("1 1 1 1 1")
		v.quotes(v.stateNumber())
		v.types("1")
		v.equal(v.outputs(), "000")
	},
	"The D flip-flop waits": func(v *visit) {
		v.says(v.l.View().FlipFlop)
		v.equal([]string{v.next(), v.state(), v.clock()}, "[001 000 0]")
	},
	"At the edge, Q takes D": func(v *visit) { v.equal([]string{v.next(), v.state(), v.clock()}, "[001 001 1]") },
	"Predict the edge": func(v *visit) {
		v.quotes(v.state())
		v.predicts(v.c().S, v.state(), v.next())
	},
	"The timing diagram": func(v *visit) {
		v.equal(v.l.Is(lesson.TimingShown), true)
		v.quotes(strings.Index(v.played(), "0") + 1)
		v.equal(v.changesOf(v.c().S), "[after edge 1 after edge 2 after edge 4]")
	},
	"Count to five": func(v *visit) {
		v.types("1 1 0 1 1")
		v.do(flipX, flipX)
		v.isRefused()
		v.do(lesson.GiveClock)
		v.quotes(v.stateNumber())
		v.isAccepted()
	},
	"How many flip-flops?": func(v *visit) {
		n := len(v.c().S)
		v.quotes(len(v.c().Table.States), n-1, 1<<(n-1), n, 1<<n)
	},
	"The T flip-flop": func(v *visit) {
		v.equal(v.c().FlipFlops.Usual(), logic.T)
		v.says("T = " + v.next())
		v.quotes(v.state(), v.after(v.played()).state())
	},
	"Drive the T flip-flops": func(v *visit) {
		v.quotes(v.after("1 1 1").stateNumber())
		v.equal(v.after("1 1 1 1").stateNumber(), 0)
		lessontest.Filling("0001011010111100")(v.l) // what D flip-flops would need
		v.isRefused()
		lessontest.Filling("0001001100010011")(v.l)
		v.isAccepted()
	},
	"The JK flip-flop": func(v *visit) {
		v.equal(v.c().FlipFlops.Usual(), logic.JK)
		v.equal([]string{v.state(), v.after(v.played()).state()}, "[001 010]")
		pins := v.next() // J2 K2 J1 K1 J0 K0
		v.equal([]bool{pins[0] == '1', pins[2] == '1', pins[5] == '1'}, "[false true true]")
	},
	"Flip-flops in short": func(v *visit) {
		v.do(flipX)
		v.equal([]string{v.next(), v.state()}, "[001 000]")
	},
}
