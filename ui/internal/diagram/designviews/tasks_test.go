package designviews_test

import (
	"testing"

	"tris/ui/internal/diagram"
	"tris/ui/internal/diagram/diagramtest"
	"tris/ui/internal/lesson"
	"tris/ui/internal/lesson/lessontest"
	"tris/ui/internal/task"
)

func TestAtATaskOnlyTheStripChecksAndShowsTheAnswer(t *testing.T) {
	for kind, page := range map[task.Kind]lesson.Page{
		task.CrossPairs: lesson.FewestPage, task.FillPins: lesson.FlipFlopsPage, task.GroupMap: lesson.MapsPage,
	} {
		l := diagramtest.Played(diagramtest.Own("mealy"), "", lesson.View{Page: page})
		lessontest.SetTask(t, l, kind)
		l.Do(lesson.Visit(0))
		for pane, want := range map[diagram.PaneID]int{diagram.TrailPane: 0, diagram.MainPane: 0, diagram.StripPane: 1} {
			_, items := diagramtest.Pane(l, pane)
			if len(items.Saying("Check")) != want || len(items.Saying("Show me")) > 0 {
				t.Errorf("at %s, pane %d says %q", kind, pane, items.Words())
			}
		}
	}
}
