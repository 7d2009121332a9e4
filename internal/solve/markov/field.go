package markov

import (
	"math/bits"

	"github.com/zermelo-solver/zermelo/internal/solve/padic"
	"github.com/zermelo-solver/zermelo/rat"
)

// field is the arithmetic of an elimination. Two methods take whole rows, so that the
// calls through an interface stay out of the inner loops.
type field[T any] interface {
	from(probability rat.Rat) T
	plus(x, y T) T
	times(x, y T) T
	reciprocal(x T) (T, error)
	tooLong(x T) bool
	// addTimes adds factor × row[i] to x[at[i]], for each i.
	addTimes(x []T, at []int32, row []T, factor T)
	// addDot adds row[i] × x[at[i]] to sum, for each i.
	addDot(sum T, at []int32, row, x []T) T
}

type fractions struct{}

func (fractions) from(probability rat.Rat) rat.Rat { return probability }
func (fractions) plus(x, y rat.Rat) rat.Rat        { return x.Add(y) }
func (fractions) times(x, y rat.Rat) rat.Rat       { return x.Mul(y) }

func (fractions) reciprocal(x rat.Rat) (rat.Rat, error) {
	if x.TooLong() {
		return rat.Rat{}, rat.ErrTooLong
	}
	return rat.Int(1).Quo(x), nil
}

// tooLong lets a numerator be long, since it has yet to be divided by the exits' denominator.
func (fractions) tooLong(x rat.Rat) bool { return x.TooLong() && x.Big().Denom().BitLen() > mostBits }

func (fractions) addTimes(x []rat.Rat, at []int32, row []rat.Rat, factor rat.Rat) {
	for i, place := range at {
		x[place] = x[place].Add(factor.Mul(row[i]))
	}
}

func (fractions) addDot(sum rat.Rat, at []int32, row, x []rat.Rat) rat.Rat {
	for i, place := range at {
		if !x[place].IsZero() {
			sum = sum.Add(row[i].Mul(x[place]))
		}
	}
	return sum
}

// residues is arithmetic modulo a prime that divides no probability's denominator.
type residues struct{ padic.Prime }

func (p residues) from(probability rat.Rat) uint64 {
	x := probability.Big()
	return p.Times(p.Residue(x.Num()), p.Reciprocal(p.Residue(x.Denom())))
}

func (p residues) plus(x, y uint64) uint64  { return p.Plus(x, y) }
func (p residues) times(x, y uint64) uint64 { return p.Times(x, y) }
func (residues) tooLong(uint64) bool        { return false }

func (p residues) reciprocal(x uint64) (uint64, error) {
	if x == 0 {
		return 0, errNoPivot
	}
	return p.Reciprocal(x), nil
}

// addTimes divides once for the row, and estimates each quotient from that (Shoup).
func (p residues) addTimes(x []uint64, at []int32, row []uint64, factor uint64) {
	prime := uint64(p.Prime)
	ratio, _ := bits.Div64(factor, 0, prime)
	for i, y := range row[:len(at)] {
		quotient, _ := bits.Mul64(ratio, y)
		product := factor*y - quotient*prime
		x[at[i]] = p.Plus(x[at[i]], min(product, product-prime))
	}
}

// addDot sums in three words, and divides at the end.
func (p residues) addDot(sum uint64, at []int32, row, x []uint64) uint64 {
	var middle, top uint64
	for i, y := range row[:len(at)] {
		high, low := bits.Mul64(y, x[at[i]])
		var carry uint64
		sum, carry = bits.Add64(sum, low, 0)
		middle, carry = bits.Add64(middle, high, carry)
		top += carry
	}
	_, middle = bits.Div64(top, middle, uint64(p.Prime))
	_, sum = bits.Div64(middle, sum, uint64(p.Prime))
	return sum
}

// floats may underflow, and then give infinities or NaN.
type floats struct{}

func (floats) from(probability rat.Rat) float64      { return probability.Float64() }
func (floats) plus(x, y float64) float64             { return x + y }
func (floats) times(x, y float64) float64            { return x * y }
func (floats) reciprocal(x float64) (float64, error) { return 1 / x, nil }
func (floats) tooLong(float64) bool                  { return false }

func (floats) addTimes(x []float64, at []int32, row []float64, factor float64) {
	for i, y := range row[:len(at)] {
		x[at[i]] += factor * y
	}
}

func (floats) addDot(sum float64, at []int32, row, x []float64) float64 {
	for i, y := range row[:len(at)] {
		sum += y * x[at[i]]
	}
	return sum
}
