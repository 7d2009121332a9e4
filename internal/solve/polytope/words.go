package polytope

import (
	"cmp"
	"math/big"
	"math/bits"
	"slices"
)

// number is a whole number in two's complement, lowest word first. All those in
// one calculation have the same width, and wrap round as machine words do.
type number []uint64

func (x number) negative() bool { return int64(x[len(x)-1]) < 0 }

// fill returns the word that x would go on with.
func (x number) fill() uint64 { return uint64(int64(x[len(x)-1]) >> 63) }

func (x number) sign() int {
	if x.negative() {
		return -1
	}
	for _, word := range x {
		if word != 0 {
			return 1
		}
	}
	return 0
}

func (x number) negate() {
	var borrow uint64
	for i, word := range x {
		x[i], borrow = bits.Sub64(0, word, borrow)
	}
}

// float returns x with a relative error of a few roundings, or an infinity.
func (x number) float() (f float64) {
	fill := x.fill()
	for _, word := range slices.Backward(x) {
		word ^= fill
		f = f*0x1p64 + (float64(int64(word>>1))*2 + float64(int64(word&1)))
	}
	if fill != 0 {
		return -f - 1
	}
	return f
}

func (x number) big() *big.Int {
	z, fill := new(big.Int), x.fill()
	var word big.Int
	for _, w := range slices.Backward(x) {
		z.Or(z.Lsh(z, 64), word.SetUint64(w^fill))
	}
	if fill != 0 {
		z.Not(z)
	}
	return z
}

// setBig takes a number that fits.
func (x number) setBig(z *big.Int) {
	clear(x)
	for i, word := range z.Bits() {
		x[i*bits.UintSize/64] |= uint64(word) << (i * bits.UintSize % 64)
	}
	if z.Sign() < 0 {
		x.negate()
	}
}

// bitLen returns the most bits that any of the numbers has beside its sign.
func bitLen(numbers []uint64, width int) int {
	for i := width - 1; i >= 0; i-- {
		var all uint64
		for at := 0; at < len(numbers); at += width {
			all |= numbers[at+i] ^ uint64(int64(numbers[at+width-1])>>63)
		}
		if all != 0 {
			return 64*i + bits.Len64(all)
		}
	}
	return 0
}

// twos returns how often 2 divides x, which is not 0.
func (x number) twos() int {
	i := slices.IndexFunc(x, func(word uint64) bool { return word != 0 })
	return 64*i + bits.TrailingZeros64(x[i])
}

// setShifted sets x to y / 2^shift, rounded down.
func (x number) setShifted(y number, shift int) {
	fill, rest := y.fill(), y[shift/64:]
	for i := range x {
		low, high := fill, fill
		if i < len(rest) {
			low = rest[i]
		}
		if i+1 < len(rest) {
			high = rest[i+1]
		}
		x[i] = funnel(high, low, uint(shift))
	}
}

// funnel returns the low word of two, shifted right by shift modulo 64.
func funnel(high, low uint64, shift uint) uint64 { return low>>(shift&63) | high<<1<<(^shift&63) }

// addProduct adds y × z to x.
func (x number) addProduct(y, z number) {
	for i, times := range y {
		var carry uint64
		for j, word := range z[:len(x)-i] {
			high, low := bits.Mul64(times, word)
			low, over := bits.Add64(low, carry, 0)
			high += over
			x[i+j], over = bits.Add64(x[i+j], low, 0)
			carry = high + over
		}
	}
}

func (x number) setProduct(y, z number) {
	switch len(x) {
	case 1:
		x[0] = y[0] * z[0]
	case 2:
		high, low := bits.Mul64(y[0], z[0])
		x[0], x[1] = low, high+y[0]*z[1]+y[1]*z[0]
	case 3:
		x[0], x[1], x[2] = product3((*[3]uint64)(y), (*[3]uint64)(z))
	default:
		clear(x)
		x.addProduct(y, z)
	}
}

func product3(x, y *[3]uint64) (low, middle, high uint64) {
	middle, low = bits.Mul64(x[0], y[0])
	leftHigh, left := bits.Mul64(x[0], y[1])
	rightHigh, right := bits.Mul64(x[1], y[0])
	middle, carry := bits.Add64(middle, left, 0)
	high, _ = bits.Add64(leftHigh, rightHigh, carry)
	middle, carry = bits.Add64(middle, right, 0)
	return low, middle, high + carry + x[0]*y[2] + x[1]*y[1] + x[2]*y[0]
}

// setInverse sets x so that x × odd wraps round to 1. Each of Newton's steps
// doubles the number of right bits. It needs two numbers' room.
func (x number) setInverse(odd, miss, earlier number) {
	clear(x)
	x[0] = odd[0]*3 ^ 2 // right to 5 bits
	for range 4 {
		x[0] *= 2 - odd[0]*x[0]
	}
	for right := 1; right < len(x); right *= 2 {
		miss.setProduct(odd, x)
		miss[0] = 0
		miss.negate()
		copy(earlier, x)
		x.addProduct(earlier, miss)
	}
}

// combine sets each entry e of row to (e × keep + o × take) / 2^shift, where o is
// the entry of other in the same place. The division is exact.
func combine(row, other []uint64, keep, take number, shift int, room number) {
	other = other[:len(row)]
	switch width := len(keep); {
	case width == 1:
		k, t := keep[0], take[0]
		for i, e := range row {
			row[i] = uint64(int64(e*k+other[i]*t) >> (shift & 63))
		}
	case width == 2 && shift < 64:
		k0, k1, t0, t1 := keep[0], keep[1], take[0], take[1]
		for i := 1; i < len(row); i += 2 {
			e0, o0 := row[i-1], other[i-1]
			high, low := bits.Mul64(e0, k0)
			otherHigh, otherLow := bits.Mul64(o0, t0)
			low, carry := bits.Add64(low, otherLow, 0)
			high += otherHigh + carry + e0*k1 + row[i]*k0 + o0*t1 + other[i]*t0
			row[i-1], row[i] = funnel(high, low, uint(shift)), uint64(int64(high)>>(shift&63))
		}
	case width == 3 && shift < 64:
		k, t := [3]uint64(keep), [3]uint64(take)
		for i := 0; i < len(row); i += 3 {
			e := (*[3]uint64)(row[i:])
			low, middle, high := product3(e, &k)
			otherLow, otherMiddle, otherHigh := product3((*[3]uint64)(other[i:]), &t)
			low, carry := bits.Add64(low, otherLow, 0)
			middle, carry = bits.Add64(middle, otherMiddle, carry)
			high += otherHigh + carry
			e[0], e[1], e[2] = funnel(middle, low, uint(shift)), funnel(high, middle, uint(shift)), uint64(int64(high)>>(shift&63))
		}
	default:
		for at := 0; at < len(row); at += width {
			entry := number(row[at : at+width])
			room.setProduct(entry, keep)
			room.addProduct(other[at:at+width], take)
			entry.setShifted(room, shift)
		}
	}
}

// compareRatios compares a/b with c/d exactly, for positive b and d.
func compareRatios(a, b, c, d number) int {
	if left, right := a.sign(), c.sign(); left != right || left == 0 {
		return cmp.Compare(left, right)
	}
	if len(a) > 1 {
		left, right := a.big(), c.big()
		return left.Mul(left, d.big()).Cmp(right.Mul(right, b.big()))
	}
	size := func(x number) uint64 { return uint64(max(int64(x[0]), -int64(x[0]))) }
	leftHigh, leftLow := bits.Mul64(size(a), d[0])
	rightHigh, rightLow := bits.Mul64(size(c), b[0])
	return a.sign() * cmp.Or(cmp.Compare(leftHigh, rightHigh), cmp.Compare(leftLow, rightLow))
}
