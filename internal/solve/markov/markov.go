// Package markov finds what the states of an absorbing Markov chain are worth.
//
// If every state leads to an exit, there is just one way to give each state the
// average of the worths that follow it, and that is the expected worth of the exit
// that a walk from there takes (Kemeny and Snell 1960, chapter 3). Taking a state out,
// and sending on the steps that led to it, leaves such a chain again. So Gaussian
// elimination may take the states in any order, and takes one that adds few steps.
package markov

import (
	"context"
	"errors"
	"math/big"
	"slices"

	"github.com/zermelo-solver/zermelo/internal/whole"
	"github.com/zermelo-solver/zermelo/rat"
)

// Chain has the steps from each state. Their probabilities sum to 1, and every state
// leads in the end to an exit.
type Chain [][]Step

// Step is a move of chance.
type Step struct {
	// To is a state, or what [Exit] returns.
	To          int32
	Probability rat.Rat
}

// Exit returns the [Step.To] of exit i.
func Exit(i int) int32 { return ^int32(i) }

func (s Step) exits() bool { return s.To < 0 }

// mostBits is no less than the length of a number of rat.MaxDigits.
const mostBits = rat.MaxDigits * 10 / 3

// Worths returns what each state is worth, given what each exit is, from 0 to 1. The
// error is that of ctx, or rat.ErrTooLong.
func (c Chain) Worths(ctx context.Context, exits []rat.Rat) ([]rat.Rat, error) {
	if !slices.ContainsFunc(exits, func(x rat.Rat) bool { return !x.Equal(exits[0]) }) {
		return slices.Repeat(exits[:1], len(c)), nil
	}
	p, err := c.plan(ctx)
	if err != nil {
		return nil, err
	}
	// In whole multiples of one unit, long exits cost no long gcd until the end.
	multiples, unit := whole.Scale(exits)
	solve := c.lift
	if p.isLight() {
		solve = c.eliminate
	}
	return solve(ctx, p, multiples, unit)
}

// eliminate works in fractions throughout, which suits a plan of few operations.
func (c Chain) eliminate(ctx context.Context, p *plan, exits []*big.Int, unit *big.Int) ([]rat.Rat, error) {
	f, err := factor(ctx, c, p, fractions{})
	if err != nil {
		return nil, err
	}
	worths := make([]rat.Rat, len(c))
	for i, steps := range c {
		for _, step := range steps {
			if step.exits() {
				worths[i] = worths[i].Add(step.Probability.Mul(whole.Rat(exits[^step.To])))
			}
		}
	}
	if err := f.solve(ctx, worths); err != nil {
		return nil, err
	}
	return inUnits(ctx, worths, unit)
}

// inUnits divides each of xs by unit.
func inUnits(ctx context.Context, xs []rat.Rat, unit *big.Int) ([]rat.Rat, error) {
	divisor := whole.Rat(unit)
	for i, x := range xs {
		xs[i] = x.Quo(divisor)
		if xs[i].TooLong() {
			return nil, rat.ErrTooLong
		}
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
	}
	return xs, nil
}

// errNoPivot says that a state seems never to be left, in the arithmetic at hand.
var errNoPivot = errors.New("a pivot is 0")
