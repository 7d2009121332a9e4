package grundy

import "math/bits"

// firstPairPortable returns the least i at which small[i] XOR the i-th value from
// the end of large is v, or else their common length.
func firstPairPortable(small, large []value, v value) int {
	const lows, highs = 0x0001_0001_0001_0001, 0x8000_8000_8000_8000
	size := len(small)
	// Four values to a word. The lowest lane that borrows is the first that is zero.
	for ; len(small) >= 4 && len(large) >= 4; small, large = small[4:], large[:len(large)-4] {
		mirror := bits.RotateLeft64(pack(large[len(large)-4:]), 32)
		mirror = mirror>>16&0x0000_ffff_0000_ffff | mirror&0x0000_ffff_0000_ffff<<16
		x := pack(small) ^ mirror ^ uint64(v)*lows
		if zeros := (x - lows) &^ x & highs; zeros != 0 {
			return size - len(small) + bits.TrailingZeros64(zeros)/16
		}
	}
	for i := range small {
		if small[i]^large[len(large)-1-i] == v {
			return size - len(small) + i
		}
	}
	return size
}

// pack compiles to one load.
func pack(g []value) uint64 {
	return uint64(g[0]) | uint64(g[1])<<16 | uint64(g[2])<<32 | uint64(g[3])<<48
}
