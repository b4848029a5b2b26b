package diagram

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"tris/circuit"
	"tris/ui/internal/lesson"
	"tris/ui/internal/scene"
	"tris/ui/internal/text"
)

// signal is a row of the timing diagram.
type signal struct {
	name   string
	nets   circuit.Bus
	action lesson.Action // opens, closes or removes it
	icon   icon
}

const (
	timingHeader = 28
	signalHeight = 21
	keysGroup    = "T"
)

func (page Page) signals() []signal {
	m, timing := page.Lesson.Machine(), page.Lesson.Timing
	rows := []signal{{name: "CLK", nets: circuit.Bus{m.CLK}}}
	for _, name := range timing.Nets {
		if net, ok := m.FindNet(name); ok {
			rows = append(rows, signal{name, circuit.Bus{net}, lesson.Watch(name), closeIcon})
		}
	}
	for _, bus := range []circuit.Port{{Name: keysGroup, Nets: m.Lines}, {Name: "U", Nets: m.U}, {Name: "F", Nets: m.F}, {Name: "S", Nets: m.S}, {Name: "Y", Nets: m.Y}} {
		open := slices.Contains(timing.Open, lesson.Group(bus.Name))
		name := pick(bus.Name == keysGroup, page.Language.Say(text.KeysRow), bus.Name)
		rows = append(rows, signal{name, bus.Nets, lesson.Group(bus.Name), pick(open, downIcon, moreIcon)})
		for i := 0; open && i < len(bus.Nets); i++ {
			rows = append(rows, signal{name: m.Name(bus.Nets[i]), nets: bus.Nets[i : i+1]})
		}
	}
	return rows
}

func (page Page) timingHeight() float64 {
	return timingHeader + signalHeight*float64(len(page.signals())) + 4
}

// value writes a bus in the chosen base, and the key lines as the one that is down.
func (p *pen) value(bus circuit.Bus, frame circuit.Frame) string {
	radix := p.Lesson.Timing.Radix
	switch {
	case len(bus) > 1 && bus[0] == p.m.Lines[0]:
		var down []string
		for _, line := range bus {
			if frame.Bit(line) {
				down = append(down, p.m.Name(line))
			}
		}
		return pick(down == nil, "–", strings.Join(down, " "))
	case radix == lesson.Binary || len(bus) == 1:
		return frame.Bits(bus)
	}
	return pick(radix == lesson.Hex, "0x", "") + strings.ToUpper(strconv.FormatInt(int64(frame.Value(bus)), int(radix)))
}

// ruler maps time to the plot. Tick t of a clock covers one tick's width.
type ruler struct {
	scene.Rect
	left, clocks int // the first clock in view, and how many fit whole
	ticks        int
	clockWidth   float64
}

func (r ruler) x(clock, tick int) float64 {
	return r.X + r.clockWidth*(float64(clock-r.left)+float64(tick)/float64(r.ticks))
}

func (r ruler) cursorAt(x float64) lesson.Cursor {
	tick := int(math.Floor((min(max(x, r.X-1), r.Right()) - r.X) / r.clockWidth * float64(r.ticks)))
	tick += r.left * r.ticks
	return lesson.Cursor{Clock: tick / r.ticks, Tick: tick % r.ticks}
}

func (p *pen) timing(r scene.Rect) {
	const names, values = 96, 156
	timing := p.Lesson.Timing
	p.Line(scene.Rule, 1, r.Origin(), pt(r.Right(), r.Y))
	plot := ruler{Rect: r.Column(names+values, r.W-names-values-40), ticks: p.m.Schedule.Ticks()}
	plot.clockWidth = math.Min(250*math.Exp2(float64(timing.Zoom)), plot.W)
	plot.clocks, plot.left = int(plot.W/plot.clockWidth), max(timing.Left, 1)
	if timing.LeftFor != p.now.Cursor {
		plot.left = max(min(plot.left, p.now.Clock), p.now.Clock-plot.clocks+1, 1)
	}
	rows, fit := p.signals(), int((r.H-timingHeader)/signalHeight)
	first := max(min(timing.FirstRow, len(rows)-fit), 0)
	up, down := lesson.ScrollRows(first-1), lesson.ScrollRows(first+1)
	p.timingControls(r.Row(3, timingHeader-5).Column(8, names+values-8), plot)
	p.Offer(scene.Region{Rect: below(r, timingHeader).Column(0, names+values), Less: down, More: up, Minor: true})
	p.Offer(scene.Region{Rect: plot.Rect, Less: lesson.ScrollClocks(plot.left + 1), More: lesson.ScrollClocks(plot.left - 1),
		Drag: func(at scene.Point) lesson.Action { return lesson.Scrub{To: plot.cursorAt(at.X), Left: plot.left} }})
	if len(rows) > fit {
		edge := rc(r.Right()-32, r.Y+timingHeader, 26, 26)
		p.button(edge, button{icon: upIcon, action: up, tip: p.say(text.TipRows)})
		p.button(edge.Row(r.H-timingHeader-32, 26), button{icon: downIcon, action: down, tip: p.say(text.TipRows)})
	}

	p.clockLines(plot)
	for i, row := range rows[first:min(first+fit, len(rows))] {
		band := r.Row(timingHeader+signalHeight*float64(i), signalHeight)
		p.signalName(band.Column(6, names+values-14), row)
		p.waveform(plot, band.Inset(0, 2), row.nets)
	}
	if x := plot.x(p.now.Clock, p.now.Tick+1); x >= plot.X && x <= plot.Right()+0.01 {
		p.Line(scene.Active, 2.5, pt(x, r.Y+timingHeader-4), pt(x, r.Bottom()-3))
	}
}

func (p *pen) timingControls(row scene.Rect, plot ruler) {
	timing := p.Lesson.Timing
	next := map[lesson.Radix]lesson.Radix{lesson.Binary: lesson.Decimal, lesson.Decimal: lesson.Hex, lesson.Hex: lesson.Binary}
	name := map[lesson.Radix]string{lesson.Binary: "bin", lesson.Decimal: "dec", lesson.Hex: "hex"}
	p.button(row.Column(0, 52), button{label: name[timing.Radix], action: next[timing.Radix], tip: p.say(text.TipRadix)})
	p.buttons(skip(row, 64),
		button{icon: minusIcon, action: timing.Zoom - 1, tip: p.say(text.TipZoomOut)},
		button{icon: plusIcon, action: timing.Zoom + 1, tip: p.say(text.TipZoomIn)},
		button{icon: lessIcon, action: lesson.ScrollClocks(plot.left - plot.clocks), tip: p.say(text.TipEarlier)},
		button{icon: moreIcon, action: lesson.ScrollClocks(plot.left + plot.clocks), tip: p.say(text.TipLater)})
}

func (p *pen) clockLines(plot ruler) {
	t, free := muted(13).At(scene.Left), 0.0
	legend := p.Label(rc(plot.Right()-30, plot.Y+4, 60, 20), "glitch", t.At(scene.Right))
	legend = rc(legend.X-15, plot.Y+7, 10, 14)
	p.Box(legend, scene.Style{Fill: scene.Active, Radius: 3})
	p.Offer(scene.Region{Rect: legend.Column(0, 56), Tip: p.say(text.TipGlitch)})
	for clock := plot.left; plot.x(clock, 0) < plot.Right(); clock++ {
		x := plot.x(clock, 0)
		p.Line(scene.Rule, 1, pt(x, plot.Y+pick(x < legend.X-2, 6.0, timingHeader)), pt(x, plot.Bottom()-2))
		name := pick(plot.clockWidth > 100, "clock ", "") + strconv.Itoa(clock)
		if x > free && x+t.Width(name)+10 < legend.X {
			free = p.Label(rc(x+5, plot.Y+4, plot.Right()-x, 20), name, t).Right()
		}
	}
}

func (p *pen) signalName(r scene.Rect, row signal) {
	if row.action != nil {
		p.icon(row.icon, pt(r.X+9, r.Centre().Y), scene.Muted)
		p.Offer(scene.Region{Rect: r.Column(0, 86), Action: row.action})
	}
	value := pick(p.hidden(row.nets), "?", p.value(row.nets, p.now.Now))
	shown := p.Label(r, value, mono(13).At(scene.Right))
	p.Shows(row.nets)
	indent := pick(row.action == nil && row.nets[0] != p.m.CLK, 32.0, 22)
	p.Label(r.Column(indent, shown.X-r.X-indent-6), row.name, pick(len(row.nets) > 1, bold(14), muted(14)).At(scene.Left))
}

// waveform draws a row as far as the cursor has ever been. While the class is
// predicting, it stops at the cursor.
func (p *pen) waveform(plot ruler, band scene.Rect, bus circuit.Bus) {
	end := pick(p.Lesson.Is(lesson.Predicting), p.now.Cursor, p.Lesson.Reached())
	plan := p.m.Schedule
	var (
		held     circuit.Frame // a frame of the run being drawn
		from, to float64
		settled  bool // at some tick of the run
		trace    []scene.Point
	)
	finish := func() {
		switch {
		case held == nil:
		case len(bus) > 1 && !settled && from > plot.X && to < plot.Right() && to != plot.x(end.Clock, end.Tick+1):
			p.Box(rc(from+0.5, band.Y, to-from-1, band.H), scene.Style{Fill: scene.Active, Radius: 3})
		case len(bus) > 1:
			p.busRun(rc(from, band.Y, to-from, band.H), p.value(bus, held))
		default:
			y := pick(held.Bit(bus[0]), band.Y+1, band.Bottom()-1)
			trace = append(trace, pt(from, y), pt(to, y))
		}
	}
	for clock := plot.left; clock <= end.Clock && plot.x(clock, 0) < plot.Right(); clock++ {
		for tick, frame := range p.Lesson.Frames(clock) {
			x := plot.x(clock, tick)
			if x >= plot.Right() || clock == end.Clock && tick > end.Tick {
				break
			}
			if held == nil || held.Value(bus) != frame.Value(bus) {
				finish()
				held, from, settled = frame, x, false
			}
			settled = settled || tick == plan.KeyDown || tick == plan.Rise || tick == plan.Displayed
			to = min(plot.x(clock, tick+1), plot.Right())
		}
	}
	finish()
	if trace != nil {
		p.Line(pick(bus[0] == p.m.CLK, scene.Plain, scene.High), 2, trace...)
	}
}

// busRun draws a stretch in which a bus holds one value.
func (p *pen) busRun(r scene.Rect, value string) {
	slope, middle := min(3, r.W/2), r.Centre().Y
	for _, y := range []float64{r.Y, r.Bottom()} {
		p.Line(scene.High, 1.2, pt(r.X, middle), pt(r.X+slope, y), pt(r.Right()-slope, y), pt(r.Right(), middle))
	}
	if t := mono(13); t.Width(value)*scene.MinTextSize/t.Size < r.W-5 {
		p.Label(r.Inset(2.5, 0), value, t)
	}
}
