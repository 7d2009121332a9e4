package rat_test

import (
	"errors"
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/zermelo-solver/zermelo/rat"
)

// edgy returns a number that is small, or near a place where words overflow.
func edgy(r *rand.Rand) *big.Rat {
	part := func() *big.Int {
		n := new(big.Int).Lsh(big.NewInt(int64(r.IntN(4))), []uint{0, 0, 2, 31, 32, 62, 63, 64, 130}[r.IntN(9)])
		return n.Add(n, big.NewInt(int64(r.IntN(7)-3)))
	}
	num, den := part(), part()
	if den.Sign() == 0 || r.IntN(3) == 0 {
		den.SetInt64(1)
	}
	if r.IntN(2) == 0 {
		num.Neg(num)
	}
	return new(big.Rat).SetFrac(num, den)
}

// same also demands the one canonical form, on which Equal relies.
func same(got rat.Rat, want *big.Rat) bool {
	return got.String() == want.RatString() && got.Equal(rat.FromBig(want)) && got.Big().Cmp(want) == 0 &&
		got.Sign() == want.Sign() && got.IsInt() == want.IsInt() && got.IsZero() == (want.Sign() == 0)
}

func TestArithmeticMatchesBigRat(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 0))
	for range 100_000 {
		a, b := edgy(r), edgy(r)
		x, y := rat.FromBig(a), rat.FromBig(b)
		check := func(op string, got rat.Rat, want *big.Rat) {
			if !same(got, want) {
				t.Fatalf("%v %s %v = %v, want %v", x, op, y, got, want)
			}
		}
		check("+", x.Add(y), new(big.Rat).Add(a, b))
		check("-", x.Sub(y), new(big.Rat).Sub(a, b))
		check("×", x.Mul(y), new(big.Rat).Mul(a, b))
		if b.Sign() != 0 {
			check("/", x.Quo(y), new(big.Rat).Quo(a, b))
		}
		if x.Cmp(y) != a.Cmp(b) || x.Equal(y) != (a.Cmp(b) == 0) {
			t.Fatalf("comparing %v with %v gives %d and %t", x, y, x.Cmp(y), x.Equal(y))
		}
	}
}

func TestDotMatchesBigRat(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 0))
	for range 20_000 {
		var xs, ys []rat.Rat
		want := new(big.Rat)
		for range r.IntN(6) {
			a, b := edgy(r), edgy(r)
			xs, ys = append(xs, rat.FromBig(a)), append(ys, rat.FromBig(b))
			want.Add(want, a.Mul(a, b))
		}
		if got := rat.Dot(xs, ys); !same(got, want) {
			t.Fatalf("Dot(%v, %v) = %v, want %v", xs, ys, got, want)
		}
	}
}

func TestNewAtTheEdges(t *testing.T) {
	edges := []int64{math.MinInt64, math.MinInt64 + 1, -6, -1, 0, 1, 4, math.MaxInt64}
	for _, num := range edges {
		for _, den := range edges {
			if den != 0 && !same(rat.New(num, den), big.NewRat(num, den)) {
				t.Errorf("New(%d, %d) = %v", num, den, rat.New(num, den))
			}
		}
	}
}

func TestWordsDoNotAllocate(t *testing.T) {
	x, y := rat.New(22, 7), rat.New(-5, 12)
	if n := testing.AllocsPerRun(10, func() { x.Add(y).Mul(x).Quo(y).Cmp(x) }); n != 0 {
		t.Errorf("%v allocations, want 0", n)
	}
}

func TestListKeepsEveryKindOfNumber(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 0))
	var list rat.List
	var want []*big.Rat
	for i := range 40_000 {
		x := big.NewRat(int64(i), 1)
		if i > 20_000 && i < 39_000 {
			x = edgy(r)
		}
		want = append(want, x)
		list.Append(rat.FromBig(x))
	}
	for i, x := range want {
		if !same(list.At(i), x) {
			t.Fatalf("element %d of %d = %v, want %v", i, list.Len(), list.At(i), x)
		}
	}
}

func TestParse(t *testing.T) {
	for text, want := range map[string]string{
		"3": "3", "-3": "-3", "+3": "3", "007": "7", "-0": "0", "2/4": "1/2", "0/5": "0", "0.1": "1/10", "0.000": "0", "5.": "5",
		".5": "1/2", "-.5": "-1/2", "1e3": "1000", "1e+3": "1000", "1.5E-2": "3/200", ".5e1": "5", "25%": "1/4", "12.5%": "1/8",
		"-9223372036854775808": "-9223372036854775808", "0.00000000000000000005": "1/20000000000000000000",
	} {
		if got, err := rat.Parse(text); err != nil || got.String() != want {
			t.Errorf("Parse(%q) = %v, %v, want %s", text, got, err, want)
		}
	}
	for _, text := range []string{"", "-", ".", "%", "e3", "1e", "1/", "/2", "1/0", "1/-2", "1.5/2", "--1", "1 ", "0x10", "1_000", "1e1_0", "NaN"} {
		if got, err := rat.Parse(text); err == nil || errors.Is(err, rat.ErrTooLong) {
			t.Errorf("Parse(%q) = %v, %v, want a syntax error", text, got, err)
		}
	}
}

func TestLimitOnDigits(t *testing.T) {
	nines := strings.Repeat("9", rat.MaxDigits)
	largest, err := rat.Parse(nines)
	if err != nil || largest.TooLong() || !largest.Add(rat.Int(1)).TooLong() {
		t.Errorf("the limit is not at %d digits: %v", rat.MaxDigits, err)
	}
	for _, text := range []string{nines + "9", "1/9" + nines, nines + "e1", "." + nines, "1e1001", "1e-99999999999999999999"} {
		if _, err := rat.Parse(text); !errors.Is(err, rat.ErrTooLong) {
			t.Errorf("Parse(%.30q) gives %v, want ErrTooLong", text, err)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"3", "-0.25", "10/4", "1e6", "25%", "123456789012345678901.5"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		got, err := rat.Parse(text)
		if err != nil {
			return
		}
		plain, percent := strings.CutSuffix(text, "%")
		above, below, isFraction := strings.Cut(plain, "/") // big.Rat reads 010/1 as octal
		want, _ := new(big.Rat).SetString(above)
		if den, _ := new(big.Rat).SetString(below); isFraction {
			want.Quo(want, den)
		}
		if percent {
			want.Quo(want, big.NewRat(100, 1))
		}
		if !same(got, want) {
			t.Errorf("Parse(%q) = %v, want %v", text, got, want)
		}
	})
}

func Example() {
	tenth, _ := rat.Parse("0.1")
	fifth, _ := rat.Parse("20%")
	fmt.Println(tenth.Add(fifth), tenth.Add(fifth).Equal(rat.New(3, 10)))
	// Output: 3/10 true
}
