package logit

import (
	"context"
	"math"
	"slices"
)

const (
	// maxPolishes allows for a degenerate limit, where each only halves the error.
	maxPolishes = 30
	// noise is the size of the rounding errors in a probability or a payoff.
	noise = 1e-15
)

// polish returns the behaviour of least regret that Newton's method finds from
// the one given, which may be that one.
func (g *game) polish(ctx context.Context, behaviour []float64) []float64 {
	best, least := behaviour, g.regret(behaviour)
	jacobian, normal := newMatrix(g.empty+1), newMatrix(g.empty+1)
	for i := 0; i < maxPolishes && ctx.Err() == nil; i++ {
		plan := g.plan(behaviour)
		misses := g.conditions(plan, jacobian)
		miss := math.Sqrt(dot(misses, misses))
		// Equilibria need not be isolated, and then the Jacobian is singular.
		// Damping by the error (Levenberg and Marquardt) heads for a near one.
		correction := g.vector()
		for k, row := range normal {
			clear(row)
			row[k] = miss + noise
			for condition, slopes := range jacobian {
				if slopes[k] != 0 {
					addScaled(row, slopes[k], slopes)
					correction[k] += slopes[k] * misses[condition]
				}
			}
		}
		if normal.solve(ctx, correction) == 0 {
			break
		}
		addScaled(plan, -1, correction)
		behaviour = g.behave(plan, behaviour)
		if regret := g.regret(behaviour); regret <= least {
			best, least = behaviour, regret
		}
		if miss <= noise {
			break
		}
	}
	return best
}

// conditions returns how far a plan misses each condition of equilibrium, and
// writes the Jacobian. At each set, one leading move takes the probability that
// the others leave. Each other is either unplayed or as good as the leader,
// whichever is nearer to true: so the support needs no threshold.
func (g *game) conditions(plan []float64, jacobian matrix) []float64 {
	worth, misses := g.earnings(plan, jacobian), g.vector()
	for _, set := range slices.Backward(g.sets) {
		leader := set.First
		for move := set.First; move < set.End; move++ {
			if plan[move]+worth[move] > plan[leader]+worth[leader] {
				leader = move
			}
		}
		worth[set.Parent] += worth[leader]
		addScaled(jacobian[set.Parent], 1, jacobian[leader])
		for move := set.First; move < set.End; move++ {
			switch row := jacobian[move]; {
			case move == leader:
			case plan[move] > worth[leader]-worth[move]:
				misses[move] = worth[move] - worth[leader]
				addScaled(row, -1, jacobian[leader])
			default:
				clear(row)
				misses[move], row[move] = plan[move], 1
			}
		}
		clear(jacobian[leader])
		jacobian[leader][set.Parent] = -1
		for move := set.First; move < set.End; move++ {
			jacobian[leader][move] = 1
		}
	}
	clear(jacobian[g.empty])
	jacobian[g.empty][g.empty] = 1
	return misses
}

// behave returns the behaviour nearest to a plan that may be slightly off. Where
// the plan does not lead, it keeps the old one.
func (g *game) behave(plan, old []float64) []float64 {
	behaviour := slices.Clone(old)
	for _, set := range g.sets {
		var sum float64
		for _, weight := range plan[set.First:set.End] {
			sum += max(weight, 0)
		}
		for move := set.First; move < set.End && sum > noise; move++ {
			behaviour[move] = max(plan[move], 0) / sum
		}
	}
	return behaviour
}
