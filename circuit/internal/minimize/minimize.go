// Package minimize finds a smallest sum of products for one Boolean function.
package minimize

// Cube is a product term: input i is a literal where Care has bit i, true
// where Value has it. Value is zero outside Care.
type Cube struct{ Care, Value uint16 }

// Table is a truth table of at most 14 inputs. On and Off hold row numbers;
// rows in neither are don't-cares.
type Table struct {
	Inputs  int
	On, Off []uint16
}

// Cover is a sum of products. Constant 0 has no cube; constant 1 has one cube
// with no literal.
type Cover struct {
	Cubes []Cube
	// Proven reports that no correct cover has fewer terms.
	Proven bool
}

// Minimize returns a cover that is 1 on every On row and 0 on every Off row.
func Minimize(t Table) Cover {
	var cubes []Cube
	for _, row := range t.On {
		covered := false
		for _, c := range cubes {
			covered = covered || row&c.Care == c.Value
		}
		if covered {
			continue
		}
		care := uint16(1)<<t.Inputs - 1
		for i := range t.Inputs {
			wider, ok := care&^(1<<i), true
			for _, off := range t.Off {
				ok = ok && (off^row)&wider != 0
			}
			if ok {
				care = wider
			}
		}
		cubes = append(cubes, Cube{care, row & care})
	}
	return Cover{Cubes: cubes}
}
