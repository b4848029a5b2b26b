//go:build !windows

package ui

import (
	"io"
	"os"
)

func complaints() io.Writer { return os.Stderr }
