package cli

import (
	"bufio"
	"errors"
	"io"

	"tris/fsm"
	"tris/ui/internal/text"
)

const (
	stdinArgument = "-"
	byteOrderMark = '\uFEFF' // Windows editors start a file with it
)

// checkKeys refuses bad arguments before any of them is played.
func checkKeys(args []string) error {
	if len(args) == 0 {
		return text.ArgNoKeys.Err()
	}
	for _, arg := range args {
		if _, err := fsm.ParseKeys(arg); err != nil {
			return err
		}
	}
	return nil
}

// eachKey plays the keys in the arguments, and standard input's for a lone hyphen.
func (a *app) eachKey(args []string, play func(fsm.Key)) error {
	for _, arg := range args {
		var err error
		if arg == stdinArgument {
			err = a.streamKeys(play)
		} else {
			err = playKeys(arg, play)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (a *app) streamKeys(play func(fsm.Key)) error {
	in := bufio.NewReader(a.env.In)
	for {
		// Whoever is typing may wait for the answer before sending more.
		if in.Buffered() == 0 {
			if err := a.flush(); err != nil {
				return err
			}
		}
		c, _, err := in.ReadRune()
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return text.StdinFailed.Err(err)
		case c == byteOrderMark:
			continue
		}
		if err := playKeys(string(c), play); err != nil {
			return err
		}
	}
}

func playKeys(s string, play func(fsm.Key)) error {
	keys, err := fsm.ParseKeys(s)
	for _, key := range keys {
		play(key)
	}
	return err
}
