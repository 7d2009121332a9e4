package logit

import (
	"math"
	"slices"
)

// A point has the logarithm of each sequence's probability. That of the empty
// sequence is always 0, so its place holds λ.

// faintest is the logarithm below which a probability is taken as 0: even times
// lastStop it is lost in rounding. Zeros spare the elimination most of its work.
const faintest = -100

// respond returns the logarithms of the probabilities with which the logit
// response to a point takes each move at its set. It writes their derivatives
// by the point into slopes.
func (g *game) respond(point []float64, slopes matrix) []float64 {
	lambda, plan := point[g.empty], g.vector()
	for move, logarithm := range point[:g.empty] {
		if logarithm > faintest {
			plan[move] = math.Exp(logarithm)
		}
	}
	logs := g.earnings(plan, slopes)
	for move, row := range slopes {
		for other, probability := range plan {
			row[other] *= lambda * probability
		}
		row[g.empty] = logs[move]
		logs[move] *= lambda
	}
	mean := g.vector()
	for _, set := range slices.Backward(g.sets) {
		logs[set.Parent] += normalize(logs[set.First:set.End])
		clear(mean)
		for move := set.First; move < set.End; move++ {
			if logs[move] > faintest {
				addScaled(mean, math.Exp(logs[move]), slopes[move])
			}
		}
		addScaled(slopes[set.Parent], 1, mean)
		for _, row := range slopes[set.First:set.End] {
			addScaled(row, -1, mean)
		}
	}
	return logs
}

// equations returns how far a point is from its own logit response, which is 0
// on the path, and writes the Jacobian. The last entry and row are left to the caller.
func (g *game) equations(point []float64, jacobian matrix) []float64 {
	misses := g.respond(point, jacobian)
	for _, set := range g.sets {
		for move := set.First; move < set.End; move++ {
			misses[move] -= point[move]
			jacobian[move][move]--
			if set.Parent != g.empty {
				misses[move] += point[set.Parent]
				jacobian[move][set.Parent]++
			}
		}
	}
	return misses
}

// normalize turns logarithms of weights into those of probabilities, and returns
// the logarithm of the total weight.
func normalize(logs []float64) float64 {
	most, sum := slices.Max(logs), 0.0
	for i := range logs {
		logs[i] -= most
		sum += math.Exp(logs[i])
	}
	excess := math.Log(sum)
	for i := range logs {
		logs[i] -= excess
	}
	return most + excess
}
