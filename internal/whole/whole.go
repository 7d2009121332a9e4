// Package whole moves between fractions and whole numbers over one denominator,
// on which a long calculation needs no gcd.
package whole

import (
	"math/big"

	"github.com/zermelo-solver/zermelo/rat"
)

// Scale returns the numerators of xs over their least common denominator.
func Scale(xs []rat.Rat) (nums []*big.Int, den *big.Int) {
	fractions, den := make([]*big.Rat, len(xs)), big.NewInt(1)
	var part big.Int
	for i, x := range xs {
		fractions[i] = x.Big()
		if own := fractions[i].Denom(); !x.IsInt() && part.Rem(den, own).Sign() != 0 {
			den.Mul(den, part.Quo(own, part.GCD(nil, nil, den, own)))
		}
	}
	nums = make([]*big.Int, len(xs))
	for i, x := range fractions {
		nums[i] = x.Num()
		if x.Denom().Cmp(den) != 0 {
			nums[i].Mul(nums[i], part.Quo(den, x.Denom()))
		}
	}
	return nums, den
}

// Ratio returns num/den.
func Ratio(num, den *big.Int) rat.Rat {
	if num.IsInt64() && den.IsInt64() {
		return rat.New(num.Int64(), den.Int64())
	}
	return rat.FromBig(new(big.Rat).SetFrac(num, den))
}

// Ratios returns each of nums over den.
func Ratios(nums []*big.Int, den *big.Int) []rat.Rat {
	xs := make([]rat.Rat, len(nums))
	for i, num := range nums {
		xs[i] = Ratio(num, den)
	}
	return xs
}

// Total returns the sum of xs.
func Total(xs []rat.Rat) rat.Rat {
	var sum rat.Sum
	for _, x := range xs {
		sum.AddProduct(x, rat.Int(1))
	}
	return sum.Rat()
}

// Shares returns each of xs over their sum, which is not 0.
func Shares(xs []rat.Rat) []rat.Rat {
	shares, total := make([]rat.Rat, len(xs)), Total(xs)
	for i, x := range xs {
		shares[i] = x.Quo(total)
	}
	return shares
}
