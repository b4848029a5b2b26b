package lesson

import (
	"context"
	"slices"

	"tris/circuit"
	"tris/fsm"
)

// Coding is a choice of state codes. As an action it builds that machine.
type Coding struct {
	Encoding circuit.Encoding
	Merge    bool
}

// Codings are the ones that the Lab compares.
var Codings = []Coding{{}, {Encoding: circuit.Gray}, {Merge: true}, {Encoding: circuit.Rotation}, {Encoding: circuit.Compact}}

func (c Coding) apply(l *Lesson) {
	design := l.design()
	design.Encoding, design.Merge, design.Codes = c.Encoding, c.Merge, l.foundCodes()
	if c.Encoding == circuit.Compact && design.Codes == nil {
		l.search()
	} else {
		l.rebuild(design)
	}
}

// Size is what a coding costs, or why the strategy cannot have it.
type Size struct {
	States, FlipFlops, Terms, Literals int
	Refusal                            error
}

// comparison is all that has been worked out for one strategy.
type comparison struct {
	strategy fsm.Strategy
	sizes    map[Coding]Size
	found    fsm.Codes // by a search
	curve    []circuit.SearchProgress
}

func (l *Lesson) comparison() *comparison {
	design := l.Public().Design
	if l.compared == nil || !sameStrategy(l.compared.strategy, design.Strategy) {
		l.comparing.stop()
		l.searching.stop()
		l.compared = &comparison{strategy: design.Strategy, sizes: map[Coding]Size{}}
	}
	if design.Encoding == circuit.Compact {
		l.compared.found = design.Codes
	}
	return l.compared
}

func (l *Lesson) foundCodes() fsm.Codes {
	if c := l.comparison(); sameStrategy(c.strategy, l.design().Strategy) {
		return c.found
	}
	return nil
}

// Size returns a coding's cost for the current strategy, once it is known.
func (l *Lesson) Size(c Coding) (size Size, known bool) {
	size, known = l.comparison().sizes[c]
	return size, known
}

// Curve returns the search's progress so far, and whether it is still going.
func (l *Lesson) Curve() (curve []circuit.SearchProgress, running bool) {
	return l.comparison().curve, l.searching.running()
}

// compare sizes the codings in the background, while their page is open.
func (l *Lesson) compare() {
	if l.View.Page != CodesPage {
		return
	}
	c := l.comparison()
	strategy, found := c.strategy, c.found
	due := slices.DeleteFunc(slices.Clone(Codings), func(coding Coding) bool {
		_, known := c.sizes[coding]
		return known || coding.Encoding == circuit.Compact && found == nil
	})
	if len(due) == 0 || l.comparing.running() {
		return
	}
	l.comparing.start(l.Worker, func(ctx context.Context, post func(func())) {
		for _, coding := range due {
			if ctx.Err() != nil {
				return
			}
			size := sizeOf(circuit.Build(circuit.Design{Strategy: strategy, Encoding: coding.Encoding, Merge: coding.Merge, Codes: found}))
			post(func() { c.sizes[coding] = size })
		}
	})
}

func sizeOf(m *circuit.Machine, err error) Size {
	if err != nil {
		return Size{Refusal: err}
	}
	terms, literals := m.Size()
	return Size{len(m.Table), len(m.S), terms, literals, nil}
}

// search looks for compact codes, and then gives them to the machine.
func (l *Lesson) search() {
	c := l.comparison()
	c.curve = nil
	l.searching.start(l.Worker, func(ctx context.Context, post func(func())) {
		codes, err := circuit.SearchCodes(ctx, c.strategy, func(progress circuit.SearchProgress) {
			post(func() { c.curve = append(c.curve, progress) })
		})
		if err != nil {
			post(func() { l.problem = err })
			return
		}
		compact := Coding{Encoding: circuit.Compact}
		size := sizeOf(circuit.Build(circuit.Design{Strategy: c.strategy, Encoding: circuit.Compact, Codes: codes}))
		post(func() {
			c.found, c.sizes[compact] = codes, size
			compact.apply(l)
		})
	})
}
