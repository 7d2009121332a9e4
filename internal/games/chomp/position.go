package chomp

import (
	"encoding/binary"
	"iter"
	"slices"
	"sort"
)

// MaxSide is the most rows, and the most columns. Their product fits in an int.
const MaxSide = 1_000_000_000

// Position is what is left of the bar. Rows and columns count from 0, where the poison is.
type Position struct {
	// corners holds the corners by rising rows and falling columns, so that a position
	// is comparable, and its size does not grow with the bar's.
	corners string
}

// Corner is a largest rectangle in a position. Like them all, it has the poison in it.
type Corner struct{ Rows, Columns int }

const cornerSize = 8

// outline gathers the corners of a position.
type outline []byte

// add takes a rectangle with no fewer rows than those before it, and no more columns.
func (o outline) add(c Corner) outline {
	if c.Rows == 0 || c.Columns == 0 {
		return o
	}
	if len(o) > 0 {
		switch last := o[len(o)-cornerSize:]; {
		case c.Rows == int(binary.LittleEndian.Uint32(last)):
			return o
		case c.Columns == int(binary.LittleEndian.Uint32(last[4:])):
			o = o[:len(o)-cornerSize]
		}
	}
	return binary.LittleEndian.AppendUint64(o, uint64(c.Rows)|uint64(c.Columns)<<32)
}

func (o outline) position() Position { return Position{string(o)} }

// Room for so many rows keeps the work on most boards off the heap.
const (
	usualRows    = 16
	usualOutline = usualRows * cornerSize
)

// FromLengths returns the position with these rows. They do not rise, and the first is not empty.
func FromLengths(lengths ...int) Position {
	o := make(outline, 0, usualOutline)
	for row, length := range lengths {
		o = o.add(Corner{row + 1, length})
	}
	return o.position()
}

func (p Position) numCorners() int { return len(p.corners) / cornerSize }

func (p Position) corner(i int) Corner {
	both := binary.LittleEndian.Uint64([]byte(p.corners[i*cornerSize : (i+1)*cornerSize]))
	return Corner{int(uint32(both)), int(both >> 32)}
}

// Corners yields each corner from the top down, after the number of rows that are longer than it is wide.
func (p Position) Corners() iter.Seq2[int, Corner] {
	return func(yield func(int, Corner) bool) {
		above := 0
		for i := range p.numCorners() {
			c := p.corner(i)
			if !yield(above, c) {
				return
			}
			above = c.Rows
		}
	}
}

// Rows returns the length of the first column.
func (p Position) Rows() int { return p.corner(p.numCorners() - 1).Rows }

// Columns returns the length of the first row.
func (p Position) Columns() int { return p.corner(0).Columns }

// IsRectangle reports whether all rows are as long.
func (p Position) IsRectangle() bool { return p.numCorners() == 1 }

// Length returns the cells in a row, which is 0 below the last.
func (p Position) Length(row int) int {
	i := sort.Search(p.numCorners(), func(i int) bool { return p.corner(i).Rows > row })
	if i == p.numCorners() {
		return 0
	}
	return p.corner(i).Columns
}

// Lengths returns the length of each row.
func (p Position) Lengths() []int {
	lengths := make([]int, 0, p.Rows())
	for _, c := range p.Corners() {
		for len(lengths) < c.Rows {
			lengths = append(lengths, c.Columns)
		}
	}
	return lengths
}

// Cells counts the poison too.
func (p Position) Cells() (cells int) {
	for above, c := range p.Corners() {
		cells += (c.Rows - above) * c.Columns
	}
	return cells
}

// NumMoves returns how many moves there are, without listing them.
func (p Position) NumMoves() int { return p.Cells() - 1 }

// Bite eats a cell other than the poison, and all that is below it and to its right.
// A cell that is gone already leaves p as it is.
func (p Position) Bite(row, column int) Position {
	o := make(outline, 0, usualOutline)
	for above, c := range p.Corners() {
		if above < row {
			o = o.add(Corner{min(c.Rows, row), c.Columns})
		}
		if c.Rows > row {
			o = o.add(Corner{c.Rows, min(c.Columns, column)})
		}
	}
	return o.position()
}

// Transposed returns p with its rows for columns.
func (p Position) Transposed() Position {
	o := make(outline, 0, usualOutline)
	for i := p.numCorners() - 1; i >= 0; i-- {
		c := p.corner(i)
		o = o.add(Corner{c.Columns, c.Rows})
	}
	return o.position()
}

// Contains reports whether p has every cell of q, which is when play can lead from p to q.
func (p Position) Contains(q Position) bool {
	for _, c := range q.Corners() {
		if p.Length(c.Rows-1) < c.Columns {
			return false
		}
	}
	return true
}

// Union returns the least position that contains both.
func (p Position) Union(q Position) Position {
	var ends []int
	for _, each := range []Position{p, q} {
		for _, c := range each.Corners() {
			ends = append(ends, c.Rows)
		}
	}
	slices.Sort(ends)
	var o outline
	for _, rows := range ends {
		o = o.add(Corner{rows, max(p.Length(rows-1), q.Length(rows-1))})
	}
	return o.position()
}

// Bitten returns the cell whose bite leads from one position to the other.
func Bitten(from, to Position) (row, column int) {
	for above, c := range to.Corners() {
		if from.Length(above) > c.Columns {
			return above, c.Columns
		}
	}
	return to.Rows(), 0
}
