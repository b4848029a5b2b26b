package gameviews_test

import (
	"strings"
	"testing"

	"tris/display/scene/scenetest"
	"tris/ui/internal/machine/game"
	"tris/ui/internal/teach/lesson"
	"tris/ui/internal/view/gameviews"
	"tris/ui/internal/view/pages"
	"tris/ui/internal/view/viewtest"
)

func TestTheViewsGiveTheirReasons(t *testing.T) {
	for _, c := range []struct {
		view lesson.View
		pane pages.PaneID
		want string
	}{
		{lesson.View{Block: "Codifica Ingresso"}, pages.StripPane, "key 7 is T6, which gives 0110"},
		{lesson.View{Block: "MSF"}, pages.StripPane, "F6 has the weight 1, like S0"},
		{lesson.View{Block: "Memoria"}, pages.MainPane, "1 + 8 + 48 + 32 + 8 = 97"},
		{lesson.View{Page: lesson.TreePage}, pages.StripPane, "1 + 8 + 48 + 32 + 8 = 97"},
	} {
		_, items := viewtest.Pane(viewtest.Played(game.Original(), "7", c.view), c.pane)
		if words := strings.Join(items.Texts().Words(), " "); !strings.Contains(words, c.want) {
			t.Errorf("%+v does not say %q: %s", c.view, c.want, words)
		}
	}
}

func TestADrawIsCalledOne(t *testing.T) {
	l := viewtest.Played(game.Original(), "1 7 6")
	for _, page := range []lesson.Page{lesson.TreePage, lesson.StatesPage} {
		_, items := viewtest.Main(l, lesson.View{Page: page})
		viewtest.TheText(t, items, "A draw")
	}
	viewtest.TheText(t, scenetest.Items(viewtest.Inspect(t).Lowest(l, gameviews.ThisState).Items), "A draw")
}
