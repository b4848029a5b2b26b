package cli

import (
	"cmp"
	"fmt"
	"slices"
	"text/tabwriter"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"tris/ui/internal/text"
)

func (a *app) helpCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "help " + a.language.Say(text.HelpCommandArgument),
		Short: a.language.Say(text.HelpHelpSummary),
		Args:  atMost(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			topic, rest, err := cmd.Root().Find(args)
			if err != nil || len(rest) > 0 {
				return text.ArgUnknownCommand.Err(args[0])
			}
			a.printHelp(topic)
			return nil
		},
	}
}

// printHelp stands in for cobra's page, whose headings cannot be translated.
func (a *app) printHelp(cmd *cobra.Command) {
	page := tabwriter.NewWriter(a.out, 0, 0, 2, ' ', 0)
	heading := func(title text.Message) { fmt.Fprintf(page, "\n%s\n", a.language.Say(title)) }

	fmt.Fprintln(page, cmp.Or(cmd.Long, cmd.Short))
	heading(text.HelpUsage)
	if cmd.HasParent() {
		fmt.Fprintf(page, "  %s %s\n", cmd.Root().Name(), cmd.Use)
	} else {
		fmt.Fprintf(page, "  %s\n", cmd.Use)
		for _, sub := range cmd.Commands() {
			fmt.Fprintf(page, "  %s %s\n", cmd.Name(), sub.Use)
		}
		heading(text.HelpCommands)
		for _, sub := range cmd.Commands() {
			fmt.Fprintf(page, "  %s\t%s\n", sub.Name(), sub.Short)
		}
	}

	heading(text.HelpFlags)
	for _, flags := range []*pflag.FlagSet{cmd.LocalFlags(), cmd.InheritedFlags()} {
		flags.VisitAll(func(flag *pflag.Flag) {
			refused := cmd.Name() == "results" && slices.Contains(machineFlags, flag.Name) // each file has its own machines
			if !flag.Hidden && !refused {
				value, usage := pflag.UnquoteUsage(flag)
				fmt.Fprintf(page, "  %s\t%s\n", spelling(flag, value), usage)
			}
		})
	}
	if cmd.Example != "" {
		heading(text.HelpExamples)
		fmt.Fprintln(page, cmd.Example)
	}
	page.Flush()
}

func spelling(flag *pflag.Flag, value string) string {
	name := "    --" + flag.Name
	if flag.Shorthand != "" {
		name = "-" + flag.Shorthand + ", --" + flag.Name
	}
	if !isSwitch(flag) {
		name += " " + value
	}
	return name
}
