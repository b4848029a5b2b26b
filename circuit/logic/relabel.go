package logic

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// likeStateBit is a name such as S0 or s₂.
var likeStateBit = regexp.MustCompile(`^[Ss]_?\pN+$`)

// relabel calls the flip-flops Q1 and Q0 if S1 and S0 could be taken for states.
// Their standard names still find them, and WithStandardNames brings those back.
func (n *Netlist) relabel(states []string) {
	if !slices.ContainsFunc(states, likeStateBit.MatchString) {
		return
	}
	standard := make([]string, len(n.Gates))
	for net, gate := range n.Gates {
		standard[net] = gate.Name
	}
	letter := freeLetter(slices.Concat(states, standard))
	for net, gate := range n.Gates {
		q := Net(net)
		for len(n.Gates[q].In) > 0 && n.Gates[q].Kind != FlipFlop {
			q = n.Gates[q].In[0]
		}
		if !slices.Contains(n.S, q) {
			continue
		}
		// Its complements are named after it, as in notS1 and D0.notS1.
		stem, found := strings.CutSuffix(gate.Name, standard[q])
		if found && (q == Net(net) || strings.HasSuffix(stem, ".not") || n.Complement(q) == Net(net)) {
			n.Gates[net].Name = stem + letter + standard[q][1:]
		}
	}
	n.standardNames = standard
}

// freeLetter is one that no name has before a number.
func freeLetter(names []string) string {
	taken := map[string]bool{}
	for _, name := range names {
		if stem := strings.TrimRightFunc(name, unicode.IsNumber); stem != name {
			taken[strings.ToLower(strings.TrimPrefix(stem, "not"))] = true
		}
	}
	for letter := ""; ; letter += "Q" {
		for _, last := range []string{"Q", "y"} {
			if !taken[strings.ToLower(letter+last)] {
				return letter + last
			}
		}
	}
}

// WithStandardNames returns the same gates and faults as exports name them, whatever the states are called.
func (c *Circuit) WithStandardNames() *Circuit {
	if c.standardNames == nil {
		return c
	}
	renamed, netlist := *c, *c.Netlist
	renamed.Netlist, renamed.Faults = &netlist, slices.Clone(c.Faults)
	netlist.Gates, netlist.standardNames = slices.Clone(c.Gates), nil
	for net, name := range c.standardNames {
		netlist.Gates[net].Name = name
	}
	for i, fault := range c.Faults {
		net, _ := c.FindNet(fault.Net)
		renamed.Faults[i].Net = renamed.Name(net)
	}
	return &renamed
}

// BitName names a bit of the state, counted from the right, even one that only other codes would have.
func (n *Netlist) BitName(bit int) string {
	return strings.TrimRightFunc(n.Name(n.S[0]), unicode.IsDigit) + strconv.Itoa(bit)
}
