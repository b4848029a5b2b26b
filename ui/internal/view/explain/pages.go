package explain

import (
	"math/bits"
	"slices"
	"strings"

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

// DiagramAndTable pictures one arc beside its cell of the state table.
func DiagramAndTable(p *kit.Pen) func(*kit.Pen, scene.Rect) {
	const width, mostNamed = 290, 2
	found, all := examples(p.C.Table), p.C.Table.States
	if len(found) == 0 {
		return Row(namedExamples(p))
	}
	input := p.Names.Input(found[0].input)
	if len(p.C.Inputs) > mostNamed {
		input = kit.InputDigits(p, found[0].input)
	}
	table := Grid([]string{p.Say(text.FigureState), input}, []string{all[found[0].from].Name, all[found[0].to].Name})
	table.Caption, table.Tall = p.Say(text.FigureItsCell), false
	if found[0].from == found[0].to || table.Width+width+2*figureGap > narrowestPicture {
		table.Caption = ""
		return Row(table)
	}
	return Row(Figure{Width: width, Caption: p.Say(text.FigureAnArc), Draw: func(p *kit.Pen, r scene.Rect) {
		parts := kit.Columns(kit.Middle(r, bubbleWidth), 0, kit.Fixed(bubbleWidth), kit.Share(1), kit.Fixed(bubbleWidth))
		for i, state := range []int{found[0].from, found[0].to} {
			drawBubble(p, parts[2*i].Centre(), all[state].Name, false)
		}
		arrow(p, parts[1].MidLeft(), parts[1].MidRight())
		p.Label(parts[1].Row(0, parts[1].H/2), input, kit.Regular(kit.TextSize))
	}}, table)
}

// withReading puts words on a table's first row beside it, if there is room.
func withReading(p *kit.Pen, table Figure) func(*kit.Pen, scene.Rect) {
	if found := examples(p.C.Table); len(found) > 0 {
		t, all := found[0], p.C.Table.States
		reading := Reading(p.Say(text.FigureFirstRow, all[t.from].Name, p.Names.Input(t.input), all[t.to].Name))
		if table.Width+reading.Width+2*figureGap <= narrowestPicture {
			return Row(table, reading)
		}
	}
	return Row(table)
}

func columnNames(p *kit.Pen) []string {
	return []string{p.Say(text.FigurePresentState), p.Say(text.FigureInputs), p.Say(text.FigureNextState)}
}

func namedExamples(p *kit.Pen) Figure {
	all := p.C.Table.States
	return exampleGrid(p, columnNames(p), func(t transition) []string {
		return []string{all[t.from].Name, p.Names.Input(t.input), all[t.to].Name}
	})
}

func transitions(p *kit.Pen) kit.Explanation {
	return Card(p, text.CardTransitions.With(len(p.C.Table.States)), withReading(p, namedExamples(p)))
}

func binaryTable(p *kit.Pen) kit.Explanation {
	words := text.CardBinary.With(p.BusName(p.C.S), p.BusName(p.C.F))
	if !p.C.FlipFlops.All(logic.D) {
		words = text.CardBinaryToggles.With(p.BusName(p.C.S), p.BusName(p.C.F))
	}
	table := exampleGrid(p, columnNames(p), func(t transition) []string {
		return []string{codeOf(p, t.from), kit.InputDigits(p, t.input), codeOf(p, t.to)}
	})
	return Card(p, words, withReading(p, table))
}

func truthTable(p *kit.Pen) kit.Explanation {
	read := len(p.C.Inputs) + len(p.C.S)
	headings := append([]string{p.Say(text.FigureInputs), p.Say(text.FigurePresentState)}, kit.NamesOf(p.C, shownPins(p))...)
	return Card(p, text.CardTruthTable.With(read, 1<<read), Row(exampleGrid(p, headings, func(t transition) []string {
		return append([]string{kit.InputDigits(p, t.input), codeOf(p, t.from)}, pinDigits(p, t)...)
	})))
}

// CodedTable explains a textbook's transition table: the state, the inputs, the next state and the pins.
func CodedTable(p *kit.Pen) kit.Explanation {
	read, pins := len(p.C.Inputs)+len(p.C.S), text.CardPinsAreNext
	headings := columnNames(p)
	withPins := !p.C.FlipFlops.All(logic.D)
	if withPins {
		headings, pins = append(headings, kit.NamesOf(p.C, shownPins(p))...), text.CardPinsLeadToNext
	}
	words := text.CardCodedTable.With(read, 1<<read, pins)
	if p.C.Written() {
		words = text.CardWrittenTable.With(read, 1<<read)
	}
	return Card(p, words, Row(exampleGrid(p, headings, func(t transition) []string {
		row := []string{codeOf(p, t.from), kit.InputDigits(p, t.input), codeOf(p, t.to)}
		if withPins {
			row = append(row, pinDigits(p, t)...)
		}
		return row
	})))
}

// shownPins are the last few of the flip-flops' inputs, for which a card has room.
func shownPins(p *kit.Pen) logic.Bus {
	const most = 4
	return p.C.F[max(len(p.C.F)-most, 0):]
}

// pinDigits has their values in a transition.
func pinDigits(p *kit.Pen, t transition) []string {
	codes := p.C.Codes
	pins := p.C.FlipFlops.Excitations(codes.Of[t.from], codes.Of[t.to])
	if p.C.Written() {
		pins = p.C.Sound(codes.Of[t.from], t.input).Bits(p.C.F)
	}
	return strings.Split(strings.ReplaceAll(pins[len(p.C.F)-len(shownPins(p)):], "-", "–"), "")
}

// Codes explains the choice of state codes.
func Codes(p *kit.Pen) kit.Explanation {
	const examples, mostOneHot = 4, 8
	all := p.C.Table.States
	binary, gray := automaton.BinaryCodes(len(all)), automaton.GrayCodes(len(all))
	rows := [][]string{{p.Say(text.FigureState), p.Say(text.FigureBinary), p.Say(text.FigureGray), p.Say(text.FigureInUse)}}
	for n, state := range all[:min(len(all), examples)] {
		rows = append(rows, []string{state.Name, binary.Digits(binary.Of[n]), gray.Digits(gray.Of[n]), codeOf(p, n)})
	}
	if len(all) <= mostOneHot {
		oneHot, last := automaton.OneHotCodes(len(all)), len(rows[0])-1
		rows[0] = slices.Insert(rows[0], last, "one-hot")
		for n, row := range rows[1:] {
			rows[n+1] = slices.Insert(row, last, oneHot.Digits(oneHot.Of[n]))
		}
	}
	if len(all) > examples {
		rows = append(rows, slices.Repeat([]string{"···"}, len(rows[0])))
	}
	terms, literals := p.C.Size()
	return Card(p, text.CardCodes.With(terms, literals), Row(Grid(rows...)))
}
