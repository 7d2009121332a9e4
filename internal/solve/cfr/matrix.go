package cfr

import "github.com/zermelo-solver/zermelo/internal/sequence"

// matrix is one of two sides' payoffs, with a row for each of its sequences and
// a column for each of the other's. Ends that only chance tells apart share an
// entry, and those that pay 0 have none.
type matrix [][]entry

type entry struct {
	column int32
	payoff float64
}

func newMatrix(own, other *sequence.Side, payoffs []float64) matrix {
	lengths := make([]int, own.Sequences)
	for _, row := range own.Ends {
		lengths[row]++
	}
	m, room := make(matrix, own.Sequences), make([]entry, len(payoffs))
	for row, length := range lengths {
		m[row], room = room[:0:length], room[length:]
	}
	for end, row := range own.Ends {
		m[row] = append(m[row], entry{other.Ends[end], payoffs[end]})
	}
	sums := make([]float64, other.Sequences)
	for row := range m {
		m[row] = merge(m[row], sums)
	}
	return m
}

// merge adds up in place the entries of each column. sums is 0 before and after.
func merge(row []entry, sums []float64) []entry {
	for _, e := range row {
		sums[e.column] += e.payoff
	}
	merged := row[:0]
	for _, e := range row {
		if sums[e.column] != 0 {
			merged = append(merged, entry{e.column, sums[e.column]})
			sums[e.column] = 0
		}
	}
	return merged
}

func (m matrix) multiply(product, plan []float64) {
	for row, entries := range m {
		var sum float64
		for _, e := range entries {
			sum += e.payoff * plan[e.column]
		}
		product[row] = sum
	}
}
