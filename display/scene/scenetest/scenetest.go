// Package scenetest reads a scene as a person would, by what lies beside, under
// or inside what. Tests that use it know no coordinates, so they outlast a new layout.
package scenetest

import (
	"cmp"
	"math"
	"slices"

	"tris/display/scene"
)

// Items is part of a scene. Start from Items(s.Items).
type Items []scene.Item

// Where keeps the items that are wanted.
func (items Items) Where(wanted func(scene.Item) bool) Items {
	var kept Items
	for _, item := range items {
		if wanted(item) {
			kept = append(kept, item)
		}
	}
	return kept
}

// Texts keeps the text that can be seen.
func (items Items) Texts() Items {
	return items.Where(func(i scene.Item) bool { return i.Kind == scene.Text && i.Words != "" && i.Fill != scene.NoInk })
}

// Lines keeps the polylines.
func (items Items) Lines() Items {
	return items.Where(func(i scene.Item) bool { return i.Kind == scene.Line })
}

// Saying keeps the text that is exactly one of the choices.
func (items Items) Saying(choices ...string) Items {
	return items.Texts().Where(func(i scene.Item) bool { return slices.Contains(choices, i.Words) })
}

// Inside keeps the items whose centre is in a rectangle.
func (items Items) Inside(r scene.Rect) Items {
	return items.Where(func(i scene.Item) bool { return r.Contains(i.Bounds().Centre()) })
}

// Words lists what the text says, in the items' order.
func (items Items) Words() []string {
	var words []string
	for _, item := range items.Texts() {
		words = append(words, item.Words)
	}
	return words
}

// Rows groups the text into rows, from the top. Each reads from the left.
func (items Items) Rows() []Items {
	texts := items.Texts()
	slices.SortStableFunc(texts, func(a, b scene.Item) int { return cmp.Compare(a.Rect.Centre().Y, b.Rect.Centre().Y) })
	var rows []Items
	for _, item := range texts {
		if last := len(rows) - 1; last >= 0 && level(rows[last][0], item) {
			rows[last] = append(rows[last], item)
		} else {
			rows = append(rows, Items{item})
		}
	}
	for _, row := range rows {
		sortFromLeft(row)
	}
	return rows
}

// RightOf lists the text that follows an item in its row.
func (items Items) RightOf(item scene.Item) Items {
	row := items.Texts().Where(func(i scene.Item) bool { return level(item, i) && i.Rect.X > item.Rect.X })
	sortFromLeft(row)
	return row
}

// Nearest returns the item whose centre is closest to any of the points. It panics if there is no item.
func (items Items) Nearest(points ...scene.Point) scene.Item {
	distance := func(item scene.Item) float64 {
		least := math.Inf(1)
		for _, point := range points {
			least = min(least, point.Sub(item.Bounds().Centre()).Length())
		}
		return least
	}
	return slices.MinFunc(items, func(a, b scene.Item) int { return cmp.Compare(distance(a), distance(b)) })
}

// Barred reports whether a line is drawn just over a text, as for a complement.
func (items Items) Barred(text scene.Item) bool {
	top := text.Rect.Row(-text.Rect.H/4, text.Rect.H/2)
	return len(items.Lines().Inside(top)) > 0
}

// HeightAt returns where a polyline that runs rightwards crosses an upright line.
func HeightAt(line scene.Item, x float64) (y float64, crosses bool) {
	for i, to := range line.Points[1:] {
		if from := line.Points[i]; from.X <= x && x < to.X {
			return from.Towards(to, (x-from.X)/(to.X-from.X)).Y, true
		}
	}
	return 0, false
}

func level(a, b scene.Item) bool {
	return math.Abs(a.Rect.Centre().Y-b.Rect.Centre().Y) < min(a.Rect.H, b.Rect.H)/3
}

func sortFromLeft(row Items) {
	slices.SortStableFunc(row, func(a, b scene.Item) int { return cmp.Compare(a.Rect.X, b.Rect.X) })
}
