package chess

import (
	"iter"
	"math/bits"
)

// Color is White or Black.
type Color uint8

// The colors, in the order in which they move.
const (
	White Color = iota
	Black
)

// Other returns the opponent of c.
func (c Color) Other() Color { return c ^ 1 }

func (c Color) String() string { return [...]string{"White", "Black"}[c] }

// rank returns the rank that is n ahead of the one where the king of c starts.
func (c Color) rank(n int) int { return n ^ 7*int(c) }

// Piece is a kind of man, of either color.
type Piece uint8

// The pieces, from the weakest up, and the king.
const (
	Pawn Piece = iota
	Knight
	Bishop
	Rook
	Queen
	King
)

// pieceLetters holds White's letters in a FEN, and then Black's.
const pieceLetters = "PNBRQKpnbrqk"

// pieceKinds is the number of pieces.
const pieceKinds = 6

func (p Piece) String() string {
	return [...]string{"pawn", "knight", "bishop", "rook", "queen", "king"}[p]
}

func (p Piece) letter() string { return pieceLetters[p : p+1] }

// Square counts along the ranks: a1 is 0, h1 is 7 and h8 is 63.
type Square uint8

// SquareAt returns the square on a file and a rank, which count from 0.
func SquareAt(file, rank int) Square { return Square(rank<<3 | file) }

// File returns 0 for the a-file, and 7 for the h-file.
func (s Square) File() int { return int(s & 7) }

// Rank returns 0 for White's first rank, and 7 for Black's.
func (s Square) Rank() int { return int(s >> 3) }

// Bit returns the set of s alone.
func (s Square) Bit() Bitboard { return 1 << (s & 63) }

func (s Square) String() string { return string([]byte{'a' + byte(s.File()), '1' + byte(s.Rank())}) }

// ahead returns the square in front of a pawn of c on s.
func (s Square) ahead(c Color) Square { return s + 8 - 16*Square(c) }

// parseSquare reads "e4".
func parseSquare(text string) (s Square, ok bool) {
	if len(text) != 2 || text[0]-'a' > 7 || text[1]-'1' > 7 {
		return 0, false
	}
	return SquareAt(int(text[0]-'a'), int(text[1]-'1')), true
}

// Man is a piece on the board.
type Man struct {
	Color  Color
	Piece  Piece
	Square Square
}

// letter returns what a FEN has for m.
func (m Man) letter() byte { return pieceLetters[Piece(m.Color)*pieceKinds+m.Piece] }

// Bitboard is a set of squares, a bit each.
type Bitboard uint64

const (
	fileA     Bitboard = 0x0101010101010101
	firstRank Bitboard = 0xff
	backRanks          = firstRank | firstRank<<56
)

// Has reports whether s is in b.
func (b Bitboard) Has(s Square) bool { return b&s.Bit() != 0 }

// Count returns the number of squares in b.
func (b Bitboard) Count() int { return bits.OnesCount64(uint64(b)) }

// First returns the lowest square of b, which is not empty.
func (b Bitboard) First() Square { return Square(bits.TrailingZeros64(uint64(b))) }

// All yields the squares of b, from the lowest up.
func (b Bitboard) All() iter.Seq[Square] {
	return func(yield func(Square) bool) {
		for rest := b; rest != 0 && yield(rest.First()); {
			rest &= rest - 1
		}
	}
}
