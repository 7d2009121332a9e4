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
	"slices"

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
	// As whole numbers, long exits cost no long gcd until the end.
	den, err := commonDenominator(ctx, exits)
	if err != nil {
		return nil, err
	}
	nums := make([]rat.Rat, len(exits))
	for i, x := range exits {
		nums[i] = x.Mul(den)
	}
	if p.isLight() {
		return c.eliminate(ctx, p, nums, den)
	}
	return c.lift(ctx, p, nums, den)
}

// Estimate is [Chain.Worths] in floats, for several lists of the exits' worths at once.
// Nothing is subtracted, so even a tiny worth has a small relative error, unless it underflows.
func (c Chain) Estimate(ctx context.Context, exits ...[]float64) (worths [][]float64, err error) {
	p, err := c.plan(ctx)
	if err != nil {
		return nil, err
	}
	f, err := factor(ctx, c, p, floats{})
	for i := 0; i < len(exits) && err == nil; i++ {
		worths = append(worths, fromExits(c, floats{}, exits[i]))
		err = f.solve(ctx, worths[i])
	}
	return worths, err
}

// eliminate works in fractions throughout, which suits a plan of few operations. The
// exits are whole numbers over den.
func (c Chain) eliminate(ctx context.Context, p *plan, exits []rat.Rat, den rat.Rat) ([]rat.Rat, error) {
	f, err := factor(ctx, c, p, fractions{})
	if err != nil {
		return nil, err
	}
	worths := fromExits(c, fractions{}, exits)
	if err := f.solve(ctx, worths); err != nil {
		return nil, err
	}
	return worths, divide(ctx, worths, den)
}

// fromExits returns what each state gets from its own steps to an exit.
func fromExits[T any](c Chain, f field[T], exits []T) []T {
	sums := make([]T, len(c))
	for state, steps := range c {
		for _, step := range steps {
			if step.exits() {
				sums[state] = f.plus(sums[state], f.times(f.from(step.Probability), exits[^step.To]))
			}
		}
	}
	return sums
}

// errNoPivot says that a state seems never to be left, in the arithmetic at hand.
var errNoPivot = errors.New("a pivot is 0")
