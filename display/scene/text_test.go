package scene

import (
	"bytes"
	"fmt"
	"image"
	"io"
	"log"
	"math"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/go-text/typesetting/fontscan"
)

const bar = "\u0304"

// painted is a label, large and at the left.
func painted(f Font, words string) *image.RGBA {
	s := Scene{Size: Pt(400, 120), Background: Page}
	s.Label(Rc(20, 0, 380, 120), words, Type{Face: Face{f, 60}, Ink: Plain, Align: Left})
	to := image.NewRGBA(image.Rect(0, 0, 400, 120))
	new(Painter).Paint(to, &s, Light, Camera{Scale: 1})
	return to
}

// difference bounds the pixels in which two pictures plainly differ.
func difference(a, b *image.RGBA) image.Rectangle {
	var bounds image.Rectangle
	for y := range a.Rect.Dy() {
		for x := range a.Rect.Dx() {
			if math.Abs(float64(a.RGBAAt(x, y).R)-float64(b.RGBAAt(x, y).R)) > 0x80 {
				bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return bounds
}

func TestTextIsPaintedAcrossItsWidth(t *testing.T) {
	for f := range fontCount {
		ink, width := difference(painted(f, ""), painted(f, "HIM")), Face{f, 60}.Width("HIM")
		if math.Abs(float64(ink.Dx())-width) > 15 || ink.Min.X < 20 || math.Abs(float64(ink.Min.Y+ink.Max.Y)/2-60) > 2 {
			t.Errorf("font %d: words %.0f wide have their ink in %v", f, width, ink)
		}
		if difference(painted(f, "0"), painted(f, "1")).Empty() {
			t.Errorf("font %d paints 0 like 1", f)
		}
	}
}

func TestABarGoesOverItsLetter(t *testing.T) {
	for f := range fontCount {
		for _, words := range []string{"Q", "S0", "x", "UV"} {
			barred := words[:1] + bar + words[1:]
			letter := difference(painted(f, ""), painted(f, words[:1]))
			mark := difference(painted(f, words), painted(f, barred))
			offCentre := math.Abs(float64(mark.Min.X+mark.Max.X-letter.Min.X-letter.Max.X)) / 2
			if mark.Empty() || mark.Max.Y > letter.Min.Y || offCentre > 4 {
				t.Errorf("font %d: %s has its letter in %v and its bar in %v", f, barred, letter, mark)
			}
			if face := (Face{f, 60}); math.Abs(face.Width(barred)-face.Width(words)) > 0.01 {
				t.Errorf("font %d: %s is %v wide, not %v", f, barred, face.Width(barred), face.Width(words))
			}
		}
	}
}

func TestCuttingKeepsMarksWithTheirLetters(t *testing.T) {
	for _, letter := range []string{"Q" + bar, "x" + bar + "\u0323", "🇮🇹"} {
		for width := 5.0; width < 20000; width *= 1.7 {
			var s Scene
			s.Label(Rc(0, 0, width, 20), strings.Repeat(letter, 700), plain)
			if rest := strings.ReplaceAll(s.Items[0].Words, letter, ""); rest != ellipsis {
				t.Errorf("cut to %.0f, %s leaves %+q", width, letter, rest)
			}
		}
	}
}

func TestAWordLongerThanTheLineIsBroken(t *testing.T) {
	for _, letter := range []string{"m", "Q" + bar} {
		word := strings.Repeat(letter, 95)
		lines := plain.Wrap("a "+word+" b", 10.5*plain.Width(letter))
		want := slices.Concat([]string{"a"}, slices.Repeat([]string{strings.Repeat(letter, 10)}, 9))
		if want = append(want, strings.Repeat(letter, 5)+" b"); !slices.Equal(lines, want) {
			t.Errorf("wrapped as %q", lines)
		}
	}
	if lines := plain.Wrap("ab\xff", -1); !slices.Equal(lines, []string{"a", "b", "\xff"}) {
		t.Errorf("with no room, wrapped as %q", lines)
	}
}

func TestAParagraphShrinksRatherThanBreakAWord(t *testing.T) {
	var s Scene
	s.Paragraph(Rc(0, 0, 0.9*plain.Width("Comprimi"), 200), "Comprimi", plain)
	if len(s.Items) != 1 || s.Items[0].Words != "Comprimi" {
		t.Errorf("set as %+v", s.Items)
	}
}

// hebrew writes A, B, C and D as Hebrew letters, so that the cases read in one direction.
var hebrew = strings.NewReplacer("A", "\u05d0", "B", "\u05d1", "C", "\u05d2", "D", "\u05d3").Replace

func TestRightToLeftRunsAreReordered(t *testing.T) {
	for typed, seen := range map[string]string{
		"ab AB CD cd":      "ab DC BA cd",
		"AB cd ef CD.":     ".DC cd ef BA",
		"ab AB 12 CD":      "ab DC 12 BA",
		"ab AB 3.5% cd":    "ab 3.5% BA cd",
		"ab (AB) 12":       "ab (BA) 12",
		"ab [(AB) 1] 2":    "ab [(BA) 1] 2",
		"ab AB (CD) 12":    "ab 12 (DC) BA",
		"AB (CD) 12":       "12 (DC) BA",
		"ab\nAB\u2029CD e": "ab DC BA e",
	} {
		var s shaper
		var got, want []*Shape
		for _, g := range s.line(Regular, hebrew(typed)).glyphs {
			got = append(got, g.Shape)
		}
		for _, char := range hebrew(seen) {
			want = append(want, s.line(Regular, string(char)).glyphs[0].Shape)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q is not seen as %q", typed, seen)
		}
	}
}

func TestWrappedLinesKeepTheirParagraphsDirection(t *testing.T) {
	for paragraph, fromRight := range map[string]bool{"abc ABC abc": false, "ABC abc ABC": true} {
		for _, line := range plain.Wrap(hebrew(paragraph), 40) {
			if readsRightToLeft(line) != fromRight {
				t.Errorf("line %+q of %q turns round", line, paragraph)
			}
		}
	}
}

func TestNoLineEndsWithinAValue(t *testing.T) {
	for _, value := range []string{"z = 1", "S1 S0 = 01", "S = R = 1"} {
		words := "it is so while " + value + ", and no longer"
		for width := 1.0; width < plain.Width(words); width++ {
			lines := plain.Wrap(words, width)
			whole := slices.ContainsFunc(lines, func(line string) bool { return strings.Contains(line, value) })
			if width >= plain.Width(value+",") && !whole {
				t.Fatalf("%q is broken in %q", value, lines)
			}
			if strings.ReplaceAll(strings.Join(lines, ""), " ", "") != strings.ReplaceAll(words, " ", "") {
				t.Fatalf("%q became %q", words, lines)
			}
		}
	}
}

func TestArabicLettersJoin(t *testing.T) {
	const beh = "\u0628"
	var s shaper
	alone, joined := s.line(Regular, beh).glyphs, s.line(Regular, beh+beh).glyphs
	if len(joined) != 2 || joined[0].Shape == alone[0].Shape || joined[1].Shape == alone[0].Shape {
		t.Error("the letters keep their lone shape")
	}
}

func TestAScriptWithNoFontShowsBoxes(t *testing.T) {
	s := shaper{faces: faceFinder{system: fontscan.NewFontMap(log.New(io.Discard, "", 0))}}
	line := s.line(Regular, "漢字")
	if len(line.glyphs) != 2 || line.glyphs[0].Shape != line.glyphs[1].Shape || len(line.glyphs[0].Outline) == 0 {
		t.Errorf("set as %+v", line)
	}
}

func TestTheSystemSuppliesOtherScripts(t *testing.T) {
	var faces faceFinder
	alef := []rune(hebrew("A"))
	if face := faces.systemFace(Regular, alef[0]); face == nil || !draws(face, alef) {
		t.Skip("this system has no Hebrew font")
	}
	if difference(painted(Regular, hebrew("A")), painted(Regular, hebrew("B"))).Empty() {
		t.Error("two letters are painted as the same box")
	}
}

func TestOnlyWhatIsNeededIsLoaded(t *testing.T) {
	var s lineSetter
	if s.width(Bold, "perché U3…U0 → «S» – 7×7 · Ωж"); s.shaper.lines != nil {
		t.Error("simple text woke the shaper, which slows the launch")
	}
	if s.width(Bold, "Q"+bar); s.shaper.faces.system != nil {
		t.Error("a bar needed the system's fonts")
	}
}

func TestShapedLinesAreBounded(t *testing.T) {
	var s shaper
	const length = 1000
	lines := 3 * maxShapedBytes / (2 * length * bytesPerGlyph)
	for i := range lines {
		s.line(Regular, fmt.Sprintf("%0*d", length, i))
	}
	if len(s.lines) == 0 || len(s.lines)*length*bytesPerGlyph > maxShapedBytes {
		t.Errorf("%d of %d lines are kept", len(s.lines), lines)
	}
}

func TestGoroutinesPaintAlike(t *testing.T) {
	var pictures [8][]byte
	var all sync.WaitGroup
	for i := range pictures {
		all.Add(1)
		go func() {
			defer all.Done()
			for n := range 200 {
				plain.Width(fmt.Sprint("é", bar, i, n))
			}
			pictures[i] = painted(Bold, "Z"+bar+" ñ").Pix
		}()
	}
	all.Wait()
	for i, picture := range pictures {
		if !bytes.Equal(picture, pictures[0]) {
			t.Errorf("picture %d differs", i)
		}
	}
}
