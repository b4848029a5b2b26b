package cli

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"tris/circuit"
	"tris/circuit/logic"
	"tris/fsm"
	"tris/ui/internal/game"
	"tris/ui/internal/lab"
	"tris/ui/internal/machines"
	"tris/ui/internal/own"
	"tris/ui/internal/strategyfile"
	"tris/ui/internal/text"
	"tris/ui/internal/userfile"
)

const (
	machineFlag  = "machine"
	strategyFlag = "strategy"
	encodingFlag = "encoding"
	flipFlopFlag = "flip-flop"
	mergeFlag    = "merge"
	faultFlag    = "fault"
)

// choice is what the flags say of the machine.
type choice struct {
	machine      string       // a built-in name or a file
	strategyFile *string      // takes the place of the game's rules, if not nil
	encoding     lab.Encoding // empty for the machine's own
	flipFlops    logic.FlipFlopKind
	merge        bool
	faults       []logic.Fault
}

// Files are read later, so that help never waits for one or fails on it.
func (a *app) addMachineFlags(flags *pflag.FlagSet) {
	c, say := &a.choice, a.language.Say
	flags.StringVar(&c.machine, machineFlag, machines.Default, say(text.HelpFlagMachine))
	flags.Func(strategyFlag, say(text.HelpFlagStrategy), func(name string) error {
		c.strategyFile = &name
		return nil
	})
	flags.Var(encodingValue{&c.encoding}, encodingFlag, say(text.HelpFlagEncoding, strings.Join(machines.Encodings(), ", ")))
	flags.Var(flipFlopValue{&c.flipFlops}, flipFlopFlag, say(text.HelpFlagFlipFlop))
	flags.BoolVar(&c.merge, mergeFlag, false, say(text.HelpFlagMerge))
	flags.Var(faultsValue{&c.faults}, faultFlag, say(text.HelpFlagFault))
}

// givenMachineFlag names a flag on the line that chooses the machine, if any.
func givenMachineFlag(flags *pflag.FlagSet) (name string, given bool) {
	names := []string{machineFlag, strategyFlag, encodingFlag, flipFlopFlag, mergeFlag, faultFlag}
	if i := slices.IndexFunc(names, flags.Changed); i >= 0 {
		return names[i], true
	}
	return "", false
}

// encodingValue is the value of --encoding.
type encodingValue struct{ encoding *lab.Encoding }

func (v encodingValue) String() string { return string(*v.encoding) }
func (encodingValue) Type() string     { return strings.Join(machines.Encodings(), "|") }

func (v encodingValue) Set(name string) error {
	if name = strings.ToLower(name); !slices.Contains(machines.Encodings(), name) {
		return errors.ErrUnsupported
	}
	*v.encoding = lab.Encoding(name)
	return nil
}

// faultsValue gathers the values of --fault.
type faultsValue struct{ faults *[]logic.Fault }

func (faultsValue) String() string { return "" }
func (faultsValue) Type() string   { return "NET=0|1" }

// Set cuts at the last equals sign, since a user's name may have one too.
func (v faultsValue) Set(fault string) error {
	sign := strings.LastIndex(fault, "=")
	if sign < 0 {
		return errors.ErrUnsupported
	}
	net, level := strings.TrimSpace(fault[:sign]), strings.TrimSpace(fault[sign+1:])
	if net == "" || level != "0" && level != "1" {
		return errors.ErrUnsupported
	}
	*v.faults = append(*v.faults, logic.Fault{Net: net, Value: level == "1"})
	return nil
}

// design reads the files that the flags name. It builds nothing, so a command can still refuse at once.
func (c choice) design() (lab.Design, error) {
	design, err := machines.Open(c.machine)
	if err != nil {
		return nil, err
	}
	if c.strategyFile != nil {
		tris, isGame := design.(game.Design)
		if !isGame {
			return nil, text.StrategyOnlyForGame.Err()
		}
		if tris.Opener == fsm.PlayerFirst {
			return nil, circuit.ErrPlayerFirst
		}
		if tris.Strategy, err = readStrategy(*c.strategyFile); err != nil {
			return nil, text.ArgUnreadableFile.Err(*c.strategyFile, err)
		}
		design = tris
	}
	coding := design.Coding()
	coding.Encoding, coding.Merge = cmp.Or(c.encoding, coding.Encoding), c.merge
	if design = design.With(coding); design.Coding() != coding { // the game passes over codes that it cannot have
		return nil, text.EncodingNotForGame.Err(string(c.encoding))
	}
	return own.UseFlipFlops{Kind: c.flipFlops}.Apply(design)
}

func isGame(design lab.Design) bool {
	_, is := design.(game.Design)
	return is
}

// gameGates returns the gates of a rig that is the game's, with its faults.
func gameGates(rig *lab.Rig) *circuit.Machine { return rig.Machine.(*game.Machine).Faulty(rig.Circuit) }

// build is where every command gets its gates.
func (a *app) build(design lab.Design) (*lab.Rig, error) {
	line := progressLine{out: a.env.Err, language: a.language}
	progress := func(lab.Progress) {}
	if design.NeedsSearch() && isTerminal(a.env.Err) {
		progress = line.show
	}
	m, _, err := design.Build(context.Background(), progress)
	line.erase()
	if err != nil {
		return nil, err
	}
	rig, lost := lab.NewRig(m, a.choice.faults)
	if lost != nil {
		return nil, logic.UnknownNetError{Name: lost[0]}
	}
	return rig, nil
}

// refusal returns the reason why a design cannot be built, without the slow part of building it.
func refusal(design lab.Design) error {
	ctx, cancel := context.WithCancel(context.Background())
	cancel()
	if _, _, err := design.Build(ctx, func(lab.Progress) {}); !errors.Is(err, context.Canceled) {
		return err
	}
	return nil
}

func readStrategy(name string) (fsm.Strategy, error) {
	data, err := userfile.Read(name)
	if err != nil {
		return nil, err
	}
	return strategyfile.Read(data)
}
