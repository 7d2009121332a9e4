package mnk

import (
	"math/bits"

	"github.com/zermelo-solver/zermelo/internal/games/grid"
)

// zone is a set of cells in no more words than the board needs. Advice is compiled once for each width.
type zone interface {
	[1]uint64 | grid.Set
}

func narrow[Z zone](s *grid.Set) (z Z) {
	for i := range len(z) {
		z[i] = s[i]
	}
	return z
}

func only[Z zone](cell int) (z Z) {
	z[uint(cell)/grid.WordSize%uint(len(z))] = 1 << (uint(cell) % grid.WordSize)
	return z
}

func has[Z zone](z Z, cell int) bool {
	return z[uint(cell)/grid.WordSize%uint(len(z))]>>(uint(cell)%grid.WordSize)&1 != 0
}

func and[Z zone](a, b Z) Z {
	for i := range len(a) {
		a[i] &= b[i]
	}
	return a
}

func or[Z zone](a, b Z) Z {
	for i := range len(a) {
		a[i] |= b[i]
	}
	return a
}

func minus[Z zone](a, b Z) Z {
	for i := range len(a) {
		a[i] &^= b[i]
	}
	return a
}

func none[Z zone](z Z) bool {
	var zero Z
	return z == zero
}

func size(word uint64) int { return bits.OnesCount64(word) }

func count[Z zone](z Z) (n int) {
	for i := range len(z) {
		n += size(z[i])
	}
	return n
}

// first returns the first cell of a zone that has one.
func first[Z zone](z Z) int {
	i := 0
	for i < len(z)-1 && z[i] == 0 {
		i++
	}
	return i*grid.WordSize + bits.TrailingZeros64(z[i])
}

// each yields the cells in reading order.
func each[Z zone](z Z) func(yield func(cell int) bool) {
	return func(yield func(cell int) bool) {
		for i := range len(z) {
			for word := z[i]; word != 0; word &= word - 1 {
				if !yield(i*grid.WordSize + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}
