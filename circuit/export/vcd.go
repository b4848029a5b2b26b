package export

import (
	"bufio"
	"fmt"
	"math/bits"
	"slices"
	"strings"

	"tris/circuit"
	"tris/fsm"
)

// dump writes a value change dump. A bus that crosses several blocks is one
// variable under several names.
type dump struct {
	*bufio.Writer
	m       *circuit.Machine
	buses   []circuit.Bus
	known   map[string]int // a bus's place in buses, by its nets
	busesOf [][]int        // by net
	last    circuit.Frame
}

func writeVCD(out *bufio.Writer, m *circuit.Machine, keys fsm.Keys) {
	d := dump{Writer: out, m: m, known: map[string]int{}, busesOf: make([][]int, len(m.Gates))}
	fmt.Fprintln(out, "$comment")
	banner(out, " ", m)
	fmt.Fprintln(out, "  One nanosecond is one gate delay.\n$end\n$timescale 1ns $end\n$scope module tris $end")
	for _, port := range topPorts(m) {
		d.declare(port.name, port.nets, port.left, port.right)
	}
	for _, block := range m.Root.Children {
		d.scope(block)
	}
	fmt.Fprintln(out, "$upscope $end\n$enddefinitions $end\n#0\n$dumpvars")
	sim := circuit.NewSimulator(m)
	d.last = slices.Clone(sim.Frame())
	for id := range d.buses {
		d.value(id)
	}
	fmt.Fprintln(out, "$end")
	time := 1
	for _, key := range keys {
		sim.Clock(key, func(_ int, frame circuit.Frame) {
			d.changes(time, frame)
			time++
		})
	}
	fmt.Fprintf(out, "#%d\n", time)
}

var identifier = strings.NewReplacer(" ", "_", ".", "_", "-", "x")

func (d *dump) scope(block *circuit.Block) {
	fmt.Fprintf(d, "$scope module %s $end\n", identifier.Replace(strings.ToLower(block.Name)))
	for _, port := range slices.Concat(block.In, block.Out) {
		left, right := len(port.Nets)-1, 0
		// These buses keep the numbers in their nets' names.
		if slices.Contains([]string{"T", "F", "Y"}, port.Name) {
			left, right = netNumber(d.m, port.Nets[0]), netNumber(d.m, port.Nets[left])
		}
		d.declare(strings.ToLower(port.Name), port.Nets, left, right)
	}
	for _, net := range block.Gates {
		if name, inner := strings.CutPrefix(d.m.Name(net), block.Name+"."); inner {
			if d.m.Gates[net].Kind != circuit.Not {
				name = "term_" + name
			}
			d.declare(identifier.Replace(name), circuit.Bus{net}, 0, 0)
		}
	}
	for _, child := range block.Children {
		d.scope(child)
	}
	fmt.Fprintln(d, "$upscope $end")
}

func (d *dump) declare(name string, bus circuit.Bus, left, right int) {
	id, known := d.known[fmt.Sprint(bus)]
	if !known {
		id = len(d.buses)
		d.known[fmt.Sprint(bus)], d.buses = id, append(d.buses, bus)
		for _, net := range bus {
			d.busesOf[net] = append(d.busesOf[net], id)
		}
	}
	if len(bus) > 1 {
		name += fmt.Sprintf(" [%d:%d]", left, right)
	}
	fmt.Fprintf(d, "$var wire %d %s %s $end\n", len(bus), shortCode(id), name)
}

// shortCode avoids $ and #, which some readers take for a command or a time.
func shortCode(id int) string {
	const first, count = '%', '~' - '%' + 1
	code := string(rune(first + id%count))
	if id >= count {
		code += shortCode(id / count)
	}
	return code
}

func (d *dump) value(id int) {
	if bus := d.buses[id]; len(bus) == 1 {
		fmt.Fprintf(d, "%s%s\n", d.last.Bits(bus), shortCode(id))
	} else {
		fmt.Fprintf(d, "b%s %s\n", d.last.Bits(bus), shortCode(id))
	}
}

func (d *dump) changes(time int, frame circuit.Frame) {
	var changed []int
	for word := range frame {
		for flips := frame[word] ^ d.last[word]; flips != 0; flips &= flips - 1 {
			changed = append(changed, d.busesOf[64*word+bits.TrailingZeros64(flips)]...)
		}
	}
	if len(changed) == 0 {
		return
	}
	copy(d.last, frame)
	slices.Sort(changed)
	fmt.Fprintf(d, "#%d\n", time)
	for _, id := range slices.Compact(changed) {
		d.value(id)
	}
}
