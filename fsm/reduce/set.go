package reduce

import (
	"iter"
	"math/bits"
)

// set holds small numbers, a bit each.
type set []uint64

func newSet(size int) set { return make(set, (size+63)/64) }

func newSets(count, size int) []set {
	sets := make([]set, count)
	for i := range sets {
		sets[i] = newSet(size)
	}
	return sets
}

func (s set) has(n int) bool { return s[n/64]>>(n%64)&1 == 1 }
func (s set) add(n int)      { s[n/64] |= 1 << (n % 64) }
func (s set) remove(n int)   { s[n/64] &^= 1 << (n % 64) }

// keep removes what another set lacks.
func (s set) keep(other set) {
	for i := range s {
		s[i] &= other[i]
	}
}

func (s set) count() (n int) {
	for _, word := range s {
		n += bits.OnesCount64(word)
	}
	return n
}

func (s set) all() iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, word := range s {
			for ; word != 0; word &= word - 1 {
				if !yield(64*i + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}
