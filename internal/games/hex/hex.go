// Package hex has the rules of Hex, which Piet Hein and John Nash each invented.
//
// Black and White take turns to put a stone on a rhombus of hexagons. Black moves first
// and wins by joining the top to the bottom, and White by joining the left to the right.
// There is no swap. A full board has exactly one winner, so there is no draw.
//
// A cell is a column letter and a row number. The top left is a1, and b1 touches a2.
package hex

import (
	"strconv"

	"github.com/zermelo-solver/zermelo/game"
	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/words"
)

const (
	// MaxSide is the side of the largest board in use.
	MaxSide     = 19
	defaultSide = 11
)

// The players, as [Rules.Mover] and [Position.Has] number them.
const (
	Black = iota
	White
)

// Rules is Hex on one board.
type Rules struct{ side, area int }

// Position is the stones of each player.
type Position struct{ stones [2]cells }

// Has reports whether a player has a stone on a cell. Cells count from 0, in reading order.
func (p *Position) Has(player, cell int) bool { return p.stones[player].has(cell) }

func (p *Position) isEmpty(cell int) bool { return !p.Has(Black, cell) && !p.Has(White, cell) }

// New returns the rules for a side such as "7" or "7x7", or for 11 if there is none.
func New(variant string) (*Rules, error) {
	side, ok := parseSide(variant)
	if !ok || side < 1 || side > MaxSide {
		return nil, fault.New("Hex is played on a square board of side 1 to %d, not %s", MaxSide, words.Quote(variant)).
			WithHint("write the side after the colon, as in hex:7")
	}
	return &Rules{side: side, area: side * side}, nil
}

// Side returns the number of rows, which is also that of columns.
func (r *Rules) Side() int { return r.side }

// Title names the game and its size.
func (r *Rules) Title() string {
	return "Hex on " + words.Count(r.side, "column") + " and " + words.Count(r.side, "row")
}

// Start returns the empty board.
func (*Rules) Start() Position { return Position{} }

// Play returns p after the mover takes a cell, which must be empty.
func (r *Rules) Play(p Position, cell int) Position {
	p.stones[r.Mover(p)].toggle(cell)
	return p
}

// AppendMoves implements [game.Rules].
func (r *Rules) AppendMoves(dst []Position, p Position) []Position {
	mover := r.Mover(p)
	for cell := range r.area {
		if p.isEmpty(cell) {
			dst = append(dst, p)
			dst[len(dst)-1].stones[mover].toggle(cell)
		}
	}
	return dst
}

// Result implements [game.Rules].
func (r *Rules) Result(p Position) (game.Outcome, bool) {
	return game.Loss, r.joins(&p, 1-r.Mover(p))
}

// Players implements [game.Sides].
func (*Rules) Players() [2]string { return [2]string{"Black", "White"} }

// Mover implements [game.Sides].
func (r *Rules) Mover(p Position) int { return r.Layer(p) % 2 }

// Layer returns the number of stones.
func (*Rules) Layer(p Position) int { return p.stones[Black].count() + p.stones[White].count() }

// Identity implements [game.Encoder].
func (r *Rules) Identity() string { return "hex:" + strconv.Itoa(r.side) }

// joins reports whether the stones of a player join that player's edges.
func (r *Rules) joins(p *Position, player int) bool {
	// Row y is at y+1, so that every row has one above and one below.
	var stones, reached [MaxSide + 2]uint64
	for y := range r.side {
		stones[y+1] = p.stones[player].run(y*r.side, r.side)
	}
	var leftEdge uint64
	if player == Black {
		reached[0] = 1<<r.side - 1
	} else {
		leftEdge = 1
	}
	for y := 1; y <= r.side; y++ {
		above, below := reached[y-1], reached[y+1]
		row := spread(above|above>>1|below|below<<1|leftEdge, stones[y])
		if row == reached[y] {
			continue
		}
		if player == Black && y == r.side || player == White && row>>(r.side-1) != 0 {
			return true
		}
		// The chain may turn back, so the row above comes next.
		reached[y], y = row, max(y-2, 0)
	}
	return false
}

// spread returns the runs of stones in a row that have a cell among the seeds.
func spread(seeds, stones uint64) uint64 {
	for seeds &= stones; ; {
		wider := (seeds | seeds<<1 | seeds>>1) & stones
		if wider == seeds {
			return seeds
		}
		seeds = wider
	}
}
