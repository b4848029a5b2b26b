package minimize

// indexSet is a set of small integers that can be listed without a scan.
type indexSet struct{ members, place []int32 }

func newIndexSet(limit int) indexSet { return indexSet{place: make([]int32, limit)} }

func (s *indexSet) add(i int32) {
	s.place[i] = int32(len(s.members))
	s.members = append(s.members, i)
}

func (s *indexSet) remove(i int32) {
	last := s.members[len(s.members)-1]
	s.members[s.place[i]], s.place[last] = last, s.place[i]
	s.members = s.members[:len(s.members)-1]
}
