package explain

import (
	"math/bits"

	"tris/circuit/logic"
	"tris/display/scene"
	"tris/fsm/automaton"
	"tris/ui/internal/text"
	"tris/ui/internal/view/kit"
)

// transition is an entry of the state table.
type transition struct{ from, input, to int }

// examples lists a few, from the start on. Those that change the state come first.
func examples(table *automaton.Table) []transition {
	const enough = 3
	var found, loops []transition
	for n := 0; n < len(table.States) && len(found) < enough; n++ {
		from := (table.Start + n) % len(table.States)
		for input, arc := range table.States[from].Arcs {
			switch arc.Next {
			case automaton.Open:
			case from:
				loops = append(loops, transition{from, input, from})
			default:
				found = append(found, transition{from, input, arc.Next})
			}
		}
	}
	found = append(found, loops...)
	return found[:min(len(found), enough)]
}

// exampleGrid has a row for each example.
func exampleGrid(p *kit.Pen, headings []string, row func(transition) []string) Figure {
	rows := [][]string{headings}
	for _, example := range examples(p.C.Table) {
		rows = append(rows, row(example))
	}
	return Grid(rows...)
}

// codeOf names the one bit of a code that is too long for a card. Only one-hot codes are.
func codeOf(p *kit.Pen, state int) string {
	const mostDigits = 14
	code := p.C.Codes.Of[state]
	if p.C.Codes.Width > mostDigits {
		return p.Say(text.CodesOnlyBit, p.C.BitName(bits.Len32(uint32(code))-1))
	}
	return p.C.Codes.Digits(code)
}

func stateFigure(name, caption string) Figure {
	const diameter, widest = 72, 220
	t := kit.Bold(kit.ValueSize + 3)
	width := min(max(diameter, t.Width(name)+2*kit.Margin), widest)
	return Figure{width, caption, func(p *kit.Pen, r scene.Rect) {
		r = kit.Middle(r, diameter)
		p.Box(r, scene.Style{Fill: scene.Surface, Stroke: scene.Plain, Width: 2, Radius: diameter / 2})
		p.Label(r.Inset(kit.Gap, 0), name, t)
	}}
}

func states(p *kit.Pen) kit.Explanation {
	table := p.C.Table
	return Card(p, text.CardStates.With(len(table.States), outputsRule(p)), func(p *kit.Pen, r scene.Rect) {
		found := examples(table)
		if len(found) == 0 {
			place(p, r, []Figure{stateFigure(table.States[table.Start].Name, p.Say(text.FigurePresentState))})
			return
		}
		rooms := place(p, r, []Figure{
			stateFigure(table.States[found[0].from].Name, p.Say(text.FigurePresentState)),
			stateFigure(table.States[found[0].to].Name, p.Say(text.FigureNextState)),
		})
		join(p, rooms)
		above := scene.Bounds(rooms[0].MidRight(), rooms[1].MidLeft()).Row(-kit.TitleHeight, kit.TitleHeight)
		p.Label(above, p.Names.Input(found[0].input), kit.Bold(kit.TitleSize))
	})
}

func columnNames(p *kit.Pen) []string {
	return []string{p.Say(text.FigurePresentState), p.Say(text.FigureInputs), p.Say(text.FigureNextState)}
}

func transitions(p *kit.Pen) kit.Explanation {
	all := p.C.Table.States
	return Card(p, text.CardTransitions.With(len(all)), Row(exampleGrid(p, columnNames(p), func(t transition) []string {
		return []string{all[t.from].Name, p.Names.Input(t.input), all[t.to].Name}
	})))
}

func binaryTable(p *kit.Pen) kit.Explanation {
	words := text.CardBinary.With(p.BusName(p.C.S), p.BusName(p.C.F))
	if !p.C.FlipFlops.All(logic.D) {
		words = text.CardBinaryToggles.With(p.BusName(p.C.S), p.BusName(p.C.F))
	}
	return Card(p, words, Row(exampleGrid(p, columnNames(p), func(t transition) []string {
		return []string{codeOf(p, t.from), kit.InputDigits(p, t.input), codeOf(p, t.to)}
	})))
}

func truthTable(p *kit.Pen) kit.Explanation {
	const most = 4 // of the functions
	read, shown := len(p.C.Inputs)+len(p.C.S), p.C.F[max(len(p.C.F)-most, 0):]
	headings := []string{p.Say(text.FigureInputs), p.Say(text.FigurePresentState)}
	for _, net := range shown {
		headings = append(headings, p.C.Name(net))
	}
	words := text.CardTruthTable
	if p.C.Written() {
		words = text.CardWrittenTable
	}
	return Card(p, words.With(read, 1<<read), Row(exampleGrid(p, headings, func(t transition) []string {
		row := []string{kit.InputDigits(p, t.input), codeOf(p, t.from)}
		codes := p.C.Codes
		pins := p.C.FlipFlops.Excitations(codes.Of[t.from], codes.Of[t.to])
		if p.C.Written() {
			pins = p.C.Sound(codes.Of[t.from], t.input).Bits(p.C.F)
		}
		for _, digit := range pins[len(p.C.F)-len(shown):] {
			row = append(row, string(digit))
		}
		return row
	})))
}

// Codes explains the choice of state codes.
func Codes(p *kit.Pen) kit.Explanation {
	const examples = 4
	all := p.C.Table.States
	binary, gray := automaton.BinaryCodes(len(all)), automaton.GrayCodes(len(all))
	rows := [][]string{{p.Say(text.FigureState), p.Say(text.FigureBinary), p.Say(text.FigureGray), p.Say(text.FigureInUse)}}
	for n, state := range all[:min(len(all), examples)] {
		rows = append(rows, []string{state.Name, binary.Digits(binary.Of[n]), gray.Digits(gray.Of[n]), codeOf(p, n)})
	}
	terms, literals := p.C.Size()
	return Card(p, text.CardCodes.With(terms, literals), Row(Grid(rows...)))
}

// faults names no net of the machine, since during a hunt that would read as the answer.
func faults(p *kit.Pen) kit.Explanation {
	const wireWidth = 130
	return Card(p, text.CardFaults.With(), Flow(
		Block(p.Say(text.FigureAnyGate), p.Say(text.FigureGateSays)), Figure{wireWidth, p.Say(text.FigureStuck), sampleFault},
		Block(p.Say(text.FigureWhatFollows), p.Say(text.FigureReadsZero))))
}
