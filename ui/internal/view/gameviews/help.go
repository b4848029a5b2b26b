package gameviews

import (
	"slices"
	"strconv"

	"tris/circuit"
	"tris/circuit/logic"
	"tris/display"
	"tris/fsm"
	"tris/ui/internal/teach/lesson"
	"tris/ui/internal/text"
	"tris/ui/internal/view/explain"
	"tris/ui/internal/view/kit"
)

var guide = kit.Guide{
	Pages: map[lesson.Page]kit.Explainer{
		lesson.StatesPage:   explaining(explainState),
		lesson.TreePage:     explaining(explainTree),
		lesson.CellsTable:   explaining(explainCellsTable),
		lesson.StrategyPage: explaining(explainStrategy),
		lesson.CodesPage:    explaining(explainCodes),
	},
	Blocks: map[logic.BlockKind]kit.Explainer{
		logic.Top:                explaining(explainOverview),
		circuit.CodificaIngresso: explaining(explainEncoder),
		logic.StateMachine:       explaining(explainMSF),
		logic.Memory:             explaining(explainMemory),
		logic.OutputLogic:        explaining(explainDecoder),
		circuit.CellDecoder:      explaining(explainCell),
		circuit.ConvertiSimbolo:  explaining(explainSymbol),
		circuit.ComprimiStringhe: explaining(explainPacker),
		circuit.EspandiStringhe:  explaining(explainUnpacker),
		circuit.Matrix:           explaining(explainMatrix),
	},
	Words: []text.Message{
		text.WordKeyLine, text.WordCellBlock, text.WordNextBit, text.WordRule, text.WordRotation, text.WordCompact,
		text.WordEncoder, text.WordDecoder, text.WordSymbol, text.WordPacking,
	},
}

func explaining(explainer func(pen) kit.Explanation) kit.Explainer {
	return func(p *kit.Pen) kit.Explanation { return explainer(penOf(p)) }
}

func explainOverview(p pen) kit.Explanation {
	words := text.CardGame.With(len(p.m.U), len(p.m.Table), len(p.m.LEDs))
	return explain.Card(p.Pen, words, explain.OverLegend(explain.Loop(
		explain.Block(p.only(circuit.CodificaIngresso).Name, ""), explain.Digits("LED", ""))))
}

func explainEncoder(p pen) kit.Explanation {
	keys, lines, codes := []string{p.Say(text.FigureKey)}, []string{p.Say(text.FigureLine)}, []string{"U"}
	inputs := p.opener.Inputs()
	for i, line := range p.m.Lines {
		keys, lines = append(keys, inputs[i+1].String()), append(lines, p.m.Name(line))
		codes = append(codes, kit.Binary(i+1, len(p.m.U)))
	}
	words := text.CardEncoder.With(len(p.m.Lines), len(p.m.U), p.either(text.CardNoCentreLine, text.CardCentreLine))
	return explain.Card(p.Pen, words, explain.Row(explain.Grid(keys, lines, codes)))
}

func explainMSF(p pen) kit.Explanation {
	card := explain.StateMachine(p.Pen)
	card.Sentences = append(card.Sentences, bitOrder(p))
	return card
}

func explainMemory(p pen) kit.Explanation {
	card := explain.Memory(p.Pen)
	card.Sentences = slices.Insert(card.Sentences, len(card.Sentences)-1, names{p}.WhyStates())
	return card
}

func explainDecoder(p pen) kit.Explanation {
	cell := busiest(p, circuit.CellDecoder).Index
	return explain.Card(p.Pen, text.CardDecoder.With(len(p.m.Y), display.Dots), explain.Flow(
		explain.Bits(p.m.S, p.Say(text.FigurePresentState)),
		explain.Block(p.m.Blocks(circuit.CellDecoder)[cell].Name, p.Say(text.FigureWhatIsIn, cell+1)),
		explain.Bits(p.cellCode(cell), p.Say(text.FigureMarkCode)),
		explain.Block("Converti Simbolo", p.Say(text.FigureChoosesPicture)), dotsFigure(p.cellRows(cell), "")))
}

func explainCell(p pen) kit.Explanation {
	cell, blocks := p.Open.Index, p.m.Blocks(circuit.CellDecoder)
	code := p.cellCode(cell)
	words := text.CardCell.With(p.Open.Name, cell+1, p.m.Name(code[0]), p.m.Name(code[1]))
	return explain.Card(p.Pen, words, explain.Flow(
		cellsFigure(cell, p.Say(text.FigureCells), func(i int) string { return strconv.Itoa(i + 1) }),
		cellsFigure(cell, p.Say(text.FigureCellBlocks), func(i int) string { return blocks[i].Name }),
		explain.Bits(code, p.Say(text.FigureMarkCode))))
}

func explainSymbol(p pen) kit.Explanation {
	var figures []explain.Figure
	for code := range display.AllLit + 1 {
		figures = append(figures, glyphFigure(p, code))
	}
	return explain.Card(p.Pen, text.CardSymbol.With(display.Side), explain.Row(figures...))
}

// packingFigures is the rows of the centre, which is seldom blank, and the two strings that hold the same nets.
func packingFigures(p pen) (words text.Phrase, rows, packed explain.Figure) {
	dots := p.cellRows(int(fsm.Centre) - 1)
	first, second := display.FirstString, display.Dots-display.FirstString
	return text.CardPacking.With(p.Open.Name, display.Side, first, second, fsm.Cells*2, fsm.Cells*display.Side),
		dotsFigure(dots, p.Say(text.FigureRows, display.Side)), stringsFigure(dots, p.Say(text.FigureStrings, first, second))
}

func explainPacker(p pen) kit.Explanation {
	words, rows, packed := packingFigures(p)
	return explain.Card(p.Pen, words, explain.Flow(rows, packed))
}

func explainUnpacker(p pen) kit.Explanation {
	words, rows, packed := packingFigures(p)
	return explain.Card(p.Pen, words, explain.Flow(packed, rows))
}

func explainMatrix(p pen) kit.Explanation {
	cell := p.Open.Index
	middleRow := p.cellRows(cell)[display.Side/2*display.Side:][:display.Side]
	return explain.Card(p.Pen, text.CardMatrix.With(cell+1, display.Dots, display.Side), explain.Flow(
		explain.Bits(middleRow, p.Say(text.FigureMiddleRow)), explain.Block("Driver", p.Say(text.FigureDrivers)),
		dotsFigure(p.cellLEDs(cell), p.Say(text.FigureLEDs))))
}
