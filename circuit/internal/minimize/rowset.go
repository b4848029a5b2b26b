package minimize

import "math/bits"

// lowInputs is how many inputs choose a row's bit inside a 64-bit word.
const lowInputs = 6

// inputIsOne has, for each low input, the bits of the rows where it is 1.
var inputIsOne = [lowInputs]uint64{
	0xAAAAAAAAAAAAAAAA, 0xCCCCCCCCCCCCCCCC, 0xF0F0F0F0F0F0F0F0,
	0xFF00FF00FF00FF00, 0xFFFF0000FFFF0000, 0xFFFFFFFF00000000,
}

// rowSet is a set of truth table rows, ranked from 0 in ascending order.
type rowSet struct {
	words []uint64
	rank  []int32 // by row number
	size  int
}

func newRowSet(rows []uint16, inputs int) *rowSet {
	s := &rowSet{words: make([]uint64, 1<<max(inputs-lowInputs, 0)), rank: make([]int32, 1<<inputs)}
	for _, row := range rows {
		s.words[row/64] |= 1 << (row % 64)
	}
	for w, word := range s.words {
		for ; word != 0; word &= word - 1 {
			s.rank[w*64+bits.TrailingZeros64(word)] = int32(s.size)
			s.size++
		}
	}
	return s
}

// eachWordWithin visits, in order, the words that c reaches, cut down to c.
func (s *rowSet) eachWordWithin(c Cube, visit func(index int, word uint64)) {
	mask := ^uint64(0)
	for care := c.Care % 64; care != 0; care &= care - 1 {
		i := bits.TrailingZeros16(care)
		mask &= inputIsOne[i] ^ (uint64(c.Value>>i&1) - 1)
	}
	fixed, free := int(c.Value>>lowInputs), (len(s.words)-1)&^int(c.Care>>lowInputs)
	for subset := 0; ; subset = (subset - free) & free {
		visit(fixed|subset, s.words[fixed|subset]&mask)
		if subset == free {
			return
		}
	}
}

func (s *rowSet) countWithin(c Cube) int {
	count := 0
	s.eachWordWithin(c, func(_ int, word uint64) { count += bits.OnesCount64(word) })
	return count
}

// appendWithin appends the ranks of the rows that c holds.
func (s *rowSet) appendWithin(ranks []int32, c Cube) []int32 {
	s.eachWordWithin(c, func(index int, word uint64) {
		for ; word != 0; word &= word - 1 {
			ranks = append(ranks, s.rank[index*64+bits.TrailingZeros64(word)])
		}
	})
	return ranks
}
