package lesson

import "slices"

// MostAttempts is how many are kept whole, so that a patient student's file stays small.
const MostAttempts = 50

// Work is what a student has done on one task. Files hold no verdict, so whoever has the answers judges them again.
type Work struct {
	// Answer is as the student last left it, checked or not.
	Answer   Answer
	Attempts []Attempt
	// Forgotten counts the attempts that made room for later ones.
	Forgotten int
}

// Attempt is an answer that was checked.
type Attempt struct {
	Answer Answer
	Verdict
}

// check judges the answer. Asking again about the same one is no new attempt.
func (w *Work) check(t Task, start Screen) Verdict {
	if verdict := w.verdict(); verdict != nil {
		return *verdict
	}
	if len(w.Attempts) >= MostAttempts {
		// The first stays, and so does a right one.
		i := 1 + max(slices.IndexFunc(w.Attempts[1:], func(a Attempt) bool { return !a.Right }), 0)
		w.Attempts, w.Forgotten = slices.Delete(w.Attempts, i, i+1), w.Forgotten+1
	}
	verdict := t.Judge(start, w.Answer)
	w.Attempts = append(w.Attempts, Attempt{w.Answer, verdict})
	return verdict
}

// verdict is the one on the present answer, or nil if the student has not asked for it.
func (w *Work) verdict() *Verdict {
	n := len(w.Attempts)
	if n == 0 || !sameAnswer(w.Attempts[n-1].Answer, w.Answer) {
		return nil
	}
	verdict := w.Attempts[n-1].Verdict
	return &verdict
}

// Count is how many times an answer was checked.
func (w *Work) Count() int { return len(w.Attempts) + w.Forgotten }

// Result is how a task stands.
type Result uint8

const (
	Blank Result = iota
	Wrong
	Right
)

// checked is the result of the attempts alone. Open is set if a new answer awaits a check that could change it.
func (s Stop) checked(homework bool) (result Result, open bool) {
	attempts, once := s.Work.Attempts, homework && s.Task.Rules().Foresight
	if once {
		attempts = attempts[:min(len(attempts), 1)]
	}
	unchecked := s.Work.Answer != nil && s.Work.verdict() == nil
	switch {
	case len(attempts) == 0:
		return Blank, unchecked
	case slices.ContainsFunc(attempts, func(a Attempt) bool { return a.Right }):
		return Right, false
	}
	return Wrong, unchecked && !once
}

// Final is the mark of a stop's task. An answer that was handed in without a check counts as one more attempt.
func (s Stop) Final() (result Result, attempts int) {
	switch checked, open := s.checked(true); {
	case !open:
		return checked, s.Work.Count()
	case s.Task.Judge(s.Screen, s.Work.Answer).Right:
		return Right, s.Work.Count() + 1
	}
	return Wrong, s.Work.Count() + 1
}

// shownResult is the result as the student may see it: none for a new answer that they have yet to check.
func (s Stop) shownResult(homework bool) Result {
	if checked, open := s.checked(homework); !open {
		return checked
	}
	return Blank
}
