package logisim

import "tris/circuit"

func (p *project) msf() *sheet {
	block := p.Blocks(circuit.MSF)[0]
	s := p.newSheet(block.Name, "A Moore machine: U and the state S give the next state F, and S takes F when CLK rises.")
	s.box = box{width: 60, height: 70, in: []int{50, 30}, out: []int{30}}

	logic := p.functions(p.Blocks(circuit.StatoFuturo)[0], "A circuit for each bit of the next state. F0 is the most significant.")
	logic.box = box{width: 100, height: 80, in: []int{40, 60}, out: []int{40}}
	logicIn, f := s.place(logic, point{180, 120})
	memoryIn, state := s.place(p.memoria(), point{420, 100})

	clock := s.input(point{120, 90}, block.In[0].Name, 1)
	s.jog(clock, memoryIn[0].x-20, memoryIn[0])
	s.wire(s.input(point{120, logicIn[0].y}, block.In[1].Name, len(p.U)), logicIn[0])
	middle := f[0].plus(60, 0)
	s.wire(f[0], middle, memoryIn[1])
	s.probe(middle, "2")

	fork, back := state[0].plus(30, 0), logicIn[1].plus(-30, 0)
	s.wire(state[0], fork, point{fork.x, 240}, point{back.x, 240}, back, logicIn[1])
	s.output(fork, block.Out[0].Name, len(p.S))
	return s
}

func (p *project) memoria() *sheet {
	block := p.Blocks(circuit.Memoria)[0]
	s := p.newSheet(block.Name, "A D flip-flop for each bit of the state. They start at 0 and load when CLK rises.")
	s.box = box{width: 100, height: 80, in: []int{40, 60}, out: []int{60}}

	first := point{260 + grid*len(p.S), 130}
	clock := s.newRail(s.input(point{130, 90}, block.In[0].Name, 1), first.x-60)
	var next, state []point
	for i, q := range column(first, 70, len(p.S)) {
		ff := s.flipFlop(q, p.Name(p.S[i]), "rising")
		s.branch(clock, ff.clock)
		d := ff.d.plus(-60, 0)
		s.wire(d, ff.d)
		s.text(d.plus(4, -4), p.Name(p.F[i]), noteFont, "left")
		next, state = append(next, d), append(state, p.lead(s, p.S[i], q))
	}
	s.input(s.split(next, 1), block.In[1].Name, len(p.F))
	s.output(s.join(state, 1), block.Out[0].Name, len(p.S))
	return s
}
