package grundy

import (
	"math/bits"
	"slices"
)

const (
	// maxBatch is the most heaps that are guessed before they are confirmed.
	maxBatch = 4096
	// maxBatchMoves bounds the work of a batch, and so the wait for a cancellation.
	maxBatchMoves = 1 << 24
)

// valueSet has a bit for each value.
type valueSet []uint64

func (set valueSet) add(v value) { set[v/64] |= 1 << (v % 64) }

// splitSets has, for a run of numbers of coins, the values of their splits that
// have a rare part. Each set serves one heap for each amount that a split takes.
type splitSets struct {
	bits         []uint64
	first, words int
}

func (s *splitSets) reset(first, count, words int) {
	*s = splitSets{slices.Grow(s.bits[:0], count*words)[:count*words], first, words}
}

func (s *splitSets) of(coins int) valueSet { return s.bits[(coins-s.first)*s.words:][:s.words] }

// batchSize returns how many heaps to guess next: whole groups, or none.
func (s *Sequence) batchSize(room int) int {
	if !s.space.inUse() || s.census.width() > maxPlanes {
		return 0
	}
	// In a calm any rare heap can be a part of any split, and no move takes a whole
	// heap. The longer it has lasted, the less likely a rare heap is to spoil a batch.
	calm := len(s.values) - s.space.lastRare() - s.most
	moves := len(s.space.rare) + len(s.code.Shrink) + len(s.code.Split)
	size := min(room, calm/4, maxBatch, maxBatchMoves/moves) / group * group
	if size < s.lead() {
		return 0
	}
	return size
}

// lead returns how many sets a batch needs before that of its first heap, in whole groups.
func (s *Sequence) lead() int {
	spread := s.code.Split[len(s.code.Split)-1] - s.code.Split[0]
	return (spread + group - 1) / group * group
}

// guess returns the values with up to size more, each the least common value that
// is no option. They are right up to the first heap that is in fact rare.
func (s *Sequence) guess(size int) []value {
	from, width := len(s.values), s.census.width()
	g, words := s.values[:from+size], (width+63)/64
	least, lead := s.code.Split[0], s.lead() // heap n brings the set of n-least coins
	s.splitSets.reset(from-lead-least, lead+size, words)
	// With a tiny part, the other one may be in the group that is being guessed.
	tiny, others := s.space.cutBelow(group - least)
	rareValues := [2]valueSet{s.space.rareValues(0, words), s.space.rareValues(1, words)}
	clear(s.rows[0][:width]) // which mex leaves marked
	for first := from - lead; first < len(g); first += group {
		s.rows.markRareSplits(g, first-least, others)
		for i := range group {
			s.rows[i].moveTo(s.splitSets.of(first + i - least))
		}
		for n := first; n < first+group; n++ {
			set := s.splitSets.of(n - least)
			for _, part := range tiny {
				set.add(g[n-least-int(part.size)] ^ part.value)
			}
			if n < from {
				continue
			}
			v := s.leastCommon(g[:n], rareValues[n&1])
			if v >= width {
				return g[:n]
			}
			g[n] = value(v)
		}
	}
	return g
}

// leastCommon returns the least value that is neither rare nor an option of the heap after g.
func (s *Sequence) leastCommon(g []value, rare valueSet) int {
	n, sets := len(g), &s.splitSets
	for i, passed := range rare {
		for _, take := range s.code.Split {
			passed |= sets.bits[(n-take-sets.first)*len(rare)+i]
		}
		for _, take := range s.code.Shrink {
			passed |= 1 << (uint(g[n-take]) - 64*uint(i)) // which is 0 for a value in another word
		}
		if passed != 1<<64-1 {
			return 64*i + bits.TrailingZeros64(^passed)
		}
	}
	return 64 * len(rare)
}
