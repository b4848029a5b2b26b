package diagram

import (
	"slices"

	"tris/circuit"
	"tris/ui/internal/lesson"
	"tris/ui/internal/scene"
	"tris/ui/internal/text"
)

var (
	tabNames = map[lesson.Page]text.Message{
		lesson.CircuitPage: text.TabCircuit, lesson.StatesPage: text.TabStates, lesson.TransitionTable: text.TabTables, lesson.StrategyPage: text.TabLab,
	}
	pageNames = map[lesson.Page]text.Message{
		lesson.StatesPage: text.PageState, lesson.TreePage: text.PageTree,
		lesson.TransitionTable: text.PageTransitions, lesson.BinaryTable: text.PageBinary, lesson.FlatTable: text.PageFlat,
		lesson.EncoderTable: text.PageEncoder, lesson.CellsTable: text.PageCells,
		lesson.StrategyPage: text.PageStrategy, lesson.CodesPage: text.PageCodes, lesson.FaultsPage: text.PageFaults,
	}
)

// tabs is the bar over the main pane.
func (p *pen) tabs(r scene.Rect) {
	view := p.Lesson.View
	p.Line(scene.Rule, 1, pt(r.X, r.Bottom()-0.5), pt(r.Right(), r.Bottom()-0.5))
	row := skip(r, 8)
	for _, pages := range lesson.Tabs {
		name, chosen := p.say(tabNames[pages[0]]), view.Page.Tab() == pages[0]
		tab := row.Column(0, bold(16).Width(name)+20)
		p.Label(tab, name, pick(chosen, bold(16).In(scene.High), muted(16)))
		if chosen {
			p.Box(tab.Row(tab.H-3, 3), scene.Style{Fill: scene.High})
		}
		p.Offer(scene.Region{Rect: tab.Inset(0, 4), Action: lesson.View{Page: pages[0], Why: view.Why}})
		row = skip(row, tab.W)
	}
	mode := func(s lesson.Switch, name, tip text.Message) button {
		return button{label: p.say(name), action: s, chosen: p.Lesson.Is(s), tip: p.say(tip)}
	}
	timing := mode(lesson.TimingShown, text.Timing, text.TipTiming)
	timing.chosen = timing.chosen && view.Why == ""
	if !p.leavesRoomForTiming() {
		timing = button{label: timing.label}
	}
	modes := []button{
		{label: p.say(text.Why), action: p.toggledWhy(), chosen: view.Why != "", tip: p.say(text.TipWhy)},
		mode(lesson.Predicting, text.Predict, text.TipPredict), timing,
		{icon: screenIcon, action: lesson.Presenting, chosen: p.Lesson.Is(lesson.Presenting), tip: p.say(text.TipPresent)},
	}
	for widthOf(modes...)+10 > row.W { // presenting on a small screen; the keys still work
		modes = slices.Delete(modes, len(modes)-2, len(modes)-1)
	}
	row.W -= widthOf(modes...) + 10
	if hint := p.say(text.LookInside); !p.hasTrail() && muted(13).Width(hint)+24 < row.W {
		p.Label(row.Inset(12, 0), hint, muted(13).At(scene.Right))
	}
	p.buttons(row.Column(row.W, widthOf(modes...)).Inset(0, (r.H-28)/2), modes...)
}

func (p *pen) toggledWhy() lesson.View {
	view := p.Lesson.View
	view.Why = pick(view.Why == "", p.m.Name(p.firstQuestion()), "")
	return view
}

// ToggledWhy is the view with Why closed, or open on a lit LED.
func (page Page) ToggledWhy() lesson.View { return page.pen().toggledWhy() }

// hasTrail is false only for the whole circuit, which needs no way back.
func (page Page) hasTrail() bool {
	return page.Lesson.View.Page != lesson.CircuitPage || page.openBlock().Parent != nil
}

// Outside is the view one level up, or the same at the top.
func (page Page) Outside() lesson.View {
	if trail := page.trail(); page.Lesson.View.Page == lesson.CircuitPage && len(trail) > 1 {
		return page.inside(trail[len(trail)-2])
	}
	return page.Lesson.View
}

func (page Page) trail() []*circuit.Block {
	var trail []*circuit.Block
	for block := page.openBlock(); block != nil; block = block.Parent {
		if !drawnInParent(block) {
			trail = slices.Insert(trail, 0, block)
		}
	}
	return trail
}

// inside is the view of a block. What is lit stays lit.
func (page Page) inside(block *circuit.Block) lesson.View {
	view := page.Lesson.View
	return lesson.View{Block: pick(block.Parent == nil, "", block.Name), Why: view.Why, Critical: view.Critical && block.Parent != nil}
}

// trailBar is the breadcrumb or the tab's pages, then the view's own controls.
func (p *pen) trailBar(r scene.Rect) {
	view, row := p.Lesson.View, r.Inset(10, 0).Row(5, r.H-7)
	var controls []button
	whole := func(name text.Message) button {
		return button{label: p.say(name), action: p.toggledWhole(), chosen: view.Whole}
	}
	switch block := p.openBlock(); {
	case view.Page != lesson.CircuitPage:
		var pages []button
		for _, page := range view.Page.Siblings() {
			pages = append(pages, button{label: p.say(pageNames[page]), action: lesson.View{Page: page, Why: view.Why}, chosen: page == view.Page})
		}
		p.buttons(row, pages...)
		if view.Page == lesson.StrategyPage {
			files := []button{{label: p.say(text.OpenCSV), action: lesson.OpenFile}, {label: p.say(text.SaveCSV), action: lesson.SaveStrategy}}
			p.buttons(skip(row, row.W-widthOf(files...)), files...)
		}
		if view.Page != lesson.TreePage {
			return // the others always fit
		}
		controls = append(controls, whole(text.ShowCodes))
	case block.Kind == circuit.MSF:
		p.breadcrumb(row)
		view.Critical = !view.Critical
		controls = append(controls, button{label: p.say(text.CriticalPath), action: view, chosen: !view.Critical})
	case block.Kind == circuit.SumOfProducts:
		p.breadcrumb(row)
		controls = append(controls, whole(text.AllTerms))
	case block.Kind == circuit.EspandiStringhe:
		p.breadcrumb(row)
		matrix := p.m.Blocks(circuit.Matrix)[block.Index]
		controls = append(controls, button{label: matrix.Name, action: p.inside(matrix)})
	default:
		p.breadcrumb(row)
	}
	controls = append(controls, button{icon: minusIcon, action: lesson.ZoomOut, tip: p.say(text.TipZoomOut)},
		button{icon: plusIcon, action: lesson.ZoomIn, tip: p.say(text.TipZoomIn)}, button{label: p.say(text.Fit), action: lesson.ZoomToFit})
	p.buttons(skip(row, row.W-widthOf(controls...)), controls...)
}

func (p *pen) breadcrumb(row scene.Rect) {
	trail := p.trail()
	open := trail[len(trail)-1]
	row = skip(row, 8)
	for _, block := range trail[:len(trail)-1] {
		name := p.Label(row, pick(block.Parent == nil, p.say(text.TabCircuit), block.Name), regular(15).In(scene.High).At(scene.Left))
		p.Offer(scene.Region{Rect: row.Column(-4, name.W+8), Action: p.inside(block)})
		p.icon(moreIcon, pt(name.Right()+12, row.Centre().Y), scene.Muted)
		row = skip(row, name.W+24)
	}
	row = p.word(row, open.Name, bold(16))
	if like := p.m.Blocks(open.Kind); len(like) > 1 {
		sibling := func(by int, i icon) button {
			block := like[(slices.Index(like, open)+by+len(like))%len(like)]
			return button{icon: i, action: p.inside(block), tip: block.Name}
		}
		p.buttons(skip(row, 4), sibling(-1, lessIcon), sibling(1, moreIcon))
	}
}
