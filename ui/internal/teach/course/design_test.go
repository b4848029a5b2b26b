package course

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tris/circuit/karnaugh"
	"tris/circuit/logic"
	"tris/circuit/timeline"
	"tris/fsm/reduce"
	"tris/ui/internal/machine/lab"
	"tris/ui/internal/teach/lesson"
	"tris/ui/internal/teach/lesson/lessontest"
	"tris/ui/internal/teach/task"
	"tris/ui/internal/text"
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

var mooreMealyChecks = map[string]func(*visit){
	"The state diagram": func(v *visit) {
		v.quotes(v.detects(), "10")
		v.equal([]string{v.stateName(), v.after("1").stateName(), v.after("1 0").stateName(), v.after("1 0 1").stateName()}, "[A B C D]")
	},
	"Moore: output in the state": func(v *visit) {
		v.quotes(v.played())
		v.equal([]string{v.stateName(), v.outputs()}, "[D 1]")
		v.do(flipX)
		v.equal([]string{v.input(), v.outputs()}, "[0 1]")
	},
	"Where does it go next?": func(v *visit) {
		v.equal([]string{v.stateName(), v.input()}, "[D 0]")
		v.quotes(v.codes()...)
		v.predicts(v.c().F, "00", "10")
	},
	"Mealy: output on the arc": func(v *visit) {
		v.quotes(v.detects(), len(v.c().Table.States))
		v.equal([]string{v.stateName(), v.input(), v.outputs(), v.clock()}, "[C 1 1 0]")
	},
	"Light z with no edge": func(v *visit) {
		v.types("1 0 1")
		v.isRefused()
		v.types("0")
		v.do(flipX)
		v.isAccepted()
	},
	"Mealy answers sooner": func(v *visit) {
		v.quotes(3)
		v.equal(v.changesOf(v.c().Outputs), "[before edge 3 after edge 3]")
		moore := v.aside(lessontest.Example("detector-moore").Rig)
		moore.types(v.played())
		v.equal(moore.changesOf(moore.c().Outputs), "[after edge 3 after edge 4]")
	},
	"Build a Moore machine": func(v *visit) {
		v.names(text.OptionNewState)
		v.edits(leads("A", "0", "A"), oneLeadsToNew("A"), leads("B", "0", "A"), oneLeadsToNew("B"),
			leads("C", "0", "A"), leads("C", "1", "B"), lights("C", ""))
		v.isRefused()
		v.edits(leads("C", "1", "C"))
		v.quotes(len(v.c().Table.States))
		v.isAccepted()
		built := v.aside(v.l.Lab().State().Rig)
		built.types("1 1 0")
		v.equal(built.stateName(), "A") // it counts the 1s in a row, not all that it has seen
	},
	"Build a Mealy machine": func(v *visit) {
		v.edits(leads("A", "0", "A"), oneLeadsToNew("A"), leads("B", "0", "A"), leads("B", "1", "A"), lights("B", "1"))
		v.isRefused()
		v.edits(leads("B", "1", "B"))
		v.quotes(len(v.c().Table.States))
		v.isAccepted()
	},
	"Moore and Mealy in short": func(v *visit) {
		v.equal(v.c().Moore && lessontest.After().Snapshot().Lab.Circuit.Moore, true)
	},
}

func (v *visit) reduction() *reduce.Reduction { return task.Crossing{}.Reduction(v.stop.Screen) }

// sumOf adds up a name such as 10+5 or 20c.
func sumOf(name string) (sum int) {
	for part := range strings.SplitSeq(strings.TrimSuffix(name, "c"), "+") {
		cents, _ := strconv.Atoi(part) // anything else makes the sum wrong
		sum += cents
	}
	return sum
}

var gatesChecks = map[string]func(*visit){
	"Start from the table": func(v *visit) {
		v.quotes(len(v.c().Table.States), 5, 10, 5+10)
		const five, ten = lesson.Press(0b10), lesson.Press(0b01)
		sold := func(coins ...lesson.Action) string { return v.aside(v.stop.Rig, coins...).outputs() }
		v.equal([]string{sold(five, five), sold(five, ten), sold(ten, ten)}, "[00 10 11]")
		for _, coins := range [][]int{{5}, {10}, {5, 5}, {5, 10}, {10, 5}, {10, 10}, {5, 5, 5}, {5, 5, 10}} {
			other, money := v.aside(v.stop.Rig), 0
			for _, coin := range coins {
				other.do(map[int]lesson.Action{5: five, 10: ten}[coin])
				money += coin
			}
			v.equal(sumOf(other.stateName()), money)
		}
	},
	"Equivalent states": func(v *visit) { v.equal(v.stop.Steps.Fewest.Pass, 1) },
	"Crosses spread": func(v *visit) {
		r := v.reduction()
		v.equal(v.stop.Steps.Fewest.Pass, r.Passes())
		v.quotes(len(r.States), len(r.Partition(r.Passes())))
		with := map[text.Language]string{text.English: " with ", text.Italian: " con "}[v.language]
		for _, class := range r.Partition(r.Passes()) {
			if len(class) > 1 {
				v.says(r.Table.States[class[0]].Name + with + r.Table.States[class[1]].Name)
			}
		}
	},
	"Find the equivalent pair": func(v *visit) {
		v.do(lessontest.Cross(0, 3), lessontest.Cross(1, 3), lessontest.Cross(2, 3))
		v.isRefused()
		v.do(lessontest.Cross(0, 1), lessontest.Cross(1, 2))
		v.isAccepted()
		v.equal(v.reduction().PairsLeft(v.reduction().Passes()), 1)
	},
	"Compatible states": func(v *visit) {
		maximal, _ := v.reduction().Maximal(3)
		v.equal(maximal, "[[0 1] [1 2]]")
		lessontest.Choosing(reduce.Class{0, 1}, reduce.Class{2})(v.l)
		v.isRefused()
		lessontest.Choosing(maximal...)(v.l)
		v.isAccepted()
	},
	"Names become bits": func(v *visit) {
		v.quotes(v.detects())
		v.equal(v.c().FlipFlops.Usual(), logic.D)
		for state, code := range v.codes() {
			v.says(fmt.Sprint(v.c().Table.States[state].Name, " = ", code))
		}
	},
	"The Karnaugh map": func(v *visit) {
		cells := len(v.function("D1").Wanted)
		v.quotes(cells/4, cells/2, cells)
	},
	"Groups become gates": func(v *visit) {
		f := v.function(v.l.View().Block)
		v.quotes(len(f.Terms))
		v.says("S = " + v.state())
		v.says("x = " + v.input())
		v.equal(v.bits(logic.Bus{f.Terms[0].Net, f.Terms[1].Net, f.Out}), "101")
	},
	"Don’t-cares": func(v *visit) {
		v.equal(v.codes(), "[00 01 10]")
		v.quotes("11")
		v.equal(v.function(v.stop.Steps.Maps.Function).Wanted, "000001--")
		v.equal(v.cubes("z"), "[1-1]")
	},
	"Group a map": func(v *visit) {
		v.names(text.MapsMakeGroup)
		v.groups("0-01", "0-10", "-001", "-010") // with no use of the dashes
		v.isRefused()
		v.groups("--01", "--10")
		v.isAccepted()
		v.quotes(len(v.cubes("D0")))
	},
	"The method in short": func(v *visit) {
		v.quotes(len(v.cubes("D1"))+len(v.cubes("D0")), karnaugh.MostVariables)
		v.equal(len(v.cubes("z")), 1)
		v.names(text.TabDesign)
	},
}

// termsWith gives the size of the same machine with other codes.
func (v *visit) termsWith(encoding lab.Encoding) int {
	return v.l.Snapshot().Lab.Sizes[lab.Coding{Encoding: encoding}].Terms
}

var codesChecks = map[string]func(*visit){
	"Codes are a choice": func(v *visit) { v.quotes(v.c().Size()) },
	"Gray code": func(v *visit) {
		v.says(fmt.Sprintf("%s, %s, %s, %s", v.codes()...))
		v.quotes(v.terms())
		v.equal(v.terms() > v.termsWith(lab.Binary), true)
	},
	"Same arc, other bits": func(v *visit) {
		v.equal([]string{v.stateName(), v.input()}, "[C 1]")
		v.equal(v.after(v.played()).stateName(), "D")
		v.quotes(v.codes()[0])
		v.predicts(v.c().F, "11", "10")
	},
	"The price of a code": func(v *visit) {
		v.equal(v.aside(v.stop.Rig, lessontest.Choose(lab.Binary)).cubes("D0"), "[--1]")
		v.groups("01-", "10-")
		v.isRefused()
		for _, third := range []string{"-01", "0-1"} {
			v.groups("01-", "10-", third)
			v.isAccepted()
		}
	},
	"One-hot": func(v *visit) {
		v.quotes(v.codes()[:2]...)
		v.quotes(len(v.c().S), len(v.aside(v.stop.Rig, lessontest.Choose(lab.Binary)).c().S))
		v.equal(v.terms()-len(v.cubes("z")), 2*len(v.c().Table.States))
	},
	"Move the 1": func(v *visit) {
		v.equal([]string{v.stateName(), v.input()}, "[B 0]")
		v.equal(v.after(v.played()).stateName(), "C")
		v.quotes(v.state())
		v.predicts(v.c().F, "0011", "0100")
	},
	"Unused codes": func(v *visit) {
		recovery := v.l.Snapshot().Lab.Recovery
		v.quotes(len(v.c().Table.States), 1<<len(v.c().S))
		for _, unused := range recovery.Unused {
			v.quotes(fmt.Sprintf("%b", unused.Code))
		}
		v.equal(recovery.Known && !recovery.SelfStarting, true)
	},
	"Trapped": func(v *visit) {
		v.quotes(v.state())
		v.equal(slices.Contains(v.codes(), any(v.state())), false)
		v.equal([]string{v.input(), v.next()}, []string{"0", v.state()})
		v.types("R")
		v.equal(v.state(), "000")
	},
	"Does it find its way back?": func(v *visit) {
		v.quotes(v.c().Table.Unreachable()[0])
		lessontest.Analysing(lesson.DiagramPage, "1203")(v.l)
		v.isRefused()
		lessontest.Analysing(lesson.DiagramPage, "1202")(v.l)
		v.isAccepted()
	},
	"The game’s codes": func(v *visit) {
		v.quotes(v.termsWith(lab.Binary), v.termsWith(lab.Gray), v.termsWith(lab.Rotation))
		v.names(text.Search)
	},
	"Codes in short": func(v *visit) { v.equal(v.termsWith(lab.Gray) > v.termsWith(lab.Binary), true) },
}
