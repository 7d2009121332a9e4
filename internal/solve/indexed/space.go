// Package indexed solves every position of a game whose positions are numbered, by
// retrograde analysis (Ströhlein 1970; Thompson 1986).
//
// A position is won in n plies if it is not won sooner and some move leads to a loss in
// n-1. It is lost in n if it is not lost sooner and every move leads to a win in n-1 or
// fewer. So round n need only look at the parents of what round n-1 settled. What no round
// settles is a draw: each player can always move to a position that the other has not won.
//
// A parent of a win is tested by looking at its moves again, and no count of moves is kept.
// So there is none to overflow, a move may be listed twice, as happens where symmetry is
// folded, and the whole state is a few bits a position, as in Wu and Beal (2001). Positions
// come 64 to a word, and a game that can move them all at once does so. The price is that
// a position with d moves may be tested d times.
package indexed

import (
	"iter"
	"math/bits"

	"github.com/zermelo-solver/zermelo/internal/oracle"
)

// RowSize is the number of indices in a row.
const RowSize = 64

// Set is some of the indices in one row.
type Set struct {
	Row  int
	Bits uint64
}

// SetOf returns the set of one index.
func SetOf(index int) Set { return Set{index / RowSize, 1 << (uint(index) % RowSize)} }

// RowsFor returns the rows that hold so many indices.
func RowsFor(indices int) int { return indices/RowSize + min(indices%RowSize, 1) }

// All yields the indices in rising order.
func (s Set) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := s.Bits; rest != 0 && yield(s.Row*RowSize+bits.TrailingZeros64(rest)); {
			rest &= rest - 1
		}
	}
}

// meets reports whether some index of s is in a set that has a word for each row.
func (s Set) meets(rows []uint64) bool { return rows[s.Row]&s.Bits != 0 }

// Never is the round after all others.
const Never = oracle.MaxPlies + 1

// Space is a game on indices, as one goroutine sees it. No two work on a row at once.
//
// A move may leave the space for a position of known value. The exit of a position is
// what the best such move is worth, or a loss in 0 if there is none. Where play has
// ended, the exit is the result, and there are no moves.
type Space interface {
	// Positions returns the indices in a row that are not gaps. It is called once for
	// each row, before anything else.
	Positions(row int) uint64
	// Exits returns those of s whose exit is a win, or a loss, in so many plies. Next is
	// no later than the first of their exits that takes longer, and may be [Never].
	Exits(s Set, plies int) (wins, losses uint64, next int)
	// AppendParents appends the positions with a move into s. It may add gaps and repeats.
	AppendParents(dst []Set, s Set) []Set
	// Escapes returns those of s with a move into havens, which has a word for each row, and no gaps.
	Escapes(s Set, havens []uint64) uint64
	// Record is given the value of each position once. Its exit is not asked for after that.
	Record(s Set, v oracle.Value) error
}
