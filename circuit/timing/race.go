package timing

import (
	"context"
	"slices"

	"tris/circuit/logic"
	"tris/fsm/automaton"
)

// Race is a run whose last edge comes a given period after the one before it.
// The inputs change at that one, and the earlier clocks had time to settle.
type Race struct {
	Run []logic.Stimulus // from power-on; nil if there is nothing to show
	// Before is the nets ahead of both edges. Frames has each tick from the first edge on.
	// Settled is what they would have come to, had the second edge waited.
	Before, Settled logic.Frame
	Frames          []logic.Frame
	Wanted, Loaded  automaton.Code
}

// Fails reports whether the last edge loads a wrong code.
func (r Race) Fails() bool { return r.Loaded != r.Wanted }

// Path is a critical path along which this race sends a change, or any critical path if it sends none so far.
func (r Race) Path(c *logic.Circuit) []logic.Net {
	if ticks := CriticalTicks(c); ticks < len(r.Frames) {
		for _, pin := range c.F {
			if path := r.pathOfChange(c, pin, ticks); path != nil {
				return path
			}
		}
	}
	return c.LongestPath(c.F)
}

// pathOfChange follows a net's change at a tick back to the first edge. It is nil if there is none, or the second edge caused it.
func (r Race) pathOfChange(c *logic.Circuit, net logic.Net, tick int) []logic.Net {
	before, gate := r.Before, c.Gates[net]
	if tick > 0 {
		before = r.Frames[tick-1]
	}
	switch {
	case tick < 0 || before.Bit(net) == r.Frames[tick].Bit(net):
		return nil
	case gate.Kind == logic.FlipFlop && tick == 1, len(gate.In) == 0 && tick == 0:
		return []logic.Net{net}
	case gate.Kind == logic.FlipFlop:
		return nil
	case !gate.Kind.Instant():
		tick--
	}
	for _, in := range gate.In {
		if path := r.pathOfChange(c, in, tick); path != nil {
			return append(path, net)
		}
	}
	return nil
}

// Races says what an early edge does to a circuit.
type Races struct {
	Circuit *logic.Circuit
	// At has a race for each period in ticks, from 1 to CriticalTicks: a shortest
	// that fails or, if none does, the run of the period below.
	At []Race
	// Partial is set if the search gave up, so that a run may fail where none was found.
	Partial bool
}

// RaceTrials is how many pairs of clocks can be tried in a few seconds.
func RaceTrials(c *logic.Circuit) int {
	const most, gatesSimulated = 2_000_000, 1_000_000_000
	return min(most, gatesSimulated/len(c.Gates))
}

// FindRaces tries each reachable code with each pair of stimuli, the nearest to
// power-on first, up to a number of trials. It keeps out of the table's open cases.
func FindRaces(ctx context.Context, c *logic.Circuit, trials int) *Races {
	ticks := CriticalTicks(c)
	s := raceSearch{
		c: c, rested: logic.NewSimulator(c), hurried: logic.NewSimulator(c),
		trials: trials, failing: make([]raceRoute, ticks+1), missing: ticks - 1,
	}
	races := &Races{Circuit: c, At: make([]Race, ticks+1)}
	races.Partial = !s.explore(ctx)
	var route raceRoute
	for period := 1; period <= ticks; period++ {
		if s.failing[period].run != nil {
			route = s.failing[period]
		}
		if route.run != nil {
			races.At[period] = s.film(route, period)
		}
	}
	return races
}

// raceRoute is a run, with the code that is held before its last two clocks.
type raceRoute struct {
	run  []logic.Stimulus
	from automaton.Code
}

type raceSearch struct {
	c               *logic.Circuit
	rested, hurried *logic.Simulator
	trials          int         // still allowed
	failing         []raceRoute // by period
	missing         int         // early periods with no failing run yet
}

// explore goes breadth first, and reports whether it came to the end.
func (s *raceSearch) explore(ctx context.Context) bool {
	start := s.c.Code(s.rested.Frame())
	runs := map[automaton.Code][]logic.Stimulus{start: nil}
	for queue := []automaton.Code{start}; len(queue) > 0; queue = queue[1:] {
		code := queue[0]
		for _, previous := range s.c.Controls.Choices {
			if s.missing == 0 {
				return true
			}
			if ctx.Err() != nil {
				return false
			}
			s.rested.Rest(code, previous)
			if s.open(s.rested.Frame()) {
				continue
			}
			run, next := append(slices.Clip(runs[code]), previous), s.loads(s.rested.Frame())
			if _, seen := runs[next]; !seen {
				runs[next] = run
				queue = append(queue, next)
			}
			for _, stimulus := range s.c.Controls.Choices {
				s.trials--
				if s.trials < 0 {
					return s.missing == 0
				}
				s.try(code, run, stimulus)
			}
		}
	}
	return true
}

// try judges every period at once: until its edge comes, a short clock is the beginning of a long one.
func (s *raceSearch) try(from automaton.Code, run []logic.Stimulus, stimulus logic.Stimulus) {
	ticks, open := len(s.failing)-1, false
	loaded := make([]automaton.Code, ticks+1)
	s.hurried.Become(s.rested)
	s.hurried.Hurry(stimulus, ticks, ticks+1, func(tick int, frame logic.Frame) {
		if tick <= ticks {
			loaded[tick] = s.loads(frame)
		}
		if tick == ticks {
			open = s.open(frame)
		}
	})
	for period := 1; period < ticks && !open; period++ {
		if loaded[period] != loaded[ticks] && s.failing[period].run == nil {
			s.failing[period] = raceRoute{append(slices.Clip(run), stimulus), from}
			s.missing--
		}
	}
}

// open reports whether the table leaves the next state free, so that none is wrong.
func (s *raceSearch) open(frame logic.Frame) bool {
	c := s.c
	state, used := c.Codes.State(c.Code(frame))
	if !used || c.Reset != logic.NoNet && frame.Bit(c.Reset) {
		return false
	}
	return c.Table.States[state].Arcs[frame.Value(c.Inputs)].Next == automaton.Open
}

// loads is Netlist.Next for flip-flops that may be stuck, or have a stuck clock.
func (s *raceSearch) loads(frame logic.Frame) automaton.Code {
	c := s.c
	if _, stopped := c.Stuck(c.CLK); stopped {
		return c.Code(frame)
	}
	var stuck automaton.Code
	for _, q := range c.S {
		stuck <<= 1
		if _, is := c.Stuck(q); is {
			stuck |= 1
		}
	}
	return c.Next(frame)&^stuck | c.Code(frame)&stuck
}

func (s *raceSearch) film(route raceRoute, period int) Race {
	last := len(route.run) - 1
	s.hurried.Rest(route.from, route.run[last-1])
	race := Race{Run: route.run, Before: slices.Clone(s.hurried.Frame())}
	s.hurried.Hurry(route.run[last], period, period+len(s.failing), func(_ int, frame logic.Frame) {
		race.Frames = append(race.Frames, slices.Clone(frame))
	})
	s.hurried.Rest(s.c.Code(race.Frames[1]), route.run[last])
	race.Settled = slices.Clone(s.hurried.Frame())
	race.Wanted, race.Loaded = s.loads(race.Settled), s.c.Code(race.Frames[period+1])
	return race
}
