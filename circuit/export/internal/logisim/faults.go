package logisim

import (
	"fmt"

	"tris/circuit"
)

func digit(value bool) int {
	if value {
		return 1
	}
	return 0
}

// faults describes those of the nets that are stuck.
func (p *project) faults(nets circuit.Bus) []string {
	var lines []string
	for _, net := range nets {
		if value, stuck := p.Stuck(net); stuck {
			lines = append(lines, fmt.Sprintf("Fault: %s is stuck at %d.", p.Name(net), digit(value)))
		}
	}
	return lines
}

// leadLength leaves room for a fault.
const leadLength = 60

// lead carries a net to the right, away from its driver. If the net is stuck the
// wire is cut, and a constant drives the far end.
func (p *project) lead(s *sheet, net circuit.Net, from point) point {
	to := from.plus(leadLength, 0)
	if value, stuck := p.Stuck(net); stuck {
		s.text(from.plus(8, 4), "stuck", smallFont, "left")
		s.constant(to, digit(value), 1, "east")
	} else {
		s.wire(from, to)
	}
	return to
}

// busLead is lead for a bus: an AND clears the bits that are stuck at 0, and an
// OR sets those stuck at 1.
func (p *project) busLead(s *sheet, nets circuit.Bus, from point) point {
	var stuckAt [2]int
	for i, net := range nets {
		if value, stuck := p.Stuck(net); stuck {
			stuckAt[digit(value)] |= 1 << (len(nets) - 1 - i)
		}
	}
	mask := func(gate string, bits int) {
		out := from.plus(90, grid)
		in := s.gate(gate, out, 2, len(nets))
		s.wire(from, in[0])
		s.constant(in[1].plus(-grid, 0), bits, len(nets), "east")
		s.wire(in[1].plus(-grid, 0), in[1])
		s.text(out.plus(-15, -22), "stuck", smallFont, "center")
		from = out.plus(20, -grid)
		s.jog(out, out.x+grid, from)
	}
	if stuckAt[0] != 0 {
		mask(andGate, (1<<len(nets)-1)&^stuckAt[0])
	}
	if stuckAt[1] != 0 {
		mask(orGate, stuckAt[1])
	}
	return from
}
