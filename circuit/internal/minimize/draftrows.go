package minimize

// lowRows gives the rows of a word that a cube holds, by its low Care and Value.
var lowRows = func() (rows [64][64]uint64) {
	for care := range rows {
		for row := range 64 {
			rows[care][row&care] |= 1 << row
		}
	}
	return rows
}()

// span locates a cube: its words are fixed plus each subset of free.
func (d *Draft) span(c Cube) (rows uint64, fixed, free int) {
	return lowRows[c.Care%64][c.Value%64], int(c.Value >> lowInputs), int(d.all &^ c.Care >> lowInputs)
}

// blocked reports whether the cube holds an Off row.
func (d *Draft) blocked(c Cube) bool {
	rows, fixed, free := d.span(c)
	for subset := 0; ; subset = (subset - free) & free {
		d.work++
		if d.words[fixed|subset].off&rows != 0 {
			return true
		}
		if subset == free {
			return false
		}
	}
}

// lay counts the cube in on each of its rows, and lift counts it out.
func (d *Draft) lay(c Cube)  { d.count(c, 0) }
func (d *Draft) lift(c Cube) { d.count(c, ^uint64(0)) }

// count adds 1, or with down all ones takes 1: a borrow is a carry out of a 0.
func (d *Draft) count(c Cube, down uint64) {
	rows, fixed, free := d.span(c)
	for subset := 0; ; subset = (subset - free) & free {
		d.work++
		w, carry := &d.words[fixed|subset], rows
		w.c0, carry = w.c0^carry, (w.c0^down)&carry
		w.c1, carry = w.c1^carry, (w.c1^down)&carry
		w.c2, carry = w.c2^carry, (w.c2^down)&carry
		w.c3 ^= carry
		if subset == free {
			return
		}
	}
}

// core returns the smallest cube that holds the open rows of c, if it has any.
func (d *Draft) core(c Cube) (core Cube, found bool) {
	rows, fixed, free := d.span(c)
	var low uint64
	var ones, zeros uint16 // the inputs that take this value in some open row
	for subset := 0; ; subset = (subset - free) & free {
		d.work++
		if open := d.words[fixed|subset].open() & rows; open != 0 {
			low |= open
			ones |= uint16(fixed|subset) << lowInputs
			zeros |= ^uint16(fixed|subset) << lowInputs
		}
		if subset == free {
			break
		}
	}
	for i, isOne := range &inputIsOne {
		if low&isOne != 0 {
			ones |= 1 << i
		}
		if low&^isOne != 0 {
			zeros |= 1 << i
		}
	}
	care := (ones ^ zeros) & d.all
	return Cube{care, ones & care}, low != 0
}
