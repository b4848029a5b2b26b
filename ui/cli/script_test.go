package cli

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"tris/circuit"
	"tris/fsm"
	"tris/ui/internal/lesson"
)

var update = flag.Bool("update", false, "rewrite the expected output in testdata")

func TestMain(m *testing.M) {
	stuckAtOne := func(nets ...string) *circuit.Design {
		design := circuit.Design{Strategy: fsm.Original()}
		for _, net := range nets {
			design.Faults = append(design.Faults, circuit.Fault{Net: net, Value: true})
		}
		return &design
	}
	testscript.Main(m, map[string]func(){
		"tris":        program(nil),
		"tris-naive":  program(&circuit.Design{}),
		"tris-broken": program(stuckAtOne("S6", "S5", "S0", "Y0", "Y1")),
	})
}

// program is tris on a given machine, with a window that prints what it is asked.
func program(design *circuit.Design) func() {
	window := func(launch lesson.Launch) error {
		if os.Getenv("WINDOW_FAILS") != "" {
			return errors.New("no display")
		}
		fmt.Printf("window file=%q language=%q design=%t\n", launch.File, launch.Language, launch.Design != nil)
		return nil
	}
	return func() {
		a := app{env: Env{In: os.Stdin, Out: os.Stdout, Err: os.Stderr, Version: "1.2.3", Window: window}, design: design}
		os.Exit(a.run(os.Args[1:]))
	}
}

func TestTranscripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:                 "testdata",
		RequireExplicitExec: true,
		UpdateScripts:       *update,
		Cmds:                map[string]func(*testscript.TestScript, bool, []string){"exits": exits},
	})
}

// exits STATUS PROGRAM ARGS... is "! exec" with an exact status.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	var exit *exec.ExitError
	if err := ts.Exec(args[1], args[2:]...); !errors.As(err, &exit) || strconv.Itoa(exit.ExitCode()) != args[0] {
		ts.Fatalf("got %v, want exit status %s", err, args[0])
	}
}
