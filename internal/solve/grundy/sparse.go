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
	return Sparse{Mask: sp.mask, Parity: sp.parity, Rare: sp.rare, Last: sp.lastRare}, sp.inUse()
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

// move leads from any heap n above back to the value G(n-back) XOR part. It is a
// split with one part fixed, or with part 0 a move that leaves one heap.
type move struct {
	back int32
	part value
}

// space is a colouring, with every move that can lead to a common value.
type space struct {
	colouring
	rare, lastRare int
	// A far move goes back at least a group, so it needs no value of its own group.
	near, far []move
}

func (sp *space) add(back int, part value) {
	if back < group {
		sp.near = append(sp.near, move{int32(back), part})
	} else {
		sp.far = append(sp.far, move{int32(back), part})
	}
}

// needsSearch reports whether a move outside the space could lead from heap n to v.
func (s *Sequence) needsSearch(v, n int) bool { return s.splits() && s.space.isRare(v, n) }

func (s *Sequence) addRare(n int) {
	s.space.rare, s.space.lastRare = s.space.rare+1, n
	for _, take := range s.code.Split {
		s.space.add(n+take, s.values[n])
	}
}

// adopt makes the space of a colouring.
func (s *Sequence) adopt(c colouring) {
	s.space = space{colouring: c}
	for _, take := range s.code.Shrink {
		s.space.add(take, 0)
	}
	for n := 1; c.inUse() && n < len(s.values); n++ {
		if c.isRare(int(s.values[n]), n) {
			s.addRare(n)
		}
	}
}

// reviewSpace changes to the best colouring for the values so far.
func (s *Sequence) reviewSpace() {
	s.nextReview += s.nextReview / 4
	if best := s.bestColouring(); best != s.space.colouring {
		s.adopt(best)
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
