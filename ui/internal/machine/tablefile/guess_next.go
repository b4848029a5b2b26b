package tablefile

import (
	"fmt"
	"slices"
	"strings"

	"tris/ui/internal/system/sheet"
)

// leads reports whether most of a column's cells name a state.
func (g *guess) leads(c *column) bool {
	named := 0
	for _, cell := range c.cells {
		if name, _ := cutOutputs(cell, true); g.states[stateKey(name)] || isOpen(cell) {
			named++
		}
	}
	return !c.bits || 2*named > len(c.cells) || g.coded && every(c.cells, func(cell string) bool { return len(cell) > 1 })
}

// findNexts takes the columns of next states, and the outputs that have a case.
func (g *guess) findNexts() {
	g.partNamesFromCases()
	named, hasCodes := g.roles.column(State) >= 0, g.roles.column(Code) >= 0
	bitNames := map[string]bool{}
	for _, at := range g.roles.columns(Code) {
		bitNames[g.columns[at].Name] = true
	}
	stateParts := map[string]bool{}
	for _, at := range g.roles.columns(State, Code) {
		if c := g.columns[at]; len(c.cells) > 0 && isStateBits(withoutAside(c.cells[0])) {
			for _, part := range sheet.Parts(c.Name) {
				stateParts[part] = true
			}
		}
	}
	for at, c := range g.free {
		if stateParts[c.Name] && (c.Later || c.Word == sheet.Next) {
			g.give(at, Role{Kind: NextCode, Name: c.Name})
		}
	}
	caseless := slices.ContainsFunc(g.roles.columns(NextCode), func(at int) bool { return g.columns[at].Case == nil })
	for at, c := range g.free {
		if c.Case != nil || c.Word != sheet.Next && (!c.Later || c.Word == sheet.Output) {
			continue
		}
		switch isBit := c.Name != "" && bitNames[c.Name]; {
		case !named && (c.Word == sheet.Next || isBit), named && c.bits && hasCodes && (isBit || g.stacked && !g.coded):
			g.give(at, Role{Kind: NextCode, Name: c.Name})
			caseless = true
		case named && g.leads(c) && (c.holdsNames() || !caseless && (c.Word == sheet.Next && c.isPlain() && len(c.Text) > len("NS") || g.isOnlyNext(at))):
			g.give(at, Role{Kind: Next})
			caseless = true
		}
	}
	filled := map[string]int{} // how many columns of next states each case has
	for at, c := range g.free {
		key := fmt.Sprint(c.Case)
		switch {
		case c.Case == nil, caseless && (c.Word != sheet.Output || c.Bare() && !g.stacked):
		case c.Word == sheet.Output:
			g.give(at, Role{Kind: Output, Name: c.Name})
		case !named && (c.Word == sheet.Next || c.Later || filled[key] == 0 || filled[key] < len(bitNames) && bitNames[c.Name]),
			named && c.bits && hasCodes && !g.coded && (c.Word == sheet.Next || c.Later):
			g.give(at, Role{Kind: NextCode, Name: c.Name})
			filled[key]++
		case named && (c.Word == sheet.Next || c.holdsNames() || filled[key] == 0 && g.leads(c)):
			g.give(at, Role{Kind: Next})
			filled[key]++
		default:
			g.give(at, Role{Kind: Output, Name: c.Name})
		}
	}
}

// isOnlyNext reports whether no other column is plainly headed as the next state.
func (g *guess) isOnlyNext(at int) bool {
	return !slices.ContainsFunc(g.columns, func(c column) bool {
		return c.Text != g.columns[at].Text && (c.Word == sheet.Next && c.isPlain() || c.NamesCase())
	})
}

// partNamesFromCases reads "z x=0" as z for x=0, though "coin in=0" is a case of one input.
func (g *guess) partNamesFromCases() {
	inputs := map[string]bool{}
	for _, c := range g.free {
		if c.NamesCase() {
			inputs[c.Case[0].Input] = true
		}
	}
	for _, c := range g.free {
		if !c.NamesCase() || c.Name != "" {
			continue
		}
		first := c.Case[0]
		space := strings.LastIndex(first.Input, " ")
		if space < 0 || len(first.Bits) > 1 && namesIn(first.Input, len(first.Bits)) != nil {
			continue
		}
		before := sheet.ReadHeading(strings.TrimRight(first.Input[:space], ", "))
		if first.Input = first.Input[space+1:]; before.Later || c.Later || c.Word >= sheet.Output || c.bits && inputs[first.Input] {
			c.Name, c.Later, c.Case = before.Name, c.Later || before.Later, append([]sheet.Value{first}, c.Case[1:]...)
		}
	}
}
