package kit

// Key is what a view may take from the keyboard: a digit, a capital letter, a minus sign, or one of those below.
// For Sheet.Write it may be any character.
type Key rune

const (
	KeyLeft Key = -1 - iota
	KeyRight
	KeyUp
	KeyDown
	KeyTab
	KeyBackTab
	KeyEnter
	KeySpace
	KeyBackspace
	KeyDelete
)

func (k Key) IsDigit() bool { return k >= '0' && k <= '9' }
