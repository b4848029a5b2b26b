package kit

import (
	"slices"

	"tris/circuit/logic"
	"tris/display/scene"
)

// Padlock marks a stuck net, which red alone would not tell to everyone.
func (s *Sheet) Padlock(at scene.Point) {
	const clearance, width, height, shackle = 9, 12, 9, 3.4
	s.Disc(at, clearance, scene.Style{Fill: scene.Page})
	body := scene.Around(at.Add(scene.Pt(0, 2)), width, height)
	s.Line(scene.Alarm, 2, scene.Arc(body.MidTop(), scene.Pt(shackle, shackle+1.5), 0.5, 1)...)
	s.Box(body, scene.Style{Fill: scene.Alarm, Radius: 1.5})
	s.Disc(body.Centre(), 1.5, scene.Style{Fill: scene.Page})
}

// lock draws a stuck net's padlock, unless its wire or its bit has one close by.
func (s *Sheet) lock(net logic.Net, at scene.Point) {
	const near = 120
	if slices.ContainsFunc(s.padlocks[net], func(other scene.Point) bool { return scene.Length([]scene.Point{at, other}) < near }) {
		return
	}
	if s.padlocks == nil {
		s.padlocks = map[logic.Net][]scene.Point{}
	}
	s.padlocks[net] = append(s.padlocks[net], at)
	s.Padlock(at)
}

// lockBit puts it under the bit, since names stand above, or beside one of a tight column.
func (s *Sheet) lockBit(net logic.Net, bit scene.Rect) {
	at := scene.Pt(bit.X+2, bit.Bottom()+2)
	if bit.H < MinBitHeight && bit.W > bit.H {
		at = scene.Pt(bit.Right()+Gap, bit.Centre().Y)
	}
	s.lock(net, at)
}
