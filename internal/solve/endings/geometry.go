package endings

import (
	"math/bits"

	"github.com/zermelo-solver/zermelo/internal/games/chess"
)

// symmetry is one of the eight ways to turn the board. Its parts apply in the order below.
type symmetry uint8

const (
	mirror    symmetry = 1 << iota // exchanges the a-file and the h-file
	flip                           // exchanges the first rank and the last
	transpose                      // exchanges a8 and h1
)

// squareBits is the size of a square in an index: an octal digit for its rank, and one for its file.
const squareBits = 6

// squares maps up to two squares that are packed in a number. The bits above them are garbage.
func (y symmetry) squares(packed int) int {
	packed ^= int(y&mirror)*0o0707 | int(y&flip/flip)*0o7070
	if y&transpose != 0 {
		packed = packed&0o0707<<3 | packed>>3&0o0707
	}
	return packed
}

func (y symmetry) square(s chess.Square) chess.Square { return chess.Square(y.squares(int(s)) & 63) }

// board maps each square of b.
func (y symmetry) board(b uint64) uint64 {
	if y&mirror != 0 {
		b = exchange(exchange(exchange(b, 0x5555555555555555, 1), 0x3333333333333333, 2), 0x0f0f0f0f0f0f0f0f, 4)
	}
	if y&flip != 0 {
		b = bits.ReverseBytes64(b)
	}
	if y&transpose != 0 {
		b = exchange(exchange(exchange(b, 0x00aa00aa00aa00aa, 7), 0x0000cccc0000cccc, 14), 0x00000000f0f0f0f0, 28)
	}
	return b
}

// exchange swaps the bits of b under a mask with those so far above them.
func exchange(b, mask uint64, distance uint) uint64 {
	differ := (b ^ b>>distance) & mask
	return b ^ differ ^ differ<<distance
}

func (y symmetry) inverse() symmetry { return [...]symmetry{0, 1, 2, 3, 4, 6, 5, 7}[y&7] }

// between has the squares strictly between two on a line, and none for two that are not on one.
var between = func() (table [64][64]chess.Bitboard) {
	for from := range chess.Square(64) {
		for next := range chess.KingAttacks(from).All() {
			var passed chess.Bitboard
			for s, to := from, next; to < 64 && chess.KingAttacks(s).Has(to); s, to = to, to+next-from {
				table[from][to] = passed
				passed |= to.Bit()
			}
		}
	}
	return table
}()

const (
	notFileA chess.Bitboard = 0xfefefefefefefefe
	notFileH chess.Bitboard = 0x7f7f7f7f7f7f7f7f
)

func sideways(b chess.Bitboard) chess.Bitboard { return b<<1&notFileA | b>>1&notFileH }

// reach returns the empty squares to which a piece, not a pawn, can move from some square of from.
func reach(piece chess.Piece, from, empty chess.Bitboard) (to chess.Bitboard) {
	switch piece {
	case chess.King:
		rank := sideways(from)
		to = rank | (rank|from)<<8 | (rank|from)>>8
	case chess.Knight:
		one, two := sideways(from), (from<<1&notFileA)<<1&notFileA|(from>>1&notFileH)>>1&notFileH
		to = one<<16 | one>>16 | two<<8 | two>>8
	case chess.Bishop, chess.Rook, chess.Queen:
		east, west := empty&notFileA, empty&notFileH
		if piece != chess.Bishop {
			to = slideUp(from, east, 1) | slideDown(from, west, 1) | slideUp(from, empty, 8) | slideDown(from, empty, 8)
		}
		if piece != chess.Rook {
			to |= slideUp(from, east, 9) | slideDown(from, west, 9) | slideUp(from, west, 7) | slideDown(from, east, 7)
		}
	case chess.Pawn:
	}
	return to & empty
}

// slideUp returns where one or more equal steps lead over free squares. It doubles its
// stride, as the adder of Kogge and Stone does.
func slideUp(from, free chess.Bitboard, step uint) chess.Bitboard {
	to, pairs := from<<step&free, free<<step&free
	to |= to << step & free
	to |= to << (2 * step) & pairs
	return to | to<<(4*step)&pairs&(pairs<<(2*step))
}

func slideDown(from, free chess.Bitboard, step uint) chess.Bitboard {
	to, pairs := from>>step&free, free>>step&free
	to |= to >> step & free
	to |= to >> (2 * step) & pairs
	return to | to>>(4*step)&pairs&(pairs>>(2*step))
}

// advance returns the ranks from a side's first to s.
func advance(c chess.Color, s chess.Square) int { return s.Rank() ^ 7*int(c) }

// ahead returns the square in front of a pawn.
func ahead(pawn chess.Man) chess.Square { return pawn.Square + 8 - 16*chess.Square(pawn.Color) }

// The advance of a pawn at its start, and just before it promotes.
const (
	homeRank    = 1
	seventhRank = 6
)
