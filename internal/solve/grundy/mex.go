package grundy

import "slices"

const (
	// minMarks is the fewest splits that are marked after a search, which has a cost to start.
	minMarks = 64
	// searchSpeedup is how many splits are searched for each one that is marked.
	searchSpeedup = 8
	// firstStretch is how many splits with one amount are searched before the next has its turn.
	firstStretch = 1024
)

// mex returns the value of the next heap.
//
// Marking the values of splits finds many options at first, and then few new ones.
// A search finds only one, but passes over splits much faster. So the two take
// turns, and get about the same time.
func (s *Sequence) mex() int {
	n, width, seen := len(s.values), s.census.width(), &s.rows[0]
	clear(seen[:width])
	if _, whole := slices.BinarySearch(s.code.Whole, n); whole {
		seen[0] = 1
	}
	seen.markShrinks(s.values, s.code.Shrink)
	for _, take := range s.code.Split {
		seen.markRareSplits(s.values, n-take, s.space.rare)
	}
	marked := 0 // the splits with a part up to this are in seen
	for v := seen.firstUnmarked(0, width); v < width; v = seen.firstUnmarked(v+1, width) {
		if !s.splits() || !s.space.isRare(v, n) {
			return v
		}
		part := s.findSplit(s.values, value(v), marked+1)
		if part == 0 {
			return v
		}
		further := marked + minMarks + (part-marked)/searchSpeedup
		for _, take := range s.code.Split {
			seen.markPairs(parts(s.values, take, marked+1, further))
		}
		marked = further
	}
	return width
}

// parts returns the values of the two parts, for the splits of the heap after g
// that take so many coins and whose smaller part is first to last. The first of
// small goes with the last of large.
func parts(g []value, take, first, last int) (small, large []value) {
	left := len(g) - take
	last = min(last, left/2)
	if first > last {
		return nil, nil
	}
	return g[first : last+1], g[left-last : left-first+1]
}

// findSplit returns the smaller part, at least first, of some split of the heap
// after g that is worth v. It returns 0 if there is none.
func (s *Sequence) findSplit(g []value, v value, first int) (part int) {
	// One amount may reach v at once, and another never.
	for stretch := firstStretch; first <= len(g)/2; first, stretch = first+stretch, 2*stretch {
		for _, take := range s.code.Split {
			small, large := parts(g, take, first, first+stretch-1)
			if i := firstPair(small, large, v); i < len(small) {
				return first + i
			}
		}
	}
	return 0
}
