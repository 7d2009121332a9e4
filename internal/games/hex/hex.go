// Package hex has the rules of Hex, which Piet Hein and John Nash each invented.
//
// Black and White take turns to put a stone on a rhombus of hexagons. Black moves first
// and wins by joining the top to the bottom, and White by joining the left to the right.
// There is no swap. A full board has exactly one winner, so there is no draw.
//
// A cell is a column letter and a row number. The top left is a1, and b1 touches a2.
package hex

import (
	"cmp"
	"math/bits"
	"strconv"

	"github.com/zermelo-solver/zermelo/game"
	"github.com/zermelo-solver/zermelo/internal/games/grid"
)

const (
	// MaxSide is the side of the largest board.
	MaxSide     = grid.MaxSide
	defaultSide = 11
)

// The players, as [Rules.Mover] and [Position.Has] number them.
const (
	Black = iota
	White
)

// Rules is Hex on one board.
type Rules struct {
	side, area int
	// On a small board, these have all the cells, and each player's first edge and last.
	board       uint64
	first, last [2]uint64
}

// Position is the stones of each player.
type Position struct{ stones grid.Stones }

// Has reports whether a player has a stone on a cell. Cells count from 0, in reading order.
func (p *Position) Has(player, cell int) bool { return p.stones[player].Has(cell) }

// New returns the rules for a side such as "7" or "7x7", or for 11 if there is none.
func New(variant string) (*Rules, error) {
	sizes := grid.Sizes(cmp.Or(variant, strconv.Itoa(defaultSide)))
	switch {
	case len(sizes) == 0 || len(sizes) > 2 || sizes[0] != sizes[len(sizes)-1]:
		return nil, grid.BadSize(variant, "Hex").WithHint("give the side of a square board, as in hex:7")
	case sizes[0] > MaxSide:
		return nil, grid.TooLarge(variant, "Hex").WithHint("the side may be at most %d", MaxSide)
	}
	r := &Rules{side: sizes[0], area: sizes[0] * sizes[0]}
	if r.small() {
		r.findEdges()
	}
	return r, nil
}

// small reports whether the first word of a set holds the whole board.
func (r *Rules) small() bool { return r.area <= grid.WordSize }

// Side returns the number of rows, which is also that of columns.
func (r *Rules) Side() int { return r.side }

// Title names the game and its size.
func (r *Rules) Title() string { return "Hex on " + r.shape().String() }

// Start returns the empty board.
func (*Rules) Start() Position { return Position{} }

// Play returns p after the mover takes a cell, which must be empty.
func (r *Rules) Play(p Position, cell int) Position {
	p.stones[r.Mover(p)].Add(cell)
	return p
}

// AppendMoves implements [game.Rules].
func (r *Rules) AppendMoves(dst []Position, p Position) []Position {
	mover := r.played(&p) % 2
	if r.small() {
		for empty := r.board &^ (p.stones[Black][0] | p.stones[White][0]); empty != 0; empty &= empty - 1 {
			dst = append(dst, p)
			dst[len(dst)-1].stones[mover][0] |= empty & -empty
		}
		return dst
	}
	for cell := range r.area {
		if !p.stones.Taken(cell) {
			dst = append(dst, p)
			dst[len(dst)-1].stones[mover].Add(cell)
		}
	}
	return dst
}

// Result implements [game.Rules].
func (r *Rules) Result(p Position) (game.Outcome, bool) {
	last := 1 - r.played(&p)%2
	return game.Loss, r.joins(last, &p.stones[last])
}

// Players implements [game.Sides].
func (*Rules) Players() [2]string { return [2]string{"Black", "White"} }

// Mover implements [game.Sides].
func (r *Rules) Mover(p Position) int { return r.played(&p) % 2 }

// Layer returns the number of stones.
func (r *Rules) Layer(p Position) int { return r.played(&p) }

func (r *Rules) played(p *Position) int {
	if r.small() {
		return bits.OnesCount64(p.stones[Black][0] | p.stones[White][0])
	}
	return p.stones.Count()
}

// Identity implements [game.Encoder].
func (r *Rules) Identity() string { return "hex:" + strconv.Itoa(r.side) }
