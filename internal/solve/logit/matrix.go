package logit

import (
	"context"
	"math"
)

// matrix is dense and square, by rows.
type matrix [][]float64

func newMatrix(order int) matrix {
	m, room := make(matrix, order), make([]float64, order*order)
	for i := range m {
		m[i] = room[i*order:][:order]
	}
	return m
}

// solve overwrites each of the vectors b with the x for which m x = b, by
// Gaussian elimination with partial pivoting, which uses up m. It returns the
// sign of the determinant, or 0 if m is singular or ctx has ended.
func (m matrix) solve(ctx context.Context, vectors ...[]float64) (sign int) {
	sign = 1
	for k := range m {
		largest, size := k, 0.0
		for i := k; i < len(m); i++ {
			if math.Abs(m[i][k]) > size {
				largest, size = i, math.Abs(m[i][k])
			}
		}
		if size == 0 || ctx.Err() != nil {
			return 0
		}
		if (largest != k) != (m[largest][k] < 0) {
			sign = -sign
		}
		m[k], m[largest] = m[largest], m[k]
		for _, b := range vectors {
			b[k], b[largest] = b[largest], b[k]
		}
		m.eliminate(k, vectors)
	}
	for _, b := range vectors {
		for k := len(m) - 1; k >= 0; k-- {
			b[k] = (b[k] - dot(m[k][k+1:], b[k+1:])) / m[k][k]
		}
	}
	return sign
}

// eliminate takes unknown k out of the rows below row k.
func (m matrix) eliminate(k int, vectors [][]float64) {
	for i := k + 1; i < len(m); i++ {
		if m[i][k] == 0 {
			continue
		}
		factor := -m[i][k] / m[k][k]
		addScaled(m[i][k+1:], factor, m[k][k+1:])
		for _, b := range vectors {
			b[i] += factor * b[k]
		}
	}
}

// addScaled adds factor × xs to sums.
func addScaled(sums []float64, factor float64, xs []float64) {
	sums = sums[:len(xs)]
	for i, x := range xs {
		sums[i] += factor * x
	}
}

func dot(xs, ys []float64) (sum float64) {
	for i, x := range xs {
		sum += x * ys[i]
	}
	return sum
}
