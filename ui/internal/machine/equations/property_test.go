package equations_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"tris/circuit/export"
	"tris/circuit/logic"
	"tris/fsm/automaton"
	"tris/ui/internal/machine/equations"
	"tris/ui/internal/machine/lab"
	"tris/ui/internal/machine/own"
	"tris/ui/internal/system/userfile"
)

// formula is a random text with its meaning, which no parser has worked out.
type formula struct {
	text  string
	value func(values map[string]bool) bool
}

func pick[T any](r *rand.Rand, from ...T) T { return from[r.IntN(len(from))] }

// randomFormula brackets only where the precedence needs it. Level 0 is OR, 1 XOR, 2 AND, and 3 an operand.
func randomFormula(r *rand.Rand, names []string, level, depth int) formula {
	if level == 3 {
		name := pick(r, names...)
		f := formula{name, func(values map[string]bool) bool { return values[name] }}
		switch dice := r.IntN(12); {
		case dice < 2 && depth > 0:
			f = randomFormula(r, names, 0, depth-1)
			f.text = "(" + f.text + ")"
		case dice == 2:
			value := r.IntN(2)
			f = formula{fmt.Sprintf("(%d)", value), func(map[string]bool) bool { return value == 1 }}
		}
		if r.IntN(3) > 0 {
			return f
		}
		return formula{fmt.Sprintf(pick(r, "%s'", "!%s", " not %s", "¬%s"), f.text), func(v map[string]bool) bool { return !f.value(v) }}
	}
	f := randomFormula(r, names, level+1, depth)
	for r.IntN(3) == 0 {
		a, b := f, randomFormula(r, names, level+1, depth)
		sign := pick(r, [][]string{{"+", " or ", "|"}, {"⊕", " xor ", "^"}, {" ", "·", " and ", "&"}}[level]...)
		f = formula{a.text + sign + b.text, func(v map[string]bool) bool {
			x, y := a.value(v), b.value(v)
			return []bool{x || y, x != y, x && y}[level]
		}}
	}
	return f
}

// randomCircuit has mixed flip-flops and functions that read each other, in lines of any order.
type randomCircuit struct {
	text                       string
	flipFlops, kinds, inputs   []string
	outputs, inOrderOfWorkings []string
	formulas                   map[string]formula
}

func newRandomCircuit(r *rand.Rand) randomCircuit {
	c := randomCircuit{
		flipFlops: []string{"A", "B", "C"}[:1+r.IntN(3)], inputs: []string{"x", "a", "go"}[:r.IntN(4)],
		outputs: []string{"z", "Done", "b"}[:r.IntN(4)], formulas: map[string]formula{},
	}
	lines := slices.Clone(c.outputs)
	for _, name := range c.flipFlops {
		kind := pick(r, "D", "T", "JK", "SR")
		c.kinds = append(c.kinds, kind)
		for _, pin := range kind {
			lines = append(lines, string(pin)+name)
		}
	}
	for _, i := range r.Perm(len(lines)) {
		c.formulas[lines[i]] = randomFormula(r, slices.Concat(c.flipFlops, c.inputs, c.inOrderOfWorkings), 0, 2)
		c.inOrderOfWorkings = append(c.inOrderOfWorkings, lines[i])
	}
	c.text = "inputs: " + strings.Join(c.inputs, " ") + "\n"
	for _, name := range lines {
		c.text += name + " = " + c.formulas[name].text + "\n"
	}
	return c
}

// clock gives every name's value before an edge, and the next code unless it is forbidden.
func (c randomCircuit) clock(code, input int) (values map[string]bool, next int) {
	values = map[string]bool{}
	variables := slices.Concat(c.flipFlops, c.inputs)
	for i, name := range variables {
		values[name] = (code<<len(c.inputs)|input)>>(len(variables)-1-i)&1 == 1
	}
	for _, name := range c.inOrderOfWorkings {
		values[name] = c.formulas[name].value(values)
	}
	for _, name := range c.flipFlops {
		pin, q := func(letter string) bool { return values[letter+name] }, values[name]
		if pin("S") && pin("R") {
			return values, automaton.Open
		}
		_, isD := values["D"+name]
		if next <<= 1; pin("D") || pin("S") || !q && (pin("J") || pin("T")) || q && !isD && !pin("K") && !pin("T") && !pin("R") {
			next++
		}
	}
	return values, next
}

func TestGatesAndTableDoWhatTheTextSays(t *testing.T) {
	for seed := range uint64(300) {
		random := newRandomCircuit(rand.New(rand.NewPCG(seed, 0)))
		w := read(t, random.text)
		c := w.Circuit()
		sim := logic.NewSimulator(c)
		for code, state := range w.Table.States {
			for input, arc := range state.Arcs {
				values, next := random.clock(code, input)
				sim.Load(automaton.Code(code))
				frame := sim.Sample(logic.Stimulus(input))
				for name, want := range values {
					net, found := c.FindNet(name)
					n := slices.Index(w.Table.Outputs, name)
					if !found || frame.Bit(net) != want || n >= 0 && (arc.Output.Value>>n&1 == 1) != want {
						t.Fatalf("%s is wrong in state %s with input %b of\n%s", name, state.Name, input, random.text)
					}
				}
				if arc.Next != next || next != automaton.Open && c.Code(sim.Frame()) != automaton.Code(next) {
					t.Fatalf("state %s with input %b does not go to %b in\n%s", state.Name, input, next, random.text)
				}
			}
		}
		checkReadsBack(t, c)
	}
}

// checkReadsBack wants the exported equations to give the same gates, and the same values in every case.
func checkReadsBack(t *testing.T, c *logic.Circuit) {
	t.Helper()
	var file bytes.Buffer
	if err := export.Write(&file, "equations", c, nil, nil); err != nil {
		t.Fatal(err)
	}
	back := read(t, file.String()).Circuit()
	if userfile.KindOf(file.Bytes()) != userfile.Equations || len(back.S) != len(c.S) || len(back.F) != len(c.F) ||
		len(back.Inputs) != len(c.Inputs) || back.Codes.Of[back.Table.Start] != c.Codes.Of[c.Table.Start] {
		t.Fatalf("another machine comes of\n%s", &file)
	}
	ours, theirs := logic.NewSimulator(c), logic.NewSimulator(back)
	for code := range automaton.Code(1) << len(c.S) {
		for input := range logic.Stimulus(1) << len(c.Inputs) {
			ours.Load(code)
			theirs.Load(code)
			if ours.Sample(input).Bits(slices.Concat(c.F, c.Outputs)) != theirs.Sample(input).Bits(slices.Concat(back.F, back.Outputs)) ||
				c.Code(ours.Frame()) != back.Code(theirs.Frame()) {
				t.Fatalf("code %b with input %b differs in\n%s", code, input, &file)
			}
		}
	}
}

var oddNames = strings.Split("A|a|x'|S1|S0|Q1|Q0|y1|D1|D0|J1|R0|T_0|DA|S1_ff|t|and|OR|not |a b|a_b|città|вход|Ā|ﬁ|fi|1|0|#|a=b|a:b|-|_|CLK|Reset|"+
	strings.Repeat("long", 99), "|")

func TestAnyOwnMachineReadsBack(t *testing.T) {
	for seed := range uint64(400) {
		r := rand.New(rand.NewPCG(seed, 1))
		var names []string
		for _, i := range r.Perm(len(oddNames))[:r.IntN(6)] {
			names = append(names, oddNames[i])
		}
		inputs, states := r.IntN(min(len(names), 3)+1), 1+r.IntN(5)
		table := &automaton.Table{Inputs: names[:inputs], Outputs: names[inputs:], Start: r.IntN(states)}
		for number := range states {
			state := automaton.NewState(fmt.Sprint(number), inputs)
			for input := range state.Arcs {
				care := r.Uint64N(1 << len(table.Outputs))
				state.Arcs[input] = automaton.Arc{Next: r.IntN(states+1) - 1, Output: automaton.Bits{Value: r.Uint64() & care, Care: care}}
			}
			table.States = append(table.States, state)
		}
		d := own.New(table, automaton.Codes{})
		d.Encoding, d.FlipFlops, d.Form = pick(r, lab.Binary, lab.Gray, lab.OneHot), pick(r, logic.FlipFlopKinds()...), pick(r, logic.Forms...)
		m, _, err := d.Build(t.Context(), nil)
		if err != nil {
			t.Fatal(err)
		}
		checkReadsBack(t, m.Circuit())
	}
}

// FuzzRead wants a placed error or a sound machine, whose export reads back.
func FuzzRead(f *testing.F) {
	f.Add("inputs: go\noutputs: z A\nstart: 01\nJA = KA = B x'\nB(t+1) = A ⊕ go\nz = (A B)' # lamp")
	f.Add("S1 = x ȳ₁, R1 = Q'1 nand w; w = not x\nD_run = run + 1")
	f.Add("Y1 = y1 x  Y2 = y_2'")
	f.Add("J = x\nK = Q")
	f.Fuzz(func(t *testing.T, typed string) {
		d, err := own.FromEquations(typed)
		if err != nil {
			if at := err.(equations.Error).At; at.Line < 1 || at.Column < 1 || strings.Contains(err.Error(), "%!") && !strings.Contains(typed, "%") { //nolint:errorlint // nothing wraps it
				t.Fatal(err)
			}
			return
		}
		if len(d.Written.FlipFlops)+len(d.Table.Inputs) > 7 {
			return
		}
		c := d.Written.Circuit()
		if run, differs := own.Check(c); differs {
			t.Fatalf("the gates leave the table after %v", run)
		}
		for net, gate := range c.Gates {
			if found, _ := c.FindNet(gate.Name); found != logic.Net(net) {
				t.Fatalf("two nets are named %s", gate.Name)
			}
		}
		checkReadsBack(t, c)
	})
}

// BenchmarkRead has texts with 14 variables, up to the largest file.
func BenchmarkRead(b *testing.B) {
	for _, size := range []int{1 << 18, 1 << 19, 1 << 20} {
		typed := "D0=x D1=y D2=u D3=v D4=1 D5=1 D6=1 D7=1 D8=1\nD9=" + strings.Repeat("xy'+u^v+", size/8-8) + "Q0"
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			for b.Loop() {
				read(b, typed)
			}
		})
	}
}
