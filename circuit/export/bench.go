package export

import (
	"fmt"
	"math/big"
	"slices"

	"tris/circuit"
	"tris/fsm"
)

// bench is a test bench in no language: keys, and what the gates answer.
type bench struct {
	m       *circuit.Machine
	screens []string // each picture on the LEDs once, in hexadecimal
	clocks  []benchClock
}

type benchClock struct {
	line    int
	u, s, y string
	screen  int
}

// tour returns keys that take every transition of the table.
func tour(table fsm.Table) fsm.Keys {
	var keys fsm.Keys
	taken, now := make([][fsm.InputCodes]bool, len(table)), 0
	press := func(key fsm.Key) {
		keys, taken[now][key.Code()], now = append(keys, key), true, table[now].Next[key.Code()]
	}
	for number, state := range table {
		for code, key := range fsm.Inputs() {
			if taken[number][code] {
				continue
			}
			if now != number {
				for _, move := range slices.Concat(fsm.Keys{fsm.Reset}, state.Moves) {
					press(move)
				}
			}
			press(key)
		}
	}
	return keys
}

func newBench(m *circuit.Machine) bench {
	b, sim := bench{m: m}, circuit.NewSimulator(m)
	leds, y := reversed(m.LEDs), reversed(m.Y)
	for _, key := range tour(m.Table) {
		sim.Clock(key, nil)
		frame := sim.Frame()
		number, _ := new(big.Int).SetString(frame.Bits(leds), 2)
		screen := fmt.Sprintf("%0*X", (len(leds)+3)/4, number)
		index := slices.Index(b.screens, screen)
		if index < 0 {
			index, b.screens = len(b.screens), append(b.screens, screen)
		}
		b.clocks = append(b.clocks, benchClock{key.Code(), frame.Bits(m.U), frame.Bits(m.S), frame.Bits(y), index})
	}
	return b
}

func (b bench) verdict() string {
	return fmt.Sprintf("PASS: %d states x %d inputs, in %d clocks", len(b.m.Table), fsm.InputCodes, len(b.clocks))
}
