package connect4

import (
	"math/bits"

	"github.com/zermelo-solver/zermelo/game"
)

// maxNarrowRows lets four doublings span a column, and keeps every shift under 64.
const maxNarrowRows = 15

// narrow is the rules again in one word, for the boards on which every position can be visited.
// A shift is masked with 63 to spare the compiler's test for a longer one.
type narrow struct {
	stride        uint
	bottom, board uint64
	under         [4]uint64
	// swaps reverse the columns: they exchange the two halves of the board, then those of each half, and so on.
	// Two are enough for seven columns, and are worth having outside a loop.
	swaps     [2]swap
	moreSwaps []swap
}

// swap exchanges some bits with those so far above them.
type swap struct {
	lower    uint64
	distance uint
}

func (s swap) of(code uint64) uint64 {
	differ := (code>>(s.distance&63) ^ code) & s.lower
	return code ^ differ ^ differ<<(s.distance&63)
}

func newNarrow(r *Rules) *narrow {
	if r.columns*(r.rows+1) > 64 || r.rows > maxNarrowRows {
		return nil
	}
	n := &narrow{stride: r.stride, bottom: r.bottom.lo, board: r.board.lo}
	for i, under := range r.under {
		n.under[i] = under.lo
	}
	var swaps []swap
	starts := uint64(1) // the lowest bit of each block of columns that is yet to be reversed
	for width := uint(r.columns); width > 1; width /= 2 {
		s := swap{starts<<(width/2*r.stride) - starts, (width - width/2) * r.stride}
		swaps, starts = append(swaps, s), starts|starts<<s.distance
	}
	n.moreSwaps = swaps[copy(n.swaps[:], swaps):]
	return n
}

func (n *narrow) stones(code uint64) uint64 {
	code |= code >> 1 & n.under[0]
	code |= code >> 2 & n.under[1]
	code |= code >> 4 & n.under[2]
	code |= code >> 8 & n.under[3]
	return code >> 1 & n.board
}

func (n *narrow) appendMoves(dst []Position, code uint64) []Position {
	stones := n.stones(code)
	// As in drop, the first player adds twice the cell.
	steps := (stones + n.bottom) & n.board << (^bits.OnesCount64(stones) & 1)
	for ; steps != 0; steps &= steps - 1 {
		dst = append(dst, Position{cells{lo: code + steps&-steps}})
	}
	return dst
}

func (n *narrow) result(code uint64) (result game.Outcome, ended bool) {
	stones := n.stones(code)
	// After an even number of stones, the last was the second player's.
	last := stones & (code ^ (uint64(bits.OnesCount64(stones)&1) - 1))
	if fours(last, 1)|fours(last, n.stride)|fours(last, n.stride-1)|fours(last, n.stride+1) != 0 {
		return game.Loss, true
	}
	return game.Draw, stones == n.board
}

func fours(stones uint64, step uint) uint64 {
	pairs := stones & (stones >> (step & 63))
	return pairs & (pairs >> (2 * step & 63))
}

func (n *narrow) mirror(code uint64) uint64 {
	code = n.swaps[1].of(n.swaps[0].of(code))
	for _, s := range n.moreSwaps {
		code = s.of(code)
	}
	return code
}

// FitsWord reports whether the board has at most 64 bits, counting a spare row, and at most 15 rows.
func (r *Rules) FitsWord() bool { return r.narrow != nil }

// Bitboards returns the stones of the player to move and of the other, on a board that fits a word.
// A cell is bit row + column*(rows+1), counted from 0 at the bottom left.
func (r *Rules) Bitboards(p Position) (mover, other uint64) {
	m, o := r.sides(p)
	return m.lo, o.lo
}
