package lesson

import (
	"slices"
	"strings"
	"testing"

	"tris/circuit"
)

// fixed evaluates a gate with only some inputs known, and reports whether that
// decides it. It knows nothing of how the causes were chosen.
func fixed(gate circuit.Gate, input func(circuit.Net) (value, known bool)) (value, known bool) {
	var can [2]bool // whether the output can be 0, and 1
	switch gate.Kind {
	case circuit.Constant:
		return gate.Data == 1, true
	case circuit.Mux:
		high, highKnown := input(gate.In[0])
		low, lowKnown := input(gate.In[1])
		for choice := range 4 {
			if (!highKnown || high == (choice >= 2)) && (!lowKnown || low == (choice%2 == 1)) {
				can[gate.Data>>choice&1] = true
			}
		}
		return can[1], can[0] != can[1]
	case circuit.And, circuit.Or:
		dominant, all := gate.Kind == circuit.Or, true
		for _, net := range gate.In {
			value, known := input(net)
			if known && value == dominant {
				return dominant, true
			}
			all = all && known
		}
		return !dominant, all
	default:
		value, known = input(gate.In[0])
		return value != (gate.Kind == circuit.Not), known
	}
}

func checkChain(t *testing.T, l *Lesson, net circuit.Net) {
	t.Helper()
	m, chain := l.Machine(), l.Why(net)
	if chain[0].Value != l.Moment().Now.Bit(net) {
		t.Fatalf("%v: Why has another value for %s than the views", l.Keys(), m.Name(net))
	}
	for i, link := range chain {
		if i == len(chain)-1 {
			if kind := m.Gates[link.Net].Kind; kind != circuit.Input && kind != circuit.Constant && kind != circuit.FlipFlop {
				t.Fatalf("%v: the chain of %s stops at %s", l.Keys(), m.Name(net), m.Name(link.Net))
			}
			return
		}
		value, known := fixed(m.Gates[link.Net], func(in circuit.Net) (bool, bool) {
			return link.Inputs.Bit(in), slices.Contains(link.Causes, in)
		})
		next := chain[i+1]
		if !known || value != link.Value || !slices.Contains(link.Causes, next.Net) || next.Value != link.Inputs.Bit(next.Net) {
			t.Fatalf("%v at %v: the causes of %s do not fix it", l.Keys(), l.Cursor(), m.Name(link.Net))
		}
	}
}

func TestCausesFixEveryLEDInEveryState(t *testing.T) {
	m := Original()
	for _, state := range m.Table {
		l := after(InstantSpeed, Play(state.Moves.String()))
		if got := m.Screen(l.Moment().Now).String(); got != state.Board.String() {
			t.Fatalf("playing %v shows %s", state.Moves, got)
		}
		for _, led := range m.LEDs {
			checkChain(t, l, led)
		}
	}
}

func TestCausesHoldDuringGlitches(t *testing.T) {
	m, l := Original(), after(Press(1), Press(7), Press(6), Press(10), First)
	for _, unit := range []Unit{ByGate, ByPhase} {
		for l.Do(First); l.Cursor() != l.history.end(); l.Do(Step) {
			l.Do(unit)
			for net := range circuit.Net(len(m.Gates)) {
				checkChain(t, l, net)
			}
		}
	}
}

func TestAnLEDLeadsBackToItsKey(t *testing.T) {
	m, l := Original(), after(InstantSpeed, Press(2), Press(5))
	var names []string
	for _, link := range l.Why(m.LEDs[49+3]) {
		if kind := m.Gates[link.Net].Kind; kind != circuit.And && kind != circuit.Not {
			names = append(names, m.Name(link.Net))
		}
	}
	if got, want := strings.Join(names, " "), "LED52 ROW52 Y2 S0 F6 U1 T2"; got != want {
		t.Errorf("the chain is %s, want %s", got, want)
	}
}

func TestPlayResetsOnlyWhenItMust(t *testing.T) {
	for game, want := range map[Play]string{"2 7 1": "2 7 1", "1 7": "2 R 1 7", "": "2 R", "2": "2"} {
		if got := after(InstantSpeed, Press(2), game).Keys().String(); got != want {
			t.Errorf("playing %q gave %s, want %s", game, got, want)
		}
	}
}
