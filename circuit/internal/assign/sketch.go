package assign

import (
	"slices"

	"tris/circuit/internal/minimize"
	"tris/fsm/automaton"
)

// vacant is the state of a place that has none.
const vacant = -1

// sketch is an assignment with a quick cover of every function. A move mends
// only the covers that it touches.
type sketch struct {
	*rows
	width int
	// A state's code is its place with some bits inverted. Truth tables go by
	// place, so that inverting a bit changes only that flip-flop's function.
	places   []int // by state
	stateAt  []int // by place
	inverted int

	functions []function
	mended    []*function // by the move that is being tried
	terms     int
	left      int // the work that may still be done
}

// function is a data pin of the flip-flop of a bit, or else an output.
type function struct {
	bit    int
	pin    Pin
	output [][]word
	inputs int

	cover, trial *minimize.Draft
}

// What a move costs beside the words that it visits, in the budget's units.
const (
	workPerLook = 10
	workPerTerm = 25
)

func newSketch(r *rows, pins []Pin, start automaton.Codes) *sketch {
	s := &sketch{rows: r, width: start.Width, stateAt: slices.Repeat([]int{vacant}, 1<<start.Width)}
	for state, code := range start.Of {
		s.places = append(s.places, int(code))
		s.stateAt[code] = state
	}
	for bit := range s.width {
		for _, pin := range pins {
			s.functions = append(s.functions, function{bit: bit, pin: pin, inputs: r.inputs})
		}
	}
	for _, output := range r.outputs {
		s.functions = append(s.functions, function{output: output, inputs: r.outputInputs})
	}
	return s
}

// cover makes the first covers, and reports whether the work was enough.
func (s *sketch) cover(stop func() bool) bool {
	for i := range s.functions {
		if s.left <= 0 || stop() {
			return false
		}
		f := &s.functions[i]
		variables := max(s.width+f.inputs, wordInputs)
		f.cover, f.trial = minimize.NewDraft(variables), minimize.NewDraft(variables)
		s.layAll(f)
		s.terms += s.mend(f)
	}
	s.keep()
	return true
}

func (s *sketch) codes() automaton.Codes {
	codes := automaton.Codes{Width: s.width, Of: make([]automaton.Code, len(s.places))}
	for state, place := range s.places {
		codes.Of[state] = automaton.Code(place ^ s.inverted)
	}
	return codes
}

func (s *sketch) size() size {
	total := size{terms: s.terms}
	for i := range s.functions {
		total.literals += s.functions[i].cover.Literals()
	}
	return total
}

// trySwap exchanges what two places hold, unless that adds more terms than allowed.
func (s *sketch) trySwap(a, b, allowed int) {
	s.swap(a, b)
	added := 0
	for i := range s.functions {
		f := &s.functions[i]
		if s.layMoved(f, a, b) {
			added += s.mend(f)
		}
		// Most moves are bad, and the other functions seldom win much back.
		const hope = 1
		if added > allowed+min(hope, len(s.functions)-1-i) || s.left <= 0 {
			s.swap(a, b)
			s.mended = s.mended[:0]
			return
		}
	}
	s.terms += added
	s.keep()
}

// tryInverting inverts a D flip-flop's bit in every code, unless that adds more terms than allowed.
func (s *sketch) tryInverting(bit, allowed int) {
	f := &s.functions[bit]
	s.inverted ^= 1 << bit
	f.trial.Copy(f.cover)
	s.layAll(f)
	if added := s.mend(f); added <= allowed {
		s.terms += added
		s.keep()
		return
	}
	s.inverted ^= 1 << bit
	s.mended = s.mended[:0]
}

func (s *sketch) swap(a, b int) {
	s.stateAt[a], s.stateAt[b] = s.stateAt[b], s.stateAt[a]
	for _, place := range [...]int{a, b} {
		if state := s.stateAt[place]; state != vacant {
			s.places[state] = place
		}
	}
}

// mend returns how many more terms the trial has than the cover.
func (s *sketch) mend(f *function) int {
	s.left -= f.trial.Mend() + workPerTerm*f.trial.Terms()
	s.mended = append(s.mended, f)
	return f.trial.Terms() - f.cover.Terms()
}

func (s *sketch) keep() {
	for _, f := range s.mended {
		f.cover, f.trial = f.trial, f.cover
	}
	s.mended = s.mended[:0]
}

func (s *sketch) layAll(f *function) {
	for _, place := range s.places {
		s.lay(f, place)
	}
}

// layMoved starts a trial with the rows that a swap has changed, and reports whether there are any.
func (s *sketch) layMoved(f *function, a, b int) (changed bool) {
	f.trial.Copy(f.cover)
	s.left -= workPerLook + wordsFor(s.width+f.inputs)
	for _, place := range [...]int{a, b} {
		changed = s.lay(f, place) || changed
		if state := s.stateAt[place]; state != vacant && f.output == nil && (a^b)>>f.bit&1 == 1 {
			for _, source := range s.sources[state] {
				changed = s.lay(f, s.places[source]) || changed
			}
		}
	}
	return changed
}

// lay writes the rows of one place in the trial.
func (s *sketch) lay(f *function, place int) (changed bool) {
	first := place << f.inputs
	span := ^uint64(0) >> (64 - 1<<min(f.inputs, wordInputs))
	for i := range wordsFor(f.inputs) {
		w, shift := s.wordOf(f, s.stateAt[place], i), first%64
		changed = f.trial.SetRows(first/64+i, span<<shift, w.on<<shift, w.off<<shift) || changed
	}
	return changed
}

func (s *sketch) wordOf(f *function, state, i int) (w word) {
	s.left -= 2
	switch {
	case state == vacant:
		return w
	case f.output != nil:
		return f.output[state][i]
	}
	needs := f.pin[(s.places[state]^s.inverted)>>f.bit&1]
	for _, j := range s.arcs[state][i] {
		w.set(j.when, needs[(s.places[j.next]^s.inverted)>>f.bit&1])
	}
	s.left -= len(s.arcs[state][i])
	return w
}
