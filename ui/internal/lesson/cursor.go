package lesson

import (
	"cmp"
	"slices"
)

// Cursor is a point in time. Clock 0 is power-on, and has only its last tick.
type Cursor struct {
	Clock int `json:"clock"`
	Tick  int `json:"tick"`
}

// Compare orders cursors by time.
func (c Cursor) Compare(d Cursor) int { return cmp.Or(c.Clock-d.Clock, c.Tick-d.Tick) }

// Phase is a part of a clock. Each has a stop at its end.
type Phase uint8

const (
	Encode Phase = iota
	NextState
	Edge
	Convert
	Display
)

// Unit is how far a step goes.
type Unit string

const (
	ByClock Unit = "clock"
	ByPhase Unit = "phase"
	ByGate  Unit = "gate"
)

// rest is where a clock ends.
func (h *history) rest(clock int) Cursor { return Cursor{clock, h.machine.Schedule.Displayed} }

func (h *history) end() Cursor { return h.rest(len(h.keys)) }

// phaseStops gives the tick of each phase's stop.
func (h *history) phaseStops(clock int) []int {
	plan, frames := h.machine.Schedule, h.frames(clock)
	final := h.machine.Screen(frames[plan.Displayed])
	convert := plan.Displayed - 1
	for tick := convert; tick > plan.Loaded; tick-- {
		if h.machine.Screen(frames[tick]) != final {
			convert = tick
			break
		}
	}
	return []int{Encode: plan.Encoded, NextState: plan.Computed, Edge: plan.Loaded, Convert: convert, Display: plan.Displayed}
}

// stops lists the ticks of a clock at which a step ends.
func (h *history) stops(clock int, unit Unit) []int {
	plan := h.machine.Schedule
	switch {
	case clock == 0 || unit == ByClock:
		return []int{plan.Displayed}
	case unit == ByPhase:
		return h.phaseStops(clock)
	}
	ticks := make([]int, plan.Ticks())
	for tick := range ticks {
		ticks[tick] = tick
	}
	return ticks
}

// after returns the next stop. The cursor must not be at the end.
func (h *history) after(at Cursor, unit Unit) Cursor {
	for _, tick := range h.stops(at.Clock, unit) {
		if tick > at.Tick {
			return Cursor{at.Clock, tick}
		}
	}
	return Cursor{at.Clock + 1, h.stops(at.Clock+1, unit)[0]}
}

// before returns the last stop, or power-on again.
func (h *history) before(at Cursor, unit Unit) Cursor {
	for _, tick := range slices.Backward(h.stops(at.Clock, unit)) {
		if tick < at.Tick {
			return Cursor{at.Clock, tick}
		}
	}
	return h.rest(max(at.Clock-1, 0))
}

// within returns the nearest cursor that the history has.
func (h *history) within(at Cursor) Cursor {
	switch {
	case at.Clock < 1:
		return h.rest(0)
	case at.Clock > len(h.keys):
		return h.end()
	}
	return Cursor{at.Clock, min(max(at.Tick, 0), h.machine.Schedule.Displayed)}
}
