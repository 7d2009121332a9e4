package grundy

import (
	"context"
	"math/bits"
	"slices"
)

const (
	// maxWitnesses is the most that are kept for one value. Then its list starts afresh.
	maxWitnesses = 4096
	// auditions is how many splits are compared to choose a witness.
	auditions = 32
)

// confirm returns how many values of g are right, where those past the stored
// ones are guesses. A guess is right if each rare value below it is an option.
//
// A split that reached a value from one heap does so from many others. So it is
// kept as a witness, and tried on a word of heaps at once. Only a heap for which
// all witnesses fail is searched, and once ctx is done it is given up instead.
func (s *Sequence) confirm(ctx context.Context, g []value) (end int) {
	from, end, width := len(s.values), len(g), s.census.width()
	s.planes.cover(g, from, width)
	s.witnesses = append(s.witnesses, make([][]witness, width-len(s.witnesses))...)
	var above [maxBatch/lanes + 1]uint64 // the heaps with a guess above v
	for v := width - 1; v >= 0; v-- {
		rare := s.space.rareLanes(v, from)
		for i, n := 0, from; n < end; i, n = i+1, n+lanes {
			doubtful := above[i] & rare & (1<<min(end-n, lanes) - 1)
			above[i] |= s.planes.holds(witnessOf(value(v), 0), n)
			for doubtful = s.planes.strike(doubtful, n, s.witnesses[v]); doubtful != 0; doubtful &= doubtful - 1 {
				heap := n + bits.TrailingZeros64(doubtful)
				if ctx.Err() != nil || !s.isOption(g[:heap], value(v)) {
					end = heap
					break
				}
			}
		}
	}
	s.planes.cut(g, end)
	return end
}

// isOption reports whether the heap after g, which is too large to take whole, has a move to v.
func (s *Sequence) isOption(g []value, v value) bool {
	return s.learnWitness(g, v) ||
		slices.ContainsFunc(s.code.Shrink, func(take int) bool { return g[len(g)-take] == v }) ||
		s.findSplit(g, v, 1) > 0
}

// learnWitness looks within reach for splits of the heap after g that are worth v.
// It keeps the one whose larger part has the most frequent value, as the likeliest
// to serve again, and reports whether there was one.
func (s *Sequence) learnWitness(g []value, v value) bool {
	var best witness
	bestCount, heard := -1, 0
	for _, take := range s.code.Split {
		for part := 1; heard < auditions; part++ {
			small, large := parts(g, take, part, reach-take)
			i := firstPair(small, large, v)
			if i == len(small) {
				break
			}
			part, heard = part+i, heard+1
			other := g[part] ^ v // a batch is too short to hold the smaller part, so that is no guess
			if count := s.census.count(other); count > bestCount {
				best, bestCount = witnessOf(other, part+take), count
			}
		}
	}
	if heard > 0 {
		s.witnesses[v] = append(s.witnesses[v][:len(s.witnesses[v])%maxWitnesses], best)
	}
	return heard > 0
}
