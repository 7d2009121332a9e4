package padic

import (
	"context"
	"math/big"
)

// reconstruct returns the short fractions that have these residues. The
// entries share a denominator, so few need more than a multiplication.
func reconstruct(ctx context.Context, residues []*big.Int, modulus *big.Int) (x Fractions, ok bool) {
	short := modulus.BitLen()/2 - 1
	numerator := func(residue *big.Int) *big.Int {
		num := new(big.Int).Mul(residue, x.Den)
		if num.Mod(num, modulus).BitLen() > short {
			num.Sub(num, modulus)
		}
		return num
	}
	x.Den = big.NewInt(1)
	for _, residue := range residues {
		if num := numerator(residue); num.BitLen() > short {
			x.Den.Mul(x.Den, denominator(num, modulus, short))
		}
		if x.Den.BitLen() > short || ctx.Err() != nil {
			return x, false
		}
	}
	for _, residue := range residues {
		if ctx.Err() != nil {
			return x, false
		}
		x.Nums = append(x.Nums, numerator(residue))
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
