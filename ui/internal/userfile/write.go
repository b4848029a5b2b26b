package userfile

import (
	"bufio"
	"cmp"
	"crypto/rand"
	"io"
	"os"
	"path/filepath"

	"tris/ui/internal/text"
)

// Write fills a temporary file and renames it over the path, so a failure
// leaves an old file whole. Its error names the path.
func Write(path string, content func(io.Writer) error) error {
	if err := replace(path, content); err != nil {
		return text.WriteFailed.Err(path, err)
	}
	return nil
}

func replace(path string, content func(io.Writer) error) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	old, err := os.Stat(path)
	if err == nil {
		// Opening it refuses a folder or a read-only file, which a rename would not.
		file, err := os.OpenFile(path, os.O_WRONLY, 0)
		if err != nil {
			return err
		}
		if !old.Mode().IsRegular() { // a device or a pipe has nothing to lose
			return cmp.Or(fill(file, content), file.Close())
		}
		file.Close()
	}
	temporary := filepath.Join(filepath.Dir(path), ".tris-"+rand.Text()+".tmp")
	file, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	defer os.Remove(temporary)
	if old != nil {
		_ = file.Chmod(old.Mode().Perm()) // memory sticks have no permissions
	}
	if err := cmp.Or(fill(file, content), file.Sync(), file.Close()); err != nil {
		return err
	}
	return os.Rename(temporary, path)
}

func fill(file *os.File, content func(io.Writer) error) error {
	buffered := bufio.NewWriter(file)
	return cmp.Or(content(buffered), buffered.Flush())
}
