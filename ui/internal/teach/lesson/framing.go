package lesson

// Framing is the zoom and scroll of a screen. It holds no length, so that it suits a window of any size.
// The zero value leaves them all to the views.
type Framing struct {
	Sight
	// The first row of a table, and the timing diagram's first clock and row. Each counts from 1, and is 0 if the user has not scrolled.
	Row       int `json:"row,omitempty"`
	Clock     int `json:"clock,omitempty"`
	TimingRow int `json:"timingRow,omitempty"`
}

// Sight is the part of the main view that the user has brought into sight. Its fields go from 0 to 1.
type Sight struct {
	// Width and Height are the shares of the view that the user has zoomed in on, or 0 for the view's own size.
	Width  float64 `json:"width,omitempty"`
	Height float64 `json:"height,omitempty"`
	// X and Y are how far it is scrolled, of as far as it can be. So a window that shows more still shows this part.
	X float64 `json:"x,omitempty"`
	Y float64 `json:"y,omitempty"`
	// Before and Unseen are the shares of a view's stretch that are out of sight: at the left, and at both ends.
	Before float64 `json:"before,omitempty"`
	Unseen float64 `json:"unseen,omitempty"`
}

// Valid reports whether each field is in its range.
func (f Framing) Valid() bool {
	const mostUnseen = 0.9999
	return min(f.Width, f.Height, f.X, f.Y, f.Before, f.Unseen) >= 0 && max(f.Width, f.Height, f.X, f.Y) <= 1 &&
		(f.Width == 0) == (f.Height == 0) && f.Unseen <= mostUnseen && f.Before <= 1 && min(f.Row, f.Clock, f.TimingRow) >= 0
}

// Sight returns the main view's, and a number that changes whenever a screen has brought its own.
func (l *Lesson) Sight() (sight Sight, screen int) { return l.sight, l.screensShown }

// SetSight is for the window, which zooms and pans too often to make each step an action.
func (l *Lesson) SetSight(sight Sight) { l.sight = sight }

func (l *Lesson) framing() Framing {
	f, at := Framing{Sight: l.sight}, l.time.Cursor()
	if first, scrolled := l.table.Scrolled(at); scrolled {
		f.Row = max(first, 0) + 1
	}
	if l.timing.LeftFor == at {
		f.Clock = l.timing.Left
	}
	if l.timing.FirstRow > 0 {
		f.TimingRow = l.timing.FirstRow + 1
	}
	return f
}

func (l *Lesson) frame(f Framing) {
	l.sight = f.Sight
	l.screensShown++
	if f.Row > 0 {
		ScrollTable(f.Row - 1).apply(l)
	}
	if f.Clock > 0 {
		ScrollClocks(f.Clock).apply(l)
	}
	if f.TimingRow > 0 {
		ScrollRows(f.TimingRow - 1).apply(l)
	}
}
