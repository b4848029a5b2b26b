package explain

import (
	"slices"
	"strings"

	"tris/display/scene"
	"tris/fsm/automaton"
	"tris/ui/internal/text"
	"tris/ui/internal/view/kit"
)

// Links writes paragraphs that belong together, and links each entry once among them.
type Links struct {
	glossary *Glossary
	passed   []text.Message // linked already, or not to be
}

// InCaption leaves the everyday words alone.
func (g *Glossary) InCaption() *Links { return &Links{g, slices.Clone(everyday)} }

// Paragraph writes as the sheet's does, and then underlines.
func (l *Links) Paragraph(p *kit.Pen, room scene.Rect, words string, t scene.Type) {
	first := len(p.Items)
	p.Paragraph(room, words, t)
	lines := slices.Clone(p.Items[first:])
	written := make([]string, len(lines))
	for i, line := range lines {
		written[i] = line.Words
	}
	whole := strings.Join(written, " ")
	for _, mention := range l.glossary.Mentions(p.Language, whole) {
		if slices.Contains(l.passed, mention.Entry) || isUsersName(p.C.Table, whole[mention.Start:mention.End]) {
			continue
		}
		l.passed = append(l.passed, mention.Entry)
		offset := 0 // of the line in the whole
		for _, line := range lines {
			if start, end := max(mention.Start-offset, 0), min(mention.End-offset, len(line.Words)); start < end {
				underline(p, line, start, end, mention.Entry)
				p.LastRegion().Minor = mention.Start < offset // the rest of a broken link
			}
			offset += len(line.Words) + len(" ")
		}
	}
}

// isUsersName keeps a signal called "bus" from being taken for one.
func isUsersName(table *automaton.Table, word string) bool {
	return slices.Contains(table.Inputs, word) || slices.Contains(table.Outputs, word) ||
		slices.ContainsFunc(table.States, func(s automaton.State) bool { return s.Name == word })
}

func underline(p *kit.Pen, line scene.Item, start, end int, entry text.Message) {
	const thickness, reach = 1.2, 2
	r := line.Rect.Column(line.Face.Width(line.Words[:start]), line.Face.Width(line.Words[start:end]))
	p.Box(r.Row(r.H, thickness), scene.Style{Fill: line.Fill})
	p.Offer(kit.Region{Rect: r.Inset(-reach, -reach), Action: p.Help.WithWord(entry)})
}
