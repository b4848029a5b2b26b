package explain

import (
	"tris/display/scene"
	"tris/ui/internal/teach/lesson"
	"tris/ui/internal/text"
	"tris/ui/internal/view/kit"
)

const (
	padding        = 18
	headingHeight  = kit.ButtonHeight + kit.Gap
	sentenceGap    = 6
	leastPicture   = 150
	tallestPicture = 240
	// narrowestPicture is the room inside a card's picture, in the narrowest view.
	narrowestPicture = kit.MinViewWidth - 2*padding - 4*kit.Gap

	cardWidth, wordWidth = 1000, 560
	largestText          = kit.TitleSize
)

// CardSize is that of a view's card, in a room that it must not outgrow.
func CardSize(card kit.Explanation, room scene.Point) scene.Point {
	width := min(cardWidth, room.X)
	words := heightOf(card.Sentences, kit.Regular(largestText), width-2*padding)
	return scene.Pt(width, min(2*kit.Gap+headingHeight+tallestPicture+kit.Gap+words, room.Y))
}

// FoldedHeight is that of a card with only its words, at a width.
func FoldedHeight(card kit.Explanation, width float64) float64 {
	return 2*kit.Gap + headingHeight + heightOf(card.Sentences, kit.Regular(kit.TextSize), width-2*padding)
}

func heightOf(sentences []string, t scene.Type, width float64) float64 {
	height := 0.0
	for _, sentence := range sentences {
		height += t.Height(len(t.Wrap(sentence, width))) + sentenceGap
	}
	return height
}

// DrawCard draws a view's card. In a small room the picture gives way first, and then the type.
func (g *Glossary) DrawCard(p *kit.Pen, r scene.Rect, card kit.Explanation) {
	if p.Help.Folded {
		unfold := kit.Button{Label: p.Say(text.CardUnfold), Action: lesson.Help{Card: true}}
		g.drawSentences(p, drawFrame(p, r, card.Title, lesson.Help{}, unfold), card.Sentences, kit.Regular(kit.TextSize).At(scene.Left))
		return
	}
	fold := kit.Button{Label: p.Say(text.CardFold), Action: lesson.Help{Card: true, Folded: true}}
	body := drawFrame(p, r, card.Title, lesson.Help{}, fold)
	t := kit.Regular(largestText).At(scene.Left)
	for t.Size > scene.MinTextSize && heightOf(card.Sentences, t, body.W) > body.H-leastPicture-kit.Gap {
		t.Size--
	}
	words, picture := body.CutBottom(heightOf(card.Sentences, t, body.W))
	picture.H -= kit.Gap
	// A picture is only to look at: nothing in it is ringed, moves or takes a click.
	still, controls := *p, len(p.Regions)
	still.Paper = true
	still.Chain = kit.Chain{Asked: p.Chain.Asked, Steps: p.Chain.Steps}
	card.Picture(&still, p.Card(picture, scene.Page))
	p.Regions, p.Flights = p.Regions[:controls], nil
	g.drawSentences(p, words, card.Sentences, t)
}

func (g *Glossary) drawSentences(p *kit.Pen, words scene.Rect, sentences []string, t scene.Type) {
	links := Links{glossary: g}
	for _, sentence := range sentences {
		var row scene.Rect
		row, words = words.CutTop(heightOf([]string{sentence}, t, words.W))
		links.Paragraph(p, row, sentence, t)
	}
}

// WordSize is that of the open word's card.
func WordSize(p *kit.Pen) scene.Point {
	meaning := []string{Lookup(p.Language, p.Help.Word).Meaning}
	return scene.Pt(wordWidth, 3*kit.Gap+headingHeight+wordPictureHeight(p)+heightOf(meaning, kit.Regular(largestText), wordWidth-2*padding))
}

// wordPictureHeight is 0 for a word that has no picture.
func wordPictureHeight(p *kit.Pen) float64 {
	if p.Help.Word == text.WordFlipFlop {
		return leastPicture + kit.Gap
	}
	return 0
}

// DrawWord draws the open word's card.
func (g *Glossary) DrawWord(p *kit.Pen, r scene.Rect) {
	entry := Lookup(p.Language, p.Help.Word)
	body := drawFrame(p, r, entry.Forms[0], p.Help.WithWord(""))
	body.H -= kit.Gap / 2
	if height := wordPictureHeight(p); height > 0 {
		var picture scene.Rect
		picture, body = body.CutTop(height)
		drawFlipFlop(p, picture.Row(0, leastPicture))
	}
	links := Links{g, []text.Message{p.Help.Word}}
	links.Paragraph(p, body, entry.Meaning, kit.Regular(largestText).At(scene.Left))
}

// drawFrame returns the room under the title.
func drawFrame(p *kit.Pen, r scene.Rect, title string, closed lesson.Help, buttons ...kit.Button) scene.Rect {
	const border = 2
	p.Box(r.Inset(border/2, border/2), scene.Style{Fill: scene.Surface, Stroke: scene.Muted, Width: border, Radius: kit.Radius})
	heading, body := r.Inset(padding, kit.Gap).CutTop(headingHeight)
	heading = p.ButtonsAtRight(heading, kit.Button{Icon: kit.CloseIcon, Action: closed, Tip: p.Say(text.TipCloseHelp)})
	heading = p.ButtonsAtRight(heading, buttons...)
	p.Label(heading, title, kit.Bold(kit.TitleSize+3).At(scene.Left))
	return body
}
