package paper

import (
	"fmt"
	"image/color"
	"math"
	"strconv"
	"strings"

	"tris/ui/internal/scene"
)

// pen turns scenes into PDF's drawing operators, in the scene's own coordinates.
type pen struct {
	palette *scene.Palette
	fonts   fonts
	out     []byte
	// fill and stroke are the operators that choose each ink.
	fill, stroke [len(scene.Palette{})]string
}

func newPen(palette *scene.Palette) *pen {
	p := &pen{palette: palette}
	for ink, c := range palette {
		rgb := fmt.Sprintf("%.3f %.3f %.3f", float64(c.R)/0xff, float64(c.G)/0xff, float64(c.B)/0xff)
		p.fill[ink], p.stroke[ink] = rgb+" rg ", rgb+" RG "
		if translucent(c) {
			p.fill[ink] += fmt.Sprintf("/Fill%d gs ", ink)
			p.stroke[ink] += fmt.Sprintf("/Stroke%d gs ", ink)
		}
	}
	return p
}

func translucent(c color.NRGBA) bool { return c.A > 0 && c.A < 0xff }

// opacities defines the states that the translucent inks name.
func (p *pen) opacities() string {
	var states strings.Builder
	for ink, c := range p.palette {
		if translucent(c) {
			fmt.Fprintf(&states, "/Fill%[1]d<</ca %.3[2]f>>/Stroke%[1]d<</CA %.3[2]f>>", ink, float64(c.A)/0xff)
		}
	}
	return states.String()
}

// page returns operators that are good until the next call.
func (p *pen) page(s *scene.Scene) []byte {
	p.out = p.out[:0]
	p.do("cm 1 j", pointsPerUnit, 0, 0, -pointsPerUnit, 0, s.Size.Y*pointsPerUnit)
	p.item(&scene.Item{Kind: scene.Box, Rect: scene.Rc(0, 0, s.Size.X, s.Size.Y), Style: scene.Style{Fill: s.Background}})
	for i := range s.Items {
		p.item(&s.Items[i])
	}
	return p.out
}

func (p *pen) item(item *scene.Item) {
	filled, stroked := p.palette[item.Fill].A > 0 && item.Kind != scene.Line, p.palette[item.Stroke].A > 0
	p.write("q ")
	if filled {
		p.write(p.fill[item.Fill])
		p.fillItem(item)
	}
	if stroked {
		p.write(p.stroke[item.Stroke])
		p.strokeItem(item)
	}
	p.write("Q\n")
}

func (p *pen) fillItem(item *scene.Item) {
	switch item.Kind {
	case scene.Text:
		p.text(item)
	case scene.Box:
		p.box(item.Rect, item.Radius)
		p.do("f")
	case scene.Polygon, scene.Line:
		p.polyline(item.Points)
		p.do("f")
	}
}

func (p *pen) strokeItem(item *scene.Item) {
	width, gap := item.Width, float64(scene.DashLength)
	if width <= 0 {
		width = 1
	}
	p.do("w", width)
	// As on screen, level and upright lines have square ends, so that wires meet.
	if ends := item.Points; item.Kind == scene.Line && len(ends) > 1 && (ends[0].X == ends[1].X || ends[0].Y == ends[1].Y) {
		p.do("J", 2)
		gap += width
	}
	if item.Dashed {
		p.write("[")
		p.do("] 0 d", scene.DashLength, gap)
	}
	switch item.Kind {
	case scene.Box:
		p.box(item.Rect.Inset(width/2, width/2), item.Radius-width/2) // the stroke lies inside the edge
		p.do("S")
	case scene.Polygon:
		p.polyline(item.Points)
		p.do("s")
	case scene.Line:
		p.polyline(item.Points)
		p.do("S")
	case scene.Text:
	}
}

func (p *pen) polyline(points []scene.Point) {
	operator := "m"
	for _, point := range points {
		p.do(operator, point.X, point.Y)
		operator = "l"
	}
}

func (p *pen) box(r scene.Rect, radius float64) {
	r.W, r.H = max(r.W, 0), max(r.H, 0)
	if radius = min(radius, r.W/2, r.H/2); radius <= 0 {
		p.do("re", r.X, r.Y, r.W, r.H)
		return
	}
	const circular = 0.4477 // how far from the corner the control points of a quarter circle lie
	left, top, right, bottom, near := r.X, r.Y, r.Right(), r.Bottom(), radius*circular
	p.do("m", right-radius, top)
	p.do("c", right-near, top, right, top+near, right, top+radius)
	p.do("l", right, bottom-radius)
	p.do("c", right, bottom-near, right-near, bottom, right-radius, bottom)
	p.do("l", left+radius, bottom)
	p.do("c", left+near, bottom, left, bottom-near, left, bottom-radius)
	p.do("l", left, top+radius)
	p.do("c h", left, top+near, left+near, top, left+radius, top)
}

func (p *pen) text(item *scene.Item) {
	glyphs, size := item.Glyphs(), item.Face.Size
	p.do("BT /F" + strconv.Itoa(int(item.Face.Font)) + " 1 Tf")
	for len(glyphs) > 0 {
		count := letterLength(glyphs)
		if count > 1 {
			// No one glyph stands for this letter, so a reader is told what they spell.
			p.write("/Span<</ActualText<FEFF" + hexText(glyphs[0].Text) + ">>>BDC ")
			p.show(glyphs[:count], item.Face.Font, size)
			if count < len(glyphs) { // an empty glyph ends it where the next begins, or readers see a space there
				p.do("Tm <0000>Tj", size, 0, 0, -size, glyphs[count].At.X, glyphs[count].At.Y)
			}
			p.do("EMC")
		} else {
			for count < len(glyphs) && letterLength(glyphs[count:]) == 1 {
				count++
			}
			p.show(glyphs[:count], item.Face.Font, size)
		}
		glyphs = glyphs[count:]
	}
	p.do("ET")
}

// letterLength counts the glyphs of the first letter.
func letterLength(glyphs []scene.Glyph) int {
	count := 1
	for count < len(glyphs) && glyphs[count].Text == "" {
		count++
	}
	return count
}

// show names a place only where the font's own advance does not lead there.
func (p *pen) show(glyphs []scene.Glyph, font scene.Font, size float64) {
	const hex, tolerance = "0123456789ABCDEF", 0.05
	var next scene.Point
	for i, g := range glyphs {
		if i == 0 || g.At.Sub(next).Length() > tolerance {
			if i > 0 {
				p.do(">Tj")
			}
			p.do("Tm <", size, 0, 0, -size, g.At.X, g.At.Y)
			next = g.At
		}
		code := p.fonts[font].code(g)
		p.out = append(p.out, hex[code>>12], hex[code>>8&15], hex[code>>4&15], hex[code&15])
		next.X += g.Shape.Advance() * size
	}
	p.do(">Tj")
}

func (p *pen) write(operators string) { p.out = append(p.out, operators...) }

// do rounds to hundredths. The nudge keeps an exact half from falling either way
// with the processor's last bit.
func (p *pen) do(operator string, operands ...float64) {
	for _, v := range operands {
		hundredths := int64(math.Floor(v*100 + 0.5001))
		if hundredths < 0 {
			p.out, hundredths = append(p.out, '-'), -hundredths
		}
		p.out = strconv.AppendInt(p.out, hundredths/100, 10)
		if rest := byte(hundredths % 100); rest > 0 {
			p.out = append(p.out, '.', '0'+rest/10, '0'+rest%10)
		}
		p.out = append(p.out, ' ')
	}
	p.out = append(append(p.out, operator...), ' ')
}
