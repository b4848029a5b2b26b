package paper

import (
	"math"
	"slices"

	"tris/ui/internal/scene"
)

const (
	// Margin is 10 mm, which any printer reaches.
	Margin = 38
	// LeastText is 7 points.
	LeastText = 7 / pointsPerUnit

	titleHeight = 30
	gap         = 20
)

// Landscape is A4 on its side.
var Landscape = scene.Pt(A4.Y, A4.X)

// Fit deals a picture out to A4 pages, with no text below LeastText. One that is
// too large for a page has its tables go on over pages, and the rest cut into
// tiles if need be. Each page has the title, and the words that number gives.
func Fit(picture *scene.Scene, title string, number func(page, of int) string) []*scene.Scene {
	pages := onOnePage(picture.Trimmed())
	if pages == nil {
		pages = overPages(picture)
	}
	for i, page := range pages {
		t := scene.Type{Face: scene.Face{Size: 14}, Ink: scene.Plain, Align: scene.Right}
		line := scene.Rc(Margin, Margin, page.Size.X-2*Margin, t.Height(1))
		line.W -= page.Label(line, number(i+1, len(pages)), t).W + gap
		t.Font = scene.Bold
		page.Label(line, title, t.At(scene.Left))
	}
	return pages
}

func overPages(picture *scene.Scene) (pages []*scene.Scene) {
	const noteHeight = 60
	rest, tables := picture.WithoutTables().Trimmed(), slices.Clone(picture.Tables)
	switch {
	case len(rest.Items) == 0:
	case rest.Size.Y <= noteHeight && len(tables) > 0 && tables[0].Edges == nil: // a line or two are not worth a page
		note := scene.Strip{Rect: scene.Rc(0, 0, rest.Size.X, rest.Size.Y+gap), Items: rest.Items}
		tables[0].Rows = slices.Concat([]scene.Strip{note}, tables[0].Rows)
	default:
		if pages = onOnePage(rest); pages == nil {
			pages = fewestTiles(rest)
		}
	}
	for _, table := range tables {
		pages = append(pages, tablePages(table)...)
	}
	return pages
}

// LeastScale is as far as items may shrink and still be read.
func LeastScale(items []scene.Item) float64 {
	const usualText = 16
	smallest := float64(usualText)
	for i := range items {
		if items[i].Kind == scene.Text {
			smallest = min(smallest, items[i].Face.Size)
		}
	}
	return min(LeastText/smallest, 1)
}

// roomOn is the part of a page within its margins and under its title.
func roomOn(size scene.Point) scene.Rect {
	_, room := scene.Rc(0, 0, size.X, size.Y).Inset(Margin, Margin).CutTop(titleHeight)
	return room
}

func blank(size scene.Point) *scene.Scene { return &scene.Scene{Size: size, Background: scene.Page} }

// onOnePage turns the page only if that makes the picture larger. It returns nil if it cannot be read either way.
func onOnePage(picture *scene.Scene) []*scene.Scene {
	scaleOn := func(size scene.Point) float64 {
		return min(roomOn(size).W/picture.Size.X, roomOn(size).H/picture.Size.Y, 1)
	}
	size := A4
	if scaleOn(Landscape) > scaleOn(A4) {
		size = Landscape
	}
	if scaleOn(size) < LeastScale(picture.Items) {
		return nil
	}
	page, scaled, room := blank(size), picture.Scaled(scaleOn(size)), roomOn(size)
	page.Place(scaled, scene.Pt(room.Centre().X-scaled.Size.X/2, room.Y))
	return []*scene.Scene{page}
}

// fewestTiles turns the pages if that saves one, or costs none and suits the drawing's shape.
func fewestTiles(picture *scene.Scene) []*scene.Scene {
	upright, turned := tiles(picture, A4), tiles(picture, Landscape)
	if len(turned) < len(upright) || len(turned) == len(upright) && picture.Size.X > picture.Size.Y {
		return turned
	}
	return upright
}

// tiles cuts a drawing up like a map, row by row. Neighbours overlap by all the room
// to spare, so that a gate or a label is whole on one of them. A key at the foot shows where each belongs.
func tiles(picture *scene.Scene, size scene.Point) []*scene.Scene {
	const overlap = 70 // at least
	picture = picture.Scaled(LeastScale(picture.Items))
	room := roomOn(size)
	count := func(length, room float64) int { return max(int(math.Ceil((length-overlap)/(room-overlap))), 1) }
	across, down := count(picture.Size.X, room.W), count(picture.Size.Y, room.H)
	step := scene.Pt((picture.Size.X-room.W)/float64(max(across-1, 1)), (picture.Size.Y-room.H)/float64(max(down-1, 1)))
	var pages []*scene.Scene
	for tile := range across * down {
		window := scene.Rc(float64(tile%across)*step.X, float64(tile/across)*step.Y, room.W, room.H)
		var seen scene.Scene
		for _, item := range picture.Items {
			if item.Bounds().Inset(-1, -1).Overlaps(window) {
				seen.Items = append(seen.Items, item)
			}
		}
		if seen.Items == nil {
			continue
		}
		page := blank(size)
		page.Place(&seen, room.Origin().Sub(window.Origin()))
		page.Size = size
		// The masks pass the page's edge, where a line would else show as a speck.
		sheet := scene.Rc(0, 0, size.X, size.Y).Inset(-2, -2)
		for _, margin := range []scene.Rect{
			scene.Rc(sheet.X, sheet.Y, sheet.W, room.Y-sheet.Y), scene.Rc(sheet.X, room.Bottom(), sheet.W, sheet.Bottom()-room.Bottom()),
			scene.Rc(sheet.X, sheet.Y, room.X-sheet.X, sheet.H), scene.Rc(room.Right(), sheet.Y, sheet.Right()-room.Right(), sheet.H),
		} {
			page.Box(margin, scene.Style{Fill: scene.Page})
		}
		page.Box(room, scene.Style{Stroke: scene.Outline, Width: 0.5})
		drawKey(page, room, tile, across, down)
		pages = append(pages, page)
	}
	return pages
}

func drawKey(page *scene.Scene, room scene.Rect, tile, across, down int) {
	side := min(8, (Margin/2)/float64(down))
	key := scene.Rc(room.Right()-side*float64(across), room.Bottom()+2, side*float64(across), side*float64(down))
	for i := range across * down {
		page.Box(key.Cell(i, across, down), scene.Style{Stroke: scene.Outline, Width: 0.5})
	}
	page.Box(key.Cell(tile, across, down), scene.Style{Fill: scene.Plain})
}

// tablePages never splits a row. A narrow table goes on alongside before it
// takes another page, and one too wide has its first columns on every page.
func tablePages(table scene.Table) []*scene.Scene {
	const usualScale = 0.75
	if table.Edges == nil {
		table.Rows = narrowed(table.Rows)
	}
	var largest scene.Point
	least := LeastScale(table.Head.Items)
	for _, row := range table.Rows {
		largest, least = scene.Pt(max(largest.X, row.W), max(largest.Y, row.H)), max(least, LeastScale(row.Items))
	}
	scaleOn := func(size scene.Point) float64 {
		return min(roomOn(size).W/largest.X, roomOn(size).H/(table.Head.H+largest.Y), max(usualScale, least))
	}
	size := A4
	if scaleOn(A4) < least {
		size = Landscape
	}
	scale := scaleOn(size)
	if scale < least && table.Edges == nil { // figures that no page can hold
		return fewestTiles(table.Stack(table.Rows))
	}
	pages := dealt(table, size, max(scale, least))
	if table.Edges == nil { // a figure that just misses its page leaves much of it empty
		if smaller := dealt(table, size, least); len(smaller) < len(pages) {
			return smaller
		}
	}
	return pages
}

func dealt(table scene.Table, size scene.Point, scale float64) []*scene.Scene {
	var pages []*scene.Scene
	room, left := roomOn(size), math.Inf(1)
	for _, rows := range byHeight(table.Rows, room.H/scale-table.Head.H) {
		for _, part := range byColumns(table, table.Stack(rows), room.W/scale+1) {
			if part = part.Scaled(scale); part.Size.X > room.W+1 { // one column is wider than a page
				pages, left = append(pages, tiles(part, size)...), math.Inf(1)
				continue
			}
			if left+part.Size.X > room.Right()+1 {
				pages, left = append(pages, blank(size)), room.X
			}
			pages[len(pages)-1].Place(part, scene.Pt(left, room.Y))
			left += part.Size.X + gap
		}
	}
	return pages
}

// narrowed takes from each figure the empty room at its right.
func narrowed(figures []scene.Strip) []scene.Strip {
	figures = slices.Clone(figures)
	for i, figure := range figures {
		if used := (&scene.Scene{Items: figure.Items}).Extent().Right() - figure.X + 1; used > 1 {
			figures[i].W = min(figure.W, used)
		}
	}
	return figures
}

// byHeight parts rows into runs of as many as a height holds, and at least one.
func byHeight(rows []scene.Strip, height float64) [][]scene.Strip {
	var runs [][]scene.Strip
	used := math.Inf(1)
	for _, row := range rows {
		if used += row.H; used > height {
			runs, used = append(runs, nil), row.H
		}
		runs[len(runs)-1] = append(runs[len(runs)-1], row)
	}
	return runs
}

// byColumns parts a stack of rows between its columns, to keep within a width.
func byColumns(table scene.Table, stack *scene.Scene, width float64) []*scene.Scene {
	if stack.Size.X <= width || table.Keys >= len(table.Edges) {
		return []*scene.Scene{stack}
	}
	var parts []*scene.Scene
	keys := table.Edges[table.Keys-1]
	for first := table.Keys; first < len(table.Edges); {
		from, last := table.Edges[first-1], first
		for last+1 < len(table.Edges) && keys+table.Edges[last+1]-from <= width {
			last++
		}
		parts, first = append(parts, closedUp(stack, keys, from, table.Edges[last])), last+1
	}
	return parts
}

// closedUp keeps what is left of keys, and what lies between from and to. A stripe across the row gets shorter.
func closedUp(stack *scene.Scene, keys, from, to float64) *scene.Scene {
	const hair = 0.01
	moved := func(x float64) float64 { return min(x, keys) + min(max(x-from, 0), to-from) }
	part := &scene.Scene{Size: scene.Pt(keys+to-from, stack.Size.Y)}
	for _, item := range stack.Items {
		r := item.Bounds()
		if r.X > keys-hair && (r.Right() < from+hair || r.X > to-hair) {
			continue
		}
		item.Rect.X, item.Rect.W, item.Points = moved(r.X), moved(r.Right())-moved(r.X), slices.Clone(item.Points)
		for i := range item.Points {
			item.Points[i].X = moved(item.Points[i].X)
		}
		part.Items = append(part.Items, item)
	}
	return part
}
