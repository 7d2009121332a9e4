package lp

import (
	"context"
	"math"
	"math/big"
	"slices"

	"github.com/zermelo-solver/zermelo/internal/solve/padic"
)

// exactBasis solves the equations of a basis in whole numbers, from its factors modulo a prime.
type exactBasis struct {
	*program
	prime    prime
	vars     []Var // by row
	steps    []eta[uint64]
	factorer *factorer[uint64, *prime]
}

func (e *program) newBasis() *exactBasis {
	b := &exactBasis{program: e, prime: prime{padic.FirstPrime}}
	b.factorer = newFactorer(&b.prime, e.slacks, func(v Var) vector[uint64] {
		residues := vector[uint64]{e.columns[v].at, make([]uint64, len(e.columns[v].at))}
		for k, x := range e.columns[v].of {
			residues.of[k] = b.prime.Residue(x)
		}
		return residues
	})
	return b
}

// factor moves to a basis that may be singular, in which case it is mended.
func (b *exactBasis) factor(ctx context.Context, basis []Var) (regular bool) {
	b.vars, regular = b.factorer.factor(ctx, basis)
	b.steps = slices.Concat(b.factorer.lower, b.factorer.upper)
	return regular
}

// become moves to a basis that is known not to be singular. If it seems to be,
// the prime divides its determinant, as only a few can.
func (b *exactBasis) become(ctx context.Context, basis []Var) {
	for !b.factor(ctx, basis) && ctx.Err() == nil {
		b.prime.Prime = b.prime.Next()
	}
}

// solve returns the multiples of the basic columns that add up to target.
func (b *exactBasis) solve(ctx context.Context, target []*big.Int) (padic.Fractions, error) {
	return b.lift(ctx, target, b.prime.apply, func(rest, x []*big.Int) {
		var product big.Int
		for i, v := range b.vars {
			for k := 0; k < len(b.columns[v].at) && x[i].Sign() != 0; k++ {
				row := b.columns[v].at[k]
				rest[row].Sub(rest[row], product.Mul(b.columns[v].of[k], x[i]))
			}
		}
	})
}

// solveFor returns the multiples of the basic columns that add up to that of v.
func (b *exactBasis) solveFor(ctx context.Context, v Var) (padic.Fractions, error) {
	target := padic.Zeros(len(b.vars))
	for k, row := range b.columns[v].at {
		target[row] = b.columns[v].of[k]
	}
	return b.solve(ctx, target)
}

// price returns the prices of the rows at which each basic column costs its target.
func (b *exactBasis) price(ctx context.Context, target []*big.Int) (padic.Fractions, error) {
	return b.lift(ctx, target, b.prime.applyTransposed, func(rest, prices []*big.Int) {
		for i, v := range b.vars {
			b.charge(rest[i], v, prices)
		}
	})
}

// charge takes the cost of the column of v from total.
func (e *program) charge(total *big.Int, v Var, prices []*big.Int) {
	var product big.Int
	for k, row := range e.columns[v].at {
		total.Sub(total, product.Mul(e.columns[v].of[k], prices[row]))
	}
}

// lift solves M·x = target, given M's inverse modulo the prime, and a way to
// take M·x from a vector.
func (b *exactBasis) lift(
	ctx context.Context, target []*big.Int, invert func([]eta[uint64], []uint64), subtract func(rest, x []*big.Int),
) (padic.Fractions, error) {
	m := padic.Matrix{Prime: b.prime.Prime, Invert: func(x []uint64) { invert(b.steps, x) }, Subtract: subtract}
	return m.Solve(ctx, target, math.MaxInt)
}
