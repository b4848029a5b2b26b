package lesson

import "tris/ui/internal/text"

// Help is the explanations that are open. As an action it opens those, and
// closes the rest. It is not saved.
type Help struct {
	Card bool         // of the view or the panel on screen
	Word text.Message // the glossary's entry, if one is open
	// Folded leaves only the card's words, clear of the view.
	Folded bool
}

// WithWord opens another entry of the glossary, or none, and leaves the card as it is.
func (h Help) WithWord(word text.Message) Help {
	h.Word = word
	return h
}

func (h Help) apply(l *Lesson) { l.help = h }

// subject is what a card explains. Help closes when that changes.
type subject struct {
	page                    Page
	block                   string
	why, predicting, timing bool
}

func (l *Lesson) subject() subject {
	return subject{l.view.Page, l.view.Block, l.view.Why != "", l.Is(Predicting), l.Is(TimingShown)}
}
