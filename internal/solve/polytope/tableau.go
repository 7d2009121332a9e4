// Package polytope walks the faces and vertices of {x ≥ 0 : M·x ≤ b} exactly.
//
// A tableau holds whole numbers over one denominator. Each is a minor of M and b, so
// a pivot's division leaves no remainder (Edmonds 1967). A division known to be
// exact is a multiplication by an inverse modulo 2^64k, and a shift (Jebelean
// 1993): so a pivot needs only the low words of its products, allocates
// nothing, and widens its numbers by a machine word when they might not fit.
package polytope

import (
	"math/big"
	"slices"

	"github.com/zermelo-solver/zermelo/internal/whole"
	"github.com/zermelo-solver/zermelo/rat"
)

// Face is the points of the polyhedron at which some variables are 0, and a vertex
// of it. The variables are numbered: first those of x, then each row's slack.
type Face struct {
	// Each row says: det × its variable + Σ entry × the column's variable = the
	// entry in column 0. Column c of the rest belongs to columns[c].
	entries       []uint64
	det           number
	width         int
	rows, columns []int32
	places        []int32 // by variable: its row, the complement of its column, or nowhere
	size          int     // of x
	room          []uint64
}

const nowhere = -1 << 31

// New returns the whole polyhedron, at the origin. Each row of the matrix has its
// bound, which is at least 0, and then a weight for each of size coordinates.
func New(size int, matrix [][]*big.Int) *Face {
	f := &Face{size: size, width: 1, columns: []int32{-1}, places: make([]int32, size+len(matrix))}
	for v := range int32(size) {
		f.columns, f.places[v] = append(f.columns, v), ^(v + 1)
	}
	for row, entries := range matrix {
		f.rows, f.places[size+row] = append(f.rows, int32(size+row)), int32(row)
		for _, entry := range entries {
			f.width = max(f.width, entry.BitLen()/64+1)
		}
	}
	f.entries, f.det = make([]uint64, len(f.rows)*len(f.columns)*f.width), make(number, f.width)
	f.det[0] = 1
	for row, entries := range matrix {
		for column, entry := range entries {
			f.at(row, column).setBig(entry)
		}
	}
	return f
}

// Set makes f a copy of other, reusing its memory.
func (f *Face) Set(other *Face) {
	f.entries, f.det = append(f.entries[:0], other.entries...), append(f.det[:0], other.det...)
	f.rows, f.columns = append(f.rows[:0], other.rows...), append(f.columns[:0], other.columns...)
	f.places, f.width, f.size = append(f.places[:0], other.places...), other.width, other.size
}

func (f *Face) row(row int) []uint64 {
	length := len(f.columns) * f.width
	return f.entries[row*length:][:length]
}

func (f *Face) at(row, column int) number {
	return f.entries[(row*len(f.columns)+column)*f.width:][:f.width]
}

// pivot swaps the variables of a row and a column, whose entry is positive.
// Doing it again undoes it.
func (f *Face) pivot(row, column int) {
	shift := f.det.twos()
	// Before the shift, an entry is a sum of two products over det's odd part, or
	// in the pivot's column an old entry times det's even part.
	const spare = 4 // bits for the sum, the sign, and rounding
	longest := bitLen(f.entries, f.width)
	if need := (max(2*longest-bitLen(f.det, f.width), longest)+shift+spare)/64 + 1; need > f.width {
		f.widen(need)
	}
	w := f.width
	f.room = slices.Grow(f.room[:0], 4*w)[:4*w]
	inverse, keep, take, room := number(f.room[:w]), number(f.room[w:2*w]), number(f.room[2*w:3*w]), number(f.room[3*w:])
	room.setShifted(f.det, shift)
	inverse.setInverse(room, keep, take)
	pivot, pivotRow := f.at(row, column), f.row(row)
	keep.setProduct(pivot, inverse)
	inverse.negate()

	// With this in its place, the same rule negates the rest of the pivot's column.
	for i := range w {
		pivot[i], f.det[i] = f.det[i], pivot[i]
	}
	for other := range f.rows {
		if other != row {
			entry := f.at(other, column)
			take.setProduct(entry, inverse)
			clear(entry)
			combine(f.row(other), pivotRow, keep, take, shift, room)
		}
	}
	f.rows[row], f.columns[column] = f.columns[column], f.rows[row]
	f.places[f.rows[row]], f.places[f.columns[column]] = int32(row), ^int32(column)
}

func (f *Face) widen(width int) {
	wider := func(numbers []uint64) []uint64 {
		count := len(numbers) / f.width
		numbers = slices.Grow(numbers, count*width-len(numbers))[:count*width]
		for i := count - 1; i >= 0; i-- {
			old, wide := number(numbers[i*f.width:][:f.width]), numbers[i*width:][:width]
			fill := old.fill()
			for k := copy(wide, old); k < width; k++ {
				wide[k] = fill
			}
		}
		return numbers
	}
	f.entries, f.det, f.width = wider(f.entries), wider(f.det), width
}

func (f *Face) dropRow(row int) {
	last := len(f.rows) - 1
	copy(f.row(row), f.row(last))
	f.entries = f.entries[:len(f.entries)-len(f.row(last))]
	f.places[f.rows[last]], f.places[f.rows[row]] = int32(row), nowhere
	f.rows[row], f.rows = f.rows[last], f.rows[:last]
}

func (f *Face) dropColumn(column int) {
	w, length := f.width, len(f.columns)*f.width
	to := column * w
	for from := to + w; from < len(f.entries); from += length {
		to += copy(f.entries[to:], f.entries[from:min(from+length-w, len(f.entries))])
	}
	f.entries, f.places[f.columns[column]] = f.entries[:len(f.rows)*(length-w)], nowhere
	f.columns = slices.Delete(f.columns, column, column+1)
	for ; column < len(f.columns); column++ {
		f.places[f.columns[column]] = ^int32(column)
	}
}

// Coordinate returns one of those of the vertex.
func (f *Face) Coordinate(v int) rat.Rat {
	row := int(f.places[v])
	switch {
	case row < 0:
		return rat.Rat{}
	case f.width == 1:
		return rat.New(int64(f.at(row, 0)[0]), int64(f.det[0]))
	}
	return whole.Ratio(f.at(row, 0).big(), f.det.big())
}
