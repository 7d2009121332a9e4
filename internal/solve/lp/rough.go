package lp

import (
	"context"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
)

// The tolerances, for a program whose rows and columns have size about 1.
const (
	tolerance  = 1e-10 // a value or a profit this small counts as 0
	leastPivot = 1e-8
	// nudge is how far the bounds are moved, so that no two rows tie. Programs of
	// games are so degenerate that the simplex method would otherwise stall.
	nudge = 1e-6
)

// refactorEvery bounds the pivots between two factorizations, each of which
// makes every later solve longer and less accurate.
const refactorEvery = 50

// rough is a program in floating point, at a basis.
type rough struct {
	signs   []sign
	slacks  []Var
	columns []vector[float64]
	bounds  []float64
	gains   []float64

	basis  []Var // by row
	basic  []bool
	steps  []eta[float64]
	pivots int // since the last factorization
	values []float64
	rates  []float64 // at which the values fall as the entering variable rises
	random *rand.Rand
}

// inFloats scales rows and columns by powers of two, which changes no basis and
// brings numbers of any length within range.
func (e *program) inFloats() *rough {
	rows := len(e.bounds)
	r := &rough{
		signs: e.signs, slacks: e.slacks, columns: make([]vector[float64], len(e.columns)), basis: e.slacks,
		basic: make([]bool, len(e.columns)), values: make([]float64, rows), rates: make([]float64, rows), random: rand.New(rand.NewPCG(1, 1)),
	}
	rowBits, columnBits := make([]int, rows), make([]int, len(e.columns))
	for _, column := range e.columns {
		for k, row := range column.at {
			rowBits[row] = max(rowBits[row], column.of[k].BitLen())
		}
	}
	for v, column := range e.columns {
		r.columns[v].at = column.at
		r.columns[v].of, columnBits[v] = normalized(column.of, func(k int) int { return rowBits[column.at[k]] })
	}
	r.bounds, _ = normalized(e.bounds, func(row int) int { return rowBits[row] })
	r.gains, _ = normalized(e.gains, func(v int) int { return columnBits[v] })
	return r
}

// normalized divides each number by 2^bits(k), and then all by the 2^shift that
// puts the largest between 1 and 2.
func normalized(xs []*big.Int, bits func(k int) int) (scaled []float64, shift int) {
	found := false
	for k, x := range xs {
		if own := x.BitLen() - 1 - bits(k); x.Sign() != 0 && (!found || own > shift) {
			shift, found = own, true
		}
	}
	scaled = make([]float64, len(xs))
	for k, x := range xs {
		spare := max(x.BitLen()-63, 0)
		if spare > 0 {
			x = new(big.Int).Rsh(x, uint(spare))
		}
		scaled[k] = math.Ldexp(float64(x.Int64()), spare-bits(k)-shift)
	}
	return scaled, shift
}

func (r *rough) refactor(ctx context.Context) (regular bool) {
	r.steps, r.basis, regular = factor(ctx, floats{}, r.basis, r.slacks, func(v Var) vector[float64] { return r.columns[v] })
	r.pivots = 0
	clear(r.basic)
	for _, v := range r.basis {
		r.basic[v] = true
	}
	copy(r.values, r.bounds)
	floats{}.apply(r.steps, r.values)
	return regular
}

// loosen lets v go below 0 by a random amount of about size.
func (r *rough) loosen(v Var, size float64) {
	size *= 1 + r.random.Float64()
	for k, row := range r.columns[v].at {
		r.bounds[row] += size * r.columns[v].of[k]
	}
}

func (r *rough) findRates(entering Var) {
	clear(r.rates)
	for k, row := range r.columns[entering].at {
		r.rates[row] = r.columns[entering].of[k]
	}
	floats{}.apply(r.steps, r.rates)
}

func signWithin(x, margin float64) int {
	switch {
	case x > margin:
		return 1
	case x < -margin:
		return -1
	}
	return 0
}

// leaving returns the row that blocks first, or -1. Of those that block within
// a margin of that, it takes the one with the largest pivot (Harris 1973).
func (r *rough) leaving(direction, margin float64) (leaving int) {
	blocks := func(row int) bool {
		return r.signs[r.basis[row]].blocks(signWithin(r.values[row], tolerance), signWithin(direction*r.rates[row], leastPivot))
	}
	room := math.Inf(1)
	for row, rate := range r.rates {
		if rate != 0 && blocks(row) {
			room = min(room, r.values[row]/(direction*rate)+margin/math.Abs(rate))
		}
	}
	leaving, largest := -1, 0.0
	for row, rate := range r.rates {
		if math.Abs(rate) > largest && r.values[row]/(direction*rate) <= room && blocks(row) {
			leaving, largest = row, math.Abs(rate)
		}
	}
	return leaving
}

// pivot puts entering, whose rates are known, in the place of a row's variable.
func (r *rough) pivot(ctx context.Context, row int, entering Var) (regular bool) {
	step := eta[float64]{row: int32(row), scale: 1 / r.rates[row]}
	for other, rate := range r.rates {
		if other != row && math.Abs(rate) > negligible {
			step.column.add(other, rate)
		}
	}
	r.steps, r.pivots = append(r.steps, step), r.pivots+1
	r.basic[r.basis[row]], r.basic[entering], r.basis[row] = false, true, entering
	floats{}.apply(r.steps[len(r.steps)-1:], r.values)
	return r.pivots < refactorEvery || r.refactor(ctx)
}

// optimize returns a basis that is likely to be optimal.
func (r *rough) optimize(ctx context.Context) []Var {
	s, bounds := newSimplex(r), slices.Clone(r.bounds)
	for v, sign := range r.signs {
		if sign == nonNegative {
			r.loosen(Var(v), nudge)
		}
	}
	s.run(ctx)
	r.bounds = bounds
	s.run(ctx)
	return r.basis
}
