package lp

import (
	"math"
	"math/big"
	"math/bits"
	"slices"
)

// vector is the entries of a sparse column.
type vector[T any] struct {
	at []int32
	of []T
}

func (v *vector[T]) add(i int, x T) { v.at, v.of = append(v.at, int32(i)), append(v.of, x) }

// cut returns the entries from an index on, which later ones will not overwrite.
func (v *vector[T]) cut(from int) vector[T] {
	return vector[T]{slices.Clip(v.at[from:]), slices.Clip(v.of[from:])}
}

func (v *vector[T]) empty() { v.at, v.of = v.at[:0], v.of[:0] }

// field is the arithmetic that factors a basis. Its methods take whole vectors,
// so that the calls through a type parameter stay out of the inner loops.
type field[T comparable] interface {
	one() T
	times(x, y T) T
	reciprocal(x T) T
	// size says how good a pivot x is, and is 0 if it is none.
	size(x T) float64
	// apply multiplies x by the steps in turn.
	apply(steps []eta[T], x []T)
}

// eta is a step of elimination: x[row] is scaled, and then that many times
// column are taken from x.
type eta[T any] struct {
	row    int32
	scale  T
	column vector[T]
}

type floats struct{}

// negligible is what rounding leaves of an exact 0, in columns of size about 1.
const negligible = 1e-13

func (floats) one() float64                 { return 1 }
func (floats) times(x, y float64) float64   { return x * y }
func (floats) reciprocal(x float64) float64 { return 1 / x }

func (floats) size(x float64) float64 {
	if size := math.Abs(x); size > negligible {
		return size
	}
	return 0
}

func (floats) apply(steps []eta[float64], x []float64) {
	for i := range steps {
		step := &steps[i]
		if x[step.row] == 0 {
			continue
		}
		times, of := x[step.row]*step.scale, step.column.of[:len(step.column.at)]
		x[step.row] = times
		for k, row := range step.column.at {
			x[row] -= times * of[k]
		}
	}
}

// prime is arithmetic modulo itself.
type prime uint64

const firstPrime prime = 1<<61 - 1

func (p prime) next() prime {
	for {
		p -= 2
		if p.big().ProbablyPrime(0) { // which is certain below 2^64
			return p
		}
	}
}

func (p prime) big() *big.Int { return new(big.Int).SetUint64(uint64(p)) }

func (p prime) residue(x *big.Int) uint64 {
	if x.IsInt64() {
		return uint64(x.Int64()%int64(p)+int64(p)) % uint64(p)
	}
	return new(big.Int).Mod(x, p.big()).Uint64()
}

func (prime) one() uint64           { return 1 }
func (prime) size(x uint64) float64 { return float64(min(x, 1)) }

func (p prime) times(x, y uint64) uint64 {
	high, low := bits.Mul64(x, y)
	_, rest := bits.Div64(high, low, uint64(p))
	return rest
}

func (p prime) minus(x, y uint64) uint64 { return min(x-y, x-y+uint64(p)) }

func (p prime) reciprocal(x uint64) uint64 {
	if x == 1 || x == uint64(p)-1 {
		return x
	}
	z := new(big.Int).SetUint64(x)
	return z.ModInverse(z, p.big()).Uint64()
}

func (p prime) apply(steps []eta[uint64], x []uint64) {
	for i := range steps {
		step := &steps[i]
		if x[step.row] == 0 {
			continue
		}
		times := p.times(x[step.row], step.scale)
		x[step.row] = times
		for k, row := range step.column.at {
			x[row] = p.minus(x[row], p.times(times, step.column.of[k]))
		}
	}
}

// applyTransposed multiplies the row vector x by the steps, last first.
func (p prime) applyTransposed(steps []eta[uint64], x []uint64) {
	for i := len(steps) - 1; i >= 0; i-- {
		step := &steps[i]
		rest := x[step.row]
		for k, row := range step.column.at {
			rest = p.minus(rest, p.times(x[row], step.column.of[k]))
		}
		x[step.row] = p.times(rest, step.scale)
	}
}
