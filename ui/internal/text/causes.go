package text

import (
	"errors"
	"io/fs"
	"os"
	"syscall"

	"tris/fsm"
)

var (
	notAKey    = Message{"%q is not a key: use 1-9, R for Reset, or 0 for no key", "%q non è un tasto: usa 1-9, R per Reset, o 0 per nessun tasto"}
	noSuchFile = Message{"no such file or folder", "il file o la cartella non esiste"}
	notAllowed = Message{"permission denied", "permesso negato"}
	diskFull   = Message{"the disk is full", "il disco è pieno"}
	isAFolder  = Message{"it is a folder", "è una cartella"}
)

// explainCause words the errors of the packages below, which speak only English.
func (l Language) explainCause(err error) string {
	var (
		key  fsm.KeyError
		path *fs.PathError
		link *os.LinkError
	)
	switch {
	case errors.As(err, &key):
		return l.Say(notAKey, key.Char)
	case errors.Is(err, fs.ErrNotExist):
		return l.Say(noSuchFile)
	case errors.Is(err, fs.ErrPermission):
		return l.Say(notAllowed)
	case errors.Is(err, syscall.ENOSPC):
		return l.Say(diskFull)
	case errors.Is(err, syscall.EISDIR):
		return l.Say(isAFolder)
	case errors.As(err, &path): // the caller names the file, and this one may be a temporary
		return path.Err.Error()
	case errors.As(err, &link):
		return link.Err.Error()
	}
	return err.Error()
}
