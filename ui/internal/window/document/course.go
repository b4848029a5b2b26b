package document

import (
	"context"
	"slices"
	"time"

	"tris/ui/internal/machine/lab"
	"tris/ui/internal/teach/course"
	"tris/ui/internal/teach/lesson"
	"tris/ui/internal/text"
	"tris/ui/internal/window/coursedialog"
	"tris/ui/internal/window/prefs"
)

// rememberDelay gathers a run of changes into one write.
const rememberDelay = time.Second

func courseMemory() course.Memory { return course.Memory(prefs.InFolder("course")) }

// courseSitting is the open lesson of the course, if one is open.
type courseSitting struct {
	*course.Sitting
	timer  *time.Timer // nil unless a write is due
	failed bool        // the last write did
}

// isUneditedCourse reports whether the stops are all the course's, so that dropping them loses nothing.
func (d *Document) isUneditedCourse() bool { return d.file.builtin != "" && !d.lesson.StopsEdited() }

// isRemembered reports whether the course's memory takes care of the open lesson, which then needs no file.
func (d *Document) isRemembered() bool { return d.isUneditedCourse() && !d.sitting.failed }

// RememberSoon is called after every change.
func (d *Document) RememberSoon() {
	if d.isUneditedCourse() && d.sitting.timer == nil {
		d.sitting.timer = time.AfterFunc(rememberDelay, func() { d.Runner.OnMain(d.Remember) })
	}
}

// Remember writes a lesson of the course to its memory now. The first of a run of failures is told.
func (d *Document) Remember() {
	if d.sitting.timer != nil {
		d.sitting.timer.Stop()
		d.sitting.timer = nil
	}
	if !d.isUneditedCourse() {
		return
	}
	err, told := d.sitting.Keep(), d.sitting.failed
	if d.sitting.failed = err != nil; err != nil && !told {
		d.Tell(text.Problem(text.CourseNotRemembered.With(err)))
	}
}

// ChooseLesson shows the course, with the progress in each lesson.
func (o Opener) ChooseLesson() {
	o.Remember()
	coursedialog.Choose(o.Dialogs, courseMemory(), o.file.builtin, o.BuiltinLesson)
}

// BuiltinLesson opens a lesson of the course. Of one that has been begun, it asks whether to go on or start again.
func (o Opener) BuiltinLesson(builtin course.Builtin) {
	o.Remember()
	if progress := courseMemory().Progress(builtin); progress.Begun() {
		coursedialog.AskToResume(o.Dialogs, builtin, progress, func(resume bool) { o.sit(builtin, resume) })
	} else {
		o.sit(builtin, false)
	}
}

// sit opens a lesson of the course, and has the strip offer the next.
func (o Opener) sit(builtin course.Builtin, resume bool) {
	language, memory := o.Prefs.Language, courseMemory()
	o.ConfirmLeaving(func() {
		o.await(builtin.Title(language), func(ctx context.Context, _ func(lab.Progress)) (use func(), err error) {
			var sitting *course.Sitting
			if resume {
				sitting, err = memory.Resume(ctx, builtin, language)
			} else {
				sitting, err = memory.Begin(builtin, language)
			}
			return func() {
				o.sitting.Sitting, o.sitting.failed = sitting, false
				o.switchTo(sitting.Lesson, lessonFile{builtin: builtin})
				o.invited, _ = builtin.Next()
				o.invite()
				if resume {
					return
				}
				if err := memory.Forget(builtin); err != nil {
					o.Tell(text.Problem(text.CourseNotRemembered.With(err)))
				}
			}, err
		})
	})
}

// noteOpenLesson has the preferences name the lesson of the course that is open, for the next start.
func (d *Document) noteOpenLesson() {
	if open := string(d.file.builtin); open != d.Prefs.OpenLesson {
		d.Prefs.Change(func(p *prefs.Preferences) { p.OpenLesson = open })
	}
}

// invite has the strip offer a lesson of the course, if there is one to offer.
func (o Opener) invite() {
	if o.invited != "" {
		o.Do(lesson.Invitation{Title: o.invited.Title(o.Prefs.Language), Resumes: o.resumesInvited()})
	}
}

// resumesInvited reports whether the invitation is to go on with a lesson, from outside the course.
func (o Opener) resumesInvited() bool {
	return len(o.lesson.Stops()) == 0 && courseMemory().Progress(o.invited).Begun()
}

// OfferCourse invites the user to the tour at the first start, and later to an unfinished lesson in which they quit.
func (o Opener) OfferCourse() {
	left := course.Builtin(o.Prefs.OpenLesson)
	if !o.Prefs.TourOffered {
		o.Prefs.Change(func(p *prefs.Preferences) { p.TourOffered = true })
		o.invited = course.All()[0]
	}
	if slices.Contains(course.All(), left) {
		if progress := courseMemory().Progress(left); progress.Begun() && !progress.Complete() {
			o.invited = left
		}
	}
	o.noteOpenLesson()
	o.invite()
}

// AcceptInvitation opens the lesson that the strip offers.
func (o Opener) AcceptInvitation() {
	if o.resumesInvited() {
		o.sit(o.invited, true)
	} else {
		o.BuiltinLesson(o.invited)
	}
}
