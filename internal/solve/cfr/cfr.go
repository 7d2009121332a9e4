// Package cfr approximates an equilibrium of a game too large to solve exactly,
// by discounted counterfactual regret minimization (Brown and Sandholm 2019).
//
// A side's regret for its whole strategy is at most the sum of its regrets at
// each information set, weighted by how often the others lead there (Zinkevich
// and others 2007). Playing each move in proportion to its positive regret
// makes the average of those shrink as 1/√T in T iterations. If two sides are
// opposed, their average regrets bound what they could gain against their
// average strategies, which therefore approach equilibrium. In other games they
// often do, but need not.
//
// The iterations are in floating point, and each is linear in the size of the
// form. The answer is rounded to decimals and then measured exactly.
package cfr

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"

	"github.com/zermelo-solver/zermelo/internal/progress"
	"github.com/zermelo-solver/zermelo/internal/sequence"
	"github.com/zermelo-solver/zermelo/internal/words"
	"github.com/zermelo-solver/zermelo/rat"
)

// ErrStalled says that more iterations are not likely to reach the target.
var ErrStalled = errors.New("regret minimization stalled short of its target")

// Result is an approximate equilibrium.
type Result struct {
	// Profile is the sides' average strategies, in decimals.
	Profile sequence.Profile
	// Exploitability is the exact sum of what the sides gain by best replies to Profile.
	Exploitability rat.Rat
	// Iterations is how many were run.
	Iterations int
}

const (
	// checkEvery is the iterations between estimates of exploitability, each of
	// which takes the same passes over the form as an iteration.
	checkEvery = 10
	// headroom is the factor by which the average must beat the target, so that
	// rounding it to a few places can still meet it.
	headroom = 1.1
	// margin keeps an estimate far enough inside the target that its own error
	// does not decide.
	margin = 0.999
)

// Solve returns a profile whose exploitability is at most target. Failing that,
// it returns the best that it found, with ctx's error or [ErrStalled].
func Solve(ctx context.Context, f *sequence.Form, target rat.Rat) (Result, error) {
	g := newGame(f)
	goal := margin * target.Quo(g.Unit).Float64()
	best, err := g.minimize(ctx, goal/headroom, math.MaxInt)

	result := Result{Profile: g.shorten(best.profile, max(goal, best.exploitability*headroom)), Iterations: best.iterations}
	for _, gain := range f.Gains(result.Profile) {
		result.Exploitability = result.Exploitability.Add(gain)
	}
	if result.Exploitability.Cmp(target) <= 0 {
		return result, nil
	}
	// With no error so far, the gain that remains is too small for floats to see.
	return result, cmp.Or(err, ErrStalled)
}

// Sketch returns the behaviour that some iterations come to, unmeasured, as a
// guide for an exact method.
func Sketch(ctx context.Context, f *sequence.Form, iterations int) ([][]float64, error) {
	best, _ := newGame(f).minimize(ctx, 0, iterations)
	return best.profile, ctx.Err()
}

// minimize iterates until the estimate of exploitability is at most goal, or about most times.
func (g *game) minimize(ctx context.Context, goal float64, most int) (*record, error) {
	learners, plans := make([]*learner, len(g.form.Sides)), g.vectors()
	for side := range learners {
		learners[side] = newLearner(g.form.Sides[side].Sets, plans[side])
	}
	average, best := g.vectors(), newRecord(g.vectors())
	for t := 0; ; t++ {
		err := ctx.Err()
		if t%checkEvery == 0 || err != nil {
			for side, l := range learners {
				l.average(average[side])
			}
			best.note(t, average, g.exploitability(average))
			progress.From(ctx).Tell(func() string {
				return fmt.Sprintf("exploitability %.3g after %s", best.exploitability*g.Unit.Float64(), words.Count(t, "iteration"))
			})
			switch {
			case best.exploitability <= goal || t >= most:
				return best, nil
			case err != nil:
				return best, err
			case best.stalled(goal):
				return best, ErrStalled
			}
		}
		// The sides take turns, so each learns from the others' newest plans.
		for side, l := range learners {
			g.earn(l.worth, side, plans)
			l.learn(t + 1)
		}
	}
}

// shorten rounds a profile to the fewest places that keep the estimate of its
// exploitability within bound.
func (g *game) shorten(profile [][]float64, bound float64) sequence.Profile {
	for places := 0; ; places++ {
		rounded := g.form.Decimals(profile, places)
		if places == sequence.MaxPlaces || g.exploitability(rounded.Floats()) <= bound {
			return rounded
		}
	}
}
