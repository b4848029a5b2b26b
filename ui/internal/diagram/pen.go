// Package diagram lays out every view and control as a scene. Laying out
// never moves the lesson's cursor or changes its machine.
package diagram

import (
	"strconv"

	"tris/circuit"
	"tris/ui/internal/lesson"
	"tris/ui/internal/scene"
	"tris/ui/internal/text"
)

// Page is all that a scene depends on, but its size.
type Page struct {
	Lesson   *lesson.Lesson
	Language text.Language
	Pointed  circuit.Bus // lit wherever they run
}

// pen draws one scene.
type pen struct {
	*scene.Scene
	Page
	m      *circuit.Machine
	now    lesson.Moment
	causes []lesson.Link // of the net that Why is open on
	lit    map[circuit.Net]bool
}

func (page Page) pen() *pen {
	now := page.Lesson.Moment()
	causes := page.chain(now)
	return &pen{Page: page, m: page.Lesson.Machine(), now: now, causes: causes, lit: page.litNets(causes)}
}

// draw makes a scene with a copy of the pen.
func (p pen) draw(size scene.Point, background scene.Ink, view func(*pen, scene.Rect)) *scene.Scene {
	p.Scene = &scene.Scene{Size: size, Background: background}
	view(&p, rc(0, 0, size.X, size.Y))
	return p.Scene
}

func (p *pen) say(m text.Message, args ...any) string { return p.Language.Say(m, args...) }

func pt(x, y float64) scene.Point      { return scene.Pt(x, y) }
func rc(x, y, w, h float64) scene.Rect { return scene.Rc(x, y, w, h) }

func typeOf(font scene.Font, size float64, ink scene.Ink) scene.Type {
	return scene.Type{Face: scene.Face{Font: font, Size: size}, Ink: ink}
}

func regular(size float64) scene.Type { return typeOf(scene.Regular, size, scene.Plain) }
func muted(size float64) scene.Type   { return typeOf(scene.Regular, size, scene.Muted) }
func bold(size float64) scene.Type    { return typeOf(scene.Bold, size, scene.Plain) }
func mono(size float64) scene.Type    { return typeOf(scene.Mono, size, scene.Plain) }

// pick is the conditional expression that Go lacks.
func pick[T any](condition bool, yes, no T) T {
	if condition {
		return yes
	}
	return no
}

func digit(value bool) string { return pick(value, "1", "0") }

func numbered(prefix string, n int) string { return prefix + strconv.Itoa(n) }

// busName names a bus by its ends, as in "U3…U0".
func (p *pen) busName(bus circuit.Bus) string {
	if len(bus) == 1 {
		return p.m.Name(bus[0])
	}
	return p.m.Name(bus[0]) + "…" + p.m.Name(bus[len(bus)-1])
}
