package connect4

import (
	"strconv"

	"github.com/zermelo-solver/zermelo/internal/games/grid"
)

// Players implements [game.Sides].
func (*Rules) Players() [2]string { return [2]string{"X", "O"} }

// Mover implements [game.Sides].
func (r *Rules) Mover(p Position) int { return r.Layer(p) % 2 }

// MoveName implements [game.MoveNamer]. A move is called by its column, from 1.
func (r *Rules) MoveName(from, to Position) string {
	bitsBelow := r.stones(to).without(r.stones(from)).minus(cells{lo: 1}).count()
	return strconv.Itoa(bitsBelow/int(r.stride) + 1)
}

// Name implements [game.Namer]. It is the rows from the top, as in "..../.o../.xx.".
func (r *Rules) Name(p Position) string { return r.shape().Name(r.toGrid(p)) }

// Draw implements [game.Drawer]. The numbers of the columns stand under them.
func (r *Rules) Draw(p Position) []string {
	width := len(strconv.Itoa(r.columns))
	numbers := r.shape().Spread(width, func(column int) string { return strconv.Itoa(column + 1) })
	return append(r.shape().DrawRows(r.toGrid(p), width), numbers)
}

func (r *Rules) shape() grid.Shape { return grid.Shape{Columns: r.columns, Rows: r.rows} }

// nthCell counts the cells in reading order.
func (r *Rules) nthCell(n int) cells { return r.cell(n%r.columns, r.rows-1-n/r.columns) }

func (r *Rules) toGrid(p Position) *grid.Stones {
	var placed grid.Stones
	stones := r.stones(p)
	for n := range r.columns * r.rows {
		switch cell := r.nthCell(n); {
		case !stones.meets(cell):
		case p.code.meets(cell):
			placed[0].Add(n)
		default:
			placed[1].Add(n)
		}
	}
	return &placed
}

func (r *Rules) fromGrid(stones *grid.Set) (c cells) {
	for n := range stones.All {
		c = c.or(r.nthCell(n))
	}
	return c
}
