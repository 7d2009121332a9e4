package chess

import (
	"cmp"
	"slices"

	"github.com/zermelo-solver/zermelo/game"
)

// Advise implements [game.Adviser]. A mate is always the winner's move. So a win within two plies, or a
// loss within three, is a matter of mate in one, and is settled here. Otherwise it only orders the moves.
func (r *Rules) Advise(dst []Position, p Position, goal game.Goal) (moves []Position, sure bool) {
	switch toWin := goal.AtLeast == game.Win; {
	case goal.Plies == 0:
	case toWin && goal.Plies <= 2:
		if m, ok := p.findMate(); ok {
			return append(dst, p.after(m)), true
		}
		return dst, false
	case toWin && goal.Plies <= 4:
		// Each move is so quick to try that an order would cost more than it saves.
		return r.AppendMoves(dst, p), false
	case !toWin && goal.Plies <= 3:
		for m := range p.moves {
			next := p.after(m)
			if _, mated := next.findMate(); !mated || goal.Plies == 1 {
				return append(dst, next), true
			}
		}
		return dst, false
	}
	return p.appendByForce(dst), false
}

// findMate returns a move that mates, and plays out only those that might check.
func (p *Position) findMate() (mate move, ok bool) {
	checking, uncovering := p.checkingSquares(), p.uncoverers()
	for piece, squares := range checking {
		for from := range (p.colors[p.side] & p.pieces[piece]).All() {
			targets := p.targets(Man{p.side, Piece(piece), from})
			if !uncovering.Has(from) {
				targets &= squares
			}
			for to := range targets.All() {
				if m, ok := p.mateBy(move{from: from, to: to}); ok {
					return m, true
				}
			}
		}
	}
	return move{}, false
}

// checkingSquares returns where each piece of the side to move might give check. For simplicity that
// takes in every promotion, capture en passant and castling.
func (p *Position) checkingSquares() [pieceKinds]Bitboard {
	enemy := p.side.Other()
	king := p.king(enemy)
	diagonal, straight := BishopAttacks(king, p.Occupied()), RookAttacks(king, p.Occupied())
	squares := [...]Bitboard{
		Pawn:   PawnAttacks(enemy, king) | backRanks | p.enPassant.Bit(),
		Knight: KnightAttacks(king), Bishop: diagonal, Rook: straight, Queen: diagonal | straight, King: 0,
	}
	if p.castling != 0 {
		squares[King] = p.castlingTargets()
	}
	return squares
}

// uncoverers returns squares that include those of all men who alone shield the other king from the side to move.
func (p *Position) uncoverers() (squares Bitboard) {
	king, own, occupied := p.king(p.side.Other()), p.colors[p.side], p.Occupied()
	for s := range (own & (p.pieces[Bishop] | p.pieces[Queen]) & BishopAttacks(king, 0)).All() {
		squares |= BishopAttacks(s, occupied) & BishopAttacks(king, occupied)
	}
	for s := range (own & (p.pieces[Rook] | p.pieces[Queen]) & RookAttacks(king, 0)).All() {
		squares |= RookAttacks(s, occupied) & RookAttacks(king, occupied)
	}
	return squares
}

// mateBy reports whether m is legal and mates, with some promotion if it needs one.
func (p *Position) mateBy(m move) (mate move, ok bool) {
	mates := func() bool {
		next := p.after(m)
		return !next.canMove() && next.InCheck() && !p.exposesKing(m)
	}
	if !backRanks.Has(m.to) || !p.pieces[Pawn].Has(m.from) {
		return m, mates()
	}
	// A queen mates wherever a rook or a bishop does.
	for _, m.promotion = range [...]Piece{Queen, Knight} {
		if mates() {
			return m, true
		}
	}
	return m, false
}

// usualMoves is room for the moves of most positions, which keeps them off the heap.
const usualMoves = 64

// appendByForce appends every move, and first those that leave the fewest replies.
func (p *Position) appendByForce(dst []Position) []Position {
	type rankedMove struct {
		move
		replies uint8
	}
	ranked := make([]rankedMove, 0, usualMoves)
	for m := range p.moves {
		next := p.after(m)
		ranked = append(ranked, rankedMove{m, uint8(next.roughMoves())})
	}
	slices.SortStableFunc(ranked, func(a, b rankedMove) int { return cmp.Compare(a.replies, b.replies) })
	for _, r := range ranked {
		dst = append(dst, p.after(r.move))
	}
	return dst
}

// roughMoves counts the moves in check, and otherwise estimates them.
func (p *Position) roughMoves() (n int) {
	if p.InCheck() {
		for range p.moves {
			n++
		}
		return n
	}
	for piece, men := range p.pieces {
		for from := range (men & p.colors[p.side]).All() {
			n += p.targets(Man{p.side, Piece(piece), from}).Count()
		}
	}
	return n
}
