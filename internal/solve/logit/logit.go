// Package logit finds one equilibrium of a game with any number of players.
//
// In a logit quantal response equilibrium each side plays each strategy with a
// probability proportional to exp(λ × its payoff). At λ = 0 that is even play.
// In almost all games one curve of such equilibria leads from there to λ = ∞,
// and its limit is a Nash equilibrium (McKelvey and Palfrey 1995). We trace the
// curve by its arclength, in the logarithms of the probabilities (Turocy 2005).
//
// In a tree the strategies are those of the reduced strategic form, but they are
// never listed. A strategy's payoff is a sum over its sequences, so its weight
// is a product, and the total weight of all strategies folds up the information
// sets as a best reply does, with log-sum-exp in place of the maximum.
//
// The curve is in floating point, and its limit may be irrational. An answer
// counts as exact only when rationals near it pass the exact test of equilibrium.
package logit

import (
	"context"
	"slices"

	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/sequence"
	"github.com/zermelo-solver/zermelo/internal/words"
	"github.com/zermelo-solver/zermelo/rat"
)

// MaxMoves is the most moves that a form may have at sets that offer a choice.
// Each step along the path factors a dense matrix of that order, in cubic time.
const MaxMoves = 1000

// These values of λ are for payoffs of at most 1.
const (
	// firstStop is where we first look for the limit. The path is then within
	// about 1/λ of equilibrium, and floats still hold half the digits of λ × payoff.
	firstStop = 1e7
	// stopRatio leads to the next stop, for a game that turns on smaller payoffs.
	stopRatio = 100
	// lastStop is past the λ at which the last digit of the largest payoff counts.
	lastStop = 1e19
)

// settled is how much polishing must shrink the regret to show that it has
// found the limit, and has not merely moved towards it.
const settled = 1e-6

// Result is an equilibrium, or an approximation to one.
type Result struct {
	// Profile is in decimals, unless it is an exact equilibrium.
	Profile sequence.Profile
	// Regret is the most that a side gains by a best reply to Profile, exactly.
	Regret rat.Rat
}

// Follow returns the equilibrium at the end of the principal branch. If it loses
// the path it returns the best point that it has, and if ctx ends it returns
// that with ctx's error. A form past [MaxMoves] gets only an error.
func Follow(ctx context.Context, f *sequence.Form) (Result, error) {
	if moves := countMoves(f); moves > MaxMoves {
		return Result{}, fault.Limit("the players have %s to choose from, and the limit for the logit path is %s",
			words.Count(moves, "move"), words.Number(MaxMoves))
	}
	g := newGame(f)
	p := newPath(ctx, g)
	best := p.behaviour()
	for stop := firstStop; stop <= lastStop; stop *= stopRatio {
		arrived := p.advance(ctx, stop)
		reached := p.behaviour()
		polished := g.polish(ctx, reached)
		if exact, ok := g.rationalize(ctx, polished); ok {
			return Result{Profile: exact}, nil
		}
		regret := g.regret(polished)
		if regret <= g.regret(best) {
			best = polished
		}
		if !arrived || regret <= settled*g.regret(reached) {
			break
		}
	}
	profile := f.Decimals(spread(g, best, 1), sequence.MaxPlaces)
	return Result{profile, regretOf(f, profile)}, ctx.Err()
}

func regretOf(f *sequence.Form, p sequence.Profile) rat.Rat {
	return slices.MaxFunc(append(f.Gains(p), rat.Rat{}), rat.Rat.Cmp)
}
