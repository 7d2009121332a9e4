package pgsolver

import (
	"encoding/binary"
	"math"
	"math/bits"
)

var (
	isSpace = setOf(spaces)
	// endsWord has the zero byte for the padding.
	endsWord = setOf(spaces + ",;\"\x00")
)

// spaces ends in the mark that DOS puts at the end of a file.
const spaces = " \t\n\r\v\f\x1a"

func setOf(members string) (set [256]bool) {
	for _, c := range []byte(members) {
		set[c] = true
	}
	return set
}

func isDigit(c byte) bool { return c-'0' <= 9 }

func skipSpace(padded []byte, at int) int {
	for isSpace[padded[at]] {
		at++
	}
	return at
}

// number returns the word at an offset as a number, and the offset after it. If it is
// no number of 64 bits, end is at.
func number(padded []byte, at int) (x uint64, end int) {
	// Eight bytes are read at once, the first lowest, with no branch on how many are digits.
	// Each digit becomes its value, and adding 0x76 gives any other byte its top bit.
	x = binary.LittleEndian.Uint64(padded[at:at+8]) ^ 0x3030303030303030
	digits := bits.TrailingZeros64((x+0x7676767676767676|x)&0x8080808080808080) >> 3
	// Each product joins neighbours: digits into pairs, those into fours, and those into one.
	x <<= (64 - 8*digits) & 63
	x = x * (10<<8 + 1) >> 8 & 0x00ff00ff00ff00ff
	x = x * (100<<16 + 1) >> 16 & 0x0000ffff0000ffff
	x, end = x*(10000<<32+1)>>32, at+digits
	if digits == 8 {
		x, end = moreDigits(x, padded, end)
	}
	if !endsWord[padded[end]] {
		return 0, at
	}
	return x, end
}

// moreDigits continues the number x with the digits at an offset. It stops at one that
// would take x past 64 bits.
func moreDigits(x uint64, padded []byte, at int) (_ uint64, end int) {
	for ; isDigit(padded[at]); at++ {
		digit := uint64(padded[at] - '0')
		if x > (math.MaxUint64-digit)/10 {
			break
		}
		x = 10*x + digit
	}
	return x, at
}
