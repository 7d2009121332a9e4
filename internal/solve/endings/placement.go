package endings

import "github.com/zermelo-solver/zermelo/internal/games/chess"

// placement is 64 boards that differ only in the square of one man, the rover. A set of
// those boards is a set of squares, so a bitboard operation works on them all at once.
type placement struct {
	men   [maxMen - 1]chess.Man
	count uint8
	rover chess.Man
	side  chess.Color
}

// placementOf makes some man of p the rover, and leaves it on its square.
func placementOf(p chess.Position) placement {
	squares := p.Occupied()
	b := placement{side: p.Side()}
	b.rover, _ = p.At(squares.First())
	for s := range (squares & (squares - 1)).All() {
		b.men[b.count], _ = p.At(s)
		b.count++
	}
	return b
}

// fixed returns the men other than the rover.
func (b *placement) fixed() []chess.Man { return b.men[:b.count] }

func (b *placement) occupied() (squares chess.Bitboard) {
	for _, m := range b.fixed() {
		squares |= m.Square.Bit()
	}
	return squares
}

// remove takes a fixed man off, and moves the last into its place in the list.
func (b *placement) remove(i int) {
	b.count--
	b.men[i] = b.men[b.count]
}

// passed returns b with the other side to move.
func (b *placement) passed() placement {
	next := *b
	next.side = b.side.Other()
	return next
}

// legal returns the boards on which each man has its square to itself, and the side to move cannot take a king.
func (b *placement) legal() chess.Bitboard {
	occupied := b.occupied()
	if occupied.Count() < int(b.count) {
		return 0
	}
	boards := ^occupied
	for _, king := range b.fixed() {
		if king.Piece == chess.King && king.Color != b.side {
			return boards &^ b.attacking(king.Square, occupied)
		}
	}
	for _, m := range b.fixed() { // the rover is that king
		if m.Color == b.side {
			boards &^= m.Attacks(occupied)
		}
	}
	return boards
}

// attacking returns the boards on which the side to move attacks a square. If the rover is of that side, it is no pawn.
func (b *placement) attacking(target chess.Square, occupied chess.Bitboard) (boards chess.Bitboard) {
	for _, m := range b.fixed() {
		if m.Color == b.side && m.Attacks(occupied).Has(target) {
			boards |= ^between[m.Square&63][target&63]
		}
	}
	if b.rover.Color == b.side {
		boards |= chess.Man{Piece: b.rover.Piece, Square: target}.Attacks(occupied)
	}
	return boards
}

// position returns one of the boards, turned by a symmetry, and with the colors exchanged if swap is set.
func (b *placement) position(rover chess.Square, y symmetry, swap bool) (chess.Position, error) {
	var all [maxMen]chess.Man
	men, side := append(append(all[:0], b.fixed()...), chess.Man{Color: b.rover.Color, Piece: b.rover.Piece, Square: rover}), b.side
	for i := range men {
		men[i].Square = y.square(men[i].Square)
		if swap {
			men[i].Color, men[i].Square = men[i].Color.Other(), flip.square(men[i].Square)
		}
	}
	if swap {
		side = side.Other()
	}
	return chess.Place(side, men...)
}
