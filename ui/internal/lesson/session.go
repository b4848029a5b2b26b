package lesson

import (
	"strings"

	"tris/circuit/logic"
	"tris/ui/internal/lab"
	"tris/ui/internal/task"
	"tris/ui/internal/text"
	"tris/ui/internal/timeline"
)

// session is a task in hand. The student answers with the window's usual
// controls, and the session reads the answer off the screen.
type session struct {
	l    *Lesson
	stop Stop
	asks text.Phrase

	bus      logic.Bus // of a prediction
	revealed bool      // the prediction has been checked, and its step taken
	left     timeline.Cursor
	hunt     *lab.Hunt
	probe    *task.Probe
	mapKey   MapKey
}

func newSession(l *Lesson, stop Stop) *session {
	s := &session{l: l, stop: stop, asks: stop.Task.Asks(stop.Start())}
	switch t := stop.Task.(type) {
	case task.Prediction:
		s.bus, _ = t.Question(stop.Start())
	case task.HiddenFault:
		s.hunt = lab.Hide(stop.Rig, t.Fault)
	case task.Imitation:
		s.probe = t.Probe()
	case task.Grouping:
		s.mapKey = MapKey{t.Function, t.Of(stop.Start()).Wanted}
	}
	return s
}

// begin puts up the task's start, and on that the answer as it was left.
func (s *session) begin() {
	l, screen, work := s.l, s.stop.Screen, s.stop.Work
	if _, checked := work.Verdict(); checked && s.bus != nil { // so that it can be asked again
		work.Answer = task.Answer{}
	}
	answer := work.Answer
	if answer.Rig != nil && answer.Rig != screen.Rig {
		screen.Rig, screen.Position = answer.Rig, PowerOn(answer.Rig).Position
	}
	if answer.Run != nil {
		screen.Position = timeline.Position{Stimuli: answer.Run, Cursor: answer.End(screen.Rig.Circuit)}
		screen.Running = screen.Running && !answer.BeforeEdge
	}
	if s.hunt != nil {
		screen.View.Picked = answer.Suspect.Net
	}
	l.show(screen, s.hunt)
	l.time.SetGuesses(answer.Guesses(s.bus))
	s.hideWorking()
	l.tour.session = s
}

// hideWorking puts a Design page in the student's hands, with their answer on it.
func (s *session) hideWorking() {
	steps, answer := &s.l.steps, s.stop.Work.Answer
	switch s.stop.Task.Kind() {
	case task.CrossPairs:
		steps.Fewest = FewestStep{Trying: true, Crossed: answer.Crossed}
	case task.FillPins:
		steps.Excitation = ExcitationStep{Trying: true, Entries: answer.Entries}
	case task.GroupMap:
		steps.Maps = MapsStep{Trying: true, Function: s.mapKey.Function}.With(s.mapKey, MapAttempt{Groups: answer.Groups})
	default:
	}
}

// session returns the task in hand, or nil if the user has left it.
func (l *Lesson) session() *session {
	s, i := l.tour.session, l.At()
	if s == nil || i < 0 || l.stops.list[i].Work != s.stop.Work || !s.onScreen() {
		return nil
	}
	return s
}

func (s *session) onScreen() bool {
	l, state, start := s.l, s.l.lab.State(), s.stop.Position
	switch s.stop.Task.Kind() {
	case task.Mend, task.Build:
		return state.Hunt == nil
	case task.FindFault:
		return state.Hunt == s.hunt || state.Hunt == nil && state.Rig != s.stop.Rig && state.Rig.UsersWork() == s.stop.Rig
	case task.Predict:
		asking := l.time.Cursor() == start.Cursor && l.time.Unit == s.stop.Unit && l.time.Predicting() && l.time.Paused()
		return state.Rig == s.stop.Rig && state.Hunt == nil && l.time.Follows(start.Stimuli) &&
			(s.revealed && l.time.Cursor() == s.left || !s.revealed && asking)
	default:
		return state.Rig == s.stop.Rig && state.Hunt == nil
	}
}

// keepAnswer follows every change.
func (l *Lesson) keepAnswer() {
	if s := l.session(); s != nil {
		s.setAnswer(s.read())
	}
}

func (s *session) setAnswer(answer task.Answer) {
	if work := s.stop.Work; !answer.Equal(work.Answer) {
		work.Answer = answer
		// A teacher's trial is nothing to save, but a machine that took time to build is.
		if s.l.homework.HandedOut() || s.stop.Task.Kind() == task.Build {
			s.l.changes++
		}
	}
}

func (s *session) read() task.Answer {
	l, rig, last := s.l, s.l.lab.State().Rig, s.stop.Work.Answer
	switch kind := s.stop.Task.Kind(); {
	case kind == task.Predict && !s.revealed:
		return task.Guessed(s.bus, l.time.Moment().Guesses)
	case kind == task.ReachState || kind == task.ReachOutputs:
		played, start := s.played(), s.stop.Position
		if played.Equal(task.Played(rig.Circuit, start.Stimuli, start.Cursor)) {
			return task.Answer{}
		}
		return played
	case kind == task.Mend || kind == task.Build:
		if rig == s.stop.Rig {
			return task.Answer{}
		}
		return task.Answer{Rig: rig}
	case kind == task.CrossPairs && l.steps.Fewest.Trying:
		return task.Answer{Crossed: l.steps.Fewest.Crossed}
	case kind == task.FillPins && l.steps.Excitation.Trying:
		return task.Answer{Entries: l.steps.Excitation.Entries}
	case kind == task.GroupMap && l.steps.Maps.Trying:
		return task.Answer{Groups: l.steps.Maps.Attempt(s.mapKey).Groups}
	}
	s.hideWorking() // Undo clears the Design pages
	return last
}

// played goes as far as the player will, however far the animation has come.
func (s *session) played() task.Answer {
	h := s.l.time.History()
	return task.Played(h.Circuit(), h.Stimuli(), s.l.time.Destination())
}

// mayPeek is false where seeing the value would spoil the one attempt that counts.
func (s *session) mayPeek() bool { return !s.l.homework.HandedOut() || s.stop.Work.Count() > 0 }

// verdict is nil until the present answer has been checked.
func (s *session) verdict() *task.Verdict {
	if verdict, checked := s.stop.Work.Verdict(); checked && (s.bus == nil || s.revealed) {
		return &verdict
	}
	return nil
}

func (s *session) awaitsCheck() bool { return !s.stop.Work.Answer.Blank() && s.verdict() == nil }

func (s *session) check() {
	l, work := s.l, s.stop.Work
	switch {
	case s.revealed:
		return
	case l.lab.Pending():
		l.Tell(text.Problem(text.CheckOnceBuilt.With()))
		return
	case work.Answer.Blank():
		l.Tell(text.Problem(text.NothingToCheck.With(s.asks)))
		return
	case strings.Contains(work.Answer.Bits, "?"):
		l.Tell(text.Problem(text.GuessEveryBit.With()))
		return
	}
	work.Check(s.stop.Task, s.stop.Start())
	if l.homework.HandedOut() {
		l.changes++
	}
	s.showVerdict()
}

// showVerdict has the views mark the answer, as they do outside a task.
func (s *session) showVerdict() {
	l, work := s.l, s.stop.Work
	switch t := s.stop.Task.(type) {
	case task.Prediction:
		Step.apply(l)
		s.revealed, s.left = true, l.time.Cursor()
	case task.HiddenFault:
		if s.verdict().Right && l.lab.State().Hunt != nil {
			l.lab.Load(s.hunt.Revealed(s.stop.Rig))
		}
	case task.Crossing:
		l.view = s.stop.View
		CheckCrosses{t.Reduction(s.stop.Start())}.apply(l)
	case task.Filling:
		l.view = s.stop.View
		checkPinsOf(s.stop.Rig.Circuit).apply(l)
	case task.Grouping:
		l.view, l.steps.Maps.Function = s.stop.View, t.Function
		l.steps.Maps = l.steps.Maps.With(s.mapKey, MapAttempt{Groups: work.Answer.Groups, Checked: true})
	}
}
