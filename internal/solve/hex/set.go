package hex

import (
	"cmp"
	"math"
	"math/bits"
)

// set is a set of cells, or of points: cells and the two edges of a player.
type set struct{ lo, hi uint64 }

// setSize is above every cell and point.
const setSize = 128

var everything = set{math.MaxUint64, math.MaxUint64}

func only(cell int) set { return set{1 << uint(cell), 1 << uint(cell-64)} }

func (s set) or(t set) set      { return set{s.lo | t.lo, s.hi | t.hi} }
func (s set) and(t set) set     { return set{s.lo & t.lo, s.hi & t.hi} }
func (s set) minus(t set) set   { return set{s.lo &^ t.lo, s.hi &^ t.hi} }
func (s set) with(cell int) set { return s.or(only(cell)) }
func (s set) isEmpty() bool     { return s.lo|s.hi == 0 }
func (s set) meets(t set) bool  { return !s.and(t).isEmpty() }
func (s set) within(t set) bool { return s.minus(t).isEmpty() }
func (s set) has(cell int) bool { return s.meets(only(cell)) }
func (s set) size() int         { return bits.OnesCount64(s.lo) + bits.OnesCount64(s.hi) }

// first returns the least member.
func (s set) first() int {
	if s.lo != 0 {
		return bits.TrailingZeros64(s.lo)
	}
	return 64 + bits.TrailingZeros64(s.hi)
}

// last returns the greatest member.
func (s set) last() int {
	if s.hi != 0 {
		return 63 + bits.Len64(s.hi)
	}
	return bits.Len64(s.lo) - 1
}

func (s set) compare(t set) int { return cmp.Or(cmp.Compare(s.hi, t.hi), cmp.Compare(s.lo, t.lo)) }

// rest returns all but the least member.
func (s set) rest() set {
	if s.lo != 0 {
		return set{s.lo & (s.lo - 1), s.hi}
	}
	return set{0, s.hi & (s.hi - 1)}
}

// each visits the members, from the least.
func (s set) each(visit func(int) bool) {
	for !s.isEmpty() && visit(s.first()) {
		s = s.rest()
	}
}

// reversed takes each member m, which is below n, to n-1-m.
func (s set) reversed(n int) set {
	lo, hi, shift := bits.Reverse64(s.hi), bits.Reverse64(s.lo), uint(setSize-n)
	return set{lo>>shift | hi<<(64-shift) | hi>>(shift-64), hi >> shift}
}
