package chess

import "github.com/zermelo-solver/zermelo/internal/fault"

// What a side starts with, and never has more of.
const (
	maxMen   = 16
	maxPawns = 8
)

// Place returns the position of these men, with no right to castle or to capture en passant.
// It refuses an illegal one, but does not ask whether some game could have led to it.
func Place(side Color, men ...Man) (Position, error) {
	p := Position{side: side}
	for _, m := range men {
		if p.Occupied().Has(m.Square) {
			return Position{}, fault.New("two men stand on %s", m.Square)
		}
		p.toggle(m)
	}
	if err := p.illegality(); err != nil {
		return Position{}, err
	}
	return p, nil
}

// illegality says what is wrong with where the men stand, or returns nil.
func (p *Position) illegality() *fault.Error {
	for _, c := range []Color{White, Black} {
		if kings := p.Squares(c, King).Count(); kings == 0 {
			return fault.New("%s has no king", c).WithHint("in a FEN, K is White's king and k is Black's")
		} else if kings > 1 {
			return fault.New("%s has %d kings", c, kings).WithHint("in a FEN, capitals are White's men, and a knight is N or n")
		}
		if err := tooMany(c, p.colors[c].Count(), p.Squares(c, Pawn).Count()); err != nil {
			return err
		}
	}
	if stranded := p.pieces[Pawn] & backRanks; stranded != 0 {
		return fault.New("a pawn stands on %s, and none can be on the first or last rank", stranded.First())
	}
	if KingAttacks(p.king(White)).Has(p.king(Black)) {
		return fault.New("the kings stand next to each other, on %s and %s", p.king(White), p.king(Black))
	}
	if checkers := p.checkers(p.side.Other()); checkers != 0 {
		s := checkers.First()
		return fault.New("%s is in check from the %s on %s, but %s is to move", p.side.Other(), p.pieceAt(s), s, p.side).
			WithHint("the field after the board says who moves: w or b")
	}
	return nil
}

func tooMany(c Color, men, pawns int) *fault.Error {
	switch {
	case pawns > maxPawns:
		return fault.New("%s has %d pawns, and can have at most %d", c, pawns, maxPawns)
	case men > maxMen:
		return fault.New("%s has %d men, and can have at most %d", c, men, maxMen)
	}
	return nil
}

// allowCastling gives the right to castles[i].
func (p *Position) allowCastling(i int) *fault.Error {
	c := castles[i]
	if !p.Squares(c.color, King).Has(c.king.from) || !p.Squares(c.color, Rook).Has(c.rook.from) {
		return fault.New("the castling right %c needs %s's king on %s and a rook on %s", castleLetters[i], c.color, c.king.from, c.rook.from).
			WithHint("write - if neither side may castle")
	}
	p.castling |= 1 << i
	return nil
}

// allowEnPassant says that the last move took a pawn over s.
func (p *Position) allowEnPassant(s Square) *fault.Error {
	mover := p.side.Other()
	from, to := s.ahead(p.side), s.ahead(mover)
	switch {
	case s.Rank() != mover.rank(2):
		return fault.New("the en passant square cannot be %s: with %s to move it is on rank %d", s, p.side, mover.rank(2)+1).
			WithHint("it is the square that a pawn has just passed over; write - for none")
	case !p.Squares(mover, Pawn).Has(to):
		return fault.New("the en passant square cannot be %s: %s has no pawn on %s", s, mover, to)
	case p.Occupied()&(s.Bit()|from.Bit()) != 0:
		return fault.New("the en passant square cannot be %s: a pawn that passed over it would have left %s and %s empty", s, from, s)
	}
	p.offerEnPassant(s)
	return nil
}
