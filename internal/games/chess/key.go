package chess

import "encoding/binary"

// A key has the occupied squares, half a byte for the man on each, and two bytes for the rest.
const (
	keyMen   = 8
	keyState = keyMen + maxMen
	keySize  = keyState + 2
)

// Identity implements [game.Encoder].
func (*Rules) Identity() string { return "chess" }

// KeySize implements [game.Encoder].
func (*Rules) KeySize() int { return keySize }

// AppendKey implements [game.Encoder].
func (*Rules) AppendKey(dst []byte, p Position) []byte {
	// A man's half byte is the color and then the piece, and each of its bits is read from one set.
	black, odd := p.colors[Black], p.pieces[Knight]|p.pieces[Rook]|p.pieces[King]
	twos, fours := p.pieces[Bishop]|p.pieces[Rook], p.pieces[Queen]|p.pieces[King]
	dst = binary.BigEndian.AppendUint64(dst, uint64(p.Occupied()))
	rest := p.Occupied()
	for range 2 {
		var codes Bitboard
		for shift := 0; shift < 64 && rest != 0; shift += 4 {
			s := rest.First() & 63
			codes |= (black>>s&1 | odd>>s&1<<1 | twos>>s&1<<2 | fours>>s&1<<3) << shift
			rest &= rest - 1
		}
		dst = binary.LittleEndian.AppendUint64(dst, uint64(codes))
	}
	return append(dst, p.castling<<1|byte(p.side), byte(p.enPassant))
}

// FromKey implements [game.Encoder].
func (*Rules) FromKey(key []byte) Position {
	p := Position{side: Color(key[keyState] & 1), castling: key[keyState] >> 1, enPassant: Square(key[keyState+1])}
	i := 0
	for s := range Bitboard(binary.BigEndian.Uint64(key)).All() {
		code := key[keyMen+i/2] >> (i % 2 * 4) & 15
		p.toggle(Man{Color(code & 1), Piece(code >> 1), s})
		i++
	}
	return p
}
