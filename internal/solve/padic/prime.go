package padic

import (
	"math/big"
	"math/bits"
)

// Prime is arithmetic modulo itself.
type Prime uint64

// FirstPrime is the largest prime in use.
const FirstPrime Prime = 1<<61 - 1

// Next returns the next smaller prime, for a matrix that has no inverse modulo p.
func (p Prime) Next() Prime {
	for {
		p -= 2
		if p.big().ProbablyPrime(0) { // which is certain below 2^64
			return p
		}
	}
}

func (p Prime) big() *big.Int { return new(big.Int).SetUint64(uint64(p)) }

// Residue returns x modulo p.
func (p Prime) Residue(x *big.Int) uint64 {
	if x.IsInt64() {
		return uint64(x.Int64()%int64(p)+int64(p)) % uint64(p)
	}
	return new(big.Int).Mod(x, p.big()).Uint64()
}

// Times returns x × y.
func (p Prime) Times(x, y uint64) uint64 {
	high, low := bits.Mul64(x, y)
	_, rest := bits.Div64(high, low, uint64(p))
	return rest
}

// Plus returns x + y.
func (p Prime) Plus(x, y uint64) uint64 { return min(x+y, x+y-uint64(p)) }

// Minus returns x - y.
func (p Prime) Minus(x, y uint64) uint64 { return min(x-y, x-y+uint64(p)) }

// Reciprocal returns 1/x, where x is not 0.
func (p Prime) Reciprocal(x uint64) uint64 {
	if x == 1 || x == uint64(p)-1 {
		return x
	}
	z := new(big.Int).SetUint64(x)
	return z.ModInverse(z, p.big()).Uint64()
}
