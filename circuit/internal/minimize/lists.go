package minimize

import "slices"

// lists is a sequence of ascending lists of indices, packed into one slice.
type lists struct {
	starts []int32 // list i is items[starts[i]:starts[i+1]]
	items  []int32
}

func newLists(count, items int) lists {
	return lists{starts: make([]int32, 1, count+1), items: make([]int32, 0, items)}
}

func (l *lists) count() int { return len(l.starts) - 1 }

func (l *lists) at(i int) []int32 { return l.items[l.starts[i]:l.starts[i+1]] }

func (l *lists) length(i int) int { return int(l.starts[i+1] - l.starts[i]) }

// endList makes a list of the items appended since the last one.
func (l *lists) endList() { l.starts = append(l.starts, int32(len(l.items))) }

// transpose returns, for each index below count, the lists that hold it.
func (l *lists) transpose(count int) lists {
	// The counts sit one place further up, so that filling turns each list's
	// cursor into the start of the next.
	starts := make([]int32, count+2)
	for _, item := range l.items {
		starts[item+2]++
	}
	for i := range count {
		starts[i+2] += starts[i+1]
	}
	items := make([]int32, len(l.items))
	for i := range l.count() {
		for _, item := range l.at(i) {
			items[starts[item+1]] = int32(i)
			starts[item+1]++
		}
	}
	return lists{starts: starts[:count+1], items: items}
}

// shortest returns the first of the given lists that none is shorter than.
func (l *lists) shortest(among []int32) int {
	best := int(among[0])
	for _, i := range among[1:] {
		if l.length(int(i)) < l.length(best) {
			best = int(i)
		}
	}
	return best
}

// byLength returns the indices of the lists, shortest list first.
func (l *lists) byLength() []int32 {
	keys := make([]int64, l.count())
	for i := range keys {
		keys[i] = int64(l.length(i))<<32 | int64(i)
	}
	slices.Sort(keys)
	order := make([]int32, len(keys))
	for i, key := range keys {
		order[i] = int32(key)
	}
	return order
}

// signatures hashes each list to a word, such that a subset's bits are a
// subset too. Most subset tests end there.
func (l *lists) signatures() []uint64 {
	const goldenRatio = 0x9E3779B9
	signatures := make([]uint64, l.count())
	for i := range signatures {
		for _, item := range l.at(i) {
			signatures[i] |= 1 << (uint32(item) * goldenRatio >> 26)
		}
	}
	return signatures
}

// isSubset reports whether ascending list a lies within ascending list b.
func isSubset(a, b []int32, work *budget) bool {
	found, read := 0, 0
	for ; found < len(a) && read < len(b) && b[read] <= a[found]; read++ {
		if b[read] == a[found] {
			found++
		}
	}
	work.spend(1 + read)
	return found == len(a)
}
