package mnk

import (
	"math/bits"
	"slices"

	"github.com/zermelo-solver/zermelo/internal/games/grid"
)

// symmetry is a turn or a reflection of the board.
type symmetry struct {
	// to has the image of each cell.
	to []uint16
	// bytes has, on a small board, the image of each byte of a word.
	bytes [][256]uint64
}

// findSymmetries returns all but the identity.
func (r *Rules) findSymmetries() (found []symmetry) {
	const mirror, flip, transpose = 1, 2, 4
	kinds := transpose
	if r.columns == r.rows {
		kinds *= 2
	}
	for kind := 1; kind < kinds; kind++ {
		s := symmetry{to: make([]uint16, r.cells)}
		for cell := range s.to {
			column, row := cell%r.columns, cell/r.columns
			if kind&mirror != 0 {
				column = r.columns - 1 - column
			}
			if kind&flip != 0 {
				row = r.rows - 1 - row
			}
			if kind&transpose != 0 {
				column, row = row, column
			}
			s.to[cell] = uint16(row*r.columns + column)
		}
		if r.small() {
			s.tabulate()
		}
		found = append(found, s)
	}
	return found
}

func (s *symmetry) tabulate() {
	s.bytes = make([][256]uint64, (len(s.to)+7)/8)
	for i := range s.bytes {
		for b := uint(1); b < 1<<min(8, len(s.to)-8*i); b++ {
			s.bytes[i][b] = s.bytes[i][b&(b-1)] | 1<<s.to[8*i+bits.TrailingZeros(b)]
		}
	}
}

// ofWord is of for a small board.
func (s *symmetry) ofWord(word uint64) (image uint64) {
	for i := range s.bytes {
		image |= s.bytes[i][byte(word)]
		word >>= 8
	}
	return image
}

func (s *symmetry) of(cells *grid.Set) (image grid.Set) {
	for cell := range cells.All {
		image.Add(int(s.to[cell]))
	}
	return image
}

// Canonical implements [game.Symmetric]. It picks the twin with the least marks of X, and then of O.
func (r *Rules) Canonical(p Position) Position {
	if r.small() {
		p.marks[0][0], p.marks[1][0] = r.leastWords(p.marks[0][0], p.marks[1][0])
		return p
	}
	least := p
	for i := range r.symmetries {
		s := &r.symmetries[i]
		x := s.of(&p.marks[0])
		order := slices.Compare(x[:], least.marks[0][:])
		if order > 0 {
			continue
		}
		if o := s.of(&p.marks[1]); order < 0 || slices.Compare(o[:], least.marks[1][:]) < 0 {
			least.marks = grid.Stones{x, o}
		}
	}
	return least
}

func (r *Rules) leastWords(x, o uint64) (leastX, leastO uint64) {
	leastX, leastO = x, o
	for i := range r.symmetries {
		s := &r.symmetries[i]
		switch image := s.ofWord(x); {
		case image < leastX:
			leastX, leastO = image, s.ofWord(o)
		case image == leastX:
			leastO = min(leastO, s.ofWord(o))
		}
	}
	return leastX, leastO
}

// AppendTwins implements [game.Symmetric].
func (r *Rules) AppendTwins(dst []Position, p Position) []Position {
	first := len(dst)
	dst = append(dst, p)
	for i := range r.symmetries {
		s := &r.symmetries[i]
		if twin := (Position{grid.Stones{s.of(&p.marks[0]), s.of(&p.marks[1])}}); !slices.Contains(dst[first:], twin) {
			dst = append(dst, twin)
		}
	}
	return dst
}
