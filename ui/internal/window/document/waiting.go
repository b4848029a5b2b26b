package document

import (
	"tris/ui/internal/text"
	"tris/ui/internal/window/dialog"
)

// OnceEntered goes on when the machine has all that the user has typed. It is for whatever
// reads the machine, as an export does. It does not wait for a search, which may take minutes.
func (d *Document) OnceEntered(proceed func()) {
	d.lesson.FinishTyping()
	if d.lesson.Lab().Status().Searching {
		proceed()
		return
	}
	d.onceBuilt(proceed)
}

// onceBuilt goes on when the last edit has become gates, since only then can it be written. The user may cancel the wait.
func (d *Document) onceBuilt(proceed func()) {
	d.lesson.FinishTyping()
	if !d.lesson.Lab().Status().Building {
		proceed()
		return
	}
	wait := d.Dialogs.Ask(text.AwaitingTitle, d.Dialogs.Say(text.AwaitingEdit), dialog.Cancel)
	wait.Closed = func() { d.built = nil }
	d.built = func() {
		wait.Close()
		proceed()
	}
}

// resume follows each result of the Lab, and goes on with whatever need wait no longer.
func (d *Document) resume() {
	if action := d.awaiting; action != nil && !d.lesson.Awaits(action) {
		d.Do(action)
	}
	if d.built != nil && !d.lesson.Lab().Status().Building {
		d.built()
	}
}
