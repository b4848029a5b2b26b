package cli

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"tris/ui/internal/lab"
	"tris/ui/internal/machines"
	"tris/ui/internal/text"
)

func init() {
	// Otherwise cobra refuses to start from a double click on Windows.
	cobra.MousetrapHelpText = ""
}

// rootCommand opens the window, and holds the other commands.
func (a *app) rootCommand() *cobra.Command {
	var language text.Language
	root := &cobra.Command{
		Use:     "tris [" + a.language.Say(text.HelpFileArgument) + "]",
		Long:    a.language.Say(text.HelpTris) + "\n\n" + a.language.Say(text.HelpMachines, strings.Join(machines.Names(), ", ")),
		Version: a.env.Version,
		Example: a.language.Say(text.HelpTrisExamples),
		Args:    atMost(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if cmd.Flags().Changed(jsonFlag) {
				return text.ArgNeedsCommand.Err(jsonFlag)
			}
			return a.openWindow(Launch{Language: string(language)}, cmd.Flags(), args)
		},
		SilenceErrors:     true,
		SilenceUsage:      true,
		CompletionOptions: cobra.CompletionOptions{DisableDefaultCmd: true},
	}
	root.SetOut(a.out)
	root.SetErr(a.env.Err)
	root.SetVersionTemplate("tris {{.Version}}\n")
	root.SetFlagErrorFunc(func(_ *cobra.Command, err error) error { return flagError(err) })
	root.SetHelpFunc(func(cmd *cobra.Command, _ []string) { a.printHelp(cmd) })
	root.SetHelpCommand(a.helpCommand())
	root.AddCommand(a.traceCommand(), a.verifyCommand(), a.drawCommand(), a.exportCommand(), a.resultsCommand(), a.worksheetCommand())

	root.PersistentFlags().BoolP("help", "h", false, a.language.Say(text.HelpFlagHelp))
	root.PersistentFlags().Var(languageValue{&language}, languageFlag, a.language.Say(text.HelpFlagLang))
	a.addMachineFlags(root.PersistentFlags())
	root.Flags().Bool("version", false, a.language.Say(text.HelpFlagVersion))
	// Unless the root knows that --json takes no value, "tris --json verify"
	// loses its command.
	root.Flags().Bool(jsonFlag, false, "")
	root.Flags().Lookup(jsonFlag).Hidden = true
	return root
}

func (a *app) openWindow(launch Launch, flags *pflag.FlagSet, args []string) error {
	flag, chosen := givenMachineFlag(flags)
	switch {
	case len(args) > 0:
		launch.File = args[0]
		if err := checkFile(launch.File); err != nil {
			return err
		}
		if chosen {
			return text.ArgFileHasMachine.Err(flag, launch.File)
		}
	case chosen:
		if err := a.chooseFor(&launch); err != nil {
			return err
		}
	}
	return a.env.Window(launch)
}

// chooseFor hands the window the machine of the flags.
func (a *app) chooseFor(launch *Launch) error {
	design, err := a.choice.design()
	if err != nil {
		return err
	}
	coding := design.Coding()
	if !isGame(design) { // it may be large, so the window builds it, with progress and Cancel
		launch.Machine, launch.Faults = a.choice.machine, a.choice.faults
		launch.Encoding, launch.Merge = string(coding.Encoding), coding.Merge
		launch.FlipFlops = a.choice.flipFlops
		return refusal(design)
	}
	if a.env.Relaunches && coding.Encoding == lab.Compact {
		// Rotation codes fail in the same cases, with no search to repeat.
		// Their inner nets differ, so the faults are the window's to check.
		coding.Encoding, a.choice.faults = lab.Rotation, nil
		design = design.With(coding)
	}
	rig, err := a.build(design)
	if err != nil {
		return err
	}
	launch.Design = &gameGates(rig).Design
	return nil
}

// checkFile keeps a mistyped command or path from opening a window.
func checkFile(name string) error {
	info, err := os.Stat(name)
	switch {
	case errors.Is(err, fs.ErrNotExist) && filepath.Ext(name) == "":
		return text.ArgUnknownWord.Err(name)
	case err != nil:
		return text.ArgUnreadableFile.Err(name, err)
	case info.IsDir():
		return text.ArgUnreadableFile.Err(name, syscall.EISDIR)
	}
	return nil
}
