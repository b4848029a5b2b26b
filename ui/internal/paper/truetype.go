package paper

import (
	"encoding/binary"
	"math"
	"slices"

	"golang.org/x/image/font/sfnt"

	"tris/ui/internal/scene"
)

const unitsPerEm = 2048

// curvePoint is in font units, with Y growing upwards.
type curvePoint struct {
	scene.Point
	onCurve bool
}

// contours splits an outline into closed runs of lines and quadratic curves.
func contours(outline sfnt.Segments) [][]curvePoint {
	var all [][]curvePoint
	for _, segment := range outline {
		var at [3]scene.Point
		for i, arg := range segment.Args {
			at[i] = scene.Pt(float64(arg.X), -float64(arg.Y)).Times(float64(unitsPerEm) / scene.OutlineUnits)
		}
		if segment.Op == sfnt.SegmentOpMoveTo || all == nil {
			all = append(all, []curvePoint{{at[0], true}})
			continue
		}
		last := &all[len(all)-1]
		switch segment.Op {
		case sfnt.SegmentOpQuadTo:
			*last = append(*last, curvePoint{at[0], false}, curvePoint{at[1], true})
		case sfnt.SegmentOpCubeTo:
			const halvings = 2
			*last = appendCubic(*last, (*last)[len(*last)-1].Point, at[0], at[1], at[2], halvings)
		default:
			*last = append(*last, curvePoint{at[0], true})
		}
	}
	return all
}

// appendCubic halves a curve until quadratic ones, which are all that TrueType has, can stand for its parts.
func appendCubic(points []curvePoint, a, b, c, d scene.Point, halvings int) []curvePoint {
	if halvings == 0 {
		control := b.Add(c).Times(0.75).Sub(a.Add(d).Times(0.25))
		return append(points, curvePoint{control, false}, curvePoint{d, true})
	}
	ab, bc, cd := a.Towards(b, 0.5), b.Towards(c, 0.5), c.Towards(d, 0.5)
	abc, bcd := ab.Towards(bc, 0.5), bc.Towards(cd, 0.5)
	middle := abc.Towards(bcd, 0.5)
	return appendCubic(appendCubic(points, a, ab, abc, middle, halvings-1), middle, bcd, cd, d, halvings-1)
}

// encodeOutline returns an entry of the glyf table, which is empty for a space.
func encodeOutline(outline sfnt.Segments) []byte {
	var ends, xs, ys []int
	var flags []byte
	for _, contour := range contours(outline) {
		if last := len(contour) - 1; last > 0 && contour[last] == contour[0] {
			contour = contour[:last] // a contour closes itself
		}
		for _, point := range contour {
			xs, ys = append(xs, int(math.Round(point.X))), append(ys, int(math.Round(point.Y)))
			if flags = append(flags, 0); point.onCurve {
				flags[len(flags)-1] = 1
			}
		}
		ends = append(ends, len(xs)-1)
	}
	if ends == nil {
		return nil
	}
	const instructions = 0
	entry := slices.Concat(shorts(len(ends), slices.Min(xs), slices.Min(ys), slices.Max(xs), slices.Max(ys)),
		shorts(ends...), shorts(instructions), flags)
	for _, coordinates := range [][]int{xs, ys} {
		previous := 0
		for _, v := range coordinates {
			entry, previous = binary.BigEndian.AppendUint16(entry, uint16(v-previous)), v
		}
	}
	return padded(entry)
}

// trueType builds a font with the tables that PDF asks for, and no hints.
func trueType(glyphs []letter) []byte {
	const left, bottom, right, top = -unitsPerEm, -unitsPerEm / 2, 2 * unitsPerEm, unitsPerEm * 6 / 5
	var glyf, loca, hmtx []byte
	widest, longest := 0, 0
	for _, l := range glyphs {
		bearing := []byte{0, 0}
		if l.outline != "" {
			bearing = []byte(l.outline[2:4]) // its least x
		}
		hmtx = append(append(hmtx, shorts(l.advance)...), bearing...)
		loca = binary.BigEndian.AppendUint32(loca, uint32(len(glyf)))
		glyf = append(glyf, l.outline...)
		widest, longest = max(widest, l.advance), max(longest, len(l.outline))
	}
	loca = binary.BigEndian.AppendUint32(loca, uint32(len(glyf)))
	const bytesPerPoint = 5
	version, points := shorts(1, 0), longest/bytesPerPoint
	head := slices.Concat(version, version, shorts(0, 0), shorts(0x5f0f, 0x3cf5), // revision, checksum, magic number
		shorts(3, unitsPerEm), make([]byte, 16), shorts(left, bottom, right, top), // flags, size, two dates, bounds
		shorts(0, 8, 2, 1, 0)) // style, least size, direction, long offsets, format
	hhea := slices.Concat(version, shorts(top, bottom, 0, widest, left, left, right, 1), make([]byte, 14), shorts(len(glyphs)))
	maxp := slices.Concat(version, shorts(len(glyphs), points, points, 0, 0, 1), make([]byte, 16))
	return assemble([]table{{"glyf", glyf}, {"head", head}, {"hhea", hhea}, {"hmtx", hmtx}, {"loca", loca}, {"maxp", maxp}})
}

type table struct {
	tag     string
	content []byte
}

// assemble takes four to seven tables, in the order of their tags.
func assemble(tables []table) []byte {
	const headerSize, entrySize, searched = 12, 16, 4
	index := shorts(1, 0, len(tables), searched*entrySize, 2, (len(tables)-searched)*entrySize)
	var body []byte
	for _, t := range tables {
		content, sum := padded(t.content), uint32(0)
		for word := range slices.Chunk(content, 4) {
			sum += binary.BigEndian.Uint32(word)
		}
		index = append(index, t.tag...)
		for _, field := range []uint32{sum, uint32(headerSize + entrySize*len(tables) + len(body)), uint32(len(t.content))} {
			index = binary.BigEndian.AppendUint32(index, field)
		}
		body = append(body, content...)
	}
	return append(index, body...)
}

func shorts(values ...int) []byte {
	var out []byte
	for _, v := range values {
		out = binary.BigEndian.AppendUint16(out, uint16(v))
	}
	return out
}

// padded fills up to a multiple of four bytes.
func padded(content []byte) []byte { return append(content, make([]byte, -len(content)&3)...) }
