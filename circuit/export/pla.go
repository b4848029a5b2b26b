package export

import (
	"bufio"
	"fmt"
	"strings"

	"tris/circuit"
)

// writePLA writes Espresso's format, a line for each term of each output.
func writePLA(out *bufio.Writer, m *circuit.Machine, functions []*circuit.Function) {
	var inputs, outputs, lines []string
	for _, net := range functions[0].Inputs {
		inputs = append(inputs, m.Name(net))
	}
	for i, f := range functions {
		outputs = append(outputs, m.Name(f.Out))
		for _, cube := range cover(m, f) {
			lines = append(lines, cube+" "+strings.Repeat("0", i)+"1"+strings.Repeat("0", len(functions)-1-i)+"\n")
		}
	}
	banner(out, "#", m)
	fmt.Fprintf(out, ".i %d\n.o %d\n.ilb %s\n.ob %s\n.p %d\n%s.e\n", len(inputs), len(outputs),
		strings.Join(inputs, " "), strings.Join(outputs, " "), len(lines), strings.Join(lines, ""))
}
