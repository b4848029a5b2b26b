package ownviews

import (
	"tris/ui/internal/diagram/kit"
	"tris/ui/internal/scene"
)

var (
	DrawStateDiagram = func(p *kit.Pen, r scene.Rect) scene.Rect { return drawStateDiagram(p, r, false) }
	DrawStillDiagram = drawStillDiagram
)
