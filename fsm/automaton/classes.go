package automaton

import "encoding/binary"

// Classes groups the states that no inputs can tell apart, and gives each state
// its class. Classes are numbered in order of first appearance. An open entry
// counts as a value of its own.
//
// This is Hopcroft's method. The textbook's passes over the whole table would
// take quadratic time on a counter, where each pass tells only one state apart.
func (t *Table) Classes() []int {
	p, arrivals := t.partitionByOutputs(), t.arrivals()
	// Each group has one turn at splitting those that lead to it. Splitting adds groups at the end.
	for group := 0; group < len(p.members); group++ { //nolint:intrange // a range would miss the new groups
		sources := map[int][]int{} // by input
		for state := range p.members[group] {
			for _, a := range arrivals[state] {
				sources[a.input] = append(sources[a.input], a.from)
			}
		}
		for _, states := range sources {
			p.separate(states)
		}
	}
	return p.numberedInOrder()
}

// arrival is an arc, seen from the state that it leads to.
type arrival struct{ from, input int }

func (t *Table) arrivals() [][]arrival {
	arrivals := make([][]arrival, len(t.States))
	for from, state := range t.States {
		for input, arc := range state.Arcs {
			if arc.Next != Open {
				arrivals[arc.Next] = append(arrivals[arc.Next], arrival{from, input})
			}
		}
	}
	return arrivals
}

// partition has the states in groups that nothing has told apart so far.
type partition struct {
	groupOf []int          // by state
	members []map[int]bool // by group
}

// partitionByOutputs puts together the states that have the same outputs on every arc.
// An open arc arrives nowhere, so the splitting tells it from any other.
func (t *Table) partitionByOutputs() *partition {
	p, groups := &partition{}, map[string]int{}
	var outputs []byte
	for number, state := range t.States {
		outputs = outputs[:0]
		for _, arc := range state.Arcs {
			outputs = binary.AppendUvarint(outputs, arc.Output.Value)
			outputs = binary.AppendUvarint(outputs, arc.Output.Care)
		}
		group, known := groups[string(outputs)]
		if !known {
			group = len(p.members)
			groups[string(outputs)] = group
			p.members = append(p.members, map[int]bool{})
		}
		p.groupOf = append(p.groupOf, group)
		p.members[group][number] = true
	}
	return p
}

// separate splits each group that has some of these states, but has others too.
func (p *partition) separate(states []int) {
	parts := map[int][]int{} // by group
	for _, state := range states {
		parts[p.groupOf[state]] = append(parts[p.groupOf[state]], state)
	}
	for group, part := range parts {
		if len(part) < len(p.members[group]) {
			p.split(group, part)
		}
	}
}

// split makes the smaller half the new group. So a state's group gets a new turn only when it has halved.
func (p *partition) split(group int, part []int) {
	kept, moved := p.members[group], make(map[int]bool, len(part))
	for _, state := range part {
		delete(kept, state)
		moved[state] = true
	}
	if len(moved) > len(kept) {
		kept, moved = moved, kept
	}
	for state := range moved {
		p.groupOf[state] = len(p.members)
	}
	p.members[group] = kept
	p.members = append(p.members, moved)
}

// numberedInOrder numbers the groups by their first states, so that the order of the maps above does not show.
func (p *partition) numberedInOrder() []int {
	classes, classOf := make([]int, len(p.groupOf)), map[int]int{}
	for state, group := range p.groupOf {
		if _, known := classOf[group]; !known {
			classOf[group] = len(classOf)
		}
		classes[state] = classOf[group]
	}
	return classes
}
