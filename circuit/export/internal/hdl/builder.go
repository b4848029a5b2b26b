package hdl

import (
	"bufio"
	"fmt"
	"slices"
	"strings"

	"tris/circuit/export/internal/faults"
	"tris/circuit/logic"
)

// Builder gathers the units of a circuit in a dialect.
type Builder struct {
	Dialect
	Circuit *logic.Circuit
	units   []*Unit
}

// Done adds a unit to the file. It must come after those that it uses.
func (b *Builder) Done(u *Unit) *Unit {
	b.units = append(b.units, u)
	return u
}

// Write writes the units under a banner.
func (b *Builder) Write(out *bufio.Writer, banner []string) {
	WriteComments(out, b, banner...)
	for _, u := range b.units {
		fmt.Fprintf(out, "\n%s\n", b.Comment(u.About))
		b.write(out, u)
	}
}

// Net names a net by the unit's port that carries it, as in s[6].
func (b *Builder) Net(u *Unit, net logic.Net) string {
	for _, port := range u.Ports {
		i := slices.Index(port.Nets, net)
		if i >= 0 && port.isVector {
			return b.Index(port.Name, port.index(i))
		}
		if i >= 0 {
			return port.Name
		}
	}
	panic(fmt.Sprintf("no port of %s carries %s", u.Name, b.Circuit.Name(net)))
}

// Equations fills a unit with the sums of products of a block, and adds it to the file.
func (b *Builder) Equations(u *Unit, block *logic.Block) *Unit {
	for _, child := range block.Children {
		u.Add(b.Assign(b.Net(u, child.Function.Out), b.sumOfProducts(u, child.Function)))
	}
	return b.Done(u)
}

// sumOfProducts writes a term to a line.
func (b *Builder) sumOfProducts(u *Unit, f *logic.Function) string {
	not, and, or := b.Operators()
	var terms []string
	for _, cube := range faults.Cubes(b.Circuit, f) {
		var literals []string
		for i, input := range f.Inputs {
			switch cube[i] {
			case '1':
				literals = append(literals, b.Net(u, input))
			case '0':
				literals = append(literals, not+b.Net(u, input))
			}
		}
		if literals == nil {
			return b.BitLiteral(true)
		}
		terms = append(terms, "("+strings.Join(literals, " "+and+" ")+")")
	}
	if terms == nil {
		return b.BitLiteral(false)
	}
	const newLine = "\n    "
	return newLine + strings.Repeat(" ", len(or)+1) + strings.Join(terms, newLine+or+" ")
}

// IsStuck tells whether any bit of a signal is.
func (b *Builder) IsStuck(s Signal) bool { return len(faults.Among(b.Circuit, s.Nets)) > 0 }

// WithFaults returns a signal's value with its stuck bits replaced by constants.
// Its indexes must fall from left to right.
func (b *Builder) WithFaults(s Signal) string {
	if !b.IsStuck(s) {
		return s.Name
	}
	if len(s.Nets) == 1 {
		value, _ := b.Circuit.Stuck(s.Nets[0])
		if s.isVector {
			return b.VectorLiteral(faults.Digit(value))
		}
		return b.BitLiteral(value)
	}
	var parts []string
	next := s.Left // the first index that is not yet among the parts
	for i, net := range s.Nets {
		value, stuck := b.Circuit.Stuck(net)
		if !stuck {
			continue
		}
		if next > s.index(i) {
			parts = append(parts, b.Slice(s.Name, next, s.index(i)+1))
		}
		parts, next = append(parts, b.BitLiteral(value)), s.index(i)-1
	}
	if next >= s.Right {
		parts = append(parts, b.Slice(s.Name, next, s.Right))
	}
	return b.Concatenate(parts)
}

// AfterFaults returns the name of a signal as the rest of the unit sees it: its
// own, or that of a new wire if any bit is stuck.
func (b *Builder) AfterFaults(u *Unit, s Signal, wire string) string {
	if !b.IsStuck(s) {
		return s.Name
	}
	u.Add(b.Assign(wire, b.WithFaults(s)))
	return u.Wire(s.Named(wire))
}
