package explain

import (
	"slices"

	"tris/circuit/logic"
	"tris/display/scene"
	"tris/ui/internal/view/kit"
)

// Figure is a part of a card's picture, over a caption. The zero Figure is left out.
type Figure struct {
	Width   float64
	Caption string
	// Draw is given a room of that width, and whatever height there is.
	Draw func(p *kit.Pen, r scene.Rect)
	// Tall is set for one that needs more height than a block.
	Tall bool
}

const (
	captionHeight = 36
	tallestRow    = 190
	usualRow      = 124 // so that captions stay near their figures
	figureGap     = 24
	arrowWidth    = 2.5
	arrowLength   = 10
)

// Row is a picture of figures side by side.
func Row(figures ...Figure) func(*kit.Pen, scene.Rect) {
	return func(p *kit.Pen, r scene.Rect) { place(p, r, figures) }
}

// Flow is a picture of figures that each lead to the next.
func Flow(figures ...Figure) func(*kit.Pen, scene.Rect) {
	return func(p *kit.Pen, r scene.Rect) { join(p, place(p, r, figures)) }
}

// place draws figures in a row, and returns their rooms.
func place(p *kit.Pen, r scene.Rect, figures []Figure) []scene.Rect {
	figures = slices.DeleteFunc(slices.Clone(figures), func(f Figure) bool { return f.Draw == nil })
	widths := make([]kit.Length, len(figures))
	for i, figure := range figures {
		widths[i] = kit.Length{Least: figure.Width + figureGap, Share: 1}
	}
	height := float64(usualRow)
	if slices.ContainsFunc(figures, func(f Figure) bool { return f.Tall }) {
		height = tallestRow
	}
	rooms := kit.Columns(kit.Middle(r, min(r.H, height)), 0, widths...)
	for i, figure := range figures {
		room := rooms[i]
		if slices.ContainsFunc(figures, func(f Figure) bool { return f.Caption != "" }) {
			var caption scene.Rect
			caption, room = room.CutBottom(captionHeight)
			drawCaption(p, caption.Inset(kit.Gap/2, 0), figure.Caption)
		}
		rooms[i] = scene.Around(room.Centre(), figure.Width, room.H)
		figure.Draw(p, rooms[i])
	}
	return rooms
}

// drawCaption keeps the first lines of neighbours level.
func drawCaption(p *kit.Pen, r scene.Rect, words string) {
	t := kit.Regular(kit.LabelSize)
	p.Paragraph(r.Row(0, min(r.H, t.Height(len(t.Wrap(words, r.W)))+1)), words, t)
}

func join(p *kit.Pen, rooms []scene.Rect) {
	clearance := scene.Pt(3, 0)
	for i, room := range rooms[1:] {
		arrow(p, rooms[i].MidRight().Add(clearance), room.MidLeft().Sub(clearance))
	}
}

// arrow is thinner than a bus and has no value: it only says what leads to what.
func arrow(p *kit.Pen, points ...scene.Point) {
	p.Line(scene.Muted, arrowWidth, points...)
	p.Arrowhead(points[len(points)-2], points[len(points)-1], arrowLength, scene.Muted)
}

// Bits shows a bus as it is now, or the low end of a wide one.
func Bits(bus logic.Bus, caption string) Figure {
	const most, cellWidth, leastWidth = 7, 22, 66
	if len(bus) == 0 {
		return Figure{}
	}
	bus = bus[max(len(bus)-most, 0):]
	width := cellWidth * float64(len(bus))
	return Figure{Width: max(width, leastWidth), Caption: caption, Draw: func(p *kit.Pen, r scene.Rect) {
		cells := kit.Middle(r, kit.BitHeight)
		name := p.BusName(bus)
		if t := kit.Muted(kit.LabelSize); t.Width(name) <= r.W+figureGap {
			p.Label(cells.Row(-kit.BadgeSize, kit.BadgeSize).Inset(-figureGap/2, 0), name, t)
		}
		p.Bits(scene.Around(cells.Centre(), width, cells.H), bus)
	}}
}

const blockHeight = 60

// Block is a part with a name.
func Block(name, caption string) Figure {
	const width = 104
	return Figure{Width: width, Caption: caption, Draw: func(p *kit.Pen, r scene.Rect) {
		r = kit.Middle(r, min(blockHeight, r.H))
		p.Box(r, kit.PartStyle(false))
		p.Paragraph(r.Inset(kit.Gap/2, 0), name, kit.Bold(kit.TextSize))
	}}
}

// Digits is a value that is not a net's present one.
func Digits(digits, caption string) Figure {
	t := kit.Mono(kit.ValueSize + 3)
	return Figure{Width: t.Width(digits) + kit.Margin, Caption: caption, Draw: func(p *kit.Pen, r scene.Rect) { p.Label(r, digits, t) }}
}

// Reading says in words what the figure beside it shows.
func Reading(words string) Figure {
	const width = 210
	return Figure{Width: width, Tall: true, Draw: func(p *kit.Pen, r scene.Rect) {
		p.Paragraph(r, words, kit.Regular(kit.TextSize).At(scene.Left))
	}}
}

// Grid is a small table, whose first row is its headings.
func Grid(rows ...[]string) Figure {
	const rowHeight, widest = 32, 190
	t, heading := kit.Regular(kit.ValueSize), kit.Bold(kit.LabelSize+1)
	widths, total := make([]kit.Length, len(rows[0])), 0.0
	for column := range widths {
		width := heading.Width(rows[0][column])
		for _, row := range rows[1:] {
			width = max(width, min(t.Width(row[column]), widest))
		}
		widths[column] = kit.Fixed(width + 2*kit.Margin)
		total += widths[column].Least
	}
	return Figure{Width: total, Tall: true, Draw: func(p *kit.Pen, r scene.Rect) {
		r = kit.Middle(r, min(rowHeight*float64(len(rows)), r.H))
		p.Box(r.Cell(0, 1, len(rows)), scene.Style{Fill: scene.Panel})
		p.Box(r, scene.Style{Stroke: scene.Outline, Width: 1})
		for i, row := range rows {
			line, ink := r.Cell(i, 1, len(rows)), heading
			if i > 0 {
				ink = t
				p.Line(scene.Outline, 1, line.Origin(), scene.Pt(line.Right(), line.Y))
			}
			for column, cell := range kit.Columns(line, 0, widths...) {
				p.Label(cell.Inset(kit.Gap, 0), row[column], ink)
			}
		}
	}}
}
