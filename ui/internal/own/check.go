package own

import (
	"slices"

	"tris/circuit/logic"
	"tris/fsm/automaton"
	"tris/ui/internal/text"
)

// Check tries on the gates every specified case of their table that can be
// reached, and Reset in each state. It returns a shortest run whose last clock
// shows a wrong output or loads a wrong code.
func Check(c *logic.Circuit) (run []logic.Stimulus, differs bool) {
	s := search{c: c, table: c.Table, inputs: inOrder(len(c.Inputs)), outputs: inOrder(len(c.Outputs)), ownTable: true}
	return s.run()
}

// Compare checks the gates against another table, from both starts, by the
// outputs alone. What that table leaves open is not compared. Inputs and outputs
// pair by name where both use the same names, and else by position.
func Compare(c *logic.Circuit, other *automaton.Table) (run []logic.Stimulus, differs bool, err error) {
	ours := c.Table
	if len(ours.Inputs) != len(other.Inputs) || len(ours.Outputs) != len(other.Outputs) {
		return nil, false, text.CannotPair.Err(len(ours.Inputs), len(ours.Outputs), len(other.Inputs), len(other.Outputs))
	}
	run, differs = pairing(c, other).run()
	return run, differs, nil
}

func pairing(c *logic.Circuit, other *automaton.Table) search {
	return search{c: c, table: other, inputs: paired(c.Table.Inputs, other.Inputs), outputs: paired(c.Table.Outputs, other.Outputs)}
}

// inOrder lists the numbers from 0 to count-1.
func inOrder(count int) []int {
	places := make([]int, count)
	for i := range places {
		places[i] = i
	}
	return places
}

// paired gives each of our names its place among theirs.
func paired(ours, theirs []string) []int {
	places := make([]int, len(ours))
	for i, name := range ours {
		places[i] = slices.Index(theirs, name)
		if places[i] < 0 {
			return inOrder(len(ours))
		}
	}
	return places
}

// search walks the gates and a table side by side, breadth first.
type search struct {
	c               *logic.Circuit
	table           *automaton.Table
	inputs, outputs []int // the table's, for each of the circuit's
	ownTable        bool  // so the codes and Reset are checked too
}

// outcome is what the gates do in one clock.
type outcome struct {
	outputs uint64 // before the edge, paired as the table has them
	next    automaton.Code
}

func (s search) run() (run []logic.Stimulus, differs bool) {
	type pair struct {
		code  automaton.Code
		state int
	}
	type visit struct {
		pair
		parent   int // index in the queue
		stimulus logic.Stimulus
	}
	sim, loaded := logic.NewSimulator(s.c), logic.NewSimulator(s.c)
	queue := []visit{{pair: pair{s.c.Code(sim.Frame()), s.table.Start}}}
	seen, known := map[pair]bool{queue[0].pair: true}, map[automaton.Code][]outcome{}
	for i := 0; i < len(queue); i++ {
		from := queue[i].pair
		if known[from.code] == nil {
			loaded.Load(from.code)
			known[from.code] = s.outcomes(sim, loaded)
		}
		for n, stimulus := range s.c.Controls.Choices {
			arc, got := s.arc(from.state, stimulus), known[from.code][n]
			wrongCode := s.ownTable && arc.Next != automaton.Open && got.next != s.c.Codes.Of[arc.Next]
			if wrongCode || got.outputs&arc.Output.Care != arc.Output.Value {
				for run = []logic.Stimulus{stimulus}; i > 0; i = queue[i].parent {
					run = append(run, queue[i].stimulus)
				}
				slices.Reverse(run)
				return run, true
			}
			if to := (pair{got.next, arc.Next}); arc.Next != automaton.Open && !seen[to] {
				seen[to] = true
				queue = append(queue, visit{to, i, stimulus})
			}
		}
	}
	return nil, false
}

// arc is what the table asks of a stimulus.
func (s search) arc(state int, stimulus logic.Stimulus) automaton.Arc {
	switch {
	case stimulus == logic.ResetStimulus && s.ownTable:
		return automaton.Arc{Next: s.table.Start}
	case stimulus == logic.ResetStimulus:
		return automaton.Arc{Next: automaton.Open}
	}
	value, last := 0, len(s.inputs)-1
	for ours, theirs := range s.inputs {
		bit := int(stimulus) >> (last - ours) & 1
		value |= bit << (last - theirs)
	}
	return s.table.States[state].Arcs[value]
}

func (s search) outcomes(sim, loaded *logic.Simulator) []outcome {
	outcomes := make([]outcome, len(s.c.Controls.Choices))
	for n, stimulus := range s.c.Controls.Choices {
		sim.Become(loaded)
		sim.Clock(stimulus, func(tick int, frame logic.Frame) {
			if tick != s.c.Schedule.Computed {
				return
			}
			for ours, theirs := range s.outputs {
				if frame.Bit(s.c.Outputs[ours]) {
					outcomes[n].outputs |= 1 << theirs
				}
			}
		})
		outcomes[n].next = s.c.Code(sim.Frame())
	}
	return outcomes
}
