package lp

import (
	"context"
	"math/big"
	"slices"
)

// fractions is numbers over one positive denominator.
type fractions struct {
	nums []*big.Int
	den  *big.Int
}

// exactBasis solves the equations of a basis in whole numbers, by Dixon's method
// (1982): the basis is factored once, modulo a prime, and each use of that gives
// one more digit of the solution in base prime. Only the answer gets long.
type exactBasis struct {
	*program
	prime    prime
	vars     []Var // by row
	steps    []eta[uint64]
	factorer *factorer[uint64, *prime]
}

func (e *program) newBasis() *exactBasis {
	b := &exactBasis{program: e, prime: firstPrime}
	b.factorer = newFactorer(&b.prime, e.slacks, func(v Var) vector[uint64] {
		residues := vector[uint64]{e.columns[v].at, make([]uint64, len(e.columns[v].at))}
		for k, x := range e.columns[v].of {
			residues.of[k] = b.prime.residue(x)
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
		b.prime = b.prime.next()
	}
}

// solve returns the multiples of the basic columns that add up to target.
func (b *exactBasis) solve(ctx context.Context, target []*big.Int) (fractions, error) {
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
func (b *exactBasis) solveFor(ctx context.Context, v Var) (fractions, error) {
	target := zeros(len(b.vars))
	for k, row := range b.columns[v].at {
		target[row] = b.columns[v].of[k]
	}
	return b.solve(ctx, target)
}

// price returns the prices of the rows at which each basic column costs its target.
func (b *exactBasis) price(ctx context.Context, target []*big.Int) (fractions, error) {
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
// take M·x from a vector. It returns only what it has multiplied back.
func (b *exactBasis) lift(
	ctx context.Context, target []*big.Int, invert func([]eta[uint64], []uint64), subtract func(rest, x []*big.Int),
) (fractions, error) {
	n, base, power := len(target), b.prime.big(), big.NewInt(1)
	rest, sum, digits, residues := scaled(target, power), zeros(n), zeros(n), make([]uint64, n)
	var term big.Int
	for length, nextTry := 1, 1; ctx.Err() == nil; length++ {
		for i, x := range rest {
			residues[i] = b.prime.residue(x)
		}
		invert(b.steps, residues)
		for i, digit := range digits {
			sum[i].Add(sum[i], term.Mul(digit.SetUint64(residues[i]), power))
		}
		subtract(rest, digits)
		for _, x := range rest {
			x.Quo(x, base)
		}
		power.Mul(power, base)
		if length < nextTry {
			continue
		}
		nextTry += 1 + length/2
		if x, ok := reconstruct(sum, power); ok {
			miss := scaled(target, x.den)
			subtract(miss, x.nums)
			if allZero(miss) {
				return x, nil
			}
		}
	}
	return fractions{}, ctx.Err()
}

// reconstruct returns the short fractions that have these residues. The
// entries share a denominator, so few need more than a multiplication.
func reconstruct(residues []*big.Int, modulus *big.Int) (x fractions, ok bool) {
	short := modulus.BitLen()/2 - 1
	numerator := func(residue *big.Int) *big.Int {
		num := new(big.Int).Mul(residue, x.den)
		if num.Mod(num, modulus).BitLen() > short {
			num.Sub(num, modulus)
		}
		return num
	}
	x.den = big.NewInt(1)
	for _, residue := range residues {
		if num := numerator(residue); num.BitLen() > short {
			x.den.Mul(x.den, denominator(num, modulus, short))
		}
		if x.den.BitLen() > short {
			return x, false
		}
	}
	for _, residue := range residues {
		x.nums = append(x.nums, numerator(residue))
	}
	return x, true
}

// denominator returns the least factor that makes a residue short, by Euclid's
// algorithm stopped halfway (Wang 1981).
func denominator(residue, modulus *big.Int, short int) *big.Int {
	rests, factors := pair{new(big.Int).Set(modulus), new(big.Int).Abs(residue)}, pair{new(big.Int), big.NewInt(1)}
	for rests[1].BitLen() > short {
		if steps, some := leadingSteps(rests); some && rests[1].BitLen() > short+64 {
			rests, factors = rests.after(steps), factors.after(steps)
			continue
		}
		quotient, rest := new(big.Int).QuoRem(rests[0], rests[1], new(big.Int))
		rests, factors = pair{rests[1], rest}, pair{factors[1], factors[0].Sub(factors[0], quotient.Mul(quotient, factors[1]))}
	}
	return factors[1].Abs(factors[1])
}

type pair [2]*big.Int

// leadingSteps returns as one matrix the steps of Euclid's algorithm that the
// leading bits alone decide (Lehmer; Knuth, TAOCP 4.5.2).
func leadingSteps(rests pair) (m [2][2]int64, some bool) {
	shift := uint(max(rests[0].BitLen()-62, 0))
	x, y := new(big.Int).Rsh(rests[0], shift).Int64(), new(big.Int).Rsh(rests[1], shift).Int64()
	for m = [2][2]int64{{1, 0}, {0, 1}}; y+m[1][0] > 0 && y+m[1][1] > 0; some = true {
		q := (x + m[0][0]) / (y + m[1][0])
		if q != (x+m[0][1])/(y+m[1][1]) {
			break
		}
		m, x, y = [2][2]int64{m[1], {m[0][0] - q*m[1][0], m[0][1] - q*m[1][1]}}, y, x-q*y
	}
	return m, some
}

func (p pair) after(steps [2][2]int64) (next pair) {
	for i, row := range steps {
		first, second := big.NewInt(row[0]), big.NewInt(row[1])
		next[i] = first.Add(first.Mul(first, p[0]), second.Mul(second, p[1]))
	}
	return next
}

func zeros(n int) []*big.Int {
	room, xs := make([]big.Int, n), make([]*big.Int, n)
	for i := range xs {
		xs[i] = &room[i]
	}
	return xs
}

func scaled(xs []*big.Int, by *big.Int) []*big.Int {
	products := zeros(len(xs))
	for i, x := range xs {
		products[i].Mul(x, by)
	}
	return products
}

func allZero(xs []*big.Int) bool {
	for _, x := range xs {
		if x.Sign() != 0 {
			return false
		}
	}
	return true
}
