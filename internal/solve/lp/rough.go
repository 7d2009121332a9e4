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
	// innerNudge is too small to undo a nudge, so a feasible start stays so.
	innerNudge = nudge / 1000
)

// rough is a program in floating point, at a basis.
type rough struct {
	signs    []sign
	slacks   []Var
	columns  []vector[float64]
	bounds   []float64
	gains    []float64
	unlikely []Var

	basis []Var // by row
	basic []bool
	inverse
	values   []float64
	rates    vector[float64] // at which the values fall as the entering variable rises
	factorer *factorer[float64, floats]
	// Since the last factorization: the pivots, and the entries by which they have
	// lengthened the solves so far. That one's own entries are in factored.
	pivots, wasted, factored int
	random                   *rand.Rand
}

// inFloats scales rows and columns by powers of two, which changes no basis and
// brings numbers of any length within range.
func (e *program) inFloats() *rough {
	rows := len(e.bounds)
	r := &rough{
		signs: e.signs, slacks: e.slacks, columns: make([]vector[float64], len(e.columns)), basis: e.start, unlikely: e.unlikely,
		basic: make([]bool, len(e.columns)), values: make([]float64, rows), inverse: inverse{work: make([]float64, rows)},
		random: rand.New(rand.NewPCG(1, 1)),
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
	r.factorer = newFactorer(floats{}, r.slacks, func(v Var) vector[float64] { return r.columns[v] })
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
	r.basis, regular = r.factorer.factor(ctx, r.basis)
	r.lower, r.clearing, r.upper, r.entries = r.factorer.lower, r.clearing[:0], r.factorer.upper, &r.factorer.entries
	r.pivots, r.wasted, r.factored = 0, 0, len(r.factorer.entries.at)
	clear(r.basic)
	for _, v := range r.basis {
		r.basic[v] = true
	}
	copy(r.values, r.bounds)
	r.solve(r.values)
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
	for k, row := range r.columns[entering].at {
		r.work[row] = r.columns[entering].of[k]
	}
	r.solve(r.work)
	r.rates.empty()
	gather(&r.rates, r.work)
	clear(r.work)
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

// leaving returns the row that blocks first and its rate, or -1. Of those that block
// within a margin of that, it takes the one with the largest rate (Harris 1973).
func (r *rough) leaving(direction, margin float64) (leaving int, largest float64) {
	blocks := func(row int32, rate float64) bool {
		return r.signs[r.basis[row]].blocks(signWithin(r.values[row], tolerance), signWithin(direction*rate, leastPivot))
	}
	// Each test is of value/rate against room, without the division.
	room := math.Inf(1)
	for k, row := range r.rates.at {
		rate := r.rates.of[k]
		if value := r.values[row]*math.Copysign(1, direction*rate) + margin; value < room*math.Abs(rate) && blocks(row, rate) {
			room = value / math.Abs(rate)
		}
	}
	leaving = -1
	for k, row := range r.rates.at {
		rate := r.rates.of[k]
		if r.values[row]*math.Copysign(1, direction*rate) <= room*math.Abs(rate) && math.Abs(rate) > math.Abs(largest) && blocks(row, rate) {
			leaving, largest = int(row), rate
		}
	}
	return leaving, largest
}

// pivot puts entering, whose rates are known, in the place of a row's variable.
func (r *rough) pivot(ctx context.Context, row int, rate float64, entering Var) (regular bool) {
	accurate, rise := r.replace(int32(row), rate), r.values[row]/rate
	for k, other := range r.rates.at {
		r.values[other] -= rise * r.rates.of[k]
	}
	r.basic[r.basis[row]], r.basic[entering], r.basis[row], r.values[row] = false, true, entering, rise

	// Each pivot makes every later solve longer and less accurate. Factor anew when
	// that has cost about as much as factoring does.
	const mostPivots, costPerEntry = 200, 160
	r.pivots, r.wasted = r.pivots+1, r.wasted+len(r.entries.at)-r.factored
	return accurate && r.pivots < mostPivots && r.wasted < costPerEntry*(r.factored+len(r.basis)) || r.refactor(ctx)
}

// optimize returns a basis that is likely to be optimal.
func (r *rough) optimize(ctx context.Context) []Var {
	bounds := slices.Clone(r.bounds)
	r.refactor(ctx)
	for _, v := range r.basis {
		if r.signs[v] == nonNegative {
			r.loosen(v, nudge)
		}
	}
	for v, sign := range r.signs {
		if sign == nonNegative && !r.basic[v] {
			r.loosen(Var(v), innerNudge)
		}
	}
	r.refactor(ctx)
	s := newSimplex(r)
	s.run(ctx)
	r.bounds = bounds
	r.refactor(ctx)
	s.run(ctx)
	return r.basis
}
