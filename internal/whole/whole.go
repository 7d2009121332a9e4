// Package whole moves between fractions and whole numbers over one denominator,
// on which a long calculation needs no gcd.
package whole

import (
	"math"
	"math/big"
	"slices"

	"github.com/zermelo-solver/zermelo/rat"
)

// Scale returns the numerators of xs over their least common denominator.
func Scale(xs []rat.Rat) (nums []*big.Int, den *big.Int) {
	if nums, ok := small(xs); ok {
		return nums, big.NewInt(1)
	}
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

// small converts numbers that are all whole and short, as most payoffs are.
func small(xs []rat.Rat) (nums []*big.Int, ok bool) {
	const exact = 1 << 53 // as floats hold them
	if slices.ContainsFunc(xs, func(x rat.Rat) bool { return !x.IsInt() || math.Abs(x.Float64()) >= exact }) {
		return nil, false
	}
	room, nums := make([]big.Int, len(xs)), make([]*big.Int, len(xs))
	for i, x := range xs {
		nums[i] = room[i].SetInt64(int64(x.Float64()))
	}
	return nums, true
}

// Rat returns n as a rational.
func Rat(n *big.Int) rat.Rat { return rat.FromBig(new(big.Rat).SetInt(n)) }

// Ratio returns num/den.
func Ratio(num, den *big.Int) rat.Rat {
	if num.IsInt64() && den.IsInt64() {
		return rat.New(num.Int64(), den.Int64())
	}
	return rat.FromBig(new(big.Rat).SetFrac(num, den))
}

// Cleared is like [Scale], but keeps the numbers as rationals. It returns xs
// itself if they are all whole.
func Cleared(xs []rat.Rat) (nums []rat.Rat, den rat.Rat) {
	if !slices.ContainsFunc(xs, func(x rat.Rat) bool { return !x.IsInt() }) {
		return xs, rat.Int(1)
	}
	scaled, scale := Scale(xs)
	nums, one := make([]rat.Rat, len(xs)), big.NewInt(1)
	for i, num := range scaled {
		nums[i] = Ratio(num, one)
	}
	return nums, Ratio(scale, one)
}

// Total returns the sum of xs.
func Total(xs []rat.Rat) rat.Rat {
	var wholes rat.Rat
	var fractions rat.Sum
	for _, x := range xs {
		if x.IsInt() {
			wholes = wholes.Add(x)
		} else {
			fractions.AddProduct(x, rat.Int(1))
		}
	}
	return wholes.Add(fractions.Rat())
}

// Shares returns each of xs over their sum, which is not 0.
func Shares(xs []rat.Rat) []rat.Rat {
	shares, total := make([]rat.Rat, len(xs)), Total(xs)
	for i, x := range xs {
		shares[i] = x.Quo(total)
	}
	return shares
}
