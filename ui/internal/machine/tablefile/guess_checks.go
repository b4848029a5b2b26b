package tablefile

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"tris/fsm/automaton"
	"tris/ui/internal/machine/own"
	"tris/ui/internal/system/sheet"
	"tris/ui/internal/text"
)

// The rows themselves can show that a column is not what its place or a short word makes it seem.

// stateKeys names the state of each row.
func (g *guess) stateKeys() []string {
	columns := g.roles.columns(State)
	if columns == nil {
		columns = g.roles.columns(Code)
	}
	keys := make([]string, len(g.rows))
	for i, r := range g.rows {
		if keys[i], _ = sheet.CutArrow(joined(r, columns)); keys[i] == "" && i > 0 {
			keys[i] = keys[i-1]
		}
	}
	return keys
}

// joined puts some of a row's cells side by side. The columns are in order.
func joined(r sheet.Row, columns []int) string {
	var all strings.Builder
	for _, column := range columns {
		if column >= len(r.Cells) {
			break
		}
		all.WriteString(sheet.Digits(r.Cells[column]))
	}
	return all.String()
}

// identify reports whether some columns give each state a value of its own.
func (g *guess) identify(columns []int) bool {
	valueOf, holder := map[string]string{}, map[string]string{}
	for i, state := range g.stateKeys() {
		value := joined(g.rows[i], columns)
		if value == "" {
			continue
		}
		if !isBinary(value) || cmp.Or(valueOf[state], value) != value || cmp.Or(holder[value], state) != state {
			return false
		}
		valueOf[state], holder[value] = value, state
	}
	return len(holder) > 1
}

// coverAlone reports whether some inputs give every state each of its cases, and only once.
func (g *guess) coverAlone(inputs []int, states []string) bool {
	share, seen := map[string]float64{}, map[[2]string]bool{}
	for i, state := range states {
		pattern, ok := bitsIn(joined(g.rows[i], inputs))
		if !ok || seen[[2]string{state, pattern}] {
			return false
		}
		seen[[2]string{state, pattern}] = true
		share[state] += math.Pow(2, float64(strings.Count(pattern, string(dontCare))-len(pattern)))
	}
	return !slices.ContainsFunc(states, func(state string) bool { return share[state] != 1 })
}

// tellsRowsApart reports whether two rows differ in a column, and in neither the state nor the other inputs.
func (g *guess) tellsRowsApart(at int, inputs []int, states []string) bool {
	seen := map[[2]string]string{}
	for i, state := range states {
		key, cell := [2]string{state, joined(g.rows[i], inputs)}, g.rows[i].Cell(at)
		if cmp.Or(seen[key], cell) != cell {
			return true
		}
		seen[key] = cell
	}
	return false
}

func without(columns []int, at int) []int {
	return slices.DeleteFunc(slices.Clone(columns), func(column int) bool { return column == at })
}

func (g *guess) checkInputs() {
	nexts := g.roles.columns(Next, NextCode)
	if len(nexts) == 0 || len(g.columns) > own.MaxVariables+2*automaton.MaxWidth+mostSignals || len(g.roles.columns(Input)) > own.MaxVariables {
		return
	}
	states := g.stateKeys()
	if g.columns[nexts[0]].Case == nil && g.roles.column(Condition) < 0 {
		g.checkShortWords(nexts[0], states)
		g.checkIdleInputs(states)
		g.checkLateInputs(nexts[0], states)
	}
	if g.columns[nexts[0]].Case != nil {
		g.checkInputsBesideCases(states)
	}
	g.checkStart(nexts[0], states)
}

// mostSignals bounds the columns of a table that is worth checking.
const mostSignals = 100

// checkShortWords goes by the rows where "in" stands among the outputs, or "out" among the inputs.
func (g *guess) checkShortWords(next int, states []string) {
	for at, c := range g.columns {
		if isSpeltOut(c.Text) || g.stacked || c.Case != nil {
			continue
		}
		inputs := without(g.roles.columns(Input), at)
		switch {
		case g.roles[at].Kind == Input && at > next && !g.tellsRowsApart(at, inputs, states):
			g.roles[at].Kind = Output
		case g.roles[at].Kind == Output && at < next && !g.coverAlone(inputs, states) &&
			(g.tellsRowsApart(at, inputs, states) || g.roles.columns(Output)[len(g.roles.columns(Output))-1] > next):
			g.roles[at].Kind = Input
		}
	}
}

// checkIdleInputs doubts an input that the table is complete without: it may be an output, or a bit of the code.
func (g *guess) checkIdleInputs(states []string) {
	var idle []int
	inputs := g.roles.columns(Input)
	isGuessed := func(at int) bool {
		c := g.columns[at]
		return c.Word != sheet.Input && !c.Literal && c.bits && every(c.cells, isStateBits)
	}
	// The longest run at either end that can be spared.
	for size := len(inputs); size > 0 && idle == nil; size-- {
		for _, parts := range [][2][]int{{inputs[len(inputs)-size:], inputs[:len(inputs)-size]}, {inputs[:size], inputs[size:]}} {
			if idle == nil && !slices.ContainsFunc(parts[0], func(at int) bool { return !isGuessed(at) }) && g.coverAlone(parts[1], states) {
				idle = parts[0]
			}
		}
	}
	for _, at := range idle {
		switch heading := sheet.Excerpt(g.columns[at].Text); {
		case len(idle) < len(inputs) && g.roles.column(Code) < 0 && idle[0] == inputs[0] && g.identify(idle):
			g.doubt(at, text.TableInputOrCode.With(g.name(at)), text.SettleInputOrCode.With(heading))
		case g.roles.column(Output) < 0 && len(states) > 1:
			g.doubt(at, text.TableInputOrOutput.With(g.name(at)), text.SettleInputOrOutput.With(heading, heading))
		default:
			g.assume(at, text.TableTakenAs.With(g.name(at), text.RoleInput.With(heading)))
		}
	}
}

// checkLateInputs finds the inputs of a table that has none before its next state, yet several rows for a state.
func (g *guess) checkLateInputs(next int, states []string) {
	if g.roles.column(Input) >= 0 || !g.tellsRowsApart(next, nil, states) {
		return
	}
	outputs := g.roles.columns(Output)
	for size := 1; size <= min(len(outputs), own.MaxVariables) && g.columns[outputs[size-1]].Word != sheet.Output; size++ {
		if g.coverAlone(outputs[:size], states) {
			for _, at := range outputs[:size] {
				g.roles[at].Kind = Input
				g.assume(at, text.TableTakenAs.With(g.name(at), text.RoleInput.With(sheet.Excerpt(g.columns[at].Text))))
			}
			return
		}
	}
}

// checkInputsBesideCases takes an input for an output where each state has only one row, and its cases are in the headings.
func (g *guess) checkInputsBesideCases(states []string) {
	if !g.coverAlone(nil, states) {
		return
	}
	for _, at := range g.roles.columns(Input) {
		g.roles[at].Kind = Output
		g.assume(at, text.TableTakenAs.With(g.name(at), text.RoleOutput.With(sheet.Excerpt(g.columns[at].Text))))
	}
}

// checkStart doubts a signal named start that is 1 in just one state.
func (g *guess) checkStart(next int, states []string) {
	if g.roles.column(Start) >= 0 {
		return
	}
	for at, c := range g.columns {
		if c.Word != sheet.Start || !c.isPlain() || !c.bits || g.tellsRowsApart(at, nil, states) {
			continue
		}
		marked := map[string]bool{}
		for i, r := range g.rows {
			if sheet.Digits(r.Cell(at)) == "1" {
				marked[states[i]] = true
			}
		}
		switch heading := sheet.Excerpt(c.Text); {
		case len(marked) != 1 || !every(c.cells, isStateBits):
		case at < g.roles.column(State):
			g.roles[at] = Role{Kind: Start}
			g.remarks = slices.DeleteFunc(g.remarks, func(r Remark) bool { return r.Column == at })
		case g.roles[at].Kind == Output && (at < next || g.columns[next].Case != nil && !marked[states[0]]):
			g.doubt(at, text.TableStartOrOutput.With(g.name(at)), text.SettleStartOrOutput.With(heading))
		case g.roles[at].Kind == Output:
			g.assume(at, text.TableTakenAs.With(g.name(at), text.RoleOutput.With(heading)))
		}
	}
}
