package diagram

import (
	"slices"

	"tris/circuit"
	"tris/ui/internal/lesson"
	"tris/ui/internal/scene"
)

// view draws whatever the lesson is looking at.
func (p *pen) view(r scene.Rect) {
	switch page := p.Lesson.View.Page; page.Tab() {
	case lesson.StatesPage:
		pick(page == lesson.TreePage, p.tree, p.states)(r)
	case lesson.TransitionTable:
		p.tables(r)
	case lesson.StrategyPage:
		map[lesson.Page]func(scene.Rect){lesson.StrategyPage: p.strategyLab, lesson.CodesPage: p.codesLab, lesson.FaultsPage: p.faultsLab}[page](r)
	default:
		p.block(r, p.openBlock())
	}
}

// openBlock is the root for a name that this machine lacks. Blocks that are
// drawn together count as their parent.
func (page Page) openBlock() *circuit.Block {
	m := page.Lesson.Machine()
	block := m.FindBlock(page.Lesson.View.Block)
	switch {
	case block == nil:
		return m.Root
	case drawnInParent(block):
		return block.Parent
	}
	return block
}

func drawnInParent(block *circuit.Block) bool {
	return slices.Contains([]circuit.BlockKind{circuit.StatoFuturo, circuit.Memoria, circuit.Multiplexer}, block.Kind)
}

func (p *pen) block(r scene.Rect, block *circuit.Block) {
	switch block.Kind {
	case circuit.CodificaIngresso:
		p.encoder(r)
	case circuit.MSF:
		p.msf(r)
	case circuit.SumOfProducts:
		p.schematic(r, block)
	case circuit.ConvertiStato:
		p.decoder(r)
	case circuit.CellDecoder:
		p.cellDecoder(r, block)
	case circuit.ConvertiSimbolo:
		p.symbol(r, block)
	case circuit.ComprimiStringhe, circuit.EspandiStringhe:
		p.packer(r, block)
	case circuit.Matrix:
		p.matrix(r, block)
	default:
		p.overview(r)
	}
}

// atLeast grows the scene, for a view that the user then pans, and returns all of it.
func (p *pen) atLeast(width, height float64) scene.Rect {
	p.Size = pt(max(p.Size.X, width), max(p.Size.Y, height))
	return rc(0, 0, p.Size.X, p.Size.Y)
}
