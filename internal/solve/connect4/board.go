package connect4

import "math/bits"

// layout is an array as long as a column has bits. Go compiles generic code once for each
// length, which makes every shift a constant.
type layout interface {
	[2]byte | [3]byte | [4]byte | [5]byte | [6]byte | [7]byte | [8]byte | [9]byte |
		[10]byte | [11]byte | [12]byte | [13]byte | [14]byte | [15]byte | [16]byte
}

// stride returns the bits from a cell to the one on its right.
func stride[L layout]() uint {
	var column L
	return uint(len(column))
}

// board has the masks for one size. A column runs from its lowest bit up, and ends in at least one spare bit.
type board[L layout] struct {
	columns, rows int
	bottom, cells uint64
	// evens has the cells with an even number of cells above them.
	evens uint64
	// lowRows[n] has the lowest n rows.
	lowRows [16]uint64
	// lines[bit] counts the lines of four through a cell.
	lines [64]uint8
}

func newBoard[L layout](columns, rows int) board[L] {
	b := board[L]{columns: columns, rows: rows}
	for column := range uint(columns) {
		b.bottom |= 1 << (column * stride[L]())
	}
	for n := range rows + 1 {
		b.lowRows[n] = b.bottom<<n - b.bottom
	}
	b.cells = b.lowRows[rows]
	for row := rows - 1; row >= 0; row -= 2 {
		b.evens |= b.bottom << row
	}
	s := stride[L]()
	for _, step := range []uint{1, s - 1, s, s + 1} {
		for starts := fours(b.cells, step); starts != 0; starts &= starts - 1 {
			for i := range 4 {
				b.lines[bitOf(starts)+i*int(step)]++
			}
		}
	}
	return b
}

// fours returns the lowest bit of each line of four within a set, in one direction.
func fours(set uint64, step uint) uint64 {
	pairs := set & (set >> step)
	return pairs & (pairs >> (2 * step))
}

func hasFour[L layout](set uint64) bool {
	s := stride[L]()
	return fours(set, 1)|fours(set, s-1)|fours(set, s)|fours(set, s+1) != 0
}

// gaps returns the cells that would make a line of four with stones, in one direction.
func gaps(stones uint64, step uint) uint64 {
	before, after := stones<<step, stones>>step
	return before&(stones<<(2*step))&(stones<<(3*step)|after) | after&(stones>>(2*step))&(stones>>(3*step)|before)
}

// threats returns the cells, free or not, that would make a line of four with stones.
func threats[L layout](stones uint64) uint64 {
	s := stride[L]()
	return stones<<1&(stones<<2)&(stones<<3) | gaps(stones, s-1) | gaps(stones, s) | gaps(stones, s+1)
}

// above returns the cells that are higher than some cell of the set in their column.
func (b *board[L]) above(set uint64) uint64 {
	set |= b.cells + b.bottom
	return b.cells &^ (set ^ (set - b.bottom))
}

func (b *board[L]) columnOf(cell uint64) uint64 {
	s := stride[L]()
	return (1<<s - 1) << (uint(bitOf(cell)) / s * s) & b.cells
}

// playable returns the lowest free cell of each column that has one.
func playable(free uint64) uint64 { return free &^ (free << 1) }

func (b *board[L]) mirror(set uint64) (image uint64) {
	s := stride[L]()
	if s == 8 {
		return bits.ReverseBytes64(set) >> ((64 - 8*b.columns) & 63)
	}
	for range b.columns {
		image = image<<s | set&(1<<s-1)
		set >>= s
	}
	return image
}

func lowest(set uint64) uint64 { return set & -set }
func several(set uint64) bool  { return set&(set-1) != 0 }
func count(set uint64) int     { return bits.OnesCount64(set) }
func bitOf(set uint64) int     { return bits.TrailingZeros64(set) & 63 }
