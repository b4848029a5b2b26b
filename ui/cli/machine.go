package cli

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"tris/circuit"
	"tris/fsm"
	"tris/ui/internal/strategyfile"
	"tris/ui/internal/text"
	"tris/ui/internal/userfile"
)

const (
	strategyFlag = "strategy"
	encodingFlag = "encoding"
	mergeFlag    = "merge"
	faultFlag    = "fault"
)

func (a *app) addMachineFlags(flags *pflag.FlagSet) {
	a.design = circuit.Original()
	// The file is read later, so that help never waits for it or fails on it.
	flags.Func(strategyFlag, a.language.Say(text.HelpFlagStrategy), func(name string) error {
		a.strategyFile = &name
		return nil
	})
	flags.Var(encodingValue{&a.design.Encoding}, encodingFlag, a.language.Say(text.HelpFlagEncoding))
	flags.BoolVar(&a.design.Merge, mergeFlag, false, a.language.Say(text.HelpFlagMerge))
	flags.Var(faultsValue{&a.design.Faults}, faultFlag, a.language.Say(text.HelpFlagFault))
}

// givenMachineFlag names a flag on the line that chooses the machine, if any.
func givenMachineFlag(flags *pflag.FlagSet) (name string, given bool) {
	names := []string{strategyFlag, encodingFlag, mergeFlag, faultFlag}
	if i := slices.IndexFunc(names, flags.Changed); i >= 0 {
		return names[i], true
	}
	return "", false
}

// encodingValue is the value of --encoding.
type encodingValue struct{ *circuit.Encoding }

func (encodingValue) Type() string            { return "binary|gray|rotation|compact" }
func (v encodingValue) Set(name string) error { return v.UnmarshalText([]byte(name)) }

// faultsValue gathers the values of --fault.
type faultsValue struct{ faults *[]circuit.Fault }

func (faultsValue) String() string { return "" }
func (faultsValue) Type() string   { return "NET=0|1" }

func (v faultsValue) Set(fault string) error {
	net, level, _ := strings.Cut(fault, "=")
	net, level = strings.TrimSpace(net), strings.TrimSpace(level)
	if net == "" || level != "0" && level != "1" {
		return errors.ErrUnsupported
	}
	*v.faults = append(*v.faults, circuit.Fault{Net: net, Value: level == "1"})
	return nil
}

// machine is where the window and every command get their gates.
func (a *app) machine() (*circuit.Machine, error) {
	design := a.design
	var err error
	if a.strategyFile != nil {
		if design.Strategy, err = readStrategy(*a.strategyFile); err != nil {
			return nil, text.ArgUnreadableFile.Err(*a.strategyFile, err)
		}
	}
	// Build would search too, but in silence. With merging it refuses at once.
	if design.Encoding == circuit.Compact && !design.Merge && isTerminal(a.env.Err) {
		line := progressLine{out: a.env.Err, language: a.language}
		design.Codes, err = circuit.SearchCodes(context.Background(), design.Strategy, line.show)
		line.erase()
		if err != nil {
			return nil, err
		}
	}
	return circuit.Build(design)
}

func readStrategy(name string) (fsm.Strategy, error) {
	data, err := userfile.Read(name)
	if err != nil {
		return nil, err
	}
	return strategyfile.Read(data)
}
