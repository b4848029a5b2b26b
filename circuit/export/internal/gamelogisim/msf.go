package gamelogisim

import (
	"tris/circuit/export/internal/logisim"
	"tris/circuit/export/note"
	"tris/circuit/logic"
)

func (p *project) msf() *logisim.Sheet {
	block := p.Blocks(logic.StateMachine)[0]
	s := p.NewSheet(block.Name, p.Say(note.Loop))
	s.Box = logisim.Box{Width: 60, Height: 70, In: []int{50, 30}, Out: []int{30}}

	logic := p.FunctionBus(p.Blocks(logic.NextStateLogic)[0],
		p.Say(note.NextState))
	logic.Box = logisim.Box{Width: 100, Height: 80, In: []int{40, 60}, Out: []int{40}}
	logicIn, f := s.Place(logic, logisim.Pt(180, 120))
	memory := p.Memory(p.Say(note.Memory))
	memory.Box = logisim.Box{Width: 100, Height: 80, In: []int{40, 60}, Out: []int{60}}
	memoryIn, state := s.Place(memory, logisim.Pt(420, 100))

	clock := s.Input(logisim.Pt(120, 90), block.In[0].Name, 1)
	s.Jog(clock, memoryIn[0].X-20, memoryIn[0])
	s.Wire(s.Input(logisim.Pt(120, logicIn[0].Y), block.In[1].Name, len(p.U)), logicIn[0])
	middle := f[0].Plus(60, 0)
	s.Wire(f[0], middle, memoryIn[1])
	s.Probe(middle, "2")

	fork, back := state[0].Plus(30, 0), logicIn[1].Plus(-30, 0)
	s.Wire(state[0], fork, logisim.Pt(fork.X, 240), logisim.Pt(back.X, 240), back, logicIn[1])
	s.Output(fork, block.Out[0].Name, len(p.S))
	return s
}
