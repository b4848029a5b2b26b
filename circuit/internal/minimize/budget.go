package minimize

// budget is the work that is left, in units of about one chart entry visited.
type budget int64

// tableBudget is what one call of Minimize may spend on choosing primes.
const tableBudget budget = 30_000_000

func (b *budget) spend(units int) { *b -= budget(units) }

func (b *budget) exhausted() bool { return *b <= 0 }

// lend runs task on part/whole of the budget and keeps what the task leaves.
func (b *budget) lend(part, whole int, task func(*budget)) {
	loan := max(*b, 0) * budget(part) / budget(whole)
	*b -= loan
	task(&loan)
	*b += loan
}
