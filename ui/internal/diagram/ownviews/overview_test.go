package ownviews_test

import (
	"testing"

	"tris/ui/internal/diagram"
	"tris/ui/internal/diagram/diagramtest"
	"tris/ui/internal/lesson"
)

func TestTheDirectPathIsToldWholeOverAPanel(t *testing.T) {
	for _, panel := range []lesson.Action{lesson.TimingShown, lesson.Predicting} {
		diagramtest.Inspect(t).Window(lessonOn(t, builtIn("detector-mealy"), "10", panel), diagram.MainPane)
	}
}
