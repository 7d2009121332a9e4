package logit

import (
	"math"
	"slices"

	"github.com/zermelo-solver/zermelo/internal/sequence"
)

// A point has the logarithm of each sequence's probability. That of the empty
// sequence is always 0, so its place holds λ.

// faintest is the logarithm below which a probability is taken as 0: even times
// lastStop it is lost in rounding. Zeros spare the elimination most of its work.
const faintest = -100

func probability(logarithm float64) float64 {
	if logarithm < faintest {
		return 0
	}
	return math.Exp(logarithm)
}

// origin returns the point at λ = 0, where all of a side's strategies are equally likely.
func (g *game) origin() []float64 {
	point := g.vector()
	for _, set := range slices.Backward(g.sets) {
		point[set.Parent] += normalize(point[set.First:set.End])
	}
	point[g.empty] = 0
	for _, set := range g.sets {
		for move := set.First; move < set.End; move++ {
			point[move] += point[set.Parent]
		}
	}
	return point
}

// equations returns how far a point misses each equation of the path, and writes
// the Jacobian. The last entry and the last row are left to the caller.
//
// At each set, the likeliest move's equation makes the probabilities add up. The
// others say that the logarithm of a move's weight, less that of its probability,
// is the same for all. Comparing with the logit response itself would put λ inside
// an exponential, and Newton's method would need ever shorter steps.
func (g *game) equations(point []float64, jacobian matrix) []float64 {
	lambda, plan := point[g.empty], g.vector()
	for move, logarithm := range point[:g.empty] {
		plan[move] = probability(logarithm)
	}
	misses := g.earnings(plan, jacobian)
	for move, row := range jacobian {
		for other := range row {
			row[other] *= lambda * plan[other]
		}
		row[move], row[g.empty] = -1, misses[move]
		misses[move] = lambda*misses[move] - point[move]
	}
	for _, set := range slices.Backward(g.sets) {
		logs := slices.Clone(point[set.First:set.End])
		leader := likeliest(set, point)
		row := jacobian[leader]
		for move := set.First; move < set.End; move++ {
			if move != leader {
				misses[move] -= misses[leader]
				addScaled(jacobian[move], -1, row)
			}
		}
		// The set's total weight is the leader's, over its probability at the set.
		misses[set.Parent] += misses[leader] + point[set.Parent]
		addScaled(jacobian[set.Parent], 1, row)
		jacobian[set.Parent][set.Parent]++

		clear(row)
		misses[leader] = normalize(logs)
		for i, logarithm := range logs {
			row[set.First+i] = probability(logarithm)
		}
		if set.Parent != g.empty {
			misses[leader] -= point[set.Parent]
			row[set.Parent] = -1
		}
	}
	return misses
}

// likeliest returns the first of a set's moves with the most weight.
func likeliest(set sequence.Set, weights []float64) int {
	best := set.First
	for move := set.First; move < set.End; move++ {
		if weights[move] > weights[best] {
			best = move
		}
	}
	return best
}

// normalize turns logarithms of weights into those of probabilities, and returns
// the logarithm of the total weight.
func normalize(logs []float64) float64 {
	most, sum := slices.Max(logs), 0.0
	for i := range logs {
		logs[i] -= most
		sum += probability(logs[i])
	}
	excess := math.Log(sum)
	for i := range logs {
		logs[i] -= excess
	}
	return most + excess
}
