package lab

import (
	"context"
	"slices"

	"tris/circuit/logic"
	"tris/ui/internal/text"
)

// Hunt is a game of "find the fault". It never changes.
type Hunt struct {
	faulty, concealed *logic.Circuit // one circuit, as the Lab knows it and as it is played
	wrong             []logic.Fault
}

// suspectBuses are those that the block diagram shows as digits.
func suspectBuses(c *logic.Circuit) []logic.Bus {
	before := slices.DeleteFunc(slices.Clone(c.Controls.Pins), func(pin logic.Net) bool { return slices.Contains(c.Inputs, pin) })
	return []logic.Bus{before, c.Inputs, c.F, c.S, c.Outputs}
}

// SuspectBus returns the bus of a net that is one of the Suspects.
func SuspectBus(c *logic.Circuit, net logic.Net) logic.Bus {
	buses := suspectBuses(c)
	return buses[slices.IndexFunc(buses, func(bus logic.Bus) bool { return slices.Contains(bus, net) })]
}

// Suspects lists the nets that may hide a fault.
func Suspects(c *logic.Circuit) logic.Bus {
	var suspects logic.Bus
	for _, net := range slices.Concat(c.Controls.Pins, slices.Concat(suspectBuses(c)...)) {
		if !slices.Contains(suspects, net) {
			suspects = append(suspects, net)
		}
	}
	return suspects
}

// SuspectFaults lists both faults of each suspect.
func SuspectFaults(sound *logic.Circuit) []logic.Fault { return FaultsOn(sound, Suspects(sound)) }

// FaultsOn lists both faults of each net of a bus.
func FaultsOn(sound *logic.Circuit, bus logic.Bus) []logic.Fault {
	var faults []logic.Fault
	for _, net := range bus {
		faults = append(faults, logic.Fault{Net: sound.Name(net)}, logic.Fault{Net: sound.Name(net), Value: true})
	}
	return faults
}

// Huntable reports whether some run shows a suspect's fault, but power-on does not.
func Huntable(sound *logic.Circuit, fault logic.Fault) bool {
	faulty, _ := sound.WithFaults([]logic.Fault{fault}) // only a fault's name can be wrong
	run, shows := logic.Distinguish(sound, faulty)
	return shows && len(run) > 0
}

// TellApart returns a shortest run on which an accused fault is not the hidden one. A circuit that is
// given by its equations is analysed pin by pin, so there every suspect counts, and not only the lamps.
func TellApart(accused, hidden *logic.Circuit) (run []logic.Stimulus, differ bool) {
	if hidden.Written() {
		return logic.DistinguishBy(accused, hidden, Suspects)
	}
	return logic.Distinguish(accused, hidden)
}

// Hide returns a hunt for a suspect's fault.
func Hide(rig *Rig, fault logic.Fault) *Hunt {
	faulty, _ := rig.Machine.Circuit().WithFaults([]logic.Fault{fault})
	return &Hunt{faulty: faulty, concealed: faulty.Concealed()}
}

// Revealed is the state in which the fault shows, on the rig that the hunt had set aside.
func (h *Hunt) Revealed(own *Rig) State {
	return State{Rig: &Rig{Machine: own.Machine, Circuit: h.faulty, beforeHunt: own}}
}

// StartHunt hides a fault that is Huntable.
func (l *Lab) StartHunt() {
	rig := l.state.Rig.UsersWork()
	sound := rig.Machine.Circuit()
	faults := SuspectFaults(sound)
	l.Chance.Shuffle(len(faults), func(i, j int) { faults[i], faults[j] = faults[j], faults[i] })
	l.start(job{}, func(ctx context.Context, _ func(func())) func() {
		for i := 0; i < len(faults) && ctx.Err() == nil; i++ {
			if Huntable(sound, faults[i]) {
				return func() { l.change(State{Rig: rig, Hunt: Hide(rig, faults[i])}, HuntBegan) }
			}
		}
		return func() { l.owner.Tell(text.Problem(text.NothingToHunt.With())) }
	})
}

// guess counts a fault as right if no run can tell it from the hidden one.
func (l *Lab) guess(fault logic.Fault) {
	hunt := l.state.Hunt
	guessed, err := hunt.faulty.WithFaults([]logic.Fault{fault})
	if err != nil {
		l.owner.Tell(text.Problem(text.Cause(err)))
		return
	}
	l.start(job{}, func(context.Context, func(func())) func() {
		switch _, differ := TellApart(guessed, hunt.faulty); {
		case differ:
			return func() {
				l.state.Hunt = &Hunt{hunt.faulty, hunt.concealed, append(slices.Clip(hunt.wrong), fault)}
				l.owner.Tell(text.Problem(text.HuntWrong.With(fault.Net, Digit(fault.Value))))
			}
		case fault == hunt.faulty.Faults[0]:
			return func() { l.endHunt(text.HuntRight) }
		}
		return func() { l.endHunt(text.HuntAlike) }
	})
}

// GiveUp shows the hidden fault.
func (l *Lab) GiveUp() {
	if l.state.Hunt != nil {
		l.Stop()
		l.endHunt(text.HuntRevealed)
	}
}

func (l *Lab) endHunt(verdict text.Message) {
	fault := l.state.Hunt.faulty.Faults[0]
	l.owner.Tell(text.News(verdict.With(fault.Net, Digit(fault.Value))))
	l.change(l.state.Hunt.Revealed(l.state.Rig), HuntSolved)
}

// Digit is a value as 0 or 1.
func Digit(value bool) int {
	if value {
		return 1
	}
	return 0
}
