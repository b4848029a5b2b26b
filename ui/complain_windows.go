package ui

import (
	"io"
	"os"

	"golang.org/x/sys/windows"
)

// complaints is standard error, or a message box for a program that was started
// with a click and has none.
func complaints() io.Writer {
	if _, err := os.Stderr.Stat(); err != nil {
		return messageBox{}
	}
	return os.Stderr
}

type messageBox struct{}

func (messageBox) Write(line []byte) (int, error) {
	message, err := windows.UTF16PtrFromString(string(line))
	if err == nil {
		_, err = windows.MessageBox(0, message, windows.StringToUTF16Ptr("Tris"), windows.MB_ICONERROR)
	}
	return len(line), err
}
