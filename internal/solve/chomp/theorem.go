package chomp

import (
	"github.com/zermelo-solver/zermelo/game"
	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/games/chomp"
	"github.com/zermelo-solver/zermelo/internal/oracle"
	"github.com/zermelo-solver/zermelo/internal/words"
)

// Family is a kind of position that a theorem solves at any size. A win in one has just
// one winning bite. In a loss the loser can stall so that every bite takes one cell.
type Family int

// The families. A position belongs to the first that fits.
const (
	// OneRow and OneColumn are won by leaving the poison alone, which is itself the lost OneRow.
	OneRow Family = iota + 1
	OneColumn
	// LShape is Nim on its two arms: lost exactly when they are equal.
	LShape
	// Square is won by the bite in row 2 and column 2, which leaves equal arms. Any other bite
	// leaves that one to the opponent, or else a rectangle.
	Square
	// TwoRows is lost exactly when the first row is one longer than the second, and TwoColumns likewise.
	TwoRows
	TwoColumns
)

// Theorem returns the family of p, if it has one.
func Theorem(p chomp.Position) (family Family, ok bool) {
	switch {
	case p.Rows() == 1:
		return OneRow, true
	case p.Columns() == 1:
		return OneColumn, true
	case p.Length(1) == 1:
		return LShape, true
	case p.IsRectangle() && p.Rows() == p.Columns():
		return Square, true
	case p.Rows() == 2:
		return TwoRows, true
	case p.Columns() == 2:
		return TwoColumns, true
	}
	return 0, false
}

// Stolen reports whether p is a rectangle of more than one cell, which the player to move wins.
// If eating the far corner alone lost to some reply, that reply would win as the first bite (Gale).
func Stolen(p chomp.Position) bool { return p.IsRectangle() && p.NumMoves() > 0 }

// balanced returns where the winning bite leads from p, or p itself if it is lost.
func (f Family) balanced(p chomp.Position) chomp.Position {
	switch f {
	case OneRow, OneColumn, LShape:
		arm := min(p.Rows(), p.Columns())
		return p.Bite(0, arm).Bite(arm, 0)
	case Square:
		return p.Bite(1, 1)
	case TwoRows:
		return p.Bite(0, p.Length(1)+1).Bite(1, p.Columns()-1)
	case TwoColumns:
	}
	return TwoRows.balanced(p.Transposed()).Transposed()
}

// solve answers for a position of the family.
func (f Family) solve(p chomp.Position, q oracle.Question) (verdict oracle.Verdict[chomp.Position], err error) {
	lost, plies := f.balanced(p), 0
	if q.Distance {
		plies = lost.NumMoves()
	}
	if plies >= oracle.MaxPlies {
		return verdict, tooLong()
	}
	verdict.Value = oracle.ValueOf(game.Loss, plies)
	if lost != p {
		verdict.Value, verdict.Best, verdict.HasBest = verdict.Value.Before(), lost, q.Move
	}
	return verdict, nil
}

func tooLong() error {
	return fault.Limit("play on this board can pass the limit of %s plies on a distance", words.Number(oracle.MaxPlies))
}

// shortcut looks for a bite that leaves an L, two rows or two columns that are lost.
// There may be other winning bites, and faster ones.
func shortcut(p chomp.Position) (lost chomp.Position, ok bool) {
	for _, next := range []chomp.Position{p.Bite(1, 1), p.Bite(2, 0), p.Bite(0, 2)} {
		if family, ok := Theorem(next); ok && family.balanced(next) == next {
			return next, true
		}
	}
	return chomp.Position{}, false
}

// trimmed shortens a very long first row or column, which changes neither the winning bites nor what they leave.
//
// Over given lower rows, at most one length of the first row is lost. If it is lost, each shorter length that
// covers the second row is won by a bite in the lower rows, and each such bite serves for just one length. So
// the first row of a loss passes the second by no more than the cells below it, the lone poison aside.
func trimmed(p chomp.Position) chomp.Position {
	for range 2 {
		neverLost := p.Length(1) + p.Cells() - p.Columns() + 2
		p = p.Bite(0, neverLost).Transposed()
	}
	return p
}
