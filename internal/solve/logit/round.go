package logit

import (
	"context"
	"math"
	"slices"

	"github.com/zermelo-solver/zermelo/internal/sequence"
	"github.com/zermelo-solver/zermelo/rat"
)

const (
	// coarsest is the fewest places to which a fraction must match a probability.
	// With fewer, an equilibrium might not be the one that the path leads to.
	coarsest = 3
	// finest is the most. Past it, floats could not tell a fraction that is right
	// from one that is merely close.
	finest = 12
	// nought is the most that the estimate of an exact 0 may come to.
	nought = 1e-13
)

// rationalize looks for an exact equilibrium near a behaviour.
func (g *game) rationalize(ctx context.Context, behaviour []float64) (p sequence.Profile, ok bool) {
	var tried []rat.Rat
	for places := coarsest; places <= finest && ctx.Err() == nil; places++ {
		rounded := g.fractions(behaviour, places)
		if slices.EqualFunc(rounded, tried, rat.Rat.Equal) {
			continue
		}
		tried = rounded
		if p, ok = g.verify(rounded); ok {
			return p, true
		}
	}
	// A rounding can only find short denominators. Solving finds long ones too.
	for _, places := range []int{coarsest, finest / 2} {
		if p, ok = g.verify(g.solveExactly(ctx, behaviour, places)); ok {
			return p, true
		}
	}
	return nil, false
}

// verify returns a behaviour as a profile, if it is an equilibrium.
func (g *game) verify(behaviour []rat.Rat) (p sequence.Profile, ok bool) {
	if behaviour == nil || slices.ContainsFunc(behaviour, func(x rat.Rat) bool { return x.Sign() < 0 }) {
		return nil, false
	}
	// Floats turn most candidates down, at a small part of the cost.
	if g.regret(sequence.Profile{behaviour}.Floats()[0]) > nought {
		return nil, false
	}
	p = spread(g, behaviour, rat.Int(1))
	return p, regretOf(g.form, p).IsZero()
}

// fractions returns short fractions that match a behaviour to some places. The
// likeliest move at each set takes what the others leave.
func (g *game) fractions(behaviour []float64, places int) []rat.Rat {
	rounded := make([]rat.Rat, len(behaviour))
	for _, set := range g.sets {
		leader, rest := likeliest(set, behaviour), rat.Int(1)
		for move := set.First; move < set.End; move++ {
			if move != leader {
				rounded[move] = convergent(behaviour[move], math.Pow10(-places))
				rest = rest.Sub(rounded[move])
			}
		}
		rounded[leader] = rest
	}
	return rounded
}

// convergent returns the first convergent of the continued fraction of a
// probability that is within a distance of it. The denominator is at most about
// 1/within, so floats hold it exactly.
func convergent(probability, within float64) rat.Rat {
	num, den, lastNum, lastDen := 0.0, 1.0, 1.0, 0.0
	for rest := probability; rest > 0 && math.Abs(probability-num/den) > within && den*den*within < 1; {
		var whole float64
		whole, rest = math.Modf(1 / rest)
		num, den, lastNum, lastDen = whole*num+lastNum, whole*den+lastDen, num, den
	}
	return rat.New(int64(num), int64(den))
}
