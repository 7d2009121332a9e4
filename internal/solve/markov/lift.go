package markov

import (
	"context"
	"errors"
	"math/big"

	"github.com/zermelo-solver/zermelo/internal/progress"
	"github.com/zermelo-solver/zermelo/internal/solve/padic"
	"github.com/zermelo-solver/zermelo/internal/whole"
	"github.com/zermelo-solver/zermelo/internal/words"
	"github.com/zermelo-solver/zermelo/rat"
)

// equation is a state's probabilities in whole numbers.
type equation struct {
	weights []*big.Int
	total   *big.Int
}

// lift eliminates in single words, which suits a plan of many operations.
func (c Chain) lift(ctx context.Context, p *plan, exits []rat.Rat, den rat.Rat) ([]rat.Rat, error) {
	equations, target := make([]equation, len(c)), padic.Zeros(len(c))
	var probabilities []rat.Rat
	for state, steps := range c {
		probabilities = probabilities[:0]
		for _, step := range steps {
			probabilities = append(probabilities, step.Probability)
		}
		e := &equations[state]
		e.weights, e.total = whole.Scale(probabilities)
		for i, step := range steps {
			if step.exits() {
				target[state].Add(target[state], new(big.Int).Mul(e.weights[i], exits[^step.To].Big().Num()))
			}
		}
	}
	m, err := c.matrix(ctx, p, equations, padic.FirstPrime)
	for errors.Is(err, errNoPivot) { // as only the few primes that divide a pivot can cause
		m, err = c.matrix(ctx, p, equations, m.Prime.Next())
	}
	if err != nil {
		return nil, err
	}
	x, err := m.Solve(ctx, target, mostBits+den.Big().Num().BitLen())
	if err != nil {
		return nil, err
	}
	worths := make([]rat.Rat, len(c))
	for state, num := range x.Nums {
		worths[state] = whole.Rat(num)
	}
	return worths, divide(ctx, worths, den.Mul(whole.Rat(x.Den)))
}

// matrix returns the map from worths to what each state's exits must give, times its total.
func (c Chain) matrix(ctx context.Context, p *plan, equations []equation, prime padic.Prime) (padic.Matrix, error) {
	m, shares := padic.Matrix{Prime: prime}, make([]uint64, len(c))
	for state, e := range equations {
		total := prime.Residue(e.total)
		if total == 0 {
			return m, errNoPivot
		}
		shares[state] = prime.Reciprocal(total)
	}
	f, err := factor(ctx, c, p, residues{prime})
	meter, length := progress.From(ctx), 0
	m.Invert = func(x []uint64) {
		length++
		meter.Tell(func() string {
			return words.Count(length, "word") + " of each of " + words.Count(len(x), "exact probability")
		})
		for state, share := range shares {
			x[state] = prime.Times(x[state], share)
		}
		_ = f.solve(ctx, x) // it fails only if ctx has ended, which the lifting sees too
	}
	m.Subtract = func(rest, x []*big.Int) {
		var product big.Int
		for state, e := range equations {
			rest[state].Sub(rest[state], product.Mul(e.total, x[state]))
			for i, step := range c[state] {
				if !step.exits() {
					rest[state].Add(rest[state], product.Mul(e.weights[i], x[step.To]))
				}
			}
		}
	}
	return m, err
}
