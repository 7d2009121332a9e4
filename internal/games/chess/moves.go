package chess

// move is a step of one man. In castling it is the king's.
type move struct {
	from, to Square
	// promotion is Pawn for none.
	promotion Piece
}

// castle is one of the four ways to castle.
type castle struct {
	color      Color
	king, rook move
	// between must be empty.
	between Bitboard
}

// castleLetters names the castles in a FEN.
const castleLetters = "KQkq"

var castles = [...]castle{
	{White, move{from: 4, to: 6}, move{from: 7, to: 5}, 0x60},
	{White, move{from: 4, to: 2}, move{from: 0, to: 3}, 0x0e},
	{Black, move{from: 60, to: 62}, move{from: 63, to: 61}, 0x60 << 56},
	{Black, move{from: 60, to: 58}, move{from: 56, to: 59}, 0x0e << 56},
}

// moves yields the legal moves, by the square left and then the square reached.
func (p *Position) moves(yield func(move) bool) {
	king, checkers := p.king(p.side), p.checkers(p.side)
	sight := Man{Piece: Queen, Square: king}.Attacks(p.Occupied())
	// Out of check, only the king or the first man on a line from it can expose it by a plain move.
	risky, useful := king.Bit()|sight, ^Bitboard(0)
	if checkers != 0 {
		// In check, another man must capture the checker or stand where both it and the king can see.
		s := checkers.First()
		risky, useful = ^Bitboard(0), checkers|p.enPassant.Bit()|sight&Man{p.side.Other(), p.pieceAt(s), s}.Attacks(p.Occupied())
	}
	for from := range p.colors[p.side].All() {
		piece := p.pieceAt(from)
		targets := p.targets(Man{p.side, piece, from})
		if piece != King {
			targets &= useful
		}
		for to := range targets.All() {
			m := move{from: from, to: to}
			if (risky.Has(from) || to == p.enPassant) && p.exposesKing(m) {
				continue
			}
			if piece != Pawn || !backRanks.Has(to) {
				if !yield(m) {
					return
				}
				continue
			}
			for m.promotion = Queen; m.promotion > Pawn; m.promotion-- {
				if !yield(m) {
					return
				}
			}
		}
	}
}

func (p *Position) canMove() bool {
	// A step of the king is the quickest move to find, above all in check.
	king := p.king(p.side)
	for to := range (KingAttacks(king) &^ p.colors[p.side]).All() {
		if p.attackers(to, p.side.Other(), p.Occupied()&^king.Bit()) == 0 {
			return true
		}
	}
	for range p.moves {
		return true
	}
	return false
}

// targets returns where m, of the side to move, could go if its king might be left in check.
func (p *Position) targets(m Man) Bitboard {
	if m.Piece == Pawn {
		return p.pawnTargets(m.Square)
	}
	targets := m.Attacks(p.Occupied()) &^ p.colors[m.Color]
	if m.Piece == King && p.castling != 0 {
		targets |= p.castlingTargets()
	}
	return targets
}

func (p *Position) pawnTargets(from Square) Bitboard {
	prey := p.colors[p.side.Other()]
	if p.enPassant != 0 {
		prey |= p.enPassant.Bit()
	}
	ahead := from.ahead(p.side)
	steps := ahead.Bit() &^ p.Occupied()
	if steps != 0 && from.Rank() == p.side.rank(1) {
		steps |= ahead.ahead(p.side).Bit() &^ p.Occupied()
	}
	return steps | PawnAttacks(p.side, from)&prey
}

func (p *Position) castlingTargets() (targets Bitboard) {
	occupied, enemy := p.Occupied(), p.side.Other()
	for i, c := range castles {
		if c.color != p.side || p.castling>>i&1 == 0 || occupied&c.between != 0 {
			continue
		}
		// The rook lands on the square that the king crosses.
		if p.attackers(c.king.from, enemy, occupied)|p.attackers(c.rook.to, enemy, occupied) == 0 {
			targets |= c.king.to.Bit()
		}
	}
	return targets
}

// captured returns the square of the man that m takes, as a set that is empty if it takes none.
func (p *Position) captured(m move) Bitboard {
	enemy := p.side.Other()
	if p.enPassant != 0 && m.to == p.enPassant && p.pieces[Pawn].Has(m.from) {
		return m.to.ahead(enemy).Bit()
	}
	return m.to.Bit() & p.colors[enemy]
}

// exposesKing reports whether m would leave its own side in check.
func (p *Position) exposesKing(m move) bool {
	king, captured := p.king(p.side), p.captured(m)
	if king == m.from {
		king = m.to
	}
	occupied := p.Occupied()&^(m.from.Bit()|captured) | m.to.Bit()
	return p.attackers(king, p.side.Other(), occupied)&^captured != 0
}

// after returns the position that a legal move leads to.
func (p *Position) after(m move) Position {
	next, piece := *p, p.pieceAt(m.from)
	next.side, next.enPassant = p.side.Other(), 0
	if captured := p.captured(m); captured != 0 {
		next.toggle(Man{next.side, p.pieceAt(captured.First()), captured.First()})
	}
	next.toggle(Man{p.side, piece, m.from})
	next.toggle(Man{p.side, max(piece, m.promotion), m.to})
	if p.castling != 0 {
		next.settleCastling(m)
	}
	if piece == Pawn && m.from^m.to == 16 {
		next.offerEnPassant(m.from.ahead(p.side))
	}
	return next
}

// settleCastling moves the rook if m castled, and drops the rights that m lost.
func (p *Position) settleCastling(m move) {
	for i := range castles {
		c := &castles[i]
		if p.castling>>i&1 == 0 {
			continue
		}
		if m == c.king {
			p.toggle(Man{c.color, Rook, c.rook.from})
			p.toggle(Man{c.color, Rook, c.rook.to})
		}
		if m.from == c.king.from || m.from == c.rook.from || m.to == c.rook.from {
			p.castling &^= 1 << i
		}
	}
}

// offerEnPassant records that a pawn has passed over s, if the side to move can take it there.
func (p *Position) offerEnPassant(s Square) {
	p.enPassant = s
	for from := range (PawnAttacks(p.side.Other(), s) & p.Squares(p.side, Pawn)).All() {
		if !p.exposesKing(move{from: from, to: s}) {
			return
		}
	}
	p.enPassant = 0
}
