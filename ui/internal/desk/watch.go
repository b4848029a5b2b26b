package desk

import (
	"encoding/binary"
	"fmt"
	"hash/maphash"
	"io"
	"os"
	"path/filepath"
	"time"
)

// Hand is one running xdotool, which sends input without the cost of a process
// for each event.
type Hand struct{ commands io.Writer }

// Hand starts one.
func (d *Desk) Hand() (Hand, error) {
	xdotool := d.Command("xdotool", "-")
	commands, err := xdotool.StdinPipe()
	if err == nil {
		err = d.Start(xdotool)
	}
	return Hand{commands}, err
}

// Do queues one command. A failure shows as a screen that does not change.
func (h Hand) Do(format string, args ...any) { fmt.Fprintf(h.commands, format+"\n", args...) }

// Changes returns when the screen changed, until the limit, or until it has
// changed and then been still for the given time. It calls begin at time 0.
func (d *Desk) Changes(limit, still time.Duration, begin func()) ([]time.Duration, error) {
	file, err := os.Open(filepath.Join(d.dir, screenFile))
	if err != nil {
		return nil, err
	}
	defer file.Close()
	header := make([]byte, 100)
	if _, err := file.ReadAt(header, 0); err != nil {
		return nil, err
	}
	start, _, height, stride := layout(header)
	row, hash := make([]byte, stride), maphash.Hash{}
	// Every 12th row is enough to catch the moving dot, and cheap enough not to slow it.
	sample := func() uint64 {
		hash.Reset()
		for y := 0; y < height && err == nil; y += 12 {
			_, err = file.ReadAt(row, int64(start+y*stride))
			_, _ = hash.Write(row) // it cannot fail
		}
		return hash.Sum64()
	}
	var changes []time.Duration
	last, began := sample(), time.Now()
	for begin(); time.Since(began) < limit && err == nil; time.Sleep(2 * time.Millisecond) {
		next, now := sample(), time.Since(began)
		// A frame caught half copied shows as two changes close together.
		const oneFrame = 7 * time.Millisecond
		switch n := len(changes); {
		case next != last && (n == 0 || now-changes[n-1] > oneFrame):
			changes = append(changes, now)
		case n > 0 && now-changes[n-1] > still:
			return changes, err
		}
		last = next
	}
	if err == nil && len(changes) == 0 {
		err = fmt.Errorf("the screen did not change in %v", limit)
	}
	return changes, err
}

const screenFile = "Xvfb_screen0"

// layout reads an XWD header, in bytes and pixels.
func layout(header []byte) (start, width, height, stride int) {
	field := func(n int) int { return int(binary.BigEndian.Uint32(header[4*n:])) }
	return field(0) + 12*field(19), field(4), field(5), field(12)
}
