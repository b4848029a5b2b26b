package circuit

// Schedule gives the tick at which each event of a clock happens. At tick 0 CLK
// falls and the last key comes up. Every wait is as long as the netlist's
// longest path, so an edge comes only once the logic has settled.
type Schedule struct {
	KeyDown   int // the key goes down
	Encoded   int // U has settled
	Computed  int // F has settled
	Rise      int // CLK rises
	Loaded    int // S has taken F
	Displayed int // the LEDs have settled: the last tick
}

// Ticks returns the length of a clock.
func (s Schedule) Ticks() int { return s.Displayed + 1 }

func newSchedule(n *Netlist) Schedule {
	delay := func(to Bus) int { return n.Delay(n.LongestPath(to)) }
	var s Schedule
	s.KeyDown = delay(n.F) + 1
	s.Encoded = s.KeyDown + delay(n.U)
	s.Computed = s.KeyDown + delay(n.F)
	s.Rise = s.Computed + 1
	s.Loaded = s.Rise + delay(n.S)
	s.Displayed = s.Rise + max(delay(n.LEDs), delay(n.F))
	return s
}
