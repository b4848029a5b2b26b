package handout

import (
	"tris/ui/internal/scene"
	"tris/ui/internal/text"
)

func FirstSheet(page Page) *scene.Scene { return stop{language: text.English}.sheets(page)[0] }
