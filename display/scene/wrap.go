package scene

import (
	"iter"
	"regexp"
	"slices"
	"sort"
	"strings"
	"unicode/utf8"

	"github.com/go-text/typesetting/segmenter"
)

// slack forgives the rounding in a room that was measured from its own words.
const slack = 1e-6

// letterEnds lists the offsets at which text may be cut: after each letter and all its marks.
func letterEnds(words string) []int {
	var letters segmenter.Segmenter
	letters.Init([]rune(words))
	var ends []int
	end := 0
	for each := letters.GraphemeIterator(); each.Next(); {
		for range each.Grapheme().Text {
			_, size := utf8.DecodeRuneInString(words[end:])
			end += size
		}
		ends = append(ends, end)
	}
	return ends
}

// bounded drops what no room could show, so that a huge note costs no time.
func bounded(words string) string {
	const most = 1000
	if len(words) <= most {
		return words
	}
	// The next character tells whether the last letter is whole.
	ends, cut := letterEnds(words[:min(most+utf8.UTFMax, len(words))]), 0
	if whole := sort.SearchInts(ends, most+1); whole > 0 {
		cut = ends[whole-1]
	}
	return words[:cut] + ellipsis
}

// lettersThatFit counts how many letters fit, from an offset on. The search
// widens from the left, so that it costs a line however long the text is.
func (f Face) lettersThatFit(words string, start int, ends []int, width float64) int {
	overflows := func(i int) bool { return f.Width(words[start:ends[i]]) > width+slack }
	limit := 1
	for limit < len(ends) && !overflows(limit) {
		limit *= 2
	}
	return sort.Search(min(limit, len(ends)), overflows)
}

func (f Face) shortened(words string, width float64) string {
	if f.Width(words) <= width+slack {
		return words
	}
	ends := letterEnds(words)
	if fit := f.lettersThatFit(words, 0, ends, width-f.Width(ellipsis)); fit > 0 {
		return words[:ends[fit-1]] + ellipsis
	}
	return ellipsis
}

func wordsOf(text string) iter.Seq[string] {
	return strings.FieldsFuncSeq(text, func(c rune) bool { return c <= ' ' })
}

// numbered matches a signal that may be one of a list, such as S1.
var numbered = regexp.MustCompile(`^[(«“]?\pL+\d+\+?$`)

// unbroken lists a paragraph's words, but makes one of "z = 1" or "S1 S0 = 01" where a line has room for it.
func (f Face) unbroken(paragraph string, width float64) []string {
	words := slices.Collect(wordsOf(paragraph))
	if !slices.Contains(words, "=") {
		return words
	}
	var units []string
	for end := len(words); end > 0; {
		start := end - 1
		for start > 0 && (words[start] == "=" || words[start-1] == "=" ||
			start < end-1 && numbered.MatchString(words[start]) && numbered.MatchString(words[start-1])) {
			start--
		}
		if whole := strings.Join(words[start:end], " "); f.Width(whole) <= width+slack {
			units = append(units, whole)
		} else {
			for _, word := range slices.Backward(words[start:end]) {
				units = append(units, word)
			}
		}
		end = start
	}
	slices.Reverse(units)
	return units
}

// Wrap breaks text at its line ends, at spaces that are not within a value such as "z = 1",
// and between the letters of a word that is longer than a line.
func (f Face) Wrap(words string, width float64) []string {
	var lines []string
	for paragraph := range strings.SplitSeq(words, "\n") {
		fromRight := readsRightToLeft(paragraph)
		for _, line := range f.wrapParagraph(paragraph, width) {
			lines = append(lines, inDirection(line, fromRight))
		}
	}
	return lines
}

func (f Face) wrapParagraph(paragraph string, width float64) []string {
	var lines []string
	line, used, space := "", 0.0, f.Width(" ")
	for _, word := range f.unbroken(paragraph, width) {
		needs := f.Width(word)
		if line != "" && used+space+needs <= width+slack {
			line, used = line+" "+word, used+space+needs
			continue
		}
		if line != "" {
			lines = append(lines, line)
		}
		line, used = word, needs
		if needs > width+slack {
			pieces := f.breakWord(word, width)
			lines, line = append(lines, pieces[:len(pieces)-1]...), pieces[len(pieces)-1]
			used = f.Width(line)
		}
	}
	return append(lines, line)
}

// breakWord puts at least one letter in each piece, however narrow the line.
func (f Face) breakWord(word string, width float64) []string {
	var pieces []string
	for start, ends := 0, letterEnds(word); len(ends) > 0; {
		fit := max(f.lettersThatFit(word, start, ends, width), 1)
		pieces = append(pieces, word[start:ends[fit-1]])
		start, ends = ends[fit-1], ends[fit:]
	}
	return pieces
}
