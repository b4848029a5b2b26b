// Package tooltest runs the outside tools in which the exports are proved.
package tooltest

import (
	"os"
	"os/exec"
	"testing"
)

// Need skips the test if a tool is missing, or fails it when CI is true. It
// returns the first tool's path. A skip is also written to the file that
// TRIS_SKIPPED names, because go test shows none without -v.
func Need(t *testing.T, tools ...string) string {
	t.Helper()
	for _, tool := range tools {
		if _, err := exec.LookPath(tool); err == nil {
			continue
		} else if os.Getenv("CI") == "true" {
			t.Fatal(err)
		}
		if list, err := os.OpenFile(os.Getenv("TRIS_SKIPPED"), os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o600); err == nil {
			_, _ = list.WriteString("skipped " + t.Name() + ": " + tool + " is not installed\n") // the skip says it too
			list.Close()
		}
		t.Skipf("%s is not installed", tool)
	}
	path, _ := exec.LookPath(tools[0])
	return path
}

// Run runs a command in a folder and returns all that it prints.
func Run(dir string, command ...string) (string, error) {
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Dir = dir
	out, err := cmd.CombinedOutput()
	return string(out), err
}
