// Package padic solves linear equations in whole numbers by Dixon's method (1982).
// The matrix is factored once, modulo a prime, and each use of that gives one more
// digit of the solution in base prime. A fraction is determined by twice as many
// digits as it has, so only the answer gets long.
package padic

import (
	"context"
	"math/big"
	"slices"

	"github.com/zermelo-solver/zermelo/rat"
)

// Fractions is numbers over one positive denominator.
type Fractions struct {
	Nums []*big.Int
	Den  *big.Int
}

// Matrix is a square matrix of whole numbers that has an inverse modulo Prime.
type Matrix struct {
	Prime Prime
	// Invert multiplies x by that inverse.
	Invert func(x []uint64)
	// Subtract takes the matrix times x from rest.
	Subtract func(rest, x []*big.Int)
}

// Solve returns the x that the matrix takes to target, once it has multiplied it back.
// It gives up with rat.ErrTooLong if x needs numbers of more than mostBits.
func (m Matrix) Solve(ctx context.Context, target []*big.Int, mostBits int) (Fractions, error) {
	n, base, power := len(target), m.Prime.big(), big.NewInt(1)
	rest, sum, digits, residues := scaled(target, power), Zeros(n), Zeros(n), make([]uint64, n)
	var term big.Int
	for length, nextTry := 1, 1; ctx.Err() == nil; length++ {
		for i, x := range rest {
			residues[i] = m.Prime.Residue(x)
		}
		m.Invert(residues)
		for i, digit := range digits {
			sum[i].Add(sum[i], term.Mul(digit.SetUint64(residues[i]), power))
		}
		m.Subtract(rest, digits)
		for _, x := range rest {
			x.Quo(x, base)
		}
		power.Mul(power, base)
		isLast := power.BitLen()/2-1 > mostBits
		if length < nextTry && !isLast {
			continue
		}
		nextTry += 1 + length/2
		if x, ok := reconstruct(ctx, sum, power); ok && m.takes(x, target) {
			return x, nil
		}
		if isLast && ctx.Err() == nil {
			return Fractions{}, rat.ErrTooLong
		}
	}
	return Fractions{}, ctx.Err()
}

func (m Matrix) takes(x Fractions, target []*big.Int) bool {
	miss := scaled(target, x.Den)
	m.Subtract(miss, x.Nums)
	return !slices.ContainsFunc(miss, func(x *big.Int) bool { return x.Sign() != 0 })
}

// Zeros returns n numbers that are 0, in two allocations.
func Zeros(n int) []*big.Int {
	room, xs := make([]big.Int, n), make([]*big.Int, n)
	for i := range xs {
		xs[i] = &room[i]
	}
	return xs
}

func scaled(xs []*big.Int, by *big.Int) []*big.Int {
	products := Zeros(len(xs))
	for i, x := range xs {
		products[i].Mul(x, by)
	}
	return products
}
