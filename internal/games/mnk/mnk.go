// Package mnk is the m,n,k game: X and O take turns to mark a cell of a board, and the first
// to have k or more in a row, a column or a diagonal wins. A full board is otherwise a draw.
//
// The rules advise a search with arguments that are all exact: threats that leave one reply, the
// potential of Erdős and Selfridge, pairings, and cells that others dominate. A pairing or a run of
// threats also shows which moves cannot upset it, as the relevance zones of Thomsen (2000) do.
package mnk

import (
	"fmt"
	"strconv"
	"strings"
	"sync"

	"github.com/zermelo-solver/zermelo/game"
	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/words"
)

// maxSide is the most columns, and the most rows.
const maxSide = 19

// Rules is the game on one board. Its cells are numbered in reading order.
type Rules struct {
	columns, rows, k int
	cells            int
	board            set
	directions       []direction
	symmetries       []symmetry
	analysts         *sync.Pool
}

// direction is one of the four ways in which a line can run.
type direction struct {
	// step is what the next cell adds to a cell's number.
	step int
	// starts has the cells from which k of them fit on the board.
	starts set
}

// Position is the marks of X and of O. X moves first.
type Position struct{ marks [2]set }

// New returns the rules for a variant such as "4,3,3": columns, rows and k.
func New(variant string) (*Rules, error) {
	const hint = "write columns, rows and how many in a row, as in mnk:4,3,3"
	fields := strings.Split(strings.ReplaceAll(strings.ToLower(variant), "x", ","), ",")
	if len(fields) != 3 {
		return nil, fault.New("an m,n,k game needs three numbers, not %s", words.Quote(variant)).WithHint(hint)
	}
	var sizes [3]int
	for i, what := range []string{"the number of columns", "the number of rows", "the number in a row"} {
		field := strings.TrimSpace(fields[i])
		n, _ := strconv.Atoi(field) // 0 unless it is a number, and the nearest int if it is too long
		switch {
		case n < 1:
			return nil, fault.New("%s must be a whole number from 1, not %s", what, words.Quote(field)).WithHint(hint)
		case n > maxSide:
			return nil, fault.Limit("%s is %s, and the limit is %d", what, words.Clip(field), maxSide)
		}
		sizes[i] = n
	}
	return newRules(sizes[0], sizes[1], sizes[2]), nil
}

func newRules(columns, rows, k int) *Rules {
	r := &Rules{columns: columns, rows: rows, k: k, cells: columns * rows}
	for cell := range r.cells {
		r.board.add(cell)
	}
	for _, way := range [][2]int{{1, 0}, {0, 1}, {1, 1}, {-1, 1}} {
		d := direction{step: way[0] + way[1]*columns}
		for cell := range r.cells {
			column, row := cell%columns+(k-1)*way[0], cell/columns+(k-1)*way[1]
			if column >= 0 && column < columns && row < rows {
				d.starts.add(cell)
			}
		}
		if d.starts != (set{}) {
			r.directions = append(r.directions, d)
		}
	}
	r.symmetries = r.findSymmetries()
	if r.small() {
		r.analysts = newAnalysts[[1]uint64](r)
	} else {
		r.analysts = newAnalysts[[len(set{})]uint64](r)
	}
	return r
}

// Title names the game and its size.
func (r *Rules) Title() string {
	if r.columns == 3 && r.rows == 3 && r.k == 3 {
		return "Tic-tac-toe"
	}
	return fmt.Sprintf("%d in a row on %s and %s", r.k, words.Count(r.columns, "column"), words.Count(r.rows, "row"))
}

// small reports whether the first word of a set holds the whole board.
func (r *Rules) small() bool { return r.cells <= wordSize }

// Start implements [game.Rules].
func (*Rules) Start() Position { return Position{} }

// AppendMoves implements [game.Rules].
func (r *Rules) AppendMoves(dst []Position, p Position) []Position {
	mover, empty := r.Mover(p), r.empty(&p)
	for cell := range empty.all {
		dst = appendMove(dst, &p, mover, cell)
	}
	return dst
}

func appendMove(dst []Position, p *Position, mover, cell int) []Position {
	dst = append(dst, *p)
	dst[len(dst)-1].marks[mover].add(cell)
	return dst
}

func (r *Rules) empty(p *Position) (empty set) {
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

func (r *Rules) hasLine(marks *set) bool {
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
		marks &= marks >> (d.step % wordSize)
	}
	return marks&d.starts[0] != 0
}

// inSet reports whether k marks follow one another in this direction.
func (d *direction) inSet(marks *set, k int) bool {
	starts := marks.and(d.starts)
	for cell := range starts.all {
		run := 1
		for run < k && marks.has(cell+run*d.step) {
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
	return p.marks[0].size() + p.marks[1].size()
}

// Layer implements [game.Layered]. It counts the marks.
func (r *Rules) Layer(p Position) int { return r.played(&p) }

// Players implements [game.Sides].
func (*Rules) Players() [2]string { return [2]string{"X", "O"} }

// Mover implements [game.Sides].
func (r *Rules) Mover(p Position) int { return r.played(&p) % 2 }
