// Package faults works out what stuck nets do to a circuit's equations, and describes them.
package faults

import (
	"fmt"

	"tris/circuit/export/internal/names"
	"tris/circuit/logic"
)

// Describe returns one line, whatever the net's name.
func Describe(fault logic.Fault) string {
	return fmt.Sprintf("Fault: %s is stuck at %s.", names.Show(fault.Net), logic.Digit(fault.Value))
}

// Fold returns a tree as its gates now compute it, with no wires, and a Not for every inverter. A stuck net is
// a constant, which either settles the gate that reads it or drops out. So only the root can be a constant.
func Fold(c *logic.Circuit, e logic.Expr) logic.Expr {
	return Fix(e, func(node logic.Expr) (value, fixed bool) { return c.Stuck(node.Net) })
}

// Fix is Fold for any nodes that are held at a value.
func Fix(e logic.Expr, held func(logic.Expr) (value, fixed bool)) logic.Expr {
	switch value, fixed := held(e); {
	case fixed:
		return logic.Fixed(value)
	case len(e.In) == 0:
		return e
	case e.Kind == logic.Wire:
		return Fix(e.In[0], held)
	case e.Inverter():
		e = logic.Not.Of(e.In[0])
	}
	kind, inverted := e.Kind.Uninverted()
	var kept []logic.Expr
	for _, in := range e.In {
		switch in = Fix(in, held); {
		case in.Kind != logic.Constant:
			kept = append(kept, in)
		case kind == logic.Xor && in.Value:
			e.Kind = map[logic.GateKind]logic.GateKind{logic.Xor: logic.Xnor, logic.Xnor: logic.Xor}[e.Kind]
		case kind == logic.And && !in.Value, kind == logic.Or && in.Value:
			return logic.Fixed(in.Value != inverted)
		}
	}
	return e.Kind.Of(kept...)
}
