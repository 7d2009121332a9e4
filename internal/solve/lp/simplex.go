package lp

import (
	"context"
	"math"
	"slices"

	"github.com/zermelo-solver/zermelo/internal/progress"
	"github.com/zermelo-solver/zermelo/internal/words"
)

// simplex is the primal simplex method in floating point. It takes the steepest
// edge (Goldfarb and Reid 1977).
type simplex struct {
	*rough
	byRow []vector[float64]
	// By variable: the squared length of its edge, and what it adds to the aim,
	// which is aims of the basic variables, by row.
	lengths, profits []float64
	appeal           []float64 // by variable, 1 or less if it is unlikely
	aims             []float64
	feasible         bool
	// both has the pivot's row and the entering edge, each times the basis's inverse.
	both   [][2]float64
	shares []float64 // by variable, its entry in the pivot's row
}

func newSimplex(r *rough) *simplex {
	rows, vars := len(r.bounds), len(r.columns)
	s := &simplex{
		rough: r, byRow: make([]vector[float64], rows), aims: make([]float64, rows), both: make([][2]float64, rows),
		lengths: make([]float64, vars), profits: make([]float64, vars), shares: make([]float64, vars),
	}
	const unlikelyAppeal = 0.3
	s.appeal = slices.Repeat([]float64{1}, vars)
	for _, v := range r.unlikely {
		s.appeal[v] = unlikelyAppeal
	}
	for v, column := range r.columns {
		for k, row := range column.at {
			s.byRow[row].add(v, column.of[k])
		}
		if !r.basic[v] && r.signs[v] != zero {
			r.findRates(Var(v))
			s.lengths[v] = r.edgeLength()
		}
	}
	return s
}

func (r *rough) edgeLength() float64 {
	length := 1.0
	for _, rate := range r.rates.of {
		length += rate * rate
	}
	return length
}

// run pivots until it sees no way on. Rounding can make it circle, so it also
// gives up after far more pivots than a sound run takes.
func (s *simplex) run(ctx context.Context) {
	const pivotsPerVariable = 20
	meter := progress.From(ctx)
	for pivots := range pivotsPerVariable * len(s.columns) {
		meter.Tell(func() string { return words.Count(pivots, "pivot") + " of a linear program" })
		s.aim()
		entering, direction := s.entering()
		if direction == 0 || ctx.Err() != nil {
			return
		}
		s.findRates(entering)
		row, rate := s.leaving(direction, tolerance)
		if row < 0 {
			return
		}
		s.update(row, rate, entering)
		s.pivot(ctx, row, rate, entering)
	}
}

// aim is like that of an exact basis. It works out the profits anew only if the
// aim has changed, or the basis has just been factored.
func (s *simplex) aim() {
	if s.feasible && s.pivots > 0 { // a pivot keeps that
		return
	}
	changed := s.pivots == 0
	s.feasible = true
	for row, v := range s.basis {
		need := float64(s.signs[v].need(signWithin(s.values[row], tolerance)))
		changed, s.feasible, s.aims[row] = changed || need != s.aims[row], s.feasible && need == 0, need
	}
	if !changed && !s.feasible {
		return
	}
	clear(s.profits)
	for row, v := range s.basis {
		s.both[row] = [2]float64{s.aims[row]}
		if s.feasible {
			s.both[row][0] = s.gains[v]
		}
	}
	if s.feasible {
		copy(s.profits, s.gains)
	}
	s.solveRows(s.both)
	s.addRows(s.profits, -1)
}

// addRows adds to sums each row of the program, times factor and its first entry in both.
func (s *simplex) addRows(sums []float64, factor float64) {
	for row, weights := range s.both {
		if times := factor * weights[0]; math.Abs(times) > negligible {
			entries := s.byRow[row]
			of := entries.of[:len(entries.at)]
			for k, v := range entries.at {
				sums[v] += times * of[k]
			}
		}
	}
}

func (s *simplex) entering() (entering Var, direction float64) {
	steepest := 0.0
	for v, profit := range s.profits {
		appeal := profit * s.appeal[v]
		if appeal*appeal <= steepest*s.lengths[v] || s.basic[v] {
			continue
		}
		if sign := signWithin(profit, tolerance); sign != 0 && s.signs[v].need(sign) == 0 {
			entering, direction, steepest = Var(v), float64(sign), appeal*appeal/s.lengths[v]
		}
	}
	return entering, direction
}

// update gives the lengths and profits their values after a pivot.
func (s *simplex) update(row int, rate float64, entering Var) {
	clear(s.both)
	for k, other := range s.rates.at {
		s.both[other][1] = s.rates.of[k]
	}
	s.both[row][0] = 1 / rate
	s.solveRows(s.both)
	s.addRows(s.shares, 1)
	length, profit, left := s.edgeLength(), s.profits[entering], s.basis[row]
	for v, share := range s.shares {
		if share == 0 || s.basic[v] {
			continue
		}
		slant, column := 0.0, s.columns[v]
		for k, other := range column.at {
			slant += column.of[k] * s.both[other][1]
		}
		s.lengths[v] += share * (share*length - 2*slant)
		if least := 1 + share*share; s.lengths[v] < least { // by rounding
			s.lengths[v] = least
		}
		s.profits[v] -= share * profit
	}
	clear(s.shares)
	s.lengths[left], s.profits[left], s.profits[entering] = length/(rate*rate), -profit/rate-s.aims[row], 0
	s.aims[row] = 0
}
