// Package mnk is the m,n,k game: X and O take turns to mark a cell of a board, and the first
// to have k or more in a row, a column or a diagonal wins. A full board is otherwise a draw.
//
// The rules advise a search with arguments that are all exact: threats that leave one reply, the
// potential of Erdős and Selfridge, pairings, and cells that others dominate. A pairing or a run of
// threats also shows which moves cannot upset it, as the relevance zones of Thomsen (2000) do.
package mnk

import (
	"fmt"
	"slices"
	"sync"

	"github.com/zermelo-solver/zermelo/game"
	"github.com/zermelo-solver/zermelo/internal/games/grid"
)

// Rules is the game on one board. Its cells are numbered in reading order.
type Rules struct {
	columns, rows, k int
	cells            int
	board            grid.Set
	directions       []direction
	symmetries       []symmetry
	analysts         *sync.Pool
}

// direction is one of the four ways in which a line can run.
type direction struct {
	// step is what the next cell adds to a cell's number.
	step int
	// starts has the cells from which k of them fit on the board.
	starts grid.Set
}

// Position is the marks of X and of O. X moves first.
type Position struct{ marks grid.Stones }

// New returns the rules for a variant such as "4,3,3": columns, rows and k.
func New(variant string) (*Rules, error) {
	const name = "k in a row"
	sizes := grid.Sizes(variant)
	switch {
	case len(sizes) != 3:
		return nil, grid.BadSize(variant, name).WithHint("give the columns, the rows and how many in a row, as in mnk:4,3,3")
	case slices.Max(sizes) > grid.MaxSide:
		return nil, grid.TooLarge(variant, name).WithHint("each number may be at most %d", grid.MaxSide)
	}
	return newRules(sizes[0], sizes[1], sizes[2]), nil
}

func newRules(columns, rows, k int) *Rules {
	r := &Rules{columns: columns, rows: rows, k: k, cells: columns * rows}
	for cell := range r.cells {
		r.board.Add(cell)
	}
	for _, way := range [][2]int{{1, 0}, {0, 1}, {1, 1}, {-1, 1}} {
		d := direction{step: way[0] + way[1]*columns}
		for cell := range r.cells {
			column, row := cell%columns+(k-1)*way[0], cell/columns+(k-1)*way[1]
			if column >= 0 && column < columns && row < rows {
				d.starts.Add(cell)
			}
		}
		if d.starts != (grid.Set{}) {
			r.directions = append(r.directions, d)
		}
	}
	r.symmetries = r.findSymmetries()
	if r.small() {
		r.analysts = newAnalysts[[1]uint64](r)
	} else {
		r.analysts = newAnalysts[grid.Set](r)
	}
	return r
}

// Title names the game and its size.
func (r *Rules) Title() string {
	if r.columns == 3 && r.rows == 3 && r.k == 3 {
		return "Tic-tac-toe"
	}
	return fmt.Sprintf("%d in a row on %s", r.k, r.shape())
}

// small reports whether the first word of a set holds the whole board.
func (r *Rules) small() bool { return r.cells <= grid.WordSize }

// Start implements [game.Rules].
func (*Rules) Start() Position { return Position{} }

// AppendMoves implements [game.Rules].
func (r *Rules) AppendMoves(dst []Position, p Position) []Position {
	mover, empty := r.Mover(p), r.empty(&p)
	for cell := range empty.All {
		dst = appendMove(dst, &p, mover, cell)
	}
	return dst
}

func appendMove(dst []Position, p *Position, mover, cell int) []Position {
	dst = append(dst, *p)
	dst[len(dst)-1].marks[mover].Add(cell)
	return dst
}

func (r *Rules) empty(p *Position) (empty grid.Set) {
	for i := range empty {
		empty[i] = r.board[i] &^ (p.marks[0][i] | p.marks[1][i])
	}
	return empty
}

// Result implements [game.Rules].
func (r *Rules) Result(p Position) (game.Outcome, bool) {
	played := r.played(&p)
	if r.hasLine(&p.marks[1-played%2]) {
		return game.Loss, true
	}
	return game.Draw, played == r.cells
}

func (r *Rules) hasLine(marks *grid.Set) bool {
	for i := range r.directions {
		if d := &r.directions[i]; r.small() && d.inWord(marks[0], r.k) || !r.small() && d.inSet(marks, r.k) {
			return true
		}
	}
	return false
}

// inWord is inSet for a small board.
func (d *direction) inWord(marks uint64, k int) bool {
	for range k - 1 {
		marks &= marks >> (d.step % grid.WordSize)
	}
	return marks&d.starts[0] != 0
}

// inSet reports whether k marks follow one another in this direction.
func (d *direction) inSet(marks *grid.Set, k int) bool {
	starts := and(*marks, d.starts)
	for cell := range starts.All {
		run := 1
		for run < k && marks.Has(cell+run*d.step) {
			run++
		}
		if run == k {
			return true
		}
	}
	return false
}

func (r *Rules) played(p *Position) int {
	if r.small() {
		return size(p.marks[0][0] | p.marks[1][0])
	}
	return p.marks.Count()
}

// Layer implements [game.Layered]. It counts the marks.
func (r *Rules) Layer(p Position) int { return r.played(&p) }

// Players implements [game.Sides].
func (*Rules) Players() [2]string { return [2]string{"X", "O"} }

// Mover implements [game.Sides].
func (r *Rules) Mover(p Position) int { return r.played(&p) % 2 }
