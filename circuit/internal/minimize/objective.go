package minimize

// objective says what a term and a literal cost.
type objective struct{ term, literal int64 }

var (
	fewestTerms = objective{term: 1}
	// termsThenLiterals makes one term dearer than all the literals of any cover.
	termsThenLiterals = objective{term: 1 << 18, literal: 1}
)

func (o objective) cost(col column) int64 { return o.term + o.literal*int64(col.literals) }

func (o objective) total(cover []column) int64 {
	var sum int64
	for _, col := range cover {
		sum += o.cost(col)
	}
	return sum
}

// better returns the better of two covers, or the first if they are as good.
func better(a, b []column) []column {
	if termsThenLiterals.total(b) < termsThenLiterals.total(a) {
		return b
	}
	return a
}
