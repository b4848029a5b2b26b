package lessonfile_test

import (
	"reflect"
	"testing"

	"tris/ui/internal/machine/own"
	"tris/ui/internal/machine/tablefile"
	"tris/ui/internal/teach/lesson"
	"tris/ui/internal/teach/lesson/lessontest"
)

func TestWhatTheMachineShouldDoIsSaved(t *testing.T) {
	spec := own.Spec{Kind: own.Counts, Sequence: "101", NoOverlap: true, Count: "0..3", Runs: "1 -> 0\n0 -> 0", Held: map[string]bool{"x": true}}
	l := lesson.Of(lessontest.Example("detector-moore").Rig.Machine)
	if l.Do(lesson.Specify(spec)); !l.Unsaved() {
		t.Error("it is not work to save")
	}
	if back := lessontest.Opened(t, lessontest.Saved(t, l)); !reflect.DeepEqual(back.Lab().Rival(), spec) {
		t.Errorf("it opens with %+v", back.Lab().Rival())
	}
	l.Do(lesson.CompareWith{})
	if back := lessontest.Opened(t, lessontest.Saved(t, l)); back.Lab().Rival() != nil || back.Snapshot().Spec.Runs != spec.Runs {
		t.Errorf("with no check chosen it opens with %+v, and the texts %+v", back.Lab().Rival(), back.Snapshot().Spec)
	}
}

func TestTheGameIgnoresASpecification(t *testing.T) {
	l := lessontest.Opened(t, `{"format": "tris-lesson", "version": 3, "should": {"kind": "count", "count": "0 1"}}`)
	if l.Lab().Survey(); l.Lab().Status().Rivalry != nil && l.Lab().Status().Rivalry.Sound {
		t.Error("the game is no counter")
	}
}

func TestOutputsSetAsideFromMooreAreSaved(t *testing.T) {
	table, codes, err := tablefile.Read([]byte("state,x=0,x=1,z\nA,B,B,1\nB,B,B,0"))
	if err != nil {
		t.Fatal(err)
	}
	m, _, err := own.New(table, codes).Build(t.Context(), nil)
	if err != nil {
		t.Fatal(err)
	}
	l := lessontest.Do(lesson.Of(m), lesson.Change{Edit: own.SetKind{Mealy: true}})
	if !l.Unsaved() || len(designOf(l).MooreOutputs) != 1 {
		t.Fatalf("unsaved is %v, with %v set aside", l.Unsaved(), designOf(l).MooreOutputs)
	}
	back := lessontest.Do(lessontest.Opened(t, lessontest.Saved(t, l)), lesson.Change{Edit: own.SetKind{}})
	if got := designOf(back).Table; !reflect.DeepEqual(got.States, table.States) {
		t.Errorf("it comes back as %+v", got.States)
	}
}
