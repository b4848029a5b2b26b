package cli

import (
	"encoding/json"
	"fmt"
	"strconv"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"tris/circuit"
	"tris/fsm"
	"tris/ui/internal/text"
)

func (a *app) verifyCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "verify [--json]",
		Short: a.language.Say(text.HelpVerifySummary),
		Long:  a.language.Say(text.HelpVerify),
		Args:  atMost(0),
		RunE:  func(*cobra.Command, []string) error { return a.verify(asJSON) },
	}
	cmd.Flags().BoolVar(&asJSON, jsonFlag, false, a.language.Say(text.HelpFlagJSON))
	return cmd
}

func (a *app) verify(asJSON bool) error {
	m, err := a.machine()
	if err != nil {
		return err
	}
	verdict := circuit.Verify(m)
	r := newReport(m, verdict)
	if !asJSON {
		a.printReport(r, verdict.Counterexample)
	} else if err := json.NewEncoder(a.out).Encode(r); err != nil {
		return text.StdoutFailed.Err(err)
	}
	if !r.OK {
		return errBadGame
	}
	return nil
}

type report struct {
	OK             bool    `json:"ok"`
	States         int     `json:"states"`
	FlipFlops      int     `json:"flip_flops"`
	Games          int     `json:"games"`
	XWins          int     `json:"x_wins"`
	Draws          int     `json:"draws"`
	OWins          int     `json:"o_wins"`
	Terms          int     `json:"terms"`
	Literals       int     `json:"literals"`
	Counterexample *string `json:"counterexample"`
}

func newReport(m *circuit.Machine, v circuit.Verdict) report {
	r := report{OK: v.Counterexample == nil, States: v.States, FlipFlops: len(m.S),
		Games: v.Games(), XWins: v.XWins, Draws: v.Draws, OWins: v.OWins}
	r.Terms, r.Literals = m.Size()
	if !r.OK {
		keys := v.Counterexample.Keys.String()
		if keys == "" { // wrong from power-on, but trace needs a clock to show it
			keys = fsm.NoKey.String()
		}
		r.Counterexample = &keys
	}
	return r
}

func (a *app) printReport(r report, failure *circuit.Counterexample) {
	page := tabwriter.NewWriter(a.out, 0, 0, 2, ' ', 0)
	row := func(label text.Message, value string) { fmt.Fprintf(page, "%s\t%s\n", a.language.Say(label), value) }
	count := func(label text.Message, n int) { row(label, strconv.Itoa(n)) }

	if failure == nil {
		fmt.Fprintf(page, "%s\n\n", a.language.Say(text.VerifyPassed))
	} else {
		fmt.Fprintf(page, "%s\n\n", a.language.Say(text.VerifyFailed, text.Breach(failure.Breach)))
		row(text.VerifyKeys, *r.Counterexample)
		row(text.VerifyBoard, failure.Screen.String())
	}
	count(text.VerifyStates, r.States)
	count(text.VerifyFlops, r.FlipFlops)
	count(text.VerifyGames, r.Games)
	count(text.VerifyXWins, r.XWins)
	count(text.VerifyDraws, r.Draws)
	count(text.VerifyOWins, r.OWins)
	count(text.VerifyTerms, r.Terms)
	count(text.VerifyLiterals, r.Literals)
	page.Flush()
}
