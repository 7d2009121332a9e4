package impartial

import (
	"cmp"
	"iter"
	"math/big"
	"slices"

	"github.com/zermelo-solver/zermelo/internal/heaps"
)

// moore is Moore's theorem (1910): with the heaps written in binary, a position is
// lost just if the 1s in each column are a multiple of width+1. In misère play,
// once a move could leave no heap above 1, the last column must have one more.
type moore struct {
	width int
	sizes []*big.Int
	ones  []int // by column
	extra int   // what the last column must have over a multiple

	// lowered has the heaps that the move in the making has taken from. Their lower
	// digits are free.
	lowered []heaps.Change
}

func newMoore(width int, sizes []*big.Int, misere bool) *moore {
	m := &moore{width: width, sizes: sizes, ones: Columns(sizes)}
	if misere && CountLarge(sizes) <= width {
		m.extra = 1
	}
	return m
}

// Columns returns for each binary digit, from the units up, how many of the numbers
// have a 1 there.
func Columns(numbers []*big.Int) []int {
	ones := make([]int, max(1, slices.MaxFunc(numbers, (*big.Int).Cmp).BitLen()))
	for _, n := range numbers {
		for column := range n.BitLen() {
			ones[column] += int(n.Bit(column))
		}
	}
	return ones
}

func (*moore) method() Method { return Moore }

// surplus returns how far a count of 1s in a column is above one that loses.
func (m *moore) surplus(column, ones int) int {
	if column == 0 {
		ones -= m.extra
	}
	return (ones + m.width + 1) % (m.width + 1)
}

func (m *moore) isLoss() bool {
	for column, ones := range m.ones {
		if m.surplus(column, ones) != 0 {
			return false
		}
	}
	return true
}

func (m *moore) winningMoves() iter.Seq[[]heaps.Change] {
	return func(yield func([]heaps.Change) bool) { m.mend(len(m.ones)-1, yield) }
}

// mend tries each way to put a column right, and goes on to the next. The proof of
// the theorem is that there always is a way, so no effort ends without a move.
func (m *moore) mend(column int, yield func([]heaps.Change) bool) bool {
	if column < 0 {
		return yield(m.move())
	}
	free, fixed := len(m.lowered), m.ones[column]
	for _, change := range m.lowered {
		fixed -= int(m.sizes[change.Heap].Bit(column))
	}
	for cleared := range min(fixed, m.width-free) + 1 {
		missing := (m.width + 1 - m.surplus(column, fixed-cleared)) % (m.width + 1)
		if missing > free {
			continue
		}
		for range m.lowerings(column, cleared) {
			for chosen := range subsets(free, missing) {
				m.setDigits(chosen, column, 1)
				goOn := m.mend(column-1, yield)
				m.setDigits(chosen, column, 0)
				if !goOn {
					return false
				}
			}
		}
	}
	return true
}

// lowerings clears, in turn, each choice of count 1s in heaps not yet taken from.
func (m *moore) lowerings(column, count int) func(yield func() bool) {
	return func(yield func() bool) {
		free := len(m.lowered)
		var candidates []int
		if count > 0 {
			candidates = m.untouched(column)
		}
		for chosen := range subsets(len(candidates), count) {
			for _, i := range chosen {
				left := new(big.Int).Rsh(m.sizes[candidates[i]], uint(column+1))
				m.lowered = append(m.lowered, heaps.Change{Heap: candidates[i], Left: left.Lsh(left, uint(column+1))})
			}
			goOn := yield()
			m.lowered = m.lowered[:free]
			if !goOn {
				return
			}
		}
	}
}

// untouched returns the heaps with a 1 in a column that have not been taken from.
func (m *moore) untouched(column int) (found []int) {
	touched := make([]bool, len(m.sizes))
	for _, change := range m.lowered {
		touched[change.Heap] = true
	}
	for heap, size := range m.sizes {
		if size.Bit(column) == 1 && !touched[heap] {
			found = append(found, heap)
		}
	}
	return found
}

func (m *moore) setDigits(lowered []int, column int, digit uint) {
	for _, i := range lowered {
		m.lowered[i].Left.SetBit(m.lowered[i].Left, column, digit)
	}
}

func (m *moore) move() []heaps.Change {
	move := make([]heaps.Change, len(m.lowered))
	for i, change := range m.lowered {
		move[i] = heaps.Change{Heap: change.Heap, Left: new(big.Int).Set(change.Left)}
	}
	slices.SortFunc(move, func(a, b heaps.Change) int { return cmp.Compare(a.Heap, b.Heap) })
	return move
}

// subsets yields each choice of size numbers below n, in a slice that it uses again.
func subsets(n, size int) iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		chosen := make([]int, size)
		for kept := 0; ; kept++ {
			for i := kept; i < size; i++ {
				chosen[i] = 0
				if i > 0 {
					chosen[i] = chosen[i-1] + 1
				}
			}
			if !yield(chosen) {
				return
			}
			for kept = size - 1; kept >= 0 && chosen[kept] == n-size+kept; {
				kept--
			}
			if kept < 0 {
				return
			}
			chosen[kept]++
		}
	}
}
