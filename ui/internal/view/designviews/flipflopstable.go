package designviews

import (
	"tris/circuit/excitation"
	"tris/display/scene"
	"tris/ui/internal/teach/task"
	"tris/ui/internal/text"
	"tris/ui/internal/view/kit"
)

const (
	pinsBitWidth, pinsWidestName = 32, 110
	pinsDigitSize                = kit.ValueSize + 3
	// pinsFold is the length of a column of rows in a picture.
	pinsFold = 128
)

// pinsColumn is a column of the coded table, and how to fill it.
type pinsColumn struct {
	kit.TableColumn
	draw func(cell scene.Rect, n int, row excitation.CodedRow)
	// ruled is set for the first of a group.
	ruled bool
}

func (f pinsPage) column(heading, under string, draw func(scene.Rect, int, excitation.CodedRow)) pinsColumn {
	width := max(min(kit.Bold(kit.LabelSize).Width(heading), pinsWidestName)+kit.Gap+1, pinsBitWidth)
	head := kit.TableColumn{Heading: heading, Subheading: under, Width: kit.Length{Least: width, Share: 1}}
	return pinsColumn{TableColumn: head, draw: draw}
}

// drawCodedTable shows as many flip-flops as fit, and pages through the rest.
func (f pinsPage) drawCodedTable(r scene.Rect) {
	const leastRow, tallestRow, headHeight = 30, 56, 56
	p, width := f.p, f.Codes.Width
	shown := width
	for !p.Paper && shown > 1 && pinsTable(f.columns(0, shown)).LeastWidth() > r.W-kit.ScrollbarRoom {
		shown--
	}
	skipped := min(f.step.Skipped/shown*shown, width-shown)
	if picked := width - 1 - f.step.Picked.Bit; f.step.HasPicked && (picked < skipped || picked >= skipped+shown) {
		skipped = min(picked/shown*shown, width-shown)
	}
	if shown < width || f.Unlisted() > 0 {
		var bar scene.Rect
		bar, r = r.CutTop(kit.ButtonHeight + kit.Gap/2)
		f.drawTableBar(bar.Row(0, kit.ButtonHeight), skipped, shown)
	}
	columns := f.columns(skipped, shown)
	table := pinsTable(columns)
	table.Rows, table.Live, table.Fold = f.Rows(), f.live, pinsFold
	table.RowHeight = min(max((r.H-headHeight)/float64(f.Rows()), leastRow), tallestRow)
	if !p.Hidden(p.C.S...) {
		table.Follow = max(f.RowOf(p.C.Code(p.Shown()), 0), 0)
	}
	table.Cell = func(cell scene.Rect, n, column int) {
		if columns[column].ruled {
			p.Line(scene.Outline, 1.2, cell.Origin(), scene.Pt(cell.X, cell.Bottom()))
		}
		columns[column].draw(cell, n, f.Row(n))
	}
	table.Draw(p, r)
}

func pinsTable(columns []pinsColumn) kit.Table {
	var table kit.Table
	for _, column := range columns {
		table.Columns = append(table.Columns, column.TableColumn)
	}
	return table
}

func (f pinsPage) drawTableBar(bar scene.Rect, skipped, shown int) {
	p, width := f.p, f.Codes.Width
	if shown < width {
		left, right := kit.Button{Icon: kit.LessIcon}, kit.Button{Icon: kit.MoreIcon}
		step := f.step
		step.HasPicked = false
		if step.Skipped = skipped - 1; skipped > 0 {
			left.Action = step
		}
		if step.Skipped = skipped + shown; step.Skipped < width {
			right.Action = step
		}
		bar = p.ButtonsAtRight(bar, left, right)
		words := p.Say(text.PinsInView, shown, width)
		bar.W -= p.Label(bar, words, kit.Regular(kit.LabelSize).At(scene.Right)).W + kit.Gap
	}
	if f.Unlisted() > 0 {
		p.Paragraph(bar, p.Say(text.PinsUnlisted, f.Unlisted()), kit.Muted(kit.LabelSize).At(scene.Left))
	}
}

// columns are the state, its bits, the inputs, the next bits and the pins, for some of the flip-flops.
func (f pinsPage) columns(skipped, shown int) []pinsColumn {
	var now, next, pins []pinsColumn
	for i := range shown {
		bit := f.Codes.Width - 1 - skipped - i
		now = append(now, f.column(f.bitName(bit), f.p.Say(text.PinsNow), func(cell scene.Rect, _ int, row excitation.CodedRow) {
			from, _ := row.Move(bit)
			f.DrawValue(cell, pinsValue(from))
		}))
		next = append(next, f.column(f.bitName(bit), f.p.Say(text.PinsNext), func(cell scene.Rect, _ int, row excitation.CodedRow) {
			value := excitation.PinFree
			if _, to := row.Move(bit); !row.Free {
				value = pinsValue(to)
			}
			f.DrawValue(cell, value)
		}))
		next[i].Width.Least = max(next[i].Width.Least, kit.Muted(scene.MinTextSize).Width(next[i].Subheading)+kit.Gap+1)
		now[i].Width = next[i].Width
		for pin := range f.Kind.Pins() {
			pins = append(pins, f.column(f.pinName(bit, pin), "", func(cell scene.Rect, n int, _ excitation.CodedRow) {
				f.drawPin(cell, excitation.PinCell{Row: n, Bit: bit, Pin: pin})
			}))
		}
	}
	columns := []pinsColumn{f.stateColumn()}
	for _, group := range [][]pinsColumn{now, f.inputColumns(), next, pins} {
		if len(group) > 0 {
			group[0].ruled = true
		}
		columns = append(columns, group...)
	}
	return columns
}

func (f pinsPage) stateColumn() pinsColumn {
	unused := f.p.Say(text.PinsUnused)
	column := f.column(f.p.Say(text.PinsState), "", func(cell scene.Rect, _ int, row excitation.CodedRow) {
		if row.State < 0 {
			f.p.Label(cell, unused, kit.Muted(kit.LabelSize))
		} else {
			f.p.Label(cell.Inset(2, 0), f.Table.States[row.State].Name, kit.Bold(kit.TitleSize))
		}
	})
	longest := unused
	for _, state := range f.Table.States {
		if len(state.Name) > len(longest) {
			longest = state.Name
		}
	}
	column.Width.Least = max(column.Width.Least, min(kit.Bold(kit.LabelSize).Width(longest), pinsWidestName)+kit.Gap)
	return column
}

// inputColumns puts many inputs in one.
func (f pinsPage) inputColumns() []pinsColumn {
	const mostColumns = 3
	p, inputs := f.p, f.Table.Inputs
	if len(inputs) > mostColumns {
		t := kit.Mono(kit.MinValueSize)
		all := f.column(p.Say(text.Inputs), "", func(cell scene.Rect, _ int, row excitation.CodedRow) {
			p.Label(cell, kit.InputDigits(p, row.Input), t)
		})
		all.Width.Least = max(all.Width.Least, t.Width(kit.InputDigits(p, 0))+kit.Gap)
		return []pinsColumn{all}
	}
	var columns []pinsColumn
	for i, name := range inputs {
		columns = append(columns, f.column(name, "", func(cell scene.Rect, _ int, row excitation.CodedRow) {
			f.DrawValue(cell, pinsValue(row.Input>>(len(inputs)-1-i)&1 == 1))
		}))
	}
	return columns
}

func pinsValue(high bool) excitation.PinValue {
	if high {
		return excitation.PinHigh
	}
	return excitation.PinLow
}

func pinsDigit(value excitation.PinValue) string {
	if value == excitation.PinFree {
		return "–"
	}
	return string(rune(value))
}

func (f pinsPage) drawPin(cell scene.Rect, at excitation.PinCell) {
	f.DrawValue(f.DrawBlank(cell, at, task.Fill(at), f.reason), f.Shown(at))
}
