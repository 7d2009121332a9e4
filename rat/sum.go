package rat

import "math/big"

// Sum adds up products. It takes fewer gcds than Mul and Add, since it keeps one
// common denominator and cancels once at the end. The zero value is 0. Do not
// copy one that is in use.
type Sum struct {
	num, denLess1 int64
	spill         *spill // the terms that the words could not take
}

type spill struct{ num, den, top, bottom, times, rest big.Int }

// AddProduct adds x × y.
func (s *Sum) AddProduct(x, y Rat) {
	if x.IsZero() || y.IsZero() {
		return
	}
	if num, den, fits := addProduct(s.num, s.denLess1+1, x, y); fits {
		s.num, s.denLess1 = num, den-1
		return
	}
	if s.spill == nil {
		s.spill = new(spill)
		s.spill.den.SetInt64(1)
	}
	s.spill.addProduct(x, y)
}

func (s *spill) addProduct(x, y Rat) {
	a, b := x.parts()
	c, d := y.parts()
	s.top.Mul(a, c)
	s.bottom.Mul(b, d)
	s.times.QuoRem(&s.den, &s.bottom, &s.rest)
	if s.rest.Sign() != 0 {
		common := s.rest.GCD(nil, nil, &s.den, &s.bottom)
		s.times.Quo(&s.den, common)
		s.bottom.Quo(&s.bottom, common)
		s.num.Mul(&s.num, &s.bottom)
		s.den.Mul(&s.den, &s.bottom)
	}
	s.num.Add(&s.num, s.rest.Mul(&s.top, &s.times))
}

// Rat returns the sum so far.
func (s *Sum) Rat() Rat {
	total := New(s.num, s.denLess1+1)
	if s.spill == nil {
		return total
	}
	return total.Add(FromBig(new(big.Rat).SetFrac(&s.spill.num, &s.spill.den)))
}

// Dot returns the sum of xs[i] × ys[i]; ys must be at least as long as xs.
func Dot(xs, ys []Rat) Rat {
	var sum Sum
	for i, x := range xs {
		sum.AddProduct(x, ys[i])
	}
	return sum.Rat()
}

// addProduct returns num/den + x × y, not in lowest terms.
func addProduct(num, den int64, x, y Rat) (n, d int64, fits bool) {
	top, topFits := mul(x.num, y.num)
	bottom, bottomFits := mul(x.den(), y.den())
	if x.wide != nil || y.wide != nil || !topFits || !bottomFits {
		return 0, 0, false
	}
	if bottom != den {
		common := gcd(den, bottom)
		var numFits, denFits bool
		top, topFits = mul(top, den/common)
		num, numFits = mul(num, bottom/common)
		den, denFits = mul(den, bottom/common)
		if !topFits || !numFits || !denFits {
			return 0, 0, false
		}
	}
	n, fits = add(num, top)
	return n, den, fits
}
