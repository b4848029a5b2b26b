// Package tooltest runs the outside tools in which the exports are proved.
package tooltest

import (
	"os"
	"os/exec"
	"testing"
)

// Need skips the test if a tool is missing, or fails it when CI is true. It
// returns the first tool's path.
func Need(t *testing.T, tools ...string) string {
	t.Helper()
	for _, tool := range tools {
		if _, err := exec.LookPath(tool); err != nil && os.Getenv("CI") == "true" {
			t.Fatal(err)
		} else if err != nil {
			t.Skip(err)
		}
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
