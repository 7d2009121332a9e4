package lp

import (
	"math"
	"slices"

	"github.com/zermelo-solver/zermelo/internal/solve/padic"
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
type prime struct{ padic.Prime }

func (prime) one() uint64                  { return 1 }
func (prime) size(x uint64) float64        { return float64(min(x, 1)) }
func (p prime) times(x, y uint64) uint64   { return p.Times(x, y) }
func (p prime) reciprocal(x uint64) uint64 { return p.Reciprocal(x) }

func (p prime) apply(steps []eta[uint64], x []uint64) {
	for i := range steps {
		step := &steps[i]
		if x[step.row] == 0 {
			continue
		}
		times := p.Times(x[step.row], step.scale)
		x[step.row] = times
		for k, row := range step.column.at {
			x[row] = p.Minus(x[row], p.Times(times, step.column.of[k]))
		}
	}
}

// applyTransposed multiplies the row vector x by the steps, last first.
func (p prime) applyTransposed(steps []eta[uint64], x []uint64) {
	for i := len(steps) - 1; i >= 0; i-- {
		step := &steps[i]
		rest := x[step.row]
		for k, row := range step.column.at {
			rest = p.Minus(rest, p.Times(x[row], step.column.of[k]))
		}
		x[step.row] = p.Times(rest, step.scale)
	}
}
