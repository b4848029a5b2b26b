package lesson

// TableState is where the user has scrolled a table, and the row selected in it.
type TableState struct {
	first, row       int
	scrolled, chosen bool
	at               Cursor
}

// Selected returns the chosen row of the truth table, U×2^width + S.
func (t TableState) Selected() (row int, chosen bool) { return t.row, t.chosen }

// Scrolled returns the first row in view, if the user chose it at this cursor.
func (t TableState) Scrolled(at Cursor) (first int, scrolled bool) {
	return t.first, t.scrolled && t.at == at
}

// ScrollTable brings a row to the top.
type ScrollTable int

func (s ScrollTable) apply(l *Lesson) {
	l.Table.first, l.Table.scrolled, l.Table.at = int(s), true, l.cursor
}

// SelectRow selects a row, or lets go of the selected one.
type SelectRow int

func (s SelectRow) apply(l *Lesson) {
	l.Table.row, l.Table.chosen = int(s), !l.Table.chosen || l.Table.row != int(s)
}
