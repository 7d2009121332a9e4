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
	var key [keySize]byte
	binary.BigEndian.PutUint64(key[:], uint64(p.Occupied()))
	i := 0
	for s := range p.Occupied().All() {
		code := byte(p.pieceAt(s))<<1 | byte(p.colors[Black]>>s&1)
		key[keyMen+i/2] |= code << (i % 2 * 4)
		i++
	}
	key[keyState], key[keyState+1] = p.castling<<1|byte(p.side), byte(p.enPassant)
	return append(dst, key[:]...)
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
