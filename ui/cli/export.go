package cli

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"tris/circuit/export"

	"github.com/spf13/cobra"

	"tris/circuit"
	"tris/ui/internal/machine/game"
	"tris/ui/internal/machine/lab"
	"tris/ui/internal/machine/machines"
	"tris/ui/internal/machine/own"
	"tris/ui/internal/text"
)

func (a *app) exportCommand() *cobra.Command {
	var output, keys string
	cmd := &cobra.Command{
		Use:     "export " + a.language.Say(text.HelpFormatArgument),
		Short:   a.language.Say(text.HelpExportSummary),
		Long:    a.exportHelp(),
		Example: a.language.Say(text.HelpExportExamples),
		Args:    atMost(1),
		RunE:    func(_ *cobra.Command, args []string) error { return a.export(onlyArgument(args), output, keys) },
	}
	a.outputFlags(cmd, &output, &keys)
	return cmd
}

func (a *app) export(name, output, keys string) error {
	if err := checkOutputs(a.choice.files(), output); err != nil {
		return err
	}
	design, err := a.design()
	if err != nil {
		return err
	}
	if err := checkFormat(design, name); err != nil {
		return err
	}
	format := strings.ToLower(name)
	if (format == "vcd") != (keys != "") {
		return text.KeysOnlyForVCD.Err()
	}
	l, err := a.lesson(design, keys)
	if err != nil {
		return err
	}
	rig, run := l.Content().Rig, l.Time().History().Stimuli()
	write := func(w io.Writer) error { return machines.Export(w, format, rig.Machine, rig.Circuit, run, a.language) }
	if slices.ContainsFunc(machines.Formats(design), func(f export.Format) bool { return f.Name == format && f.IsCSV() }) {
		return a.writeCSV(output, write)
	}
	return a.write(output, write)
}

func formatNames(design lab.Design) []string {
	var names []string
	for _, format := range machines.Formats(design) {
		names = append(names, format.Name)
	}
	return names
}

func checkFormat(design lab.Design, name string) error {
	has := func(d lab.Design) bool { return slices.Contains(formatNames(d), strings.ToLower(name)) }
	switch {
	case has(design):
		return nil
	case has(game.Design{}) && isGame(design):
		return circuit.ErrPlayerFirst
	case has(game.Design{}):
		return text.FormatOnlyForGame.Err(name)
	case has(own.Design{}):
		return text.FormatNotForGame.Err(name)
	}
	return text.UnknownFormat.Err(name, strings.Join(formatNames(design), ", "))
}

func (a *app) exportHelp() string {
	var shared, gameOnly, ownOnly string
	ofGame, ofOwn := formatNames(game.Design{}), formatNames(own.Design{})
	line := func(name string) string { return fmt.Sprintf("\n  %-18s %s", name, a.language.FormatLabel(name)) }
	for _, name := range ofGame {
		if slices.Contains(ofOwn, name) {
			shared += line(name)
		} else {
			gameOnly += line(name)
		}
	}
	for _, name := range ofOwn {
		if !slices.Contains(ofGame, name) {
			ownOnly += line(name)
		}
	}
	say := a.language.Say
	return fmt.Sprintf("%s\n%s\n\n%s%s\n\n%s%s",
		say(text.HelpExport), shared, say(text.HelpFormatsOfGame), gameOnly, say(text.HelpFormatsOfOwn), ownOnly)
}
