package ownviews

import (
	"tris/ui/internal/diagram/kit"
	"tris/ui/internal/scene"
)

func DrawStateDiagram(p *kit.Pen, r scene.Rect) { drawStateDiagram(p, r, false) }
