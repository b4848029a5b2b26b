package scene

import (
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"tris/icons"
)

// Font is a typeface.
type Font uint8

const (
	Regular Font = iota
	Bold
	Mono
)

// Face is a font at a size.
type Face struct {
	Font Font
	Size float64
}

// glyph is a character's outline and advance, at a size of 1.
type glyph struct {
	advance float64
	outline sfnt.Segments // in units of 1/outlineSize
}

const outlineSize = 1024

type glyphID struct {
	font Font
	char rune
}

var typeCase struct {
	sync.Mutex
	fonts  []*sfnt.Font
	buffer sfnt.Buffer
	glyphs map[glyphID]*glyph
}

// glyphOf must be called with the type case locked.
func glyphOf(f Font, char rune) *glyph {
	c := &typeCase
	if g, ok := c.glyphs[glyphID{f, char}]; ok {
		return g
	}
	if c.fonts == nil {
		c.fonts, c.glyphs = parseFonts(), map[glyphID]*glyph{}
	}
	// A character that no font has gets index 0, the empty box.
	source := c.fonts[f]
	index, _ := source.GlyphIndex(&c.buffer, char)
	if fallback, _ := c.fonts[Mono].GlyphIndex(&c.buffer, char); index == 0 && fallback != 0 {
		source, index = c.fonts[Mono], fallback
	}
	advance, _ := source.GlyphAdvance(&c.buffer, index, fixed.I(outlineSize), font.HintingNone)
	outline, _ := source.LoadGlyph(&c.buffer, index, fixed.I(outlineSize), nil)
	g := &glyph{float64(advance) / 64 / outlineSize, append(sfnt.Segments(nil), outline...)}
	c.glyphs[glyphID{f, char}] = g
	return g
}

func parseFonts() []*sfnt.Font {
	regular, bold, mono := icons.Fonts()
	var fonts []*sfnt.Font
	for _, file := range [][]byte{Regular: regular, Bold: bold, Mono: mono} {
		parsed, err := sfnt.Parse(file)
		if err != nil {
			panic(err) // the files are part of the program
		}
		fonts = append(fonts, parsed)
	}
	return fonts
}

// Width measures one line of text.
func (f Face) Width(words string) float64 {
	typeCase.Lock()
	defer typeCase.Unlock()
	width := 0.0
	for _, char := range words {
		width += glyphOf(f.Font, char).advance
	}
	return width * f.Size
}

// baseline centres digits and capitals in a text item's rectangle.
func (i *Item) baseline() float64 { return i.Rect.Centre().Y + 0.36*i.Face.Size }
