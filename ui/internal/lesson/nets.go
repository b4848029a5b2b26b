package lesson

import "slices"

// unknownNets lists the nets that the lesson's views name and its machine lacks.
func (l *Lesson) unknownNets() []string {
	names := append([]string{l.View.Why}, l.Timing.Nets...)
	for _, b := range l.bookmarks {
		names = append(names, b.View.Why)
	}
	slices.Sort(names)
	return slices.DeleteFunc(slices.Compact(names), func(name string) bool { return name == "" || !l.lacks(name) })
}

// forgetUnknownNets closes Why and drops timing rows on nets that went with another machine.
func (l *Lesson) forgetUnknownNets() {
	if l.Timing.Nets = slices.DeleteFunc(l.Timing.Nets, l.lacks); l.lacks(l.View.Why) {
		l.View.Why = ""
	}
}

func (l *Lesson) lacks(net string) bool {
	_, known := l.Machine().FindNet(net)
	return !known
}
