package reduce

import (
	"math/bits"
	"slices"

	"tris/fsm/automaton"
)

// CrossKind is what tells two states apart.
type CrossKind uint8

const (
	NoCross        CrossKind = iota
	OutputsDiffer            // where both are specified
	CodesDiffer              // a machine with no outputs is read by its state bits
	LeadsToCrossed           // in an earlier pass
)

// Cross is why a pair is crossed out.
type Cross struct {
	Kind   CrossKind
	Input  int
	Output int  // for OutputsDiffer
	To     Pair // for LeadsToCrossed
}

func (r *Reduction) Cross(pair Pair) Cross {
	pass := r.CrossedIn(pair)
	if pass <= 1 {
		return r.clash(pair)
	}
	for input := range 1 << len(r.Table.Inputs) {
		to := PairOf(r.next(pair.A, input), r.next(pair.B, input))
		if to.A != automaton.Open && r.CrossedIn(to) == pass-1 {
			return Cross{Kind: LeadsToCrossed, Input: input, To: to}
		}
	}
	return Cross{}
}

// clash is the cross of the first pass, if a pair has one.
func (r *Reduction) clash(pair Pair) Cross {
	if len(r.Table.Outputs) == 0 {
		return Cross{Kind: CodesDiffer}
	}
	for input, arc := range r.Table.States[pair.A].Arcs {
		a, b := arc.Output, r.Table.States[pair.B].Arcs[input].Output
		if differing := (a.Value ^ b.Value) & a.Care & b.Care; differing != 0 {
			return Cross{Kind: OutputsDiffer, Input: input, Output: bits.TrailingZeros64(differing)}
		}
	}
	return Cross{}
}

// Implied lists the other pairs to which the inputs take a pair.
func (r *Reduction) Implied(pair Pair) []Pair {
	var implied []Pair
	for input := range 1 << len(r.Table.Inputs) {
		to := PairOf(r.next(pair.A, input), r.next(pair.B, input))
		if to.A != automaton.Open && to.A != to.B && to != pair && !slices.Contains(implied, to) {
			implied = append(implied, to)
		}
	}
	return implied
}

// Mistake finds a wrong cross among a student's, or else a missing one. That is
// one of the earliest pass, so that its reason rests on crosses that they have made.
func (r *Reduction) Mistake(crossed map[Pair]bool) (mistake Pair, found bool) {
	earliest := r.Passes() + 1
	for i, b := range r.States {
		for _, a := range r.States[:i] {
			pair := Pair{a, b}
			switch pass := r.CrossedIn(pair); {
			case pass == 0 && crossed[pair]:
				return pair, true
			case pass > 0 && pass < earliest && !crossed[pair]:
				mistake, found, earliest = pair, true, pass
			}
		}
	}
	return mistake, found
}
