// Package chomp has the rules of David Gale's Chomp.
//
// The top left cell of a chocolate bar is poisoned. A move eats a cell, with all that is
// below it and to its right. Eating the poison is no move, so who is left with it loses.
package chomp

import (
	"fmt"
	"math/bits"
	"slices"

	"github.com/zermelo-solver/zermelo/game"
)

// Rules is Chomp on the positions inside one.
type Rules struct {
	start Position
	cells int
}

// Within returns the rules that start at p.
func Within(p Position) *Rules { return &Rules{p, p.Cells()} }

// Start implements [game.Rules].
func (r *Rules) Start() Position { return r.start }

// AppendMoves implements [game.Rules]. On a huge board, ask [Position.NumMoves] first.
func (*Rules) AppendMoves(dst []Position, p Position) []Position {
	for above, c := range p.Corners() {
		for row := above; row < c.Rows; row++ {
			for column := range c.Columns {
				if row > 0 || column > 0 {
					dst = append(dst, p.Bite(row, column))
				}
			}
		}
	}
	return dst
}

// Result implements [game.Rules].
func (*Rules) Result(p Position) (result game.Outcome, ended bool) {
	return game.Loss, p.corner(0) == Corner{1, 1}
}

// Impartial implements [game.Impartial].
func (*Rules) Impartial() bool { return true }

// Layer returns the cells eaten.
func (r *Rules) Layer(p Position) int { return r.cells - p.Cells() }

// twin returns p transposed, or p itself if play cannot lead there. So twins are never
// counted among the positions of a board that has no room for them.
func (r *Rules) twin(p Position) Position {
	if twin := p.Transposed(); r.start.Contains(twin) {
		return twin
	}
	return p
}

// Canonical implements [game.Symmetric].
func (r *Rules) Canonical(p Position) Position { return Position{min(p.corners, r.twin(p).corners)} }

// AppendTwins implements [game.Symmetric].
func (r *Rules) AppendTwins(dst []Position, p Position) []Position {
	if twin := r.twin(p); twin != p {
		return append(dst, p, twin)
	}
	return append(dst, p)
}

// Identity names the least rectangle around the start.
func (r *Rules) Identity() string {
	return fmt.Sprintf("chomp:%dx%d", r.start.Rows(), r.start.Columns())
}

// KeySize allows a bit for each row and each column.
func (r *Rules) KeySize() int { return (r.start.Rows() + r.start.Columns() + 7) / 8 }

// AppendKey writes the bitten edge from the bottom left: a 0 for a step right, and a 1 for a step up.
func (r *Rules) AppendKey(dst []byte, p Position) []byte {
	start, rows := len(dst), p.Rows()
	dst = append(dst, make([]byte, r.KeySize())...)
	for above, c := range p.Corners() {
		for row := above; row < c.Rows; row++ {
			step := c.Columns + rows - 1 - row
			dst[start+step/8] |= 1 << (step % 8)
		}
	}
	return dst
}

// FromKey implements [game.Encoder].
func (*Rules) FromKey(key []byte) Position {
	lengths := make([]int, 0, usualRows)
	for i, steps := range key {
		for ; steps != 0; steps &= steps - 1 {
			lengths = append(lengths, 8*i+bits.TrailingZeros8(steps)-len(lengths))
		}
	}
	slices.Reverse(lengths)
	return FromLengths(lengths...)
}
