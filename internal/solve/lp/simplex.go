package lp

import (
	"context"
	"math"
)

// simplex is the primal simplex method in floating point. It takes the steepest
// edge (Goldfarb and Reid 1977).
type simplex struct {
	*rough
	lengths []float64 // by variable, the squared length of its edge
	prices  []float64
	// The row of the pivot and the entering edge, each times the basis's inverse.
	pivotRow, edge []float64
}

func newSimplex(r *rough) *simplex {
	rows := len(r.bounds)
	s := &simplex{r, make([]float64, len(r.columns)), make([]float64, rows), make([]float64, rows), make([]float64, rows)}
	for v, column := range r.columns {
		s.lengths[v] = 1 + sumOfSquares(column.of)
	}
	return s
}

func sumOfSquares(xs []float64) (sum float64) {
	for _, x := range xs {
		sum += x * x
	}
	return sum
}

// run pivots until it sees no way on. Rounding can make it circle, so it also
// gives up after far more pivots than a sound run takes.
func (s *simplex) run(ctx context.Context) {
	const pivotsPerVariable = 20
	s.refactor(ctx)
	for range pivotsPerVariable * len(s.columns) {
		entering, direction := s.entering()
		if direction == 0 || ctx.Err() != nil {
			return
		}
		s.findRates(entering)
		row := s.leaving(direction, tolerance)
		if row < 0 {
			return
		}
		s.updateLengths(row, entering)
		s.pivot(ctx, row, entering)
	}
}

// entering is like that of an exact basis, with the same two aims.
func (s *simplex) entering() (entering Var, direction float64) {
	feasible := true
	for row, v := range s.basis {
		need := s.signs[v].need(signWithin(s.values[row], tolerance))
		s.prices[row], feasible = float64(need), feasible && need == 0
	}
	for row := 0; row < len(s.basis) && feasible; row++ {
		s.prices[row] = s.gains[s.basis[row]]
	}
	floats{}.applyTransposed(s.steps, s.prices)
	steepest := 0.0
	for v, sign := range s.signs {
		if s.basic[v] || sign == zero {
			continue
		}
		profit := -dot(s.columns[v], s.prices)
		if feasible {
			profit += s.gains[v]
		}
		if (profit > tolerance || sign == free && profit < -tolerance) && profit*profit > steepest*s.lengths[v] {
			entering, direction, steepest = Var(v), math.Copysign(1, profit), profit*profit/s.lengths[v]
		}
	}
	return entering, direction
}

func (s *simplex) updateLengths(row int, entering Var) {
	clear(s.pivotRow)
	s.pivotRow[row] = 1 / s.rates[row]
	floats{}.applyTransposed(s.steps, s.pivotRow)
	copy(s.edge, s.rates)
	floats{}.applyTransposed(s.steps, s.edge)
	length := 1 + sumOfSquares(s.rates)
	for v, sign := range s.signs {
		if s.basic[v] || sign == zero || Var(v) == entering {
			continue
		}
		if share := dot(s.columns[v], s.pivotRow); share != 0 {
			s.lengths[v] = max(s.lengths[v]-2*share*dot(s.columns[v], s.edge)+share*share*length, 1+share*share)
		}
	}
	s.lengths[s.basis[row]] = length / (s.rates[row] * s.rates[row])
}
