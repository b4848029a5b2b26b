package lesson

import (
	"slices"

	"tris/ui/internal/lab"
	"tris/ui/internal/task"
	"tris/ui/internal/text"
	"tris/ui/internal/timeline"
)

// tour is how far the user has come through the stops.
type tour struct {
	at      int      // the id of the last stop visited
	closed  bool     // the user has left the stops
	session *session // of the last task visited, until another screen is put up
	// era changes whenever the machine and the history are replaced together. A
	// history of one era means nothing to a machine of another.
	era int
}

// At returns the index of the last stop visited, or -1.
func (l *Lesson) At() int { return l.stops.index(l.tour.at) }

// Touring reports whether the strip and the clicker follow the stops.
func (l *Lesson) Touring() bool { return len(l.stops.list) > 0 && !l.tour.closed }

// atStop reports whether the last stop visited is still on screen, or its task in hand.
func (l *Lesson) atStop() bool {
	switch i := l.At(); {
	case i < 0 || l.tour.closed:
		return false
	case l.stops.list[i].Task != nil:
		return l.session() != nil
	default:
		return l.shows(l.stops.list[i].Screen)
	}
}

// Visit goes to a stop by its index. Undo brings back a screen that no stop has.
type Visit int

func (v Visit) apply(l *Lesson) {
	if int(v) >= len(l.stops.list) {
		return
	}
	played := l.time.History().Stimuli()
	kept := func(i int) bool {
		return i >= 0 && timeline.Shared(played, l.stops.list[i].Position.Stimuli) == len(played)
	}
	if l.session() == nil && (!l.stops.hold(l.lab.State().Rig) || !kept(int(v)) && !kept(l.At())) {
		l.remember(screenParts)
	}
	l.goTo(int(v))
}

func (l *Lesson) goTo(index int) {
	stop := l.stops.list[index]
	l.tour.at, l.tour.closed, l.list.Scrolled = stop.id, false, false
	if stop.Task == nil {
		l.show(stop.Screen, nil)
		return
	}
	newSession(l, stop).begin()
}

// Turn is a way through the stops.
type Turn uint8

const (
	NextStop Turn = iota
	PreviousStop
	// Onward and Backward are the clicker's. They step through the clock where a
	// stop continues the one before, and are Step and Back where there are no stops.
	Onward
	Backward
	LeaveStops
)

func (t Turn) apply(l *Lesson) {
	switch at := l.At(); {
	case t == LeaveStops:
		l.tour.closed, l.tour.session, l.list = true, nil, List{}
	case t == Onward && !l.Touring():
		l.route(Step)
	case t == Backward && !l.Touring():
		l.route(Back)
	case t == Onward:
		clicker{l, at}.onward()
	case t == Backward:
		clicker{l, at}.backward()
	case t == NextStop:
		Visit(at + 1).apply(l)
	case at > 0:
		Visit(at - 1).apply(l)
	}
}

// clicker plays on from the stop at an index, or from before the first.
type clicker struct {
	*Lesson
	at int
}

// longestWalk is in clocks. A stop that is further on is jumped to.
const longestWalk = 12

// leads reports whether stepping from a moment on a rig comes to a stop.
func leads(rig *lab.Rig, from timeline.Position, to Stop) bool {
	end := to.Position.Cursor
	return rig == to.Rig && (to.Task == nil || to.Task.Kind() == task.Predict) &&
		from.Cursor.Compare(end) < 0 && end.Clock-from.Cursor.Clock <= longestWalk &&
		timeline.Shared(from.Stimuli, to.Position.Stimuli) >= from.Cursor.Clock
}

// between reports whether the screen is on the way from the stop at an index to the next.
func (c clicker) between(index int) bool {
	list, state, here := c.stops.list, c.lab.State(), c.time.Position()
	if index < 0 || index+1 >= len(list) || list[index].Task != nil || state.Hunt != nil {
		return false
	}
	from, to := list[index], list[index+1]
	return leads(from.Rig, from.Position, to) && state.Rig == to.Rig &&
		from.Position.Cursor.Compare(here.Cursor) <= 0 && here.Cursor.Compare(to.Position.Cursor) <= 0 &&
		timeline.Shared(here.Stimuli, to.Position.Stimuli) >= here.Cursor.Clock
}

func (c clicker) onward() {
	s := c.session()
	switch {
	case s != nil && s.awaitsCheck() && !c.homework.HandedOut(): // a student only means to turn the page
		s.check()
	case c.atStop() && c.time.Moment().Pending() && (s == nil || s.mayPeek() && !s.revealed): // the class has voted
		c.route(Step)
	case c.at+1 == len(c.stops.list) && c.homework.HandedOut():
		c.Tell(text.News(text.HomeworkEnds.With()))
	case c.at+1 == len(c.stops.list):
		c.Tell(text.News(text.LastStop.With()))
	case c.between(c.at) && c.time.Cursor() != c.stops.list[c.at+1].Position.Cursor:
		next, here := c.stops.list[c.at+1], c.time.Position()
		if !c.time.Follows(next.Position.Stimuli) {
			c.time.PauseAt(next.Rig.Circuit, timeline.Position{Stimuli: next.Position.Stimuli, Cursor: here.Cursor})
		}
		if Step.apply(c.Lesson); c.time.Cursor().Compare(next.Position.Cursor) >= 0 {
			c.goTo(c.at + 1)
		}
	default:
		Visit(c.at + 1).apply(c.Lesson)
	}
}

func (c clicker) backward() {
	if c.at < 0 {
		return
	}
	if c.atStop() && c.between(c.at-1) {
		c.at--
		c.tour.at, c.tour.session = c.stops.list[c.at].id, nil
		c.showViewOf(c.stops.list[c.at].Screen)
	}
	switch stop := c.stops.list[c.at]; {
	case c.atStop():
		PreviousStop.apply(c.Lesson)
	case c.between(c.at) && c.time.Cursor() != stop.Position.Cursor:
		if Back.apply(c.Lesson); c.time.Cursor().Compare(stop.Position.Cursor) <= 0 {
			c.goTo(c.at)
		}
	default:
		Visit(c.at).apply(c.Lesson)
	}
}

// Strands reports whether an action would take away a table that the user has
// edited and that no stop has, so that only Undo could bring it back.
func (l *Lesson) Strands(action Action) bool {
	switch action := action.(type) {
	case Visit, TakeMachine:
	case Turn:
		if action == LeaveStops || !l.Touring() || (action == NextStop || action == Onward) && l.At()+1 == len(l.stops.list) {
			return false
		}
	default:
		return false
	}
	rig := l.lab.State().Rig.UsersWork()
	design := rig.Machine.Design()
	if rig == l.shownAnswer || l.stops.hold(rig) || !design.UsersTable() && design.SameTable(design.Original()) {
		return false
	}
	return !slices.ContainsFunc(l.stops.list, func(s Stop) bool { return s.Rig.Machine.Design().SameTable(design) })
}

// List is the state of the list of stops. As an action it takes the place of the last.
type List struct {
	Shown bool
	// First is the row at the top, if the user has Scrolled since the last visit.
	First    int
	Scrolled bool
	// Dragged is a move that a drag would make, until the next action.
	Dragged MoveStop
}

func (s List) apply(l *Lesson) { l.list = s }
