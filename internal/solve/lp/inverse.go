package lp

import (
	"math"
	"slices"
)

// inverse is that of a basis in floating point. It follows the basis from pivot
// to pivot by Forrest and Tomlin's update (1972), which keeps it sparse: the new
// column goes to the end of the upper triangle, and one step more clears its row.
type inverse struct {
	// In the order in which they act on a column. The clearing steps are transposed.
	lower, clearing, upper []eta[float64]
	entries                *vector[float64] // of all the steps
	spike                  vector[float64]  // the latest column solved, before the upper steps
	work                   []float64        // all 0 between uses
}

// solve sets x to the inverse times x.
func (b *inverse) solve(x []float64) {
	floats{}.apply(b.lower, x)
	for i := range b.clearing {
		step := &b.clearing[i]
		sum, of := x[step.row], step.column.of[:len(step.column.at)]
		for k, row := range step.column.at {
			sum -= of[k] * x[row]
		}
		x[step.row] = sum * step.scale
	}
	b.spike.empty()
	gather(&b.spike, x)
	floats{}.apply(b.upper, x)
}

// gather appends the entries of x that are not just rounding.
func gather(v *vector[float64], x []float64) {
	for row, entry := range x {
		if math.Abs(entry) > negligible {
			v.add(row, entry)
		}
	}
}

// solveRows sets two row vectors to themselves times the inverse. Two take little
// longer than one, since the time goes into finding their entries.
func (b *inverse) solveRows(x [][2]float64) {
	applyTransposed(b.upper, x)
	for i := len(b.clearing) - 1; i >= 0; i-- {
		step := &b.clearing[i]
		first, second, of := x[step.row][0]*step.scale, x[step.row][1]*step.scale, step.column.of[:len(step.column.at)]
		x[step.row] = [2]float64{first, second}
		for k, row := range step.column.at {
			both := &x[row]
			both[0] -= of[k] * first
			both[1] -= of[k] * second
		}
	}
	applyTransposed(b.lower, x)
}

func applyTransposed(steps []eta[float64], x [][2]float64) {
	for i := len(steps) - 1; i >= 0; i-- {
		step := &steps[i]
		first, second, of := x[step.row][0], x[step.row][1], step.column.of[:len(step.column.at)]
		for k, row := range step.column.at {
			both := &x[row]
			first -= of[k] * both[0]
			second -= of[k] * both[1]
		}
		x[step.row] = [2]float64{first * step.scale, second * step.scale}
	}
}

// replace puts the latest column solved in the place of a row's. Its solution has
// rate in that row. It reports whether the inverse is still accurate.
func (b *inverse) replace(row int32, rate float64) (accurate bool) {
	place, scale := slices.IndexFunc(b.upper, func(step eta[float64]) bool { return step.row == row }), 1.0
	if place < 0 { // a slack's column needs no step
		place, b.upper = len(b.upper), append(b.upper, eta[float64]{})
	} else {
		scale = b.upper[place].scale
	}
	later := b.upper[:place]
	b.clearing = append(b.clearing, eta[float64]{row, scale / rate, b.clear(row, later)})

	from, pivot := len(b.entries.at), 0.0
	for k, other := range b.spike.at {
		pivot += b.work[other] * b.spike.of[k]
		if other != row {
			b.entries.add(int(other), b.spike.of[k])
		}
	}
	clear(b.work)
	copy(b.upper[1:], later)
	b.upper[0] = eta[float64]{row, 1, b.entries.cut(from)}
	const drift = 1e-7
	return math.Abs(pivot*scale/rate-1) < drift
}

// clear takes a row's entries out of the later columns of the triangle, and returns
// the multiples of their rows that do that. It leaves the whole sum of rows in work.
func (b *inverse) clear(row int32, later []eta[float64]) vector[float64] {
	from, x := len(b.entries.at), b.work
	x[row] = 1
	for i := len(later) - 1; i >= 0; i-- {
		step := &later[i]
		sum, of := 0.0, step.column.of[:len(step.column.at)]
		for k, other := range step.column.at {
			sum += of[k] * x[other]
			if other == row {
				of[k] = 0
			}
		}
		if times := sum * step.scale; math.Abs(times) > negligible {
			x[step.row] = -times
			b.entries.add(int(step.row), times)
		}
	}
	return b.entries.cut(from)
}
