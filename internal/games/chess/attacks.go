package chess

import "math/bits"

// The tables are small enough to fill whenever the program starts, and to stay in the first-level cache.
var (
	kingSteps   = reach(1, step{1, 0}, step{0, 1}, step{1, 1}, step{1, -1})
	knightSteps = reach(1, step{1, 2}, step{2, 1}, step{1, -2}, step{2, -1})
	files       = reach(7, step{0, 1})
	rising      = reach(7, step{1, 1})
	falling     = reach(7, step{1, -1})
	rankSlides  = slidesOnRank()
)

type step struct{ files, ranks int }

// reach returns where a man gets from each square by up to so many equal steps, forward or back.
func reach(most int, steps ...step) (table [64]Bitboard) {
	for from := range Square(64) {
		for _, s := range steps {
			for n := 1; n <= most; n++ {
				file, rank := from.File()+n*s.files, from.Rank()+n*s.ranks
				if (file|rank)&^7 != 0 {
					break
				}
				to := SquareAt(file, rank)
				table[from] |= to.Bit()
				table[to] |= from.Bit()
			}
		}
	}
	return table
}

// slidesOnRank returns the files that a rook attacks, by the men on the inner six and its own file.
func slidesOnRank() (table [64][8]uint8) {
	for inner := range table {
		for file := range 8 {
			rook := uint8(1) << file
			others := uint8(inner<<1) &^ rook
			table[inner][file] = (others - rook) ^ bits.Reverse8(bits.Reverse8(others)-bits.Reverse8(rook))
		}
	}
	return table
}

// slide returns the attacks along a line that has at most one square on each rank, s left out.
// A subtraction borrows up to the first man above s, and on the flipped board down to the first below.
func slide(s Square, line, occupied Bitboard) Bitboard {
	men := uint64(occupied & line)
	return Bitboard((men-1<<(s&63))^bits.ReverseBytes64(bits.ReverseBytes64(men)-1<<(s&63^56))) & line
}

// KingAttacks returns the squares next to s.
func KingAttacks(s Square) Bitboard { return kingSteps[s&63] }

// KnightAttacks returns the squares a knight's leap from s.
func KnightAttacks(s Square) Bitboard { return knightSteps[s&63] }

// PawnAttacks returns the squares where a pawn of c on s captures.
func PawnAttacks(c Color, s Square) Bitboard {
	beside := s.Bit()&^fileA>>1 | s.Bit()<<1&^fileA
	if c == White {
		return beside << 8
	}
	return beside >> 8
}

// BishopAttacks returns the squares on the diagonals from s, up to and with the first occupied one.
func BishopAttacks(s Square, occupied Bitboard) Bitboard {
	return slide(s, rising[s&63], occupied) | slide(s, falling[s&63], occupied)
}

// RookAttacks returns the squares on the rank and file of s, up to and with the first occupied one.
func RookAttacks(s Square, occupied Bitboard) Bitboard {
	start := s & 56
	return slide(s, files[s&63], occupied) | Bitboard(rankSlides[occupied>>(start+1)&63][s&7])<<start
}

// Attacks returns the squares that m attacks. Whether its own square counts as occupied makes no difference.
func (m Man) Attacks(occupied Bitboard) Bitboard {
	switch m.Piece {
	case Pawn:
		return PawnAttacks(m.Color, m.Square)
	case Knight:
		return KnightAttacks(m.Square)
	case Bishop:
		return BishopAttacks(m.Square, occupied)
	case Rook:
		return RookAttacks(m.Square, occupied)
	case Queen:
		return BishopAttacks(m.Square, occupied) | RookAttacks(m.Square, occupied)
	case King:
	}
	return KingAttacks(m.Square)
}
