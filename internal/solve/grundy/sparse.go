package grundy

import (
	"math/bits"
	"slices"
)

// Sparse describes a sparse space. A heap is rare if its value has an even
// number of bits in common with Mask.
type Sparse struct {
	Mask int
	// Parity says that a heap counts one bit more if its splits leave an odd
	// number of coins. It is set only if their amounts are all odd or all even.
	Parity bool
	// Rare is how many heaps are rare, the empty one left out, and Last is the
	// greatest of them.
	Rare, Last int
}

// Sparse returns the sparse space in use, if there is one.
func (s *Sequence) Sparse() (Sparse, bool) {
	sp := &s.space
	return Sparse{Mask: sp.mask, Parity: sp.parity, Rare: len(sp.rare), Last: sp.lastRare()}, sp.inUse()
}

const (
	// firstReview is how many values there are when a mask is first chosen.
	firstReview = 64
	// sparseness is how many heaps there must be for each rare one. With fewer,
	// searching all splits in order is faster than jumping between the rare ones.
	sparseness = 8
)

// colouring tells rare values from common ones. To the zero one, all are rare.
type colouring struct {
	mask   int
	parity bool
	take   int // with parity, any amount that a split takes
}

func (c colouring) inUse() bool { return c != colouring{} }

// isRare reports whether v is rare as the value of heap n.
func (c colouring) isRare(v, n int) bool {
	ones := bits.OnesCount(uint(v & c.mask))
	if c.parity {
		ones += n + c.take
	}
	return ones&1 == 0
}

// rareValues returns the values that are rare for heap n, in so many words.
func (c colouring) rareValues(n, words int) valueSet {
	set := make(valueSet, words)
	for v := range 64 * words {
		if c.isRare(v, n) {
			set.add(value(v))
		}
	}
	return set
}

// rareLanes returns a bit for each heap from n on, which is set if v is rare there.
func (c colouring) rareLanes(v, n int) (rare uint64) {
	const everyOther = 0x5555_5555_5555_5555
	for i := range 2 {
		if c.isRare(v, n+i) {
			rare |= everyOther << i
		}
	}
	return rare
}

// rareHeap is a heap with a rare value.
type rareHeap struct {
	size  int32
	value value
}

// space is a colouring, with its rare heaps in order. The zero colouring lists none.
type space struct {
	colouring
	rare []rareHeap
}

func newSpace(c colouring, g []value) space {
	sp := space{colouring: c}
	for n := 1; c.inUse() && n < len(g); n++ {
		sp.add(n, g[n])
	}
	return sp
}

// add lists heap n if it is rare.
func (sp *space) add(n int, v value) {
	if sp.inUse() && sp.isRare(int(v), n) {
		sp.rare = append(sp.rare, rareHeap{int32(n), v})
	}
}

func (sp *space) lastRare() int {
	if len(sp.rare) == 0 {
		return 0
	}
	return int(sp.rare[len(sp.rare)-1].size)
}

// cutBelow returns the rare heaps that are smaller than size, and the rest.
func (sp *space) cutBelow(size int) (below, rest []rareHeap) {
	i := 0
	for i < len(sp.rare) && int(sp.rare[i].size) < size {
		i++
	}
	return sp.rare[:i], sp.rare[i:]
}

// reviewSpace changes to the best colouring for the values so far.
func (s *Sequence) reviewSpace() {
	s.nextReview += s.nextReview / 4
	if best := s.bestColouring(); best != s.space.colouring {
		s.space = newSpace(best, s.values)
	}
}

// bestColouring returns the colouring with the fewest rare heaps, or the zero
// one if none is sparse.
func (s *Sequence) bestColouring() (best colouring) {
	if !s.splits() {
		return best
	}
	fewest := len(s.values) / sparseness
	for mask, rare := range s.census.evenCounts(false) {
		if rare < fewest {
			best, fewest = colouring{mask: mask}, rare
		}
	}
	// The parts' parities add up to the heap's and the amount's, so the amounts must agree.
	take := s.code.Split[0]
	if slices.ContainsFunc(s.code.Split, func(other int) bool { return (other-take)%2 != 0 }) {
		return best
	}
	for mask, rare := range s.census.evenCounts(true) {
		if take%2 == 1 {
			rare = len(s.values) - 1 - rare
		}
		if rare < fewest {
			best, fewest = colouring{mask, true, take}, rare
		}
	}
	return best
}
