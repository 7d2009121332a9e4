// Package connect4 is the rules of Connect Four, on any board that fits 128 bits.
//
// A column takes a bit for each row and one more, from the bottom up, as in John Tromp's
// Fhourstones. The spare bit keeps a line from running on into the next column, so that a few
// shifts find all the lines in one direction. It also makes room for a cap: a column is written as
// a one just above its stones, and under that a one for each stone of the first player.
package connect4

import (
	"math/bits"
	"slices"

	"github.com/zermelo-solver/zermelo/game"
	"github.com/zermelo-solver/zermelo/internal/games/grid"
)

const maxBits = 128

// Position is a board, written with caps. The first column has the lowest bits.
type Position struct{ code cells }

// Rules is Connect Four on a board of one size.
type Rules struct {
	columns, rows int
	// stride is the bits in a column.
	stride        uint
	bottom, board cells
	// under[i] has the bits that are at least 1<<i below the top of their column.
	under []cells
	// evens has the cells with an even number of cells above them.
	evens cells
	// centreFirst has the bits of each column, from the middle outwards.
	centreFirst []cells
	// narrow is nil unless the board fits one word.
	narrow *narrow
}

// New returns the rules for a size such as "7x6", columns first. No size means that one.
func New(variant string) (*Rules, error) {
	if variant == "" {
		return newRules(7, 6), nil
	}
	const name = "Connect Four"
	sizes := grid.Sizes(variant)
	switch {
	case len(sizes) != 2:
		return nil, grid.BadSize(variant, name).WithHint("give the columns and then the rows, as in connect4:7x6")
	case sizes[1] >= maxBits/sizes[0]:
		return nil, grid.TooLarge(variant, name).
			WithHint("columns times one more than the rows may be at most %d, as in 10x11 or 16x7", maxBits)
	}
	return newRules(sizes[0], sizes[1]), nil
}

func newRules(columns, rows int) *Rules {
	r := &Rules{columns: columns, rows: rows, stride: uint(rows + 1)}
	r.bottom, r.board = r.lowRows(1), r.lowRows(rows)
	for step := 1; step <= rows; step *= 2 {
		r.under = append(r.under, r.lowRows(rows+1-step))
	}
	for row := rows - 1; row >= 0; row -= 2 {
		r.evens = r.evens.or(r.bottom.up(uint(row)))
	}
	for left := (columns - 1) / 2; left >= 0; left-- {
		r.centreFirst = append(r.centreFirst, r.column(left), r.column(columns-1-left))
	}
	r.centreFirst = slices.Compact(r.centreFirst)
	r.narrow = newNarrow(r)
	return r
}

// cell counts columns from the left and rows from the bottom, both from 0.
func (r *Rules) cell(column, row int) cells {
	return cells{lo: 1}.up(uint(column)*r.stride + uint(row))
}

// column returns the bits of a column, with the spare one.
func (r *Rules) column(column int) cells { return r.cell(column+1, 0).minus(r.cell(column, 0)) }

func (r *Rules) lowRows(rows int) (c cells) {
	for column := range r.columns {
		c = c.or(r.cell(column, rows).minus(r.cell(column, 0)))
	}
	return c
}

// Size returns the size of the board.
func (r *Rules) Size() (columns, rows int) { return r.columns, r.rows }

// Title names the game and its size.
func (r *Rules) Title() string { return "Connect Four on " + r.shape().String() }

// Start implements [game.Rules].
func (r *Rules) Start() Position { return Position{r.bottom} }

// stones returns the cells that are taken, which are those under a cap.
func (r *Rules) stones(p Position) cells {
	filled := p.code
	for i, under := range r.under {
		filled = filled.or(filled.down(1 << i).and(under))
	}
	return filled.down(1).and(r.board)
}

// sides returns the stones of the player to move, and those of the other.
func (r *Rules) sides(p Position) (mover, other cells) {
	stones := r.stones(p)
	if stones.count()%2 == 0 {
		return stones.and(p.code), stones.without(p.code)
	}
	return stones.without(p.code), stones.and(p.code)
}

// playable returns the lowest free cell of each column that has one.
func (r *Rules) playable(stones cells) cells { return stones.plus(r.bottom).and(r.board) }

// drop puts a stone of player 0 or 1 where a cap is, and the cap above it.
func (p Position) drop(cell cells, player int) Position {
	return Position{p.code.plus(cell.up(uint(1 - player)))}
}

// AppendMoves implements [game.Rules], with the columns from left to right.
func (r *Rules) AppendMoves(dst []Position, p Position) []Position {
	if r.narrow != nil {
		return r.narrow.appendMoves(dst, p.code.lo)
	}
	stones := r.stones(p)
	return appendDrops(dst, p, r.playable(stones), stones.count()%2)
}

func appendDrops(dst []Position, p Position, where cells, player int) []Position {
	for ; !where.empty(); where = where.without(where.lowest()) {
		dst = append(dst, p.drop(where.lowest(), player))
	}
	return dst
}

// Result implements [game.Rules].
func (r *Rules) Result(p Position) (result game.Outcome, ended bool) {
	if r.narrow != nil {
		return r.narrow.result(p.code.lo)
	}
	mover, other := r.sides(p)
	if r.hasFour(other) {
		return game.Loss, true
	}
	return game.Draw, mover.or(other) == r.board
}

// steps returns the bits from a cell to the next in a column, a row and each diagonal.
func (r *Rules) steps() [4]uint { return [...]uint{1, r.stride, r.stride - 1, r.stride + 1} }

func (r *Rules) hasFour(stones cells) bool {
	for _, step := range r.steps() {
		pairs := stones.and(stones.down(step))
		if !pairs.and(pairs.down(2 * step)).empty() {
			return true
		}
	}
	return false
}

// Layer implements [game.Layered]. It counts the stones.
func (r *Rules) Layer(p Position) int {
	if r.narrow != nil {
		return bits.OnesCount64(r.narrow.stones(p.code.lo))
	}
	return r.stones(p).count()
}

// Canonical implements [game.Symmetric]. Of a position and its mirror image, it picks the lower key.
func (r *Rules) Canonical(p Position) Position {
	if r.narrow != nil {
		return Position{cells{lo: min(p.code.lo, r.narrow.mirror(p.code.lo))}}
	}
	if image := r.mirror(p); image.code.less(p.code) {
		return image
	}
	return p
}

// AppendTwins implements [game.Symmetric].
func (r *Rules) AppendTwins(dst []Position, p Position) []Position {
	if image := r.mirror(p); image != p {
		return append(dst, p, image)
	}
	return append(dst, p)
}

func (r *Rules) mirror(p Position) (image Position) {
	if r.narrow != nil {
		return Position{cells{lo: r.narrow.mirror(p.code.lo)}}
	}
	first := r.column(0)
	for range r.columns {
		image.code = image.code.up(r.stride).or(p.code.and(first))
		p.code = p.code.down(r.stride)
	}
	return image
}
