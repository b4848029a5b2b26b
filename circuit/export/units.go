package export

import (
	"fmt"
	"slices"
	"strings"

	"tris/circuit"
	"tris/display"
	"tris/fsm"
)

const secondString = display.Dots - display.FirstString

// part is the nth of equal slices of a vector, counted from bit 0.
func (h *hdl) part(name string, n, width int) string { return h.slice(name, (n+1)*width-1, n*width) }

func (h *hdl) top() {
	m, ports := h.m, topPorts(h.m)
	u := &unit{name: "tris", ports: ports, about: "t[n] is key line Tn and y[n] is Yn. led[49*cell + 7*row + column] counts from the top left."}
	clk, t, r := h.faulty(u, ports[0]), h.faulty(u, ports[1]), h.faulty(u, ports[2])
	input, state, lit := u.wire(ports[3].named("key_code")), u.wire(ports[4].named("state")), ports[6].named("lit")
	a, b := u.wire(vector("a", fsm.Cells*display.FirstString)), u.wire(vector("b", fsm.Cells*secondString))
	u.wire(lit)
	u.add(h.instance(h.codificaIngresso(ports[1], ports[2], ports[3]), "codifica", t, r, input),
		h.instance(h.msf(ports[0], ports[4]), "macchina", clk, input, state),
		h.instance(h.convertiStato(ports[5]), "converti", state, "y", a, b))
	espandi := h.espandiStringhe()
	for cell := range len(m.LEDs) / display.Dots {
		u.add(h.instance(espandi, fmt.Sprint("espandi", cell),
			h.part(a, cell, display.FirstString), h.part(b, cell, secondString), h.part(lit.name, cell, display.Dots)))
	}
	u.add(h.assign("u", input), h.assign("s", state), h.assign("led", h.held(lit)))
	h.done(u)
}

func (h *hdl) codificaIngresso(t, r, code signal) *unit {
	u := &unit{name: "codifica_ingresso", about: "The key that is down, as a number.", ports: []signal{t, r, code}}
	_, _, or := h.operators()
	for _, net := range h.m.U {
		var lines []string
		for _, line := range h.m.Gates[net].In {
			lines = append(lines, h.ref(line))
		}
		if value, stuck := h.m.Stuck(net); stuck {
			lines = []string{h.literal(digit(value))}
		}
		u.add(h.assign(h.ref(net), strings.Join(lines, " "+or+" ")))
	}
	return h.done(u)
}

func (h *hdl) msf(clk, state signal) *unit {
	m := h.m
	input, s, f := busSignal(m, "u", m.U), busSignal(m, "s", m.S), busSignal(m, "f", m.F)
	logic := &unit{name: "stato_futuro", about: "The next state. F0 is its most significant bit.", ports: []signal{input, s, f.out()}}
	for _, function := range m.Functions[:len(m.F)] {
		logic.add(h.equation(function))
	}
	q := s.named("q")
	memory := &unit{name: "memoria", about: "D flip-flops that power up at 0.", ports: []signal{clk, f, state}, register: &q}
	memory.add(h.clocked(q.name, f.name, clk.name), h.assign(s.name, h.held(q)))

	u := &unit{name: "msf", about: "The finite-state machine, of Moore's kind.", ports: []signal{clk, input, state}}
	now, next := u.wire(s.named("state")), u.wire(f)
	u.add(h.instance(h.done(logic), "logica", input.name, now, next), h.instance(h.done(memory), "registro", clk.name, next, now), h.assign(s.name, now))
	return h.done(u)
}

func (h *hdl) convertiStato(y signal) *unit {
	m, s := h.m, busSignal(h.m, "s", h.m.S)
	u := &unit{name: "converti_stato", about: "From the state to two packed strings for each cell.",
		ports: []signal{s, y, vector("a", fsm.Cells*display.FirstString).out(), vector("b", fsm.Cells*secondString).out()}}
	symbol, packer := h.convertiSimbolo(), h.comprimiStringhe()
	for cell, block := range m.Blocks(circuit.CellDecoder) {
		nets := block.Out[0].Nets
		decoder := &unit{name: strings.ToLower(block.Name), ports: []signal{s, busSignal(m, "y", nets).out()},
			about: fmt.Sprintf("Cell %d: 00 is empty, 01 is X, 10 is O.", cell+1)}
		for _, child := range block.Children {
			decoder.add(h.equation(child.Function))
		}
		code, rows := u.wire(vector(fmt.Sprint("code", cell), len(nets))), vector(fmt.Sprint("rows", cell), display.Dots)
		rows.nets = reversed(m.Rows[cell*display.Dots:][:display.Dots])
		u.add("", h.instance(h.done(decoder), fmt.Sprint("cella", cell), s.name, code),
			h.assign(h.ref(nets[0]), h.bit(code, 1)), h.assign(h.ref(nets[1]), h.bit(code, 0)),
			h.instance(symbol, fmt.Sprint("simbolo", cell), code, u.wire(rows)))
		shown := h.faulty(u, rows)
		u.add(h.instance(packer, fmt.Sprint("comprimi", cell), shown, h.part("a", cell, display.FirstString), h.part("b", cell, secondString)))
	}
	return h.done(u)
}

// convertiSimbolo is read off the first of the nine, which are alike.
func (h *hdl) convertiSimbolo() *unit {
	u := &unit{name: "converti_simbolo", about: "A multiplexer for each LED row. Dot 7*row + column is that bit of rows.",
		ports: []signal{vector("code", 2), vector("rows", display.Dots).out()}}
	for row, mux := range h.m.Blocks(circuit.ConvertiSimbolo)[0].Children {
		var options [4]string
		for choice := range options {
			bits := ""
			for _, net := range slices.Backward(mux.Gates) {
				bits += digit(h.m.Gates[net].Data>>choice&1 == 1)
			}
			options[choice] = h.literal(bits)
		}
		u.add(h.choose(h.part("rows", row, display.Side), "code", options))
	}
	return h.done(u)
}

func (h *hdl) comprimiStringhe() *unit {
	u := &unit{name: "comprimi_stringhe", about: "Rows 0 to 3 go in a, and rows 4 to 6 in b.",
		ports: []signal{vector("rows", display.Dots), vector("a", display.FirstString).out(), vector("b", secondString).out()}}
	u.add(h.assign("a", h.part("rows", 0, display.FirstString)), h.assign("b", h.slice("rows", display.Dots-1, display.FirstString)))
	return h.done(u)
}

func (h *hdl) espandiStringhe() *unit {
	u := &unit{name: "espandi_stringhe", about: "The two strings become seven rows again.",
		ports: []signal{vector("a", display.FirstString), vector("b", secondString), vector("rows", display.Dots).out()}}
	u.add(h.assign("rows", h.concatenate([]string{"b", "a"})))
	return h.done(u)
}
