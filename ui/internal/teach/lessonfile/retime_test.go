package lessonfile_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"tris/circuit/timeline"
	"tris/ui/internal/machine/lab"
	"tris/ui/internal/teach/lesson"
	"tris/ui/internal/teach/lesson/lessontest"
	"tris/ui/internal/teach/task"
)

// Each prediction of the file has its bus as its title, and had a wrong attempt and then a right one.
func TestStopsTimedOnEveryGateKeepTheirPhasesQuestionsAndMarks(t *testing.T) {
	data, err := os.ReadFile("testdata/version2-delays.tris")
	if err != nil {
		t.Fatal(err)
	}
	want := []struct {
		clock int
		phase timeline.Phase
		right task.Bits
	}{
		{1, timeline.NextState, "001"}, {1, timeline.Display, "001"}, {1, timeline.Edge, "001"}, {1, timeline.Encode, "01"},
		{2, timeline.NextState, "10"}, // it was the glitch 00
		{1, timeline.Display, "001"},
	}
	opened := lessontest.Opened(t, string(data))
	for _, l := range []*lesson.Lesson{opened, lessontest.Opened(t, lessontest.Saved(t, opened))} {
		for i, want := range want {
			stop := l.Stops()[i]
			c, at := stop.Rig.Circuit, stop.Position.Cursor
			if phase := timeline.NewHistory(c, stop.Position.Stimuli).PhaseAt(at); at.Clock != want.clock || phase != want.phase {
				t.Errorf("stop %d opens in phase %d of clock %d", i+1, phase, at.Clock)
			}
			bus, right := task.Prediction{}.Question(stop.Screen)
			if marks := fmt.Sprint(stop.Work.Attempts[0].Right, stop.Work.Attempts[1].Right); marks != "false true" ||
				lab.BusName(c, bus) != strings.Replace(stop.Title, "D1…D0", "D1 D0", 1) || right != want.right || !right.Equal(stop.Work.Answer) {
				t.Errorf("stop %d asks for %s = %s, and its marks are %s", i+1, lab.BusName(c, bus), right, marks)
			}
			l.Do(lesson.Visit(i))
			s := l.Snapshot() // of a student's copy, so it shows the attempt that counted
			if topic := s.Now.Answered(); !slices.Equal(topic.Bus(c), bus) || s.Now.Now.Bits(bus) != string(right) || s.Tour.Task.Verdict.Right {
				t.Errorf("on screen, stop %d marks topic %d", i+1, topic)
			}
		}
		if period := l.Stops()[len(want)].Steps.Race.Period; period != 2 {
			t.Errorf("the edge that came one delay early now comes after %d, of 3", period)
		}
	}
}
