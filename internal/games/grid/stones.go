package grid

import "math/bits"

const (
	// MaxSide is the most columns and rows of a square that a [Set] holds. It is the largest board in use.
	MaxSide = 19
	// WordSize is the cells in each word of a [Set].
	WordSize = 64
)

// Set has a bit for each cell, in reading order.
type Set [(MaxSide*MaxSide + WordSize - 1) / WordSize]uint64

// Add puts a cell in.
func (s *Set) Add(cell int) { s[uint(cell)/WordSize] |= 1 << (uint(cell) % WordSize) }

// Remove takes a cell out.
func (s *Set) Remove(cell int) { s[uint(cell)/WordSize] &^= 1 << (uint(cell) % WordSize) }

// Has reports whether a cell is in s.
func (s *Set) Has(cell int) bool { return s[uint(cell)/WordSize]>>(uint(cell)%WordSize)&1 != 0 }

// Count returns the number of cells.
func (s *Set) Count() (n int) {
	for _, word := range s {
		n += bits.OnesCount64(word)
	}
	return n
}

// All yields the cells in reading order.
func (s *Set) All(yield func(cell int) bool) {
	for i, word := range s {
		for ; word != 0; word &= word - 1 {
			if !yield(i*WordSize + bits.TrailingZeros64(word)) {
				return
			}
		}
	}
}

// Run returns the n cells from first on, as bits.
func (s *Set) Run(first, n int) uint64 {
	word, shift := uint(first)/WordSize, uint(first)%WordSize
	run := s[word] >> shift
	if shift+uint(n) > WordSize {
		run |= s[word+1] << (WordSize - shift)
	}
	return run & (1<<uint(n) - 1)
}

// AddRun is the inverse of Run.
func (s *Set) AddRun(first int, run uint64) {
	word, shift := uint(first)/WordSize, uint(first)%WordSize
	s[word] |= run << shift
	if spill := run >> (WordSize - shift); spill != 0 {
		s[word+1] |= spill
	}
}

// Stones is the cells of the first player, and those of the second.
type Stones [2]Set

// Count returns the number of stones.
func (s *Stones) Count() int { return s[0].Count() + s[1].Count() }

// Taken reports whether either player has a stone on a cell.
func (s *Stones) Taken(cell int) bool { return s[0].Has(cell) || s[1].Has(cell) }

// CellsPerByte is how many cells a byte of a key holds, as digits in base 3.
const CellsPerByte = 5

// ternary reads five bits as digits in base 3, and stonesOfByte takes a byte of a key apart.
var ternary, stonesOfByte = func() (ternary [1 << CellsPerByte]byte, stones [256][2]byte) {
	for run := 1; run < len(ternary); run++ {
		ternary[run] = 3*ternary[run/2] + byte(run%2)
	}
	for first := range byte(len(ternary)) {
		for second := range byte(len(ternary)) {
			if first&second == 0 {
				stones[ternary[first]+2*ternary[second]] = [2]byte{first, second}
			}
		}
	}
	return ternary, stones
}()

// Pack returns the byte of a key for the lowest bits of each player's stones.
func Pack(first, second uint64) byte {
	return ternary[first%(1<<CellsPerByte)] + 2*ternary[second%(1<<CellsPerByte)]
}

// Unpack is the inverse of Pack.
func Unpack(b byte) (first, second uint64) {
	return uint64(stonesOfByte[b][0]), uint64(stonesOfByte[b][1])
}

// Byte returns the byte of a key for the cells from one on.
func (s *Stones) Byte(cell int) byte {
	return Pack(s[0].Run(cell, CellsPerByte), s[1].Run(cell, CellsPerByte))
}

// AddByte is the inverse of Byte.
func (s *Stones) AddByte(cell int, b byte) {
	first, second := Unpack(b)
	s[0].AddRun(cell, first)
	s[1].AddRun(cell, second)
}
