package connect4

import (
	"encoding/binary"
	"fmt"
	"math/bits"
)

// Identity implements [game.Encoder].
func (r *Rules) Identity() string { return fmt.Sprintf("connect4:%dx%d", r.columns, r.rows) }

// KeySize implements [game.Encoder]. A key is a position without its lowest bit, which follows
// from the others because the players take turns. That brings the usual board down to six bytes.
func (r *Rules) KeySize() int { return (r.columns*int(r.stride) + 6) >> 3 }

// AppendKey implements [game.Encoder]. The highest byte comes first.
func (r *Rules) AppendKey(dst []byte, p Position) []byte {
	size := r.KeySize()
	if r.narrow != nil {
		return appendLow(dst, p.code.lo>>1, size)
	}
	key := p.code.down(1)
	return appendLow(appendLow(dst, key.hi, max(size-8, 0)), key.lo, min(size, 8))
}

// appendLow appends the lowest bytes of a word. It writes nothing past them, where dst may hold other keys.
func appendLow(dst []byte, word uint64, size int) []byte {
	if size >= 4 {
		size -= 4
		dst = binary.BigEndian.AppendUint32(dst, uint32(word>>(8*size&63)))
	}
	for size--; size >= 0; size-- {
		dst = append(dst, byte(word>>(8*size&63)))
	}
	return dst
}

func readWord(bytes []byte) (word uint64) {
	if len(bytes) >= 4 {
		word, bytes = uint64(binary.BigEndian.Uint32(bytes)), bytes[4:]
	}
	for _, b := range bytes {
		word = word<<8 | uint64(b)
	}
	return word
}

// FromKey implements [game.Encoder]. The ones in a position are a cap for each column and the
// first player's half of the stones, and the lowest bit makes up that number.
func (r *Rules) FromKey(key []byte) Position {
	if r.narrow != nil {
		code := readWord(key) << 1
		first := (bits.OnesCount64(r.narrow.stones(code)) + 1) >> 1
		return Position{cells{lo: code | uint64(r.columns+first-bits.OnesCount64(code))&1}}
	}
	split := max(len(key)-8, 0)
	p := Position{cells{readWord(key[:split]), readWord(key[split:])}.up(1)}
	p.code.lo |= uint64(r.columns+(r.Layer(p)+1)/2-p.code.count()) & 1
	return p
}
