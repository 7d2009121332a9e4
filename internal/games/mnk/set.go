package mnk

import "math/bits"

const wordSize = 64

// set has a bit for each cell.
type set [(maxSide*maxSide + wordSize - 1) / wordSize]uint64

func (s *set) add(cell int) { s[uint(cell)/wordSize] |= 1 << (uint(cell) % wordSize) }

func (s *set) remove(cell int) { s[uint(cell)/wordSize] &^= 1 << (uint(cell) % wordSize) }

func (s *set) has(cell int) bool { return s[uint(cell)/wordSize]>>(uint(cell)%wordSize)&1 != 0 }

func (s *set) and(other set) set {
	for i := range s {
		other[i] &= s[i]
	}
	return other
}

func (s *set) size() (n int) {
	for _, word := range s {
		n += size(word)
	}
	return n
}

func size(word uint64) int { return bits.OnesCount64(word) }

// all yields the cells in reading order.
func (s *set) all(yield func(cell int) bool) {
	for i, word := range s {
		for ; word != 0; word &= word - 1 {
			if !yield(i*wordSize + bits.TrailingZeros64(word)) {
				return
			}
		}
	}
}
