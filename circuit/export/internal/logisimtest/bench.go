package logisimtest

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"slices"
	"strings"
	"testing"

	"tris/circuit/export/internal/logisim"
	"tris/circuit/export/internal/tooltest"
	"tris/circuit/logic"
)

// Bench changes the main circuit so that it runs by itself: a ROM takes the
// place of the user's hand, and output pins that of the eye.
type Bench struct {
	Main Node
	// Tapped makes each 1 last for a single gate delay.
	Tapped bool

	file            Node
	added           logisim.Sheet
	driven, watched int
	roms, steps     int
	included        []Node
	sheetsEnd       int // the level below those included
}

const (
	stepBits = 16
	benchX   = 9000 // clear of any drawing
)

func NewBench(file Node) *Bench {
	b := &Bench{file: file, Main: file.Find("circuit", "")[0]}
	b.pin("step", stepBits) // Logisim prints only rows that differ
	return b
}

func (b *Bench) tunnel(at logisim.Point, label string, width int) {
	b.added.Part(logisim.Wiring, "Tunnel", at, logisim.Attrs{"label": label, "width": width})
}

// pin goes below the last, since Logisim prints the pins from the top.
func (b *Bench) pin(label string, width int) {
	b.watched++
	at := logisim.Pt(benchX+1000, 100*b.watched)
	b.added.Part(logisim.Wiring, "Pin", at, logisim.Attrs{"label": label, "width": width, "output": true})
	b.tunnel(at, label, width)
}

// Drive connects a point to the next bit of each step, starting at bit 0.
func (b *Bench) Drive(at logisim.Point) {
	b.tunnel(at, b.drivenLabel(b.driven), 1)
	b.driven++
}

// Watch adds the wire at a point to what Run returns.
func (b *Bench) Watch(at logisim.Point, width int) {
	label := fmt.Sprint("watched", b.watched)
	b.tunnel(at, label, width)
	b.pin(label, width)
}

// EmptyBench is for sheets that run side by side, since starting Java takes longer than any of them.
func EmptyBench(t *testing.T) *Bench {
	t.Helper()
	var file bytes.Buffer
	project := logisim.NewProject(nil, nil)
	project.NewSheet("Bench", "")
	if err := project.Write(&file); err != nil {
		t.Fatal(err)
	}
	return NewBench(Parse(t, file.Bytes()))
}

// Include moves a sheet's parts clear of the bench and of other sheets. They join the bench as they are when it runs.
func (b *Bench) Include(sheet Node) {
	top := b.sheetsEnd
	for _, part := range slices.Concat(sheet.Find("comp", ""), sheet.Find("wire", "")) {
		for i, attr := range part.Attrs {
			if name := attr.Name.Local; name == "loc" || name == "from" || name == "to" {
				at := part.Point(name).Plus(2*benchX, top)
				part.Attrs[i].Value, b.sheetsEnd = at.String(), max(b.sheetsEnd, at.Y+100)
			}
		}
	}
	b.included = append(b.included, sheet)
}

// addCounter counts so many steps, then halts.
func (b *Bench) addCounter(steps int) {
	s, counter := &b.added, logisim.Pt(benchX, 100)
	b.pin("halt", 1)
	s.Part(logisim.Memory, "Counter", counter, logisim.Attrs{"width": stepBits, "max": fmt.Sprintf("%#x", steps)})
	s.Part(logisim.Wiring, "Clock", counter.Plus(-20, 20), nil)
	b.tunnel(counter, "step", stepBits)
	b.tunnel(counter.Plus(0, logisim.Grid), "halt", 1)
}

// Feed gives steps to the points that were driven since it was last called. After the last step they are 0.
func (b *Bench) Feed(steps []int) {
	s, rom := &b.added, logisim.Pt(benchX+300, 100+400*b.roms)
	contents := fmt.Sprintf("addr/data: %d %d\n", stepBits, b.driven)
	for _, step := range steps {
		contents += fmt.Sprintf("%x\n", step)
	}
	s.Part(logisim.Memory, "ROM", rom, logisim.Attrs{"addrWidth": stepBits, "dataWidth": b.driven, "contents": contents})
	b.tunnel(rom.Plus(-140, 0), "step", stepBits)
	bus := rom
	if b.Tapped {
		bus = rom.Plus(100, logisim.Grid)
		in := s.Gate(logic.And, bus, 2, b.driven)
		s.Part(logisim.Gates, "NOT Gate", in[1], logisim.Attrs{"size": 20, "width": b.driven})
		s.Wire(in[0], rom.Plus(20, 0), rom)
		s.Wire(rom.Plus(20, 0), rom.Plus(20, 20), in[1].Plus(-20, 0))
	}
	for i, end := range s.Splitter(bus, "east", b.driven, 1, true) {
		b.tunnel(end, b.drivenLabel(i), 1)
	}
	b.roms, b.driven, b.steps = b.roms+1, 0, max(b.steps, len(steps))
}

func (b *Bench) drivenLabel(bit int) string { return fmt.Sprintf("driven%d_%d", b.roms, bit) }

// Need skips a test that cannot run Logisim, and returns Logisim's path. Call it before a costly export.
func Need(t *testing.T) string {
	t.Helper()
	return tooltest.Need(t, "logisim", "java")
}

// Run returns the bits that are watched, once they have settled at each step that was fed.
func (b *Bench) Run(t *testing.T) []string {
	t.Helper()
	jar := Need(t)
	b.addCounter(b.steps)
	for _, sheet := range b.included {
		for _, part := range slices.Concat(sheet.Find("comp", ""), sheet.Find("wire", "")) {
			b.Main.Add(*part.Element)
		}
	}
	b.Main.Add(b.added.Parts...)
	text, err := xml.Marshal(b.file.Element)
	if err != nil {
		t.Fatal(err)
	}
	out, err := tooltest.Run(t, map[string]string{"bench.circ": string(text)}, []string{
		"java", "-Djava.awt.headless=true", "-Djava.util.prefs.userRoot=.", "-XX:TieredStopAtLevel=1",
		"-jar", jar, "bench.circ", "-tty", "table"})
	if err != nil {
		t.Fatalf("%.2000v", err)
	}
	var rows []string
	for line := range strings.Lines(out) {
		if _, bits, isRow := strings.Cut(line, "\t"); isRow {
			rows = append(rows, strings.Join(strings.Fields(bits), ""))
		}
	}
	if len(rows) != b.steps+1 { // the last is the halt
		t.Fatalf("Logisim showed %d rows for %d steps:\n%.2000s", len(rows), b.steps, out)
	}
	return rows[:b.steps]
}
