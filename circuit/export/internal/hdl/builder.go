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

// Net names a net by the first of the unit's ports that carries it, as in s[6].
func (b *Builder) Net(u *Unit, net logic.Net) string {
	if wire, isWire := u.named[net]; isWire {
		return wire
	}
	for _, port := range u.Ports {
		if i := slices.Index(port.Nets, net); i >= 0 {
			return b.bit(port, i)
		}
	}
	panic(fmt.Sprintf("no port of %s carries %s", u.Name, b.Circuit.Name(net)))
}

func (b *Builder) bit(s Signal, i int) string {
	if s.isVector {
		return b.Index(s.Name, s.index(i))
	}
	return s.Name
}

// Equations assigns a block's functions to the bits of a unit's output ports, in order, and adds the unit to the file.
func (b *Builder) Equations(u *Unit, block *logic.Block) *Unit {
	var targets []string
	for _, port := range u.Ports {
		for i := range port.Nets {
			if port.isOutput {
				targets = append(targets, b.bit(port, i))
			}
		}
	}
	for i, child := range block.Children {
		u.Add(b.Assign(targets[i], b.equation(u, faults.Fold(b.Circuit, child.Function.Tree))))
	}
	return b.Done(u)
}

// equation gives each input of the last gate a line of its own, if that is an OR or joins other gates.
func (b *Builder) equation(u *Unit, e logic.Expr) string {
	joins := len(e.In) > 1 && slices.ContainsFunc(e.In, func(in logic.Expr) bool { return !in.IsLiteral() })
	kind, inverted := e.Kind.Uninverted()
	if e.Kind != logic.Or && (!joins || b.Circuit.Written()) {
		return b.expression(u, e)
	}
	const newLine = "\n    "
	operator := b.Operator(kind)
	lines := newLine + strings.Repeat(" ", len(operator)+1) + b.operands(u, e, newLine+operator+" ")
	if inverted {
		return b.Operator(logic.Not) + "(" + lines + ")"
	}
	return lines
}

// expression puts every gate in brackets, but for the inverter of a variable.
func (b *Builder) expression(u *Unit, e logic.Expr) string {
	kind, inverted := e.Kind.Uninverted()
	switch {
	case kind == logic.Input:
		return b.Net(u, e.Net)
	case kind == logic.Constant:
		return b.BitLiteral(e.Value)
	case e.Kind == logic.Not && e.IsLiteral():
		return b.Operator(logic.Not) + b.Net(u, e.In[0].Net)
	}
	gate := "(" + b.operands(u, e, " "+b.Operator(kind)+" ") + ")"
	if inverted {
		return b.Operator(logic.Not) + gate
	}
	return gate
}

func (b *Builder) operands(u *Unit, e logic.Expr, between string) string {
	operands := make([]string, len(e.In))
	for i, in := range e.In {
		operands[i] = b.expression(u, in)
	}
	return strings.Join(operands, between)
}

// IsStuck tells whether any bit of a signal is.
func (b *Builder) IsStuck(s Signal) bool {
	return slices.ContainsFunc(s.Nets, func(net logic.Net) bool {
		_, stuck := b.Circuit.Stuck(net)
		return stuck
	})
}

// WithFaults returns a signal's value with its stuck bits replaced by constants.
// Its indexes must fall from left to right.
func (b *Builder) WithFaults(s Signal) string {
	if !b.IsStuck(s) {
		return s.Name
	}
	if len(s.Nets) == 1 {
		value, _ := b.Circuit.Stuck(s.Nets[0])
		if s.isVector {
			return b.VectorLiteral(logic.Digit(value))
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
