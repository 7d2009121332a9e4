package chess

// Position is a legal position. It has no clocks, and an en passant square only if that capture is legal,
// so two positions are equal exactly when the laws on repetition call them the same.
type Position struct {
	colors [2]Bitboard
	pieces [pieceKinds]Bitboard
	side   Color
	// castling has a bit for each of castles.
	castling uint8
	// enPassant is 0 for none: no pawn passes over a1.
	enPassant Square
}

// Side returns who is to move.
func (p Position) Side() Color { return p.side }

// Occupied returns the squares of all men.
func (p Position) Occupied() Bitboard { return p.colors[White] | p.colors[Black] }

// Squares returns where the men of one color and piece stand.
func (p Position) Squares(c Color, piece Piece) Bitboard { return p.colors[c] & p.pieces[piece] }

// At returns the man on s, if there is one.
func (p Position) At(s Square) (m Man, ok bool) {
	switch {
	case p.colors[White].Has(s):
		return Man{White, p.pieceAt(s), s}, true
	case p.colors[Black].Has(s):
		return Man{Black, p.pieceAt(s), s}, true
	}
	return Man{}, false
}

// HasCastlingRights reports whether either side may still castle, now or later.
func (p Position) HasCastlingRights() bool { return p.castling != 0 }

// EnPassant returns the square to which the side to move can capture en passant, if it can.
func (p Position) EnPassant() (s Square, ok bool) { return p.enPassant, p.enPassant != 0 }

// InCheck reports whether the side to move is in check.
func (p Position) InCheck() bool { return p.checkers(p.side) != 0 }

// pieceAt returns the piece on s, which is occupied.
func (p *Position) pieceAt(s Square) Piece {
	piece := Pawn
	for !p.pieces[piece].Has(s) {
		piece++
	}
	return piece
}

func (p *Position) king(c Color) Square { return (p.colors[c] & p.pieces[King]).First() }

// toggle puts m on its square, or takes it off.
func (p *Position) toggle(m Man) {
	p.colors[m.Color] ^= m.Square.Bit()
	p.pieces[m.Piece] ^= m.Square.Bit()
}

// checkers returns the men that attack the king of c.
func (p *Position) checkers(c Color) Bitboard { return p.attackers(p.king(c), c.Other(), p.Occupied()) }

// attackers returns the men of c that would attack s, if just these squares were occupied.
func (p *Position) attackers(s Square, c Color, occupied Bitboard) Bitboard {
	return p.colors[c] & (PawnAttacks(c.Other(), s)&p.pieces[Pawn] |
		KnightAttacks(s)&p.pieces[Knight] |
		KingAttacks(s)&p.pieces[King] |
		BishopAttacks(s, occupied)&(p.pieces[Bishop]|p.pieces[Queen]) |
		RookAttacks(s, occupied)&(p.pieces[Rook]|p.pieces[Queen]))
}
