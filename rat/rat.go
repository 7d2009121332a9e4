// Package rat provides exact rational numbers.
//
// A [Rat] is an immutable value. It lives in two machine words while its
// numerator and denominator fit, and arithmetic on such values allocates
// nothing. Larger values move to math/big, and move back when they shrink.
package rat

import (
	"cmp"
	"math"
	"math/big"
	"math/bits"
)

// Rat is a rational number in lowest terms. The zero value is 0.
// Compare two with [Rat.Cmp] or [Rat.Equal]; == does not compile.
type Rat struct {
	_        [0]func()
	num      int64 // never math.MinInt64, so that it can be negated
	denLess1 int64 // the denominator minus one, so that the zero value is 0/1
	wide     *wide // the value, exactly when the words cannot hold it
}

// Int returns n as a rational.
func Int(n int64) Rat {
	if n == math.MinInt64 {
		return Rat{wide: minInt64}
	}
	return Rat{num: n}
}

// New returns num/den. It panics if den is 0.
func New(num, den int64) Rat {
	if den <= 0 || num == math.MinInt64 {
		return Int(num).Quo(Int(den))
	}
	g := gcd(num, den)
	return Rat{num: num / g, denLess1: den/g - 1}
}

// FromBig returns the value of x.
func FromBig(x *big.Rat) Rat {
	return narrow(new(big.Int).Set(x.Num()), new(big.Int).Set(x.Denom()))
}

// Big returns x as a new [big.Rat].
func (x Rat) Big() *big.Rat {
	// Setting the parts one by one spares the gcd that SetFrac would compute.
	num, den := x.parts()
	z := new(big.Rat).SetInt(num)
	z.Denom().Set(den)
	return z
}

// Float64 returns the floating-point number nearest to x, which may be infinite.
func (x Rat) Float64() float64 {
	const exact = 1 << 53
	if x.wide == nil && magnitude(x.num) <= exact && x.den() <= exact {
		return float64(x.num) / float64(x.den())
	}
	f, _ := x.Big().Float64()
	return f
}

// Sign returns -1, 0 or +1.
func (x Rat) Sign() int {
	if x.wide != nil {
		return x.wide.num.Sign()
	}
	return cmp.Compare(x.num, 0)
}

// IsZero reports whether x is 0.
func (x Rat) IsZero() bool { return x.num == 0 && x.wide == nil }

// IsInt reports whether x is a whole number.
func (x Rat) IsInt() bool {
	if x.wide != nil {
		return x.wide.den.BitLen() == 1
	}
	return x.denLess1 == 0
}

// Equal reports whether x and y are the same number.
func (x Rat) Equal(y Rat) bool {
	if x.wide == nil || y.wide == nil {
		return x.wide == y.wide && x.num == y.num && x.denLess1 == y.denLess1
	}
	return x.wide.equal(y.wide)
}

// Cmp returns -1, 0 or +1 as x is less than, equal to or greater than y.
func (x Rat) Cmp(y Rat) int {
	switch {
	case x.wide != nil || y.wide != nil:
		return cmpWide(x, y)
	case x.denLess1 == y.denLess1 || (x.num < 0) != (y.num < 0):
		return cmp.Compare(x.num, y.num)
	}
	xHigh, xLow := bits.Mul64(magnitude(x.num), uint64(y.den()))
	yHigh, yLow := bits.Mul64(magnitude(y.num), uint64(x.den()))
	order := cmp.Or(cmp.Compare(xHigh, yHigh), cmp.Compare(xLow, yLow))
	if x.num < 0 {
		return -order
	}
	return order
}

// Neg returns -x.
func (x Rat) Neg() Rat {
	if x.wide != nil {
		return Rat{wide: &wide{new(big.Int).Neg(x.wide.num), x.wide.den}}
	}
	return Rat{num: -x.num, denLess1: x.denLess1}
}

// Add returns x + y.
func (x Rat) Add(y Rat) Rat {
	if x.IsZero() {
		return y
	}
	if x.wide != nil || y.wide != nil {
		return addWide(x, y)
	}
	if x.denLess1 == y.denLess1 {
		switch sum, fits := add(x.num, y.num); {
		case !fits:
			return addWide(x, y)
		case x.denLess1 == 0 || sum == 0:
			return Rat{num: sum}
		default:
			return New(sum, x.den())
		}
	}
	common := gcd(x.den(), y.den())
	left, leftFits := mul(x.num, y.den()/common)
	right, rightFits := mul(y.num, x.den()/common)
	sum, sumFits := add(left, right)
	shared := gcd(sum, common)
	den, denFits := mul(x.den()/common, y.den()/shared)
	if !leftFits || !rightFits || !sumFits || !denFits {
		return addWide(x, y)
	}
	return Rat{num: sum / shared, denLess1: den - 1}
}

// Sub returns x - y.
func (x Rat) Sub(y Rat) Rat { return x.Add(y.Neg()) }

// Mul returns x × y.
func (x Rat) Mul(y Rat) Rat {
	if x.wide != nil || y.wide != nil {
		return mulWide(x, y)
	}
	if product, fits := mul(x.num, y.num); fits && x.denLess1|y.denLess1 == 0 {
		return Rat{num: product}
	}
	g, h := gcd(x.num, y.den()), gcd(y.num, x.den())
	num, numFits := mul(x.num/g, y.num/h)
	den, denFits := mul(x.den()/h, y.den()/g)
	if !numFits || !denFits {
		return mulWide(x, y)
	}
	return Rat{num: num, denLess1: den - 1}
}

// Quo returns x / y. It panics if y is 0.
func (x Rat) Quo(y Rat) Rat {
	sign := int64(y.Sign())
	switch {
	case sign == 0:
		panic("rat: division by zero")
	case y.wide != nil:
		num := new(big.Int).Mul(y.wide.den, big.NewInt(sign))
		return x.Mul(narrow(num, new(big.Int).Abs(y.wide.num)))
	}
	return x.Mul(Rat{num: sign * y.den(), denLess1: sign*y.num - 1})
}

func (x Rat) den() int64 { return x.denLess1 + 1 }

func magnitude(n int64) uint64 { return uint64(max(n, -n)) }

func add(a, b int64) (sum int64, fits bool) {
	sum = a + b
	return sum, (sum > a) == (b > 0) && sum != math.MinInt64
}

func mul(a, b int64) (product int64, fits bool) {
	high, low := bits.Mul64(magnitude(a), magnitude(b))
	return a * b, high == 0 && low <= math.MaxInt64
}

// gcd returns the greatest common divisor of n and a positive den.
func gcd(n, den int64) int64 {
	if den == 1 {
		return 1
	}
	a, b := uint64(den), magnitude(n)%uint64(den)
	if b == 0 {
		return den
	}
	twos := bits.TrailingZeros64(a | b)
	a >>= bits.TrailingZeros64(a)
	for b != 0 {
		b >>= bits.TrailingZeros64(b)
		a, b = min(a, b), max(a, b)-min(a, b)
	}
	return int64(a << twos)
}
