package tablefile

import (
	"regexp"
	"slices"
	"strings"

	"tris/ui/internal/system/sheet"
	"tris/ui/internal/text"
)

// twins returns the columns whose names come again as after the clock, as Q does in Q+.
func (g *guess) twins() (present []int) {
	later := map[string]bool{}
	for _, c := range g.free {
		if c.Later || c.Word == sheet.Next && g.stacked {
			later[c.Name] = true
		}
	}
	if len(later) == 0 {
		return nil
	}
	for at, c := range g.free {
		isLater := func(name string) bool { return later[name] }
		if parts := sheet.Parts(c.Name); (later[c.Name] || parts != nil && every(parts, isLater)) && c.Name != "" && !c.Later && c.Case == nil && !c.Literal && (c.Word == sheet.NoWord || c.Word == sheet.State) {
			present = append(present, at)
		}
	}
	return present
}

// findState finds the column of the states' names. A table may have only their bits.
func (g *guess) findState() {
	var headed []int
	for at, c := range g.free {
		if c.Word == sheet.State && c.Case == nil && !c.Later {
			headed = append(headed, at)
		}
	}
	if headed == nil {
		headed = g.twins()
	} else if len(headed) > 1 && !g.stacked { // "current" and "state LED" may be signals
		if plain := slices.IndexFunc(headed, func(at int) bool { return g.columns[at].isPlain() && isStateNoun(g.columns[at].Text) }); plain >= 0 {
			headed = headed[plain : plain+1]
		}
	}
	named := slices.IndexFunc(headed, func(at int) bool { return !every(g.columns[at].cells, isStateBits) })
	switch {
	case named >= 0:
		g.takeState(headed[named])
	case len(headed) == 1:
		g.takeState(headed[0])
	case len(headed) > 1:
		for _, at := range headed {
			g.give(at, Role{Kind: Code, Name: g.columns[at].Name})
		}
	default:
		g.takeUnheadedState()
	}
}

func isStateNoun(heading string) bool { return strings.Contains(strings.ToLower(heading), "stat") }

func isStateBits(cell string) bool {
	cell, _ = sheet.CutArrow(cell)
	return isBinary(strings.ReplaceAll(sheet.Digits(cell), " ", ""))
}

// takeUnheadedState takes the first column of names, or else the bits before the cases.
func (g *guess) takeUnheadedState() {
	for _, fits := range []func(*column) bool{(*column).holdsNames, func(*column) bool { return true }} {
		for at, c := range g.free {
			if c.Case != nil || c.Word > sheet.Input || c.Later || !fits(c) {
				continue
			}
			end := at + 1
			for end < len(g.columns) && c.bits && g.columns[end].bits && g.columns[end].Case == nil && g.columns[end].Word == sheet.NoWord {
				end++
			}
			if end == at+1 || end == len(g.columns) || g.columns[end].Case == nil {
				g.takeState(at)
				g.assume(at, text.TableTakenAs.With(g.name(at), g.roles[at].Label()))
				return
			}
			for bit := at; bit < end; bit++ {
				g.give(bit, Role{Kind: Code, Name: g.columns[bit].Name})
				g.assume(bit, text.TableTakenAs.With(g.name(bit), g.roles[bit].Label()))
			}
			return
		}
	}
}

func (g *guess) takeState(at int) {
	c := &g.columns[at]
	g.give(at, Role{Kind: State})
	g.states, g.coded = map[string]bool{}, every(c.cells, isStateBits)
	for _, cell := range c.cells {
		cell, _ = sheet.CutArrow(cell)
		name, _, _ := strings.Cut(cell, "/")
		g.states[stateKey(cell)], g.states[stateKey(name)] = true, true
	}
}

// findStateBits finds the codes that stand beside the names.
func (g *guess) findStateBits() {
	state := g.roles.column(State)
	if state < 0 {
		return
	}
	twins := map[int]bool{}
	for _, at := range g.twins() {
		twins[at] = true
	}
	for at, c := range g.free {
		switch {
		case c.bits && (twins[at] || g.stacked && c.Word == sheet.State && c.Case == nil):
			g.give(at, Role{Kind: Code, Name: c.Name})
		case c.Word == sheet.State && c.isPlain() && at > state && (c.holdsNames() || len(g.rows) == 0):
			g.give(at, Role{Kind: State}) // which is refused as a second
		}
	}
	if g.roles.column(Code) >= 0 {
		return
	}
	var bits []int
	for at := state + 1; at < len(g.columns) && g.columns[at].bits && !g.columns[at].Literal && bitName.MatchString(g.columns[at].Text); at++ {
		bits = append(bits, at)
	}
	if after := state + 1 + len(bits); bits != nil && after < len(g.columns) && g.identify(bits) {
		for _, at := range bits {
			g.give(at, Role{Kind: Code, Name: g.columns[at].Name})
			g.assume(at, text.TableTakenAs.With(g.name(at), g.roles[at].Label()))
		}
	}
}

var bitName = regexp.MustCompile(`^(?:[Qq]_?[\dA-D₀-₉] ?)+$|^(?:y_?\d ?){2,}$`)
