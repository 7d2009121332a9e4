package rat

import (
	"math"
	"math/big"
)

// wide is a fraction in lowest terms that does not fit the words of a Rat.
// Its parts are shared between values and never change.
//
// It is not a big.Rat, which takes the gcd of each result's full numerator and
// denominator. Cancelling first (Knuth, TAOCP 4.5.1) makes a long number times
// a short one linear, and that is the step that an expectation repeats.
type wide struct{ num, den *big.Int }

var minInt64 = &wide{big.NewInt(math.MinInt64), big.NewInt(1)}

func (w *wide) equal(other *wide) bool {
	return w == other || w.num.Cmp(other.num) == 0 && w.den.Cmp(other.den) == 0
}

// narrow returns num/den, which are coprime with den positive, and keeps them.
func narrow(num, den *big.Int) Rat {
	if num.BitLen() < 64 && den.BitLen() < 64 {
		return Rat{num: num.Int64(), denLess1: den.Int64() - 1}
	}
	return Rat{wide: &wide{num, den}}
}

// parts returns the numerator and denominator, for reading only.
func (x Rat) parts() (num, den *big.Int) {
	if x.wide != nil {
		return x.wide.num, x.wide.den
	}
	return big.NewInt(x.num), big.NewInt(x.den())
}

func cmpWide(x, y Rat) int {
	a, b := x.parts()
	c, d := y.parts()
	if b.Cmp(d) == 0 {
		return a.Cmp(c)
	}
	return times(a, d).Cmp(times(c, b))
}

func addWide(x, y Rat) Rat {
	a, b := x.parts()
	c, d := y.parts()
	common := divisor(b, d)
	rest := over(b, common)
	sum := new(big.Int).Add(times(a, over(d, common)), times(c, rest))
	shared := divisor(sum, common)
	return narrow(over(sum, shared), times(rest, over(d, shared)))
}

func mulWide(x, y Rat) Rat {
	a, b := x.parts()
	c, d := y.parts()
	g, h := divisor(a, d), divisor(c, b)
	return narrow(times(over(a, g), over(c, h)), times(over(b, h), over(d, g)))
}

// These three return an argument when they can, so whole numbers pay little
// for being fractions.

func times(a, b *big.Int) *big.Int {
	switch {
	case isOne(a):
		return b
	case isOne(b):
		return a
	}
	return new(big.Int).Mul(a, b)
}

func over(a, b *big.Int) *big.Int {
	if isOne(b) {
		return a
	}
	return new(big.Int).Quo(a, b)
}

func divisor(a, den *big.Int) *big.Int {
	if isOne(den) {
		return den
	}
	return new(big.Int).GCD(nil, nil, a, den)
}

func isOne(n *big.Int) bool { return n.BitLen() == 1 && n.Sign() > 0 }
