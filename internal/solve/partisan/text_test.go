package partisan_test

import (
	"fmt"
	"math/big"
	"testing"

	"github.com/zermelo-solver/zermelo/internal/solve/partisan"
	"github.com/zermelo-solver/zermelo/rat"
)

func TestString(t *testing.T) {
	s := newStore(t)
	var zero partisan.Value
	list := func(values ...partisan.Value) []partisan.Value { return values }
	either := func(v partisan.Value) partisan.Value { return s.pair(v, s.Neg(v)) }
	one, star, huge := s.num("1"), s.star(1), s.num("1e30")
	for want, v := range map[string]partisan.Value{
		"0":                              zero,
		"-1/2":                           s.pair(s.num("-1"), zero),
		"9/8*":                           s.Add(s.num("9/8"), star),
		"*1000003":                       s.Add(s.star(1000000), s.star(3)),
		"^^*":                            s.pair(zero, s.ups(1)),
		"v3":                             s.ups(-3),
		"73/16v9*8":                      s.sum(s.num("73/16"), s.ups(-9), s.star(8)),
		"^<2>*":                          s.Of(list(zero, star), list(s.ups(-1))),
		"Tiny(3/2)":                      s.Tiny(s.num("3/2")),
		"3Miny({1|0})":                   s.Add(s.num("3"), s.Miny(s.pair(one, zero))),
		"{0|^<2>}":                       s.Tiny(s.Add(s.ups(1), star)),
		"+-1/2":                          either(s.num("1/2")),
		"+-(1*)":                         either(s.Add(one, star)),
		"+-{1,1*}":                       s.Of(list(s.Add(one, star), one), list(s.num("-1"), s.Add(s.num("-1"), star))),
		"{^^*|*,v}":                      s.Of(list(s.Add(s.ups(2), star)), list(s.ups(-1), star)),
		"{1|0,{0|-1}}":                   s.Of(list(one), list(s.pair(zero, s.num("-1")), zero)),
		"+-{10|8||6|4|||4|2||0|-2}":      s.sum(either(one), either(s.num("2")), either(s.num("3")), either(s.num("4"))),
		"{6|{5||||4|||3||2|1}}":          s.pair(s.num("6"), s.pair(s.num("5"), s.pair(s.num("4"), s.pair(s.num("3"), s.pair(s.num("2"), one))))),
		"{1^1000000*5000|^1000000*5000}": s.sum(s.pair(one, zero), s.ups(1000000), s.star(5000)),
		"500000000000000000000000000000": s.Times(new(big.Int).Exp(big.NewInt(10), big.NewInt(30), nil), s.pair(one, zero)),
		"{1000000000000000000000000000001|1000000000000000000000000000000}": s.Add(huge, s.pair(one, zero)),
	} {
		if got := s.text(v); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestPowersOfUp(t *testing.T) {
	s := newStore(t)
	sum := s.ups(1)
	for n := 2; n <= 6; n++ {
		power := s.UpNth(n)
		sum = s.Add(sum, power)
		if sum != s.UpSum(n) || s.Outcome(power) != partisan.LeftWins || s.Compare(s.Times(big.NewInt(9), power), s.UpNth(n-1)) != partisan.Less {
			t.Errorf("^<%d> is %s, and the sum so far %s", n, s.text(power), s.text(sum))
		}
		for star, suffix := range []string{"", "*", "*2", "*3", "*4"} {
			for name, v := range map[string]partisan.Value{"^<%d>": power, "^[%d]": sum, "v<%d>": s.Neg(power), "v[%d]": s.Neg(sum)} {
				if got, want := s.text(s.sum(v, s.num("2"), s.star(star))), "2"+fmt.Sprintf(name, n)+suffix; got != want {
					t.Errorf("got %s, want %s", got, want)
				}
			}
		}
	}
}

func TestStringDependsOnTheGameAlone(t *testing.T) {
	crowded, named := newStore(t), map[string]partisan.Value{}
	for seed := range uint64(500) {
		g := randomRaw(seeded(seed), 4)
		fresh, v := newStore(t), crowded.value(g)
		text := crowded.text(v)
		if alone := fresh.text(fresh.value(g)); alone != text {
			t.Fatalf("seed %d: %s in a new store, and %s in a used one", seed, alone, text)
		}
		if other, taken := named[text]; taken && other != v {
			t.Fatalf("seed %d: two values are written %s", seed, text)
		}
		named[text] = v
	}
}

func TestStringStopsAtItsLength(t *testing.T) {
	s := newStore(t)
	var v partisan.Value
	for i := range 40 {
		heat := s.Number(rat.Int(2 << i))
		v = s.pair(s.Add(v, heat), s.Add(v, s.Neg(heat)))
	}
	if text, whole := s.String(v, 100); whole || len(text) != 100 {
		t.Errorf("a text of 2^40 numbers came as %q, whole: %v", text, whole)
	}
	if got, want := s.Birthday(v), int64(2<<40-2+40); got.Int64() != want {
		t.Errorf("it is born on day %v, want %d", got, want)
	}
	if text, whole := s.String(s.num("1/2"), 3); !whole || text != "1/2" {
		t.Errorf("a text that just fits came as %q, whole: %v", text, whole)
	}
}
