// Package paper writes scenes as the pages of a PDF, and fits pictures to A4.
//
// The writer is our own because the scene has already chosen and placed every
// glyph, in any script, while PDF libraries take strings and set them again.
package paper

import (
	"bytes"
	"compress/zlib"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf16"

	"tris/ui/internal/scene"
)

// A4 is an upright page, at 96 units to the inch.
var A4 = scene.Pt(794, 1123)

const pointsPerUnit = 72.0 / 96

// WritePDF gives each scene a page of its own size, at 96 units to the inch.
// The same pages give the same bytes.
func WritePDF(w io.Writer, title string, pages []*scene.Scene, palette *scene.Palette) error {
	if len(pages) == 0 {
		return errors.New("a PDF needs at least one page")
	}
	f := newFile()
	tree, resources := f.reserve(), f.reserve()
	pen := newPen(palette)
	kids := make([]string, len(pages))
	for i, page := range pages {
		size := page.Size.Times(pointsPerUnit)
		kids[i] = f.add("<</Type/Page/Parent %s/MediaBox[0 0 %.2f %.2f]/Resources %s/Contents %s>>",
			tree, size.X, size.Y, resources, f.addStream("", pen.page(page))).String()
	}
	f.define(tree, "<</Type/Pages/Count %d/Kids[%s]>>", len(pages), strings.Join(kids, "\n"))
	f.define(resources, "<</Font<<%s>>/ExtGState<<%s>>>>", pen.fonts.embed(f), pen.opacities())
	catalogue := f.add("<</Type/Catalog/Pages %s/ViewerPreferences<</DisplayDocTitle true>>>>", tree)
	info := f.add("<</Title<FEFF%s>/Producer(Tris)>>", hexText(title))
	_, err := w.Write(f.finish(catalogue, info))
	return err
}

// hexText is text as UTF-16 in hexadecimal, in which nothing needs escaping.
func hexText(words string) string {
	var digits strings.Builder
	for _, unit := range utf16.Encode([]rune(words)) {
		fmt.Fprintf(&digits, "%04X", unit)
	}
	return digits.String()
}

// object is the number of one of a file's objects, from 1.
type object int

func (o object) String() string { return fmt.Sprintf("%d 0 R", int(o)) }

// file collects objects, and the index of where each begins.
type file struct {
	out     bytes.Buffer
	offsets []int
	packer  *zlib.Writer
}

func newFile() *file {
	f := &file{}
	f.packer, _ = zlib.NewWriterLevel(nil, zlib.BestSpeed) // only a bad level fails
	f.out.WriteString("%PDF-1.5\n%\xe2\xe3\xcf\xd3\n") // the second line marks it as binary
	return f
}

// reserve numbers an object that others must name before it is defined.
func (f *file) reserve() object {
	f.offsets = append(f.offsets, 0)
	return object(len(f.offsets))
}

func (f *file) define(o object, format string, args ...any) {
	f.offsets[o-1] = f.out.Len()
	fmt.Fprintf(&f.out, "%d 0 obj\n", int(o))
	fmt.Fprintf(&f.out, format, args...)
	f.out.WriteString("\nendobj\n")
}

func (f *file) add(format string, args ...any) object {
	o := f.reserve()
	f.define(o, format, args...)
	return o
}

func (f *file) addStream(entries string, content []byte) object {
	var packed bytes.Buffer
	f.packer.Reset(&packed)
	_, _ = f.packer.Write(content) // a Buffer cannot fail
	_ = f.packer.Close()
	return f.add("<<%s/Filter/FlateDecode/Length %d>>\nstream\n%s\nendstream", entries, packed.Len(), packed.Bytes())
}

func (f *file) finish(catalogue, info object) []byte {
	start, count := f.out.Len(), len(f.offsets)+1
	fmt.Fprintf(&f.out, "xref\n0 %d\n0000000000 65535 f \n", count)
	for _, offset := range f.offsets {
		fmt.Fprintf(&f.out, "%010d 00000 n \n", offset)
	}
	fmt.Fprintf(&f.out, "trailer\n<</Size %d/Root %s/Info %s>>\nstartxref\n%d\n%%%%EOF\n", count, catalogue, info, start)
	return f.out.Bytes()
}
