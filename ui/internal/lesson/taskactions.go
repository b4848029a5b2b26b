package lesson

import (
	"tris/circuit/logic"
	"tris/ui/internal/lab"
	"tris/ui/internal/task"
	"tris/ui/internal/text"
)

// Judgement is asked for at a task.
type Judgement uint8

const (
	Check Judgement = iota
	ShowAnswer
	// ShowMistake plays the verdict's counterexample.
	ShowMistake
)

func (j Judgement) apply(l *Lesson) {
	switch s := l.session(); {
	case s == nil:
	case j == Check:
		s.check()
	case j == ShowAnswer:
		s.showAnswer()
	case s.verdict() == nil:
	case s.probe != nil: // outputs are compared before the edge
		Expose(s.verdict().Counterexample).apply(l)
	default:
		Replay(s.verdict().Counterexample).apply(l)
	}
}

// route carries out an action, in the sense that it has in the task in hand.
func (l *Lesson) route(action Action) {
	if s := l.session(); s == nil || !s.takes(action) {
		action.apply(l)
	}
}

// takes carries out the actions that would give a verdict, or the answer, behind the task's back.
func (s *session) takes(action Action) bool {
	kind := s.stop.Task.Kind()
	switch action := action.(type) {
	case Stick:
		if s.hunt == nil || s.l.lab.State().Hunt == nil {
			return false
		}
		s.setAnswer(task.Answer{Suspect: logic.Fault(action)})
		return true
	case Experiment:
		return s.takesExperiment(action)
	case CheckCrosses:
		return s.doesIf(kind == task.CrossPairs, Check)
	case CheckPins:
		return s.doesIf(kind == task.FillPins, Check)
	case FewestStep:
		return s.doesIf(kind == task.CrossPairs && !action.Trying, ShowAnswer)
	case ExcitationStep:
		return s.doesIf(kind == task.FillPins && !action.Trying, ShowAnswer)
	case MapsStep:
		asked := action.Function == s.mapKey.Function && action.Attempt(s.mapKey).Checked && s.l.steps.Maps.Function == action.Function
		return s.doesIf(kind == task.GroupMap && !action.Trying, ShowAnswer) || s.doesIf(kind == task.GroupMap && asked, Check)
	}
	return kind == task.Predict && !s.revealed && s.takesAtPrediction(action)
}

func (s *session) doesIf(applies bool, instead Judgement) bool {
	if applies {
		instead.apply(s.l)
	}
	return applies
}

func (s *session) takesExperiment(e Experiment) bool {
	switch l := s.l; {
	case e == GiveUp && s.hunt != nil:
		s.showAnswer()
	case e == Restore && s.stop.Task.Kind() == task.Mend: // the original would be the answer
		before := l.lab.State()
		l.lab.Load(lab.State{Rig: s.stop.Rig})
		labOwner{l}.Changed(before, lab.Edited)
	default:
		return false
	}
	return true
}

func (s *session) takesAtPrediction(action Action) bool {
	switch action := action.(type) {
	case Move:
		if (action == Step || action == GiveClock) && (!s.stop.Work.Answer.Blank() || !s.mayPeek()) {
			s.check()
			return true
		}
	case Switch:
		if action != Predicting {
			return false
		}
	case Press, SetSwitches, FlipSwitches, Replay, Expose, Play, Jump, GoToPhase, StepBy, Scrub, LoadCode, LoadTyped:
	default:
		return false
	}
	if !s.mayPeek() {
		s.l.Tell(text.Problem(text.PredictFirst.With()))
	}
	return !s.mayPeek()
}

// showAnswer leaves the task, so that the answer is never taken for the student's.
func (s *session) showAnswer() {
	l, start := s.l, s.stop.Screen
	if l.homework.HandedOut() {
		l.Tell(text.Problem(text.NoAnswerInHomework.With()))
		return
	}
	news := text.AnswerShown.With()
	switch t := s.stop.Task.(type) {
	case task.Prediction:
		l.show(start, nil)
		Step.apply(l)
		_, truth := t.Question(start.Start())
		news = text.AnswerIs.With(lab.BusName(start.Rig.Circuit, s.bus), truth)
	case task.Goal:
		shortest, _ := t.Shortest(start.Rig.Circuit)
		l.show(start, nil)
		if shortest.BeforeEdge {
			Expose(shortest.Run).apply(l)
		} else {
			Replay(shortest.Run).apply(l)
		}
		news = text.ShortestProof.With(start.Rig.Machine.Instructions(shortest.Run))
	case task.HiddenFault:
		start.Rig, start.Position = s.hunt.Revealed(start.Rig).Rig, l.time.Position()
		l.show(start, nil)
		news = text.HuntRevealed.With(t.Net, lab.Digit(t.Value))
	case task.Mending:
		l.show(start, nil)
		l.lab.Restore()
		return
	case task.Imitation:
		l.shownAnswer, _ = lab.NewRig(t.Hidden, nil)
		hidden := PowerOn(l.shownAnswer)
		hidden.View = start.View
		l.show(hidden, nil)
	case task.Crossing:
		start.Steps.Fewest = FewestStep{Pass: t.Reduction(start.Start()).Passes(), Reviewing: true}
		l.show(start, nil)
	default:
		start.Steps.Excitation.Trying, start.Steps.Maps = false, MapsStep{Function: s.mapKey.Function}
		l.show(start, nil)
	}
	l.Tell(text.News(news))
}
