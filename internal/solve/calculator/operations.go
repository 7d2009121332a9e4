package calculator

import (
	"math/big"

	"github.com/zermelo-solver/zermelo/internal/expression"
	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/solve/partisan"
	"github.com/zermelo-solver/zermelo/internal/whole"
)

// operation makes a value from others.
type operation func(s *partisan.Store, args []partisan.Value) (partisan.Value, error)

var operations = map[expression.Op]operation{
	expression.Negation:   unary((*partisan.Store).Neg),
	expression.Star:       counted("a star", (*partisan.Store).Nimber),
	expression.Ups:        counted("an arrow", (*partisan.Store).Ups),
	expression.UpPower:    counted("an arrow", func(s *partisan.Store, n *big.Int) partisan.Value { return s.UpNth(power(n)) }),
	expression.UpSum:      counted("an arrow", func(s *partisan.Store, n *big.Int) partisan.Value { return s.UpSum(power(n)) }),
	expression.Compact:    folded(add),
	expression.Product:    folded(multiply),
	expression.Quotient:   folded(divide),
	expression.NimSum:     folded(nimSum),
	expression.NimProduct: folded(nimProduct),
}

func unary(f func(*partisan.Store, partisan.Value) partisan.Value) operation {
	return func(s *partisan.Store, args []partisan.Value) (partisan.Value, error) { return f(s, args[0]), nil }
}

// counted makes an operation of a function of the whole number after a sign.
func counted(sign string, f func(*partisan.Store, *big.Int) partisan.Value) operation {
	return func(s *partisan.Store, args []partisan.Value) (partisan.Value, error) {
		n, ok := asInteger(s, args[0])
		if !ok {
			return partisan.Value{}, fault.New("%s takes a whole number, not %s", sign, brief(s, args[0]))
		}
		return f(s, n), nil
	}
}

// folded applies f from the left to any number of arguments.
func folded(f func(s *partisan.Store, x, y partisan.Value) (partisan.Value, error)) operation {
	return func(s *partisan.Store, args []partisan.Value) (v partisan.Value, err error) {
		v = args[0]
		for i := 1; i < len(args) && err == nil && s.Err() == nil; i++ {
			v, err = f(s, v, args[i])
		}
		return v, err
	}
}

// power returns the natural n, or if that is too large for the store, one that still is.
func power(n *big.Int) int {
	const tooLarge = 2 * partisan.MaxDepth
	if n.Cmp(big.NewInt(tooLarge)) > 0 {
		return tooLarge
	}
	return int(n.Int64())
}

func asInteger(s *partisan.Store, v partisan.Value) (n *big.Int, ok bool) {
	x, ok := s.AsNumber(v)
	return x.Big().Num(), ok && x.IsInt()
}

func integer(s *partisan.Store, n *big.Int) partisan.Value {
	return s.Number(whole.Rat(n))
}

func add(s *partisan.Store, x, y partisan.Value) (partisan.Value, error) { return s.Add(x, y), nil }

func multiply(s *partisan.Store, x, y partisan.Value) (partisan.Value, error) {
	if n, ok := asInteger(s, x); ok {
		return s.Times(n, y), nil
	}
	if n, ok := asInteger(s, y); ok {
		return s.Times(n, x), nil
	}
	if a, b, ok := both(s.AsNumber, x, y); ok {
		return s.Number(a.Mul(b)), nil
	}
	if a, b, ok := both(s.AsNimber, x, y); ok {
		return s.NimProduct(a, b), nil
	}
	return partisan.Value{}, fault.New("cannot multiply %s by %s", brief(s, x), brief(s, y)).
		WithHint("a product takes a whole number and a game, or two numbers, or two nimbers")
}

func divide(s *partisan.Store, x, y partisan.Value) (partisan.Value, error) {
	a, b, ok := both(s.AsNumber, x, y)
	if !ok || b.IsZero() {
		return partisan.Value{}, fault.New("cannot divide %s by %s", brief(s, x), brief(s, y)).
			WithHint("only a number can be divided, and by a number other than 0; the bar in a game is |")
	}
	return s.Number(a.Quo(b)), nil
}

func nimSum(s *partisan.Store, x, y partisan.Value) (partisan.Value, error) {
	return onHeaps(s, "Nim-sum", x, y, func(a, b *big.Int) partisan.Value { return s.Nimber(new(big.Int).Xor(a, b)) })
}

func nimProduct(s *partisan.Store, x, y partisan.Value) (partisan.Value, error) {
	return onHeaps(s, "Nim-product", x, y, s.NimProduct)
}

// onHeaps makes a nimber from two nimbers, or a natural from two naturals.
func onHeaps(s *partisan.Store, what string, x, y partisan.Value, f func(a, b *big.Int) partisan.Value) (partisan.Value, error) {
	if a, b, ok := both(s.AsNimber, x, y); ok {
		return f(a, b), nil
	}
	a, b, ok := both(func(v partisan.Value) (*big.Int, bool) { return asInteger(s, v) }, x, y)
	if !ok || a.Sign() < 0 || b.Sign() < 0 {
		return partisan.Value{}, fault.New("there is no %s of %s and %s", what, brief(s, x), brief(s, y)).
			WithHint("it takes two whole numbers from 0 up, or two nimbers")
	}
	n, _ := s.AsNimber(f(a, b))
	return integer(s, n), nil
}

func both[T any](as func(partisan.Value) (T, bool), x, y partisan.Value) (a, b T, ok bool) {
	a, first := as(x)
	b, second := as(y)
	return a, b, first && second
}
