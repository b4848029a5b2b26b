package ownviews

var (
	DrawStateDiagram = func(p *kit.Pen, r scene.Rect) scene.Rect { return drawStateDiagram(p, r, false) }
	DrawStillDiagram = drawStillDiagram
)
