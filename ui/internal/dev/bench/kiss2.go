package main

import (
	"encoding/json"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
)

// proved is what `tris verify --json` says of a machine.
type proved struct {
	States       int  `json:"states"`
	Terms        int  `json:"terms"`
	FewestProven bool `json:"fewest_proven"`
}

// prove times the whole process. The error is its refusal of the machine.
func (b bench) prove(file, encoding string, runs int, flags ...string) (result proved, took time.Duration, err error) {
	took = median(runs, func() time.Duration {
		var refusal strings.Builder
		cmd := exec.Command(b.tris, append([]string{"verify", "--json", "--lang", "en", "--machine", file, "--encoding", encoding}, flags...)...)
		cmd.Stderr = &refusal
		start := time.Now()
		out, failure := cmd.Output()
		if failure != nil {
			lines := strings.Split(strings.TrimSpace(refusal.String()), "\n") // a library may have logged first
			err = fmt.Errorf("%w: %s", failure, lines[len(lines)-1])
		} else {
			check(json.Unmarshal(out, &result))
		}
		return time.Since(start)
	})
	return result, took, err
}

// kiss2 compares binary and compact codes on every KISS2 file in a folder, and merges its states.
func (b bench) kiss2(folder string) {
	var binaryTerms, compactTerms, mostStates int
	var searching time.Duration
	var largest string
	fmt.Println("| Machine | States | Binary | Compact | Search, build and prove | Fewest states | Proven | Merge | Merged, compact |")
	fmt.Println("|---|---|---|---|---|---|---|---|---|")
	for _, entry := range must(os.ReadDir(folder)) {
		name, extension, _ := strings.Cut(entry.Name(), ".")
		if extension != "kiss2" && extension != "kiss" {
			continue
		}
		file := filepath.Join(folder, entry.Name())
		binary, _, err := b.prove(file, "binary", 1)
		if err != nil {
			fmt.Printf("| %s | | | | left out: %v |\n", name, err)
			continue
		}
		compact, took, err := b.prove(file, "compact", 3)
		check(err)
		merged, merging, err := b.prove(file, "binary", 3, "--merge")
		check(err)
		smallest, _, err := b.prove(file, "compact", 1, "--merge")
		check(err)
		fmt.Printf("| %s | %d | %d | %d | %s | %d | %t | %s | %d |\n",
			name, binary.States, binary.Terms, compact.Terms, ms(took), merged.States, merged.FewestProven, ms(merging), smallest.Terms)
		binaryTerms, compactTerms, searching = binaryTerms+binary.Terms, compactTerms+compact.Terms, searching+took
		if binary.States > mostStates {
			largest, mostStates = file, binary.States
		}
	}
	if largest == "" {
		log.Printf("%s has no .kiss2 or .kiss file that Tris can build", folder)
		return
	}
	fmt.Printf("| All | | %d | %d | %s |\n", binaryTerms, compactTerms, ms(searching))
	_, took, err := b.prove(largest, "binary", 5)
	check(err)
	fmt.Printf("\nOpening and proving %s, of %d states: %s\n", filepath.Base(largest), mostStates, ms(took))
}
