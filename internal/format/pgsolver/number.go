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

// The next three read up to eight digits at once, with no branch on how many there are.

// lanes returns eight bytes, the first lowest, in which each digit has become its value.
func lanes(padded []byte, at int) uint64 {
	return binary.LittleEndian.Uint64(padded[at:at+8]) ^ 0x3030303030303030
}

// countDigits returns the number of lanes before the first above 9, to which adding
// 0x76 gives the top bit. A carry can spoil only later lanes.
func countDigits(lanes uint64) int {
	return bits.TrailingZeros64((lanes+0x7676767676767676|lanes)&0x8080808080808080) >> 3
}

// valueOf returns the number in the first n lanes, for n from 1 to 8. Each product joins
// neighbours: digits into pairs, those into fours, and those into the whole.
func valueOf(lanes uint64, n int) uint64 {
	x := lanes << ((64 - 8*n) & 63)
	x = x * (10<<8 + 1) >> 8 & 0x00ff00ff00ff00ff
	x = x * (100<<16 + 1) >> 16 & 0x0000ffff0000ffff
	return x * (10000<<32 + 1) >> 32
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
