package lesson

import (
	"slices"

	"tris/circuit"
	"tris/fsm"
)

// MaxClocks is the longest history.
const MaxClocks = 100_000

// history is the keys since power-on. It keeps no frames but a few recent ones:
// the flip-flops are the machine's only memory, so their code after each clock
// is enough to play any clock again.
type history struct {
	machine *circuit.Machine
	sim     *circuit.Simulator
	keys    fsm.Keys
	codes   []fsm.Code // after each clock; codes[0] is power-on
	next    map[transition]fsm.Code
	played  map[clockID][]circuit.Frame
	powerOn []circuit.Frame
}

type transition struct {
	from fsm.Code
	key  fsm.Key
}

// clockID is all that a clock's frames depend on.
type clockID struct {
	transition
	held  fsm.Key // the last clock's key, still down at tick 0
	first bool    // CLK has never risen
}

// maxPlayed bounds the cache of frames, at about 5 kB a clock.
const maxPlayed = 2048

func newHistory(m *circuit.Machine, keys fsm.Keys) *history {
	h := &history{machine: m, sim: circuit.NewSimulator(m), next: map[transition]fsm.Code{}, played: map[clockID][]circuit.Frame{}}
	h.powerOn = slices.Repeat([]circuit.Frame{slices.Clone(h.sim.Frame())}, m.Schedule.Ticks())
	h.codes = []fsm.Code{m.Code(h.powerOn[0])}
	for _, key := range keys {
		h.add(key)
	}
	return h
}

func (h *history) add(key fsm.Key) {
	t := transition{h.codes[len(h.keys)], key}
	code, known := h.next[t]
	if !known {
		h.sim.Load(t.from)
		h.sim.Clock(key, nil)
		code = h.machine.Code(h.sim.Frame())
		h.next[t] = code
	}
	h.keys, h.codes = append(h.keys, key), append(h.codes, code)
}

// cut keeps the first clocks. Whoever holds the old keys keeps them whole.
func (h *history) cut(clocks int) {
	h.keys, h.codes = slices.Clip(h.keys[:clocks]), h.codes[:clocks+1]
}

func (h *history) key(clock int) fsm.Key {
	if clock < 1 {
		return fsm.NoKey
	}
	return h.keys[clock-1]
}

// frames returns a clock's ticks, which the caller must not change.
func (h *history) frames(clock int) []circuit.Frame {
	if clock == 0 {
		return h.powerOn
	}
	id := clockID{transition{h.codes[clock-1], h.key(clock)}, h.key(clock - 1), clock == 1}
	if frames, ok := h.played[id]; ok {
		return frames
	}
	if id.first {
		h.sim.Load(id.from)
	} else {
		h.sim.Rest(id.from, id.held)
	}
	frames := make([]circuit.Frame, h.machine.Schedule.Ticks())
	h.sim.Clock(id.key, func(tick int, frame circuit.Frame) { frames[tick] = slices.Clone(frame) })
	if len(h.played) == maxPlayed {
		clear(h.played)
	}
	h.played[id] = frames
	return frames
}

func (h *history) frame(at Cursor) circuit.Frame { return h.frames(at.Clock)[at.Tick] }
