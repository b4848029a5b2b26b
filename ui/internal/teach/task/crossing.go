package task

import (
	"cmp"
	"maps"
	"slices"

	"tris/fsm/reduce"
	"tris/ui/internal/teach/lesson"
	"tris/ui/internal/text"
)

const CrossPairs lesson.Kind = "fewest-states"

// Crossing asks for the crosses of the implication table.
type Crossing struct{ designStep }

// Crosses is its answer.
type Crosses map[reduce.Pair]bool

func (c Crosses) Equal(other lesson.Answer) bool {
	theirs, is := other.(Crosses)
	return is && maps.Equal(c, theirs)
}

// Cross crosses a pair out, or takes its cross away.
type Cross reduce.Pair

func (c Cross) Edited(a lesson.Answer) lesson.Answer {
	old, _ := a.(Crosses)
	crosses := Crosses{reduce.Pair(c): true}
	maps.Copy(crosses, old)
	if old[reduce.Pair(c)] {
		delete(crosses, reduce.Pair(c))
	}
	if len(crosses) == 0 {
		return nil
	}
	return crosses
}

func offerCrossing(shown lesson.Demonstration) []lesson.Offer { return offerOnPage(Crossing{}, shown) }

func (Crossing) Kind() lesson.Kind              { return CrossPairs }
func (Crossing) Rules() lesson.Rules            { return lesson.Rules{Hides: lesson.FewestPage} }
func (Crossing) Asks(lesson.Screen) text.Phrase { return text.AsksPairs.With() }

// Reduction is nil for the game, and for a machine whose gates are written.
func (Crossing) Reduction(start lesson.Screen) *reduce.Reduction {
	design, isOwn := ownDesign(start)
	if !isOwn || design.Written != nil {
		return nil
	}
	return design.Reduction()
}

func (c Crossing) Fits(start lesson.Screen) bool {
	r := c.Reduction(start)
	return r != nil && r.PairsLeft(r.Passes()) < r.PairsLeft(0)
}

func (c Crossing) Judge(start lesson.Screen, a lesson.Answer) lesson.Verdict {
	r := c.Reduction(start)
	crosses, _ := a.(Crosses)
	pair, found := r.Mistake(crosses)
	verdict, mark := right(text.PairsRight.With(len(r.Partition(r.Passes())))), lesson.FewestStep{Picked: pair, Checked: true}
	if found {
		mistake := text.PairsMissedCross
		if crosses[pair] {
			mistake = text.PairsWrongCross
		}
		verdict = wrong(mistake.With(r.Table.States[pair.A].Name, r.Table.States[pair.B].Name))
		mark.Row, mark.Column = slices.Index(r.States, pair.B)-1, slices.Index(r.States, pair.A)
	}
	verdict.Mark = mark
	return verdict
}

func (c Crossing) Solution(start lesson.Screen) lesson.Action {
	start.Steps = lesson.Steps{Fewest: lesson.FewestStep{Pass: c.Reduction(start).Passes(), Reviewing: true}}
	return start
}

func (Crossing) SaveAnswer(_ Writer, _ lesson.Screen, a lesson.Answer) (saved SavedAnswer) {
	inOrder := func(p, q reduce.Pair) int { return cmp.Or(p.A-q.A, p.B-q.B) }
	for _, pair := range slices.SortedFunc(maps.Keys(a.(Crosses)), inOrder) {
		saved.Crossed = append(saved.Crossed, [2]int{pair.A, pair.B})
	}
	return saved
}

func (c Crossing) ReadAnswer(_ Reader, start lesson.Screen, saved SavedAnswer) (lesson.Answer, error) {
	r, crosses := c.Reduction(start), Crosses{}
	for _, states := range saved.Crossed {
		pair := reduce.PairOf(states[0], states[1])
		if !r.Has(pair) {
			return nil, errBadAnswer
		}
		crosses[pair] = true
	}
	return crosses, nil
}
