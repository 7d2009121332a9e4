package partisan

import (
	"math/big"

	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/whole"
	"github.com/zermelo-solver/zermelo/internal/words"
	"github.com/zermelo-solver/zermelo/rat"
)

// number is a dyadic rational with one spelling, so == is equality and - is
// negation. An even one is narrow: its value times one. An odd one is wide, and
// its magnitude says which of the store's wide numbers it is.
type number int32

const (
	fractionBits        = 13
	one          number = 1 << fractionBits
	narrowBound  number = 1 << 30 // so that a sum of two cannot overflow
)

// wideNumbers interns the positive numbers that are too large or too fine to be narrow.
type wideNumbers struct {
	list []rat.Rat
	ids  map[wideKey]number
}

type wideKey struct {
	numerator string
	exponent  int
}

// Number returns the game x, whose denominator must be a power of two.
func (s *Store) Number(x rat.Rat) Value {
	den := x.Big().Denom()
	if int(den.TrailingZeroBits()) != den.BitLen()-1 {
		s.fail(fault.New("%s is not the value of a short game", words.Clip(x.String())).
			WithHint("a denominator must be a power of two, as in 3/8"))
		return Value{}
	}
	return Value{stop: s.number(x)}
}

// AsNumber returns v as a number, if it is one.
func (s *Store) AsNumber(v Value) (x rat.Rat, ok bool) {
	if v.form != zeroForm {
		return rat.Rat{}, false
	}
	return s.rat(v.stop), true
}

// number returns the spelling of a dyadic x.
func (s *Store) number(x rat.Rat) number {
	if x.Sign() < 0 {
		return -s.number(x.Neg())
	}
	if x.TooLong() {
		s.fail(fault.Limit("a number passes the limit of %s digits", words.Number(rat.MaxDigits)))
		return 0
	}
	exact := x.Big()
	num, exponent := exact.Num(), exact.Denom().BitLen()-1
	if exponent < fractionBits && num.Cmp(big.NewInt(int64(narrowBound>>(fractionBits-exponent)))) < 0 {
		return number(num.Int64() << (fractionBits - exponent))
	}
	key := wideKey{string(num.Bytes()), exponent}
	id, known := s.wides.ids[key]
	if !known {
		if s.wides.ids == nil {
			s.wides.ids = map[wideKey]number{}
		}
		id = number(2*len(s.wides.list) + 1)
		s.wides.list = append(s.wides.list, x)
		s.wides.ids[key] = id
	}
	return id
}

func (s *Store) rat(x number) rat.Rat {
	switch {
	case x&1 == 0:
		return rat.New(int64(x), int64(one))
	case x < 0:
		return s.wides.list[-x/2].Neg()
	}
	return s.wides.list[x/2]
}

func (s *Store) whole(n *big.Int) number { return s.number(whole.Rat(n)) }

func (s *Store) bigInt(x number) *big.Int { return s.rat(x).Big().Num() }

func (s *Store) plus(x, y number) number {
	if (x|y)&1 == 0 && uint32(x+y+narrowBound-1) < 2*uint32(narrowBound)-1 {
		return x + y
	}
	return s.plusWide(x, y)
}

func (s *Store) plusWide(x, y number) number {
	switch {
	case x == 0 || y == 0:
		return x + y
	case x == -y:
		return 0
	}
	return s.number(s.rat(x).Add(s.rat(y)))
}

func (s *Store) less(x, y number) bool {
	if (x|y)&1 == 0 {
		return x < y
	}
	return s.lessWide(x, y)
}

func (s *Store) lessWide(x, y number) bool { return x != y && s.rat(x).Cmp(s.rat(y)) < 0 }

// xor returns the Nim-sum of two naturals.
func (s *Store) xor(x, y number) number {
	if (x|y)&1 == 0 {
		return x ^ y
	}
	return s.whole(new(big.Int).Xor(s.bigInt(x), s.bigInt(y)))
}

// fraction returns x less its floor.
func (s *Store) fraction(x number) number {
	if x&1 == 0 {
		return x & (one - 1)
	}
	return s.number(s.rat(x).Sub(floor(s.rat(x))))
}

func floor(x rat.Rat) rat.Rat {
	exact := x.Big()
	return whole.Rat(new(big.Int).Div(exact.Num(), exact.Denom()))
}

// gain returns x as the side sees it: more is better.
func (side Side) gain(x number) number {
	if side == Right {
		return -x
	}
	return x
}

// parent returns the side's option of the number x, if it has one.
func parent(x rat.Rat, side Side) (option rat.Rat, ok bool) {
	if side == Right {
		option, ok = parent(x.Neg(), Left)
		return option.Neg(), ok
	}
	return x.Sub(grain(x)), !x.IsInt() || x.Sign() > 0
}

// grain returns one over the denominator of x.
func grain(x rat.Rat) rat.Rat {
	return rat.FromBig(new(big.Rat).SetFrac(big.NewInt(1), x.Big().Denom()))
}

// bound is what one side's options ask of a number x that is to equal their game:
// that the side gain more from x than at, or as much unless strict.
type bound struct {
	at             number
	exists, strict bool
}

// simplest returns the number of least birthday within two bounds that have room for one.
func (s *Store) simplest(low, high bound) number {
	admitsZero := func(b bound) bool { return !b.exists || b.at < 0 || b.at == 0 && !b.strict }
	switch {
	case !admitsZero(high):
		return -s.simplestPositive(high, low)
	case !admitsZero(low):
		return s.simplestPositive(low, high)
	}
	return 0
}

// simplestPositive finds the coarsest grid with a point within the bounds, and its least such point.
func (s *Store) simplestPositive(low, high bound) number {
	if (low.at|high.at)&1 == 0 {
		least := low.at
		if low.strict {
			least++
		}
		for step := one; step > 1; step /= 2 {
			x := (least + step - 1) &^ (step - 1)
			if x >= narrowBound {
				break
			}
			if !high.exists || x < -high.at || x == -high.at && !high.strict {
				return x
			}
		}
	}
	return s.simplestWide(low, high)
}

func (s *Store) simplestWide(low, high bound) number {
	from, to := s.rat(low.at).Big(), s.rat(-high.at).Big()
	// On a grid twice as fine as either end, below is the last point too low and top the last allowed.
	bits := max(from.Denom().BitLen(), to.Denom().BitLen())
	onGrid := func(x *big.Rat, stepBack bool) *big.Int {
		n := new(big.Int).Lsh(x.Num(), uint(bits-x.Denom().BitLen()+1))
		if stepBack {
			n.Sub(n, big.NewInt(1))
		}
		return n
	}
	below, top := onGrid(from, !low.strict), onGrid(to, high.strict)
	coarsest := bits
	if high.exists {
		coarsest = min(bits, new(big.Int).Xor(below, top).BitLen()-1)
	}
	x := below.Rsh(below, uint(coarsest))
	x.Add(x, big.NewInt(1))
	return s.number(rat.FromBig(new(big.Rat).SetFrac(x, new(big.Int).Lsh(big.NewInt(1), uint(bits-coarsest)))))
}
