package partisan

import (
	"crypto/subtle"
	"math/big"
	"slices"
)

// NimProduct returns the nimber *a × *b, for naturals a and b.
//
// The naturals below F = 2^(2^k) are a field, in which F × F = F + F/2 and F times
// a smaller number is the ordinary product. So a product splits into three of half
// the width, as in Karatsuba's method.
func (s *Store) NimProduct(a, b *big.Int) Value {
	s.Nimber(a)
	s.Nimber(b)
	if s.err != nil {
		return Value{}
	}
	width := 1
	for width < max(a.BitLen(), b.BitLen()) {
		width *= 2
	}
	x, y := make([]byte, width), make([]byte, width)
	for i := range width {
		x[i], y[i] = byte(a.Bit(i)), byte(b.Bit(i))
	}
	s.nimMultiply(x, y, make([]byte, 2*width))
	product := new(big.Int)
	for i, bit := range slices.Backward(x) {
		product.SetBit(product, i, uint(bit))
	}
	return s.Nimber(product)
}

// nimMultiply multiplies x by y. Both hold a bit to a byte, the lowest first.
func (s *Store) nimMultiply(x, y, scratch []byte) {
	if len(x) == 1 {
		x[0] &= y[0]
		return
	}
	if !s.Working() {
		return
	}
	half := len(x) / 2
	low, high, mixed, mixedY := x[:half], x[half:], scratch[:half], scratch[half:2*half]
	subtle.XORBytes(mixed, low, high)
	subtle.XORBytes(mixedY, y[:half], y[half:])
	scratch = scratch[2*half:]
	s.nimMultiply(mixed, mixedY, scratch)
	s.nimMultiply(low, y[:half], scratch)
	s.nimMultiply(high, y[half:], scratch)
	timesTopBit(high)
	for i := range half {
		low[i], high[i] = low[i]^high[i], low[i]^mixed[i]
	}
}

// timesTopBit multiplies x by F/2, where F is the size of its field.
func timesTopBit(x []byte) {
	switch len(x) {
	case 1:
		return
	case 2:
		x[0], x[1] = x[1], x[0]^x[1]
		return
	}
	low, high := x[:len(x)/2], x[len(x)/2:]
	for i := range low {
		low[i], high[i] = high[i], low[i]^high[i]
	}
	timesTopBit(high)
	timesTopBit(low)
	timesTopBit(low)
}
