// Package viewtest sets lessons up for the views' tests, and finds what is wrong with any scene.
package viewtest

import (
	"context"
	"slices"
	"sync"
	"testing"

	"tris/circuit"
	"tris/circuit/timeline"
	"tris/display/scene"
	"tris/display/scene/scenetest"
	"tris/fsm"
	"tris/ui/internal/machine/game"
	"tris/ui/internal/machine/lab"
	"tris/ui/internal/teach/lesson"
	"tris/ui/internal/text"
	"tris/ui/internal/view/kit"
	"tris/ui/internal/view/pages"
)

// Usual is 1366×768 less the menu bar.
var Usual = scene.Pt(1366, 741)

// Laptop is the same screen at 125%, less a task bar too.
var Laptop = scene.Pt(1093, 520)

// The smallest window, 1024×700, those two, and a projector with no menu bar.
var (
	windows   = []scene.Point{{X: 760, Y: 428}, {X: 1024, Y: 673}, Laptop, Usual, projector}
	projector = scene.Pt(1920, 1080)
)

// Gray is the game with codes that are not its state numbers, so that a view cannot pass one off as the other.
var Gray = sync.OnceValue(func() *game.Machine {
	return Built(game.Design{Strategy: fsm.Original(), Encoding: circuit.Gray}).(*game.Machine)
})

// Second is the game in which the player moves first.
var Second = sync.OnceValue(func() *game.Machine { return Built(game.Second).(*game.Machine) })

// Built takes a design that needs no search.
func Built(design lab.Design) lab.Machine {
	m, _, err := design.Build(context.Background(), nil)
	if err != nil {
		panic(err)
	}
	return m
}

// Played returns a lesson that has played a run, as the command line spells it, and then some actions.
func Played(m lab.Machine, spelt string, then ...lesson.Action) *lesson.Lesson {
	run, err := m.Parse(spelt)
	if err != nil {
		panic(err)
	}
	l := lesson.Of(m)
	l.Do(lesson.SetSpeed(timeline.InstantSpeed))
	for _, stimulus := range run {
		l.Do(lesson.Press(stimulus))
	}
	for _, action := range then {
		l.Do(action)
	}
	return l
}

// Screen does as the window does, which surveys the Lab for the pages that need it.
func Screen(l *lesson.Lesson, language text.Language) *pages.Screen {
	pages.Prepare(l.Lab(), l.View().Page)
	return pages.NewScreen(l.Snapshot(), language, nil)
}

// Pane returns one pane of the usual window, in English.
func Pane(l *lesson.Lesson, id pages.PaneID) (*kit.Sheet, scenetest.Items) {
	sheet := Screen(l, text.English).Window(Usual)[id].Sheet
	return sheet, sheet.Items
}

// Main opens a view and returns the main pane.
func Main(l *lesson.Lesson, view lesson.View) (*kit.Sheet, scenetest.Items) {
	l.Do(view)
	return Pane(l, pages.MainPane)
}

// NamedPicture is the scene of a view, by the name that tris draw takes.
func NamedPicture(snapshot lesson.Snapshot, language text.Language, name string) (*scene.Scene, error) {
	export, err := pages.NamedExport(snapshot, language, name, pages.SVG)
	return export.Scene, err
}

// Offering lists the regions whose action is of a type.
func Offering[Action lesson.Action](s *kit.Sheet) []kit.Region {
	return slices.DeleteFunc(slices.Clone(s.Regions), func(region kit.Region) bool {
		_, offers := region.Action.(Action)
		return !offers
	})
}

// TheText finds words that must be there exactly once.
func TheText(t *testing.T, items scenetest.Items, words string) scene.Item {
	t.Helper()
	found := items.Saying(words)
	if len(found) != 1 {
		t.Fatalf("%q is there %d times, among %q", words, len(found), items.Words())
	}
	return found[0]
}

// Film carries out an action as the window would, and calls visit at each beat of its film.
func Film(l *lesson.Lesson, action lesson.Action, visit func()) {
	player := l.Time()
	player.Filmed = true
	player.SetSpeed(timeline.NormalSpeed)
	l.Do(action)
	for film := player.Film(); film != nil; film = player.Film() {
		for _, beat := range Screen(l, text.English).Beats(Usual, film.Backwards) {
			film.Beat = beat
			visit()
		}
		if player.EndHop(); player.Film() == nil {
			player.Advance()
		}
	}
	player.SetSpeed(timeline.InstantSpeed)
}
