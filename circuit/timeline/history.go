// Package timeline is time for any circuit: the history of what it was given, the
// cursor that moves through it, and what can be asked of a moment.
package timeline

import (
	"slices"

	"tris/circuit/logic"
	"tris/fsm/automaton"
)

// MaxClocks is the longest history.
const MaxClocks = 100_000

// History is the stimuli since power-on. It keeps no frames but a few recent ones:
// the flip-flops are the circuit's only memory, so their code after each clock
// is enough to play any clock again. Only its Player can change it.
type History struct {
	circuit *logic.Circuit
	sim     *logic.Simulator
	stimuli []logic.Stimulus
	codes   []automaton.Code // after each clock; codes[0] is power-on
	next    map[transition]automaton.Code
	played  map[clockID][]logic.Frame
	powerOn []logic.Frame
	healthy *History // plays clocks with no fault, once one is asked for
}

type transition struct {
	from     automaton.Code
	stimulus logic.Stimulus
}

// clockID is all that a clock's frames depend on.
type clockID struct {
	transition
	last  logic.Stimulus // still on the pins at tick 0
	first bool           // CLK has never risen
}

// cacheWords bounds the cache of frames, at 8 MB.
const cacheWords = 1 << 20

// NewHistory plays a run from power-on.
func NewHistory(c *logic.Circuit, stimuli []logic.Stimulus) *History {
	h := &History{
		circuit: c, sim: logic.NewSimulator(c),
		next: map[transition]automaton.Code{}, played: map[clockID][]logic.Frame{},
	}
	h.powerOn = slices.Repeat([]logic.Frame{slices.Clone(h.sim.Frame())}, c.Schedule.Ticks())
	h.codes = []automaton.Code{c.Code(h.powerOn[0])}
	for _, stimulus := range stimuli {
		h.add(stimulus)
	}
	return h
}

func (h *History) add(stimulus logic.Stimulus) {
	t := transition{h.codes[len(h.stimuli)], stimulus}
	code, known := h.next[t]
	if !known {
		h.sim.Load(t.from)
		h.sim.Clock(stimulus, nil)
		code = h.circuit.Code(h.sim.Frame())
		h.next[t] = code
	}
	h.stimuli, h.codes = append(h.stimuli, stimulus), append(h.codes, code)
}

// cut keeps the first clocks. Whoever holds the old stimuli keeps them whole.
func (h *History) cut(clocks int) {
	h.stimuli, h.codes = slices.Clip(h.stimuli[:clocks]), h.codes[:clocks+1]
}

// Circuit is what the history is played on.
func (h *History) Circuit() *logic.Circuit { return h.circuit }

// Stimuli has one for each clock. They never change, so they may be kept.
func (h *History) Stimuli() []logic.Stimulus { return slices.Clip(h.stimuli) }

// Stimulus returns a clock's, or none at power-on.
func (h *History) Stimulus(clock int) logic.Stimulus {
	if clock < 1 {
		return 0
	}
	return h.stimuli[clock-1]
}

// Code returns what the flip-flops hold at the end of a clock.
func (h *History) Code(clock int) automaton.Code { return h.codes[clock] }

// Frames returns a clock's ticks, which the caller must not change.
func (h *History) Frames(clock int) []logic.Frame {
	if clock == 0 {
		return h.powerOn
	}
	id := clockID{transition{h.codes[clock-1], h.Stimulus(clock)}, h.Stimulus(clock - 1), clock == 1}
	if frames, ok := h.played[id]; ok {
		return frames
	}
	if id.first {
		h.sim.Load(id.from)
	} else {
		h.sim.Rest(id.from, id.last)
	}
	frames := make([]logic.Frame, h.circuit.Schedule.Ticks())
	h.sim.Clock(id.stimulus, func(tick int, frame logic.Frame) { frames[tick] = slices.Clone(frame) })
	const sliceHeader = 3 // words
	if len(h.played)*len(frames)*(len(frames[0])+sliceHeader) > cacheWords {
		clear(h.played)
	}
	h.played[id] = frames
	return frames
}

// Frame returns one tick, as it really is.
func (h *History) Frame(at Cursor) logic.Frame { return h.Frames(at.Clock)[at.Tick] }

// Shared counts the clocks that two runs begin with alike.
func Shared(a, b []logic.Stimulus) int {
	most := min(len(a), len(b))
	if most == 0 || &a[0] == &b[0] { // most are slices of one history
		return most
	}
	for i := range most {
		if a[i] != b[i] {
			return i
		}
	}
	return most
}

// Healthy returns a tick as it would be if its clock, from the same code, had no fault.
func (h *History) Healthy(at Cursor) logic.Frame {
	if h.healthy == nil {
		sound, _ := h.circuit.WithFaults(nil) // only a fault can be refused
		h.healthy = NewHistory(sound, nil)
	}
	h.healthy.stimuli, h.healthy.codes = h.stimuli, h.codes
	return h.healthy.Frame(at)
}
