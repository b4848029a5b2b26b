package ownviews

import (
	"slices"
	"strings"

	"tris/display/scene"
	"tris/fsm/automaton"
	"tris/ui/internal/machine/lab"
	"tris/ui/internal/machine/own"
	"tris/ui/internal/teach/lesson"
	"tris/ui/internal/text"
	"tris/ui/internal/view/kit"
)

// typedLevels are the keys that fill an output. Books write a don't-care as X too.
var typedLevels = map[kit.Key]own.Level{'0': own.Low, '1': own.High, '-': own.DontCare, 'x': own.DontCare, 'X': own.DontCare}

func (t *stateTable) chosen(cell lesson.Cell) bool {
	return t.cursor.Chosen && !t.cursor.Past && cell == t.cursor.Cell
}

// write is what a key does while a cell is chosen. Every key stays in the table.
func (t *stateTable) write(key kit.Key) lesson.Action {
	at, typed := t.cursor.Cell, []rune(t.cursor.Typed)
	arcs := t.arcs(tableRow{at.State, at.When})
	onward := func(c tableCells) lesson.Entry { return c.onward(at) }
	advance := func(c tableCells) lesson.Entry {
		then := c.onward(at)
		then.Advanced = true
		return then
	}
	stay := func(c tableCells) lesson.Entry { return choosing(c.nearest(at)) }
	level, isLevel := typedLevels[key]
	erases := key == kit.KeyBackspace || key == kit.KeyDelete
	switch {
	case t.cursor.Past && slices.Contains([]kit.Key{kit.KeyLeft, kit.KeyUp, kit.KeyBackTab, kit.KeyBackspace}, key):
		return t.fill(nil, stay)
	case t.cursor.Past:
		return t.fill(nil, onward)
	case t.p.Entry.Advanced && (key == kit.KeyTab || key == kit.KeyEnter):
		return t.fill(nil, stay)
	case key == kit.KeyTab || key == kit.KeyEnter || key == '/' && t.mealy && at.Holds == lesson.NextState:
		return t.fill(t.p.Entry.Edit, onward)
	case key == kit.KeyBackTab:
		return t.fill(t.p.Entry.Edit, func(c tableCells) lesson.Entry { return choosing(c.beside(at, -1, false)) })
	case key == kit.KeyLeft || key == kit.KeyRight:
		return t.fill(t.p.Entry.Edit, func(c tableCells) lesson.Entry { return choosing(c.beside(at, way(key), true)) })
	case key == kit.KeyUp || key == kit.KeyDown:
		return t.fill(t.p.Entry.Edit, func(c tableCells) lesson.Entry { return choosing(c.below(at, way(key))) })
	case at.Holds == lesson.OutputBit && isLevel:
		return t.fill(own.SetOutput{Arcs: arcs, Output: t.table.Outputs[at.Output], To: level}, advance)
	case at.Holds == lesson.OutputBit && key == kit.KeyDelete:
		return t.fill(own.SetOutput{Arcs: arcs, Output: t.table.Outputs[at.Output], To: own.DontCare}, stay)
	case at.Holds == lesson.OutputBit && key == kit.KeyBackspace:
		return t.write(kit.KeyBackTab)
	case at.Holds == lesson.OutputBit:
		return t.fill(nil, stay)
	case key == kit.KeyBackspace && len(typed) > 0:
		return t.typing(string(typed[:len(typed)-1]))
	case at.Holds == lesson.NextState && len(typed) == 0 && key == '-':
		return t.fill(own.SetNext{Arcs: arcs}, advance)
	case at.Holds == lesson.NextState && len(typed) == 0 && erases:
		if t.arc(tableRow{at.State, at.When}).Next != automaton.Open {
			return t.fill(own.SetNext{Arcs: arcs}, stay)
		}
		if key == kit.KeyBackspace {
			return t.write(kit.KeyBackTab)
		}
		return t.typing("")
	case erases:
		return t.typing("")
	}
	return t.typing(strings.TrimLeft(string(append(typed, rune(key))), " "))
}

func way(arrow kit.Key) int {
	if arrow == kit.KeyLeft || arrow == kit.KeyUp {
		return -1
	}
	return 1
}

// typing shows a name in the chosen cell. The table has it once the cell is left.
func (t *stateTable) typing(name string) lesson.Action {
	at := t.cursor.Cell
	entry := lesson.Entry{Chosen: true, Cell: at, Typed: name}
	switch {
	case name == "":
	case at.Holds == lesson.StateName:
		entry.Edit = own.RenameState{Old: t.table.States[at.State].Name, New: name}
	default:
		entry.Edit = own.TypeNext{Arcs: t.arcs(tableRow{at.State, at.When}), Name: name}
	}
	return append(t.unscrolled(entry), lesson.RevealRow(t.rowOf(at)))
}

// fill makes an edit, if there is one, and goes to a cell of the table that it leaves.
// A name that is refused stays in its cell, to be mended.
func (t *stateTable) fill(edit lab.Edit, to func(tableCells) lesson.Entry) lesson.Action {
	if edit == nil {
		then := to(t.tableCells)
		return append(t.unscrolled(then), lesson.RevealRow(t.rowOf(then.Cell)))
	}
	edited, allowed := t.after(edit)
	if !allowed {
		return lesson.Fill{Edit: edit, Then: t.p.Entry}
	}
	then := to(edited)
	return append(t.unscrolled(lesson.Fill{Edit: edit, Then: then}), lesson.RevealRow(edited.rowOf(then.Cell)))
}

// unscrolled keeps the rows where they are through an action.
func (t *stateTable) unscrolled(action lesson.Action) lesson.Together {
	return lesson.Together{lesson.ScrollTable(t.first), action}
}

var cursorStyle = scene.Style{Fill: scene.Page, Stroke: scene.High, Width: 3, Radius: kit.Radius}

// drawCursor rings a cell if it is the chosen one. It reports whether a name is being typed there, which drawTyped writes.
func (t *stateTable) drawCursor(r scene.Rect, cell lesson.Cell) (typing bool) {
	if !t.chosen(cell) {
		return false
	}
	if t.cursor.Typed != "" {
		t.typedIn = r
		return true
	}
	t.p.Box(r, cursorStyle)
	return false
}

// drawTyped comes after the rows, since a long name spreads over the cells beside its own.
func (t *stateTable) drawTyped(within scene.Rect) {
	p, face, typed := t.p, kit.Bold(t.nameSize), []rune(t.cursor.Typed)
	for len(typed) > 1 && face.Width(string(typed))+2*kit.Gap > within.W { // its end is what matters
		typed = typed[1:]
	}
	r := scene.Around(t.typedIn.Centre(), max(t.typedIn.W, face.Width(string(typed))+2*kit.Gap), t.typedIn.H)
	r.X = max(min(r.X, within.Right()-r.W), within.X)
	clearWords(p, r.Inset(2, 2))
	p.Box(r, cursorStyle)
	written := p.Label(r, string(typed), face)
	p.Line(scene.High, 1.5, scene.Pt(written.Right()+1.5, written.Y), scene.Pt(written.Right()+1.5, written.Bottom()))
}

// entryCaption asks for what the chosen cell holds, and says how to type it.
func entryCaption(p *kit.Pen) kit.Caption {
	c := cellsOf(p)
	cursor := c.resolved(p.Entry)
	at, typed := cursor.Cell, strings.TrimSpace(p.Entry.Typed)
	place := c.table.States[at.State].Name
	if at.When != "" {
		place = p.Say(text.StateWithInputs, place, values(c.table.Inputs, at.When))
	}
	switch found := own.StateTyped(c.table, typed); {
	case cursor.Past:
		return kit.Caption{Lead: p.Say(text.TableEnds), Detail: p.Say(text.TableEndsDetail)}
	case at.Holds == lesson.StateName:
		return kit.Caption{Lead: p.Say(text.TypeStateName, place), Detail: p.Say(text.TableKeys)}
	case at.Holds == lesson.OutputBit:
		return kit.Caption{Lead: p.Say(text.TypeOutput, c.table.Outputs[at.Output], place), Detail: p.Say(text.TableKeys)}
	case typed == "":
		return kit.Caption{Lead: p.Say(text.TypeNext, place), Detail: p.Say(text.TableKeys) + " " + p.Say(text.ClickForList)}
	case found >= 0:
		return kit.Caption{Lead: p.Say(text.TabPicksState, c.table.States[found].Name), Detail: p.Say(text.EscDropsName)}
	}
	return kit.Caption{Lead: p.Say(text.TabMakesState, typed), Detail: p.Say(text.EscDropsName)}
}

// entryHint says in a line what to type, since a lesson's note takes the caption's place.
func entryHint(p *kit.Pen) string {
	switch cursor := cellsOf(p).resolved(p.Entry); {
	case cursor.Past:
		return p.Say(text.TableEnds)
	case cursor.Holds == lesson.StateName:
		return p.Say(text.HintTypeName)
	case cursor.Holds == lesson.OutputBit:
		return p.Say(text.HintTypeOutput)
	}
	return p.Say(text.HintTypeNext)
}

// clearWords takes away the words that something is about to cover.
func clearWords(p *kit.Pen, r scene.Rect) {
	p.Items = slices.DeleteFunc(p.Items, func(item scene.Item) bool { return item.Kind == scene.Text && item.Rect.Overlaps(r) })
}
