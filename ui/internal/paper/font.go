package paper

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"math"
	"slices"
	"strings"

	"tris/ui/internal/scene"
)

// fonts has a subset for each typeface. Each also takes the glyphs that its
// lines borrow from other fonts.
type fonts [scene.Mono + 1]subset

var fontNames = [...]string{scene.Regular: "TrisSans", scene.Bold: "TrisSans-Bold", scene.Mono: "TrisMono"}

// subset is the glyphs that a document uses, in the order of their first use.
// A glyph's code is its index, and 0 is left empty as fonts require.
type subset struct {
	glyphs []letter
	codes  map[letter]uint16
	recent map[shapedText]uint16 // saves encoding an outline at each use
}

// letter is a glyph and what it stands for.
type letter struct {
	outline string // as TrueType stores it
	advance int
	text    string
}

type shapedText struct {
	shape scene.GlyphShape
	text  string
}

func (s *subset) code(g scene.Glyph) uint16 {
	code, known := s.recent[shapedText{g.Shape, g.Text}]
	if known {
		return code
	}
	if s.glyphs == nil {
		s.glyphs, s.codes, s.recent = []letter{{}}, map[letter]uint16{}, map[shapedText]uint16{}
	}
	l := letter{string(encodeOutline(g.Shape.Outline())), int(math.Round(g.Shape.Advance() * unitsPerEm)), g.Text}
	if code, known = s.codes[l]; !known && len(s.glyphs) < math.MaxUint16 {
		code = uint16(len(s.glyphs))
		s.glyphs, s.codes[l] = append(s.glyphs, l), code
	}
	s.recent[shapedText{g.Shape, g.Text}] = code
	return code
}

// embed returns the entries of the pages' dictionary of fonts.
func (all *fonts) embed(f *file) string {
	var entries strings.Builder
	for font := range all {
		if s := &all[font]; s.glyphs != nil {
			fmt.Fprintf(&entries, "/F%d %s", font, s.embed(f, fontNames[font]))
		}
	}
	return entries.String()
}

func (s *subset) embed(f *file, name string) object {
	program := trueType(s.glyphs)
	name = subsetTag(program) + "+" + name
	descriptor := f.add("<</Type/FontDescriptor/FontName/%s/Flags 4/FontBBox[-1000 -500 2000 1200]/ItalicAngle 0"+
		"/Ascent 930/Descent -240/CapHeight 714/StemV 80/FontFile2 %s>>",
		name, f.addStream(fmt.Sprintf("/Length1 %d", len(program)), program))
	var widths strings.Builder
	for _, l := range s.glyphs {
		fmt.Fprintf(&widths, "%.2f\n", float64(l.advance)*1000/unitsPerEm)
	}
	glyphs := f.add("<</Type/Font/Subtype/CIDFontType2/BaseFont/%s/FontDescriptor %s/CIDToGIDMap/Identity/W[0[%s]]"+
		"/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>>>", name, descriptor, widths.String())
	return f.add("<</Type/Font/Subtype/Type0/BaseFont/%s/Encoding/Identity-H/DescendantFonts[%s]/ToUnicode %s>>",
		name, glyphs, f.addStream("", s.toUnicode()))
}

// subsetTag is the six capitals that tell one subset from another.
func subsetTag(program []byte) string {
	sum := sha256.Sum256(program)
	tag := sum[:6]
	for i := range tag {
		tag[i] = 'A' + tag[i]%26
	}
	return string(tag)
}

// toUnicode is the map by which readers search and copy the text.
func (s *subset) toUnicode() []byte {
	const (
		mostInABlock = 100
		noText       = "\u200b" // for a letter's later glyphs
	)
	var rows []string
	for code, l := range s.glyphs[1:] {
		rows = append(rows, fmt.Sprintf("<%04X> <%s>\n", code+1, hexText(cmp.Or(l.text, noText))))
	}
	out := []byte("/CIDInit /ProcSet findresource begin\n12 dict begin\nbegincmap\n" +
		"/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def\n" +
		"/CMapName /Adobe-Identity-UCS def\n/CMapType 2 def\n1 begincodespacerange\n<0000> <FFFF>\nendcodespacerange\n")
	for block := range slices.Chunk(rows, mostInABlock) {
		out = fmt.Appendf(out, "%d beginbfchar\n%sendbfchar\n", len(block), strings.Join(block, ""))
	}
	return append(out, "endcmap\nCMapName currentdict /CMap defineresource pop\nend\nend\n"...)
}
