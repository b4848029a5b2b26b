package steps

import (
	"strconv"

	"tris/circuit/logic"
	"tris/ui/internal/text"
)

// JudgeGroups judges a cover of a function's map by the one that was built.
func JudgeGroups(f *logic.Function, groups []string) MapVerdict {
	built := make([]string, len(f.Terms))
	for i, term := range f.Terms {
		built[i] = term.Cube
	}
	return NewKarnaugh(f.Wanted).Judge(groups, built)
}

var groupMistakes = map[MapMistake]text.Message{
	CoversZero: text.MapsCoversZero, CoversNoOne: text.MapsCoversNoOne,
	CanBeLarger: text.MapsCanBeLarger, NotNeeded: text.MapsNotNeeded,
}

// Reason words the verdict, for a map that frames its cells.
func (v MapVerdict) Reason() text.Phrase {
	switch {
	case v.Group >= 0:
		return groupMistakes[v.Mistake].With(GroupLetter(v.Group))
	case v.Mistake == OneLeftOut:
		return text.MapsOneLeftOut.With()
	case v.Mistake == TooManyGroups:
		return text.MapsTooManyGroups.With(v.Has, v.Least)
	case v.Mistake == TooManyLiterals:
		return text.MapsTooManyLiterals.With(v.Has, v.Least)
	}
	return text.MapsRight.With()
}

// GroupLetter names a map's group by its index: a to z, then a1 and so on.
func GroupLetter(index int) string {
	const letters = 26
	letter := string(rune('a' + index%letters))
	if index >= letters {
		letter += strconv.Itoa(index / letters)
	}
	return letter
}
