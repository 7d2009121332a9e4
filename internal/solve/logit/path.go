package logit

import (
	"context"
	"math"
	"slices"
)

// Lengths are those of [distance], so a step of 1 at most doubles a large λ.
const (
	firstStep = 0.1
	maxStep   = 1
	// minStep is the length at which the path counts as lost.
	minStep = 1e-9
	// crossingStep is the longest step that may reverse the orientation. That
	// happens across a bifurcation, but also in a jump to a branch that only
	// passes close, which a shorter step avoids.
	crossingStep = 1e-5
	// tolerance is a correction so small that Newton's method, which squares the
	// error, needs no other.
	tolerance = 1e-7
)

const (
	// maxTurn is how much the unit tangent may change in a step. Steps aim at half.
	maxTurn = 0.3
	// maxDrift is how far the first correction may go, as a share of the step.
	maxDrift = 0.3
	// contraction is how each correction must shrink from the one before, which
	// also bounds their number.
	contraction = 0.5
	// stepsPerMove bounds the work. The path bends where a move comes into play
	// or leaves it, and the bound allows each to do so many times.
	stepsPerMove = 500
)

// path traces the branch by predictor and corrector (Allgower and Georg 1990).
// It keeps its heading and not the direction of λ, so it follows the branch
// where that turns back, and goes straight on where another crosses it.
type path struct {
	*game
	place
	step     float64 // the length to try next
	budget   int     // of steps
	jacobian matrix
}

type place struct {
	point, tangent []float64
	// orientation is the sign of the determinant of the Jacobian with the tangent
	// as its last row. It is constant along a branch between bifurcations.
	orientation int
}

func newPath(ctx context.Context, g *game) *path {
	p := &path{game: g, budget: stepsPerMove * (g.empty + 1), jacobian: newMatrix(g.empty + 1)}
	p.point, p.tangent = g.origin(), g.vector()
	p.tangent[g.empty] = 1
	// A step of no length finds the first tangent. Without one, the path is lost.
	if start, ok := p.stride(ctx, 0); ok {
		p.place, p.step = start, firstStep
	}
	return p
}

// advance follows the path until λ is at least stop, and reports whether it got there.
func (p *path) advance(ctx context.Context, stop float64) bool {
	for ; p.point[p.empty] < stop; p.budget-- {
		if p.step < minStep || p.budget == 0 || ctx.Err() != nil {
			return false
		}
		next, ok := p.stride(ctx, p.step)
		if !ok || next.orientation != p.orientation && p.step > crossingStep {
			p.step /= 2
			continue
		}
		change := unit(next.tangent, p.point)
		addScaled(change, -1, p.tangent)
		turn := distance(change, p.point)
		p.step = min(p.step*max(0.5, min(maxTurn/2/turn, 2)), maxStep)
		if turn <= maxTurn {
			p.place = next
		}
	}
	return true
}

// stride steps along the tangent, and comes back to the path at right angles by
// Newton's method. It fails unless that is near and converges fast.
func (p *path) stride(ctx context.Context, step float64) (next place, ok bool) {
	next.point = slices.Clone(p.point)
	addScaled(next.point, step, p.tangent)
	for limit := max(maxDrift*step, tolerance); ; {
		correction := p.equations(next.point, p.jacobian)
		for i, x := range p.point {
			p.jacobian[p.empty][i] = p.tangent[i] / (scale(x) * scale(x))
		}
		next.tangent = p.vector()
		correction[p.empty], next.tangent[p.empty] = 0, 1
		next.orientation = p.jacobian.solve(ctx, correction, next.tangent)
		size := distance(correction, p.point)
		if next.orientation == 0 || math.IsNaN(size) || size > limit {
			return next, false
		}
		addScaled(next.point, -1, correction)
		if size <= tolerance {
			break
		}
		limit = contraction * size
	}
	next.tangent = unit(next.tangent, next.point)
	return next, next.point[p.empty] >= 0 && !slices.ContainsFunc(next.tangent, math.IsNaN)
}

// distance returns the size of a change to a point. It is relative in the large
// coordinates, which are λ and the moves that have fallen out of play.
func distance(change, point []float64) (size float64) {
	for i, x := range point {
		size = max(size, math.Abs(change[i])/scale(x))
	}
	return size
}

// unit returns the change to a point that has length 1 in a direction.
func unit(direction, point []float64) []float64 {
	change := make([]float64, len(direction))
	addScaled(change, 1/distance(direction, point), direction)
	return change
}

func scale(coordinate float64) float64 { return 1 + math.Abs(coordinate) }

// behaviour returns the probability of each move at its set, at the point reached.
func (p *path) behaviour() []float64 {
	behaviour := slices.Clone(p.point)
	for _, set := range p.sets {
		normalize(behaviour[set.First:set.End])
	}
	behaviour[p.empty] = 0
	for move, logarithm := range behaviour {
		behaviour[move] = probability(logarithm)
	}
	return behaviour
}
