package text

import (
	"errors"
	"io/fs"
	"os"
	"runtime"
	"syscall"

	"tris/circuit"
	"tris/fsm"
)

var (
	notAKey    = Message{"%q is not a key: use 1-9, R for Reset, or 0 for no key", "%q non è un tasto: usa 1-9, R per Reset, o 0 per nessun tasto"}
	noSuchFile = Message{"no such file or folder", "il file o la cartella non esiste"}
	notAllowed = Message{"permission denied", "permesso negato"}
	diskFull   = Message{"the disk is full", "il disco è pieno"}
	isAFolder  = Message{"it is a folder", "è una cartella"}

	rotationsDiffer = Message{
		"rotation and compact codes need a strategy that plays alike in all four rotations of the board",
		"i codici per rotazione e compatti richiedono una strategia che giochi allo stesso modo nelle quattro rotazioni della griglia"}
	mergedRotation = Message{
		"merged states take binary or Gray codes, not rotation or compact ones",
		"gli stati fusi ammettono i codici binari o Gray, non quelli per rotazione o compatti"}
	badCodes   = Message{"the compact state codes do not fit the strategy", "i codici di stato compatti non corrispondono alla strategia"}
	unknownNet = Message{"this machine has no net named %q", "questa macchina non ha un segnale di nome %q"}
)

const errWindowsDiskFull = syscall.Errno(112)

// explainCause words the errors of the packages below, which speak only English.
func (l Language) explainCause(err error) string {
	var (
		key  fsm.KeyError
		rule fsm.RuleError
		net  circuit.UnknownNetError
		path *fs.PathError
		link *os.LinkError
	)
	switch {
	case errors.As(err, &key):
		return l.Say(notAKey, key.Char)
	case errors.As(err, &rule):
		return l.Explain(ruleInList(rule))
	case errors.As(err, &net):
		return l.Say(unknownNet, net.Name)
	case errors.Is(err, fsm.ErrRotationsDiffer):
		return l.Say(rotationsDiffer)
	case errors.Is(err, circuit.ErrMergedRotation):
		return l.Say(mergedRotation)
	case errors.Is(err, circuit.ErrBadCodes):
		return l.Say(badCodes)
	case errors.Is(err, fs.ErrNotExist):
		return l.Say(noSuchFile)
	case errors.Is(err, fs.ErrPermission):
		return l.Say(notAllowed)
	case errors.Is(err, syscall.ENOSPC), runtime.GOOS == "windows" && errors.Is(err, errWindowsDiskFull):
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
