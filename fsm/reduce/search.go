package reduce

import (
	"context"
	"math/rand/v2"
	"slices"
)

// search fills so many classes by backtracking. A need is a set of states that some class must hold: a single
// state, or what a class implies. Each step takes the unmet need that the fewest classes could meet, and tries those.
type search struct {
	*problem
	ctx     context.Context //nolint:containedctx // a search lasts for one call
	dice    *rand.PCG       // if set, it shuffles the classes to try
	classes []Class
	used    int       // the classes after these are empty, and so alike
	implied [][]Class // by class
	in, may []set     // by state: the classes that hold it, and those that could
	barred  [][]Class // by class: the needs that it has been tried for, in vain
	blame   []int     // by state: its clashes, and how often it was in a need that no class could meet
	scratch set
}

// solve returns a closed cover of at most so many classes. If it returns nil with work left, there is none.
func (p *problem) solve(ctx context.Context, most int, dice *rand.PCG) []Class {
	if most < len(p.apart) {
		return nil
	}
	states := len(p.Table.States)
	s := &search{
		problem: p, ctx: ctx, dice: dice, classes: make([]Class, most), implied: make([][]Class, most), barred: make([][]Class, most),
		in: newSets(states, most), may: newSets(states, most), scratch: newSet(most), blame: slices.Clone(p.clashes),
	}
	for _, may := range s.may {
		for class := range most {
			may.add(class)
		}
	}
	for class, state := range p.apart {
		s.put(class, Class{state})
	}
	// It starts afresh now and then, with what it has learnt of the hard states. The last start is given enough to end.
	for share := firstShare; p.left > 0; share += share / 2 {
		until := max(p.left-share, 0)
		if s.meetNeeds(until) {
			return s.classes[:s.used]
		}
		if p.left > until {
			break
		}
	}
	return nil
}

const firstShare = 20_000

// meetNeeds gives up when the work left comes down to a bound.
func (s *search) meetNeeds(until int) bool {
	need, classes := s.hardestNeed()
	if need == nil {
		return true
	}
	if s.ctx.Err() != nil {
		s.left = 0
	}
	if len(classes) == 0 {
		for _, state := range need {
			s.blame[state]++
		}
	}
	tried := 0
	for ; tried < len(classes) && s.left > until; tried++ {
		class := classes[tried]
		undo := s.put(class, need)
		if !slices.ContainsFunc(s.barred[class], s.classes[class].Holds) && s.meetNeeds(until) {
			return true
		}
		undo()
		s.bar(class, need)
	}
	for _, class := range classes[:tried] {
		s.unbar(class, need)
	}
	return false
}

func (s *search) bar(class int, need Class) {
	if s.barred[class] = append(s.barred[class], need); len(need) == 1 {
		s.may[need[0]].remove(class)
	}
}

func (s *search) unbar(class int, need Class) {
	if s.barred[class] = s.barred[class][:len(s.barred[class])-1]; len(need) == 1 {
		s.may[need[0]].add(class)
	}
}

// put adds states to a class.
func (s *search) put(class int, states Class) (undo func()) {
	before, implied, used := s.classes[class], s.implied[class], s.used
	added := slices.DeleteFunc(slices.Clone(states), func(state int) bool { return s.in[state].has(class) })
	var shut []int
	for _, state := range added {
		s.in[state].add(class)
		for _, other := range s.States {
			if !s.compatible(state, other) && s.may[other].has(class) {
				s.may[other].remove(class)
				shut = append(shut, other)
			}
		}
	}
	grown := slices.Concat(before, added)
	slices.Sort(grown)
	s.classes[class], s.implied[class], s.used = grown, nil, max(used, class+1)
	for _, input := range s.inputs {
		if after := grown.After(s.Table, input); len(after) > 1 {
			s.implied[class] = append(s.implied[class], after)
		}
	}
	s.left -= len(added)*len(s.States) + 4*len(s.inputs)*len(grown)
	return func() {
		s.classes[class], s.implied[class], s.used = before, implied, used
		for _, state := range added {
			s.in[state].remove(class)
		}
		for _, other := range shut {
			s.may[other].add(class)
		}
	}
}

// common leaves in the scratch set the classes that every state of a need has among its own.
func (s *search) common(of []set, need Class) set {
	copy(s.scratch, of[need[0]])
	for _, state := range need[1:] {
		s.scratch.keep(of[state])
	}
	s.left -= len(need) * len(s.scratch)
	return s.scratch
}

// hardestNeed also lists the classes to try for it, first those that it adds least to.
func (s *search) hardestNeed() (hardest Class, classes []int) {
	fewest, mostBlame := len(s.classes)+1, 0
	spare := max(len(s.classes)-s.used-1, 0)
	weigh := func(need Class) {
		if fewest == 0 || s.common(s.in, need).count() > 0 {
			return
		}
		ways, blame := s.common(s.may, need).count()-spare, 0
		for _, state := range need {
			blame += 1 + s.blame[state]
		}
		if ways <= 1 || fewest <= 1 {
			if ways > fewest || ways == fewest && blame <= mostBlame {
				return
			}
		} else if ways*mostBlame >= fewest*blame {
			return
		}
		hardest, fewest, mostBlame = need, ways, blame
	}
	for _, implied := range s.implied[:s.used] {
		for _, need := range implied {
			weigh(need)
		}
	}
	for i := range s.States {
		weigh(s.States[i : i+1])
	}
	if hardest == nil {
		return nil, nil
	}
	for class := range s.common(s.may, hardest).all() {
		if class <= s.used {
			classes = append(classes, class)
		}
	}
	s.order(classes, hardest)
	return hardest, classes
}

// order leaves an empty class for last.
func (s *search) order(classes []int, need Class) {
	if last := len(classes) - 1; last >= 0 && classes[last] == s.used {
		classes = classes[:last]
	}
	if s.dice != nil {
		for i := range classes {
			j := roll(s.dice, i+1)
			classes[i], classes[j] = classes[j], classes[i]
		}
		return
	}
	held := func(class int) (count int) {
		for _, state := range need {
			if s.in[state].has(class) {
				count++
			}
		}
		return count
	}
	slices.SortStableFunc(classes, func(a, b int) int { return held(b) - held(a) })
}

// roll does not use rand.Rand, whose methods may change with Go's version.
func roll(dice *rand.PCG, sides int) int { return int(dice.Uint64() >> 32 * uint64(sides) >> 32) }
