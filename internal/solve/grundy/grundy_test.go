package grundy

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/heaps"
	"github.com/zermelo-solver/zermelo/internal/stoptest"
)

// octal reads a code such as "0.77".
func octal(text string) (code heaps.Code) {
	for take, digit := range text[:1] + text[2:] {
		for bit, amounts := range []*[]int{&code.Whole, &code.Shrink, &code.Split} {
			if digit>>bit&1 == 1 {
				*amounts = append(*amounts, take)
			}
		}
	}
	return code
}

func subtraction(amounts ...int) heaps.Code { return heaps.Code{Whole: amounts, Shrink: amounts} }

func randomAmounts(r *rand.Rand, count, most int) (amounts []int) {
	for range count {
		amounts = append(amounts, 1+r.IntN(most))
	}
	slices.Sort(amounts)
	return slices.Compact(amounts)
}

// byDefinition returns the values of count heaps, from every move.
//
//go:norace
func byDefinition(code heaps.Code, count int) []int {
	g, optionOf := make([]int, count), make([]int, 2*count)
	for n := 1; n < count; n++ {
		if slices.Contains(code.Whole, n) {
			optionOf[0] = n
		}
		for _, take := range code.Shrink {
			if take < n {
				optionOf[g[n-take]] = n
			}
		}
		for _, take := range code.Split {
			for a, b := 1, n-take-1; a <= b; a, b = a+1, b-1 {
				optionOf[g[a]^g[b]] = n
			}
		}
		for optionOf[g[n]] == n {
			g[n]++
		}
	}
	return g
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// checkValues extends s over want, and compares the two.
func checkValues(t *testing.T, s *Sequence, want []int) {
	t.Helper()
	must(t, s.Extend(t.Context(), len(want)-1))
	for n, v := range want {
		if got := s.At(n); got != v {
			t.Fatalf("%v: G(%d) = %d, want %d", s.code, n, got, v)
		}
	}
	greatest := slices.Max(want)
	if v, heap := s.Greatest(); v != greatest || heap != slices.Index(want, greatest) {
		t.Fatalf("%v: greatest is G(%d) = %d, want G(%d) = %d", s.code, heap, v, slices.Index(want, greatest), greatest)
	}
}

// firstProof tries every period, and returns the first that the theorem proves from g.
//
//go:norace
func firstProof(code heaps.Code, g []int) Period {
	for length := 1; length < len(g); length++ {
		start := len(g) - length
		for start > 0 && g[start-1] == g[start-1+length] {
			start--
		}
		end := max(start, 1) + max(code.Most(), 1) // of the range in which G(n+length) must be G(n)
		if len(code.Split) > 0 {
			end = 2*max(start, 1) + length + code.Most()
		} else if code.IsSubtraction() && start == 0 {
			end--
		}
		if end+length <= len(g) {
			return Period{start, length, end + length - 1}
		}
	}
	return Period{}
}

// checkGame holds the values and the period of a game against the definitions.
func checkGame(t *testing.T, code heaps.Code, count int) (proved bool) {
	t.Helper()
	s, g := New(code), byDefinition(code, count)
	must(t, s.Prove(t.Context(), count-1))
	p, proved := s.Period()
	if want := firstProof(code, g); p != want {
		t.Fatalf("%v: period %+v, want %+v", code, p, want)
	}
	if proved {
		g = byDefinition(code, max(count, 3*p.Checked))
	}
	checkValues(t, s, g)
	return proved
}

func TestAllShortCodes(t *testing.T) {
	t.Parallel()
	proved := 0
	for digits := range 2 * 0o1000 {
		if checkGame(t, octal(fmt.Sprintf("%d.%03o", digits/0o1000*4, digits%0o1000)), 250) {
			proved++
		}
	}
	if proved < 300 {
		t.Errorf("only %d periods were put to the test", proved)
	}
}

func TestRandomLongerCodes(t *testing.T) {
	t.Parallel()
	r := rand.New(rand.NewPCG(1, 0))
	for range 40 {
		checkGame(t, octal(fmt.Sprintf("%d.%07o", 4*r.IntN(2), r.IntN(1<<21)&r.IntN(1<<21))), 1500)
	}
}

func TestGamesWithoutSplits(t *testing.T) {
	t.Parallel()
	r := rand.New(rand.NewPCG(2, 0))
	for range 200 {
		most := 2 << r.IntN(8)
		amounts := randomAmounts(r, 1+r.IntN(1<<r.IntN(8)), most)
		checkGame(t, subtraction(amounts...), 2000)
		checkGame(t, heaps.Code{Whole: randomAmounts(r, r.IntN(4), most), Shrink: amounts}, 2000)
	}
}

func TestPeriodIsProvedAtTheLastHeapChecked(t *testing.T) {
	for _, text := range []string{"0.0", "0.1", "0.2", "0.3", "4.0", "4.3", "0.4", "0.77", "0.137", "0.3033", "0.45", "0.156"} {
		s := New(octal(text))
		must(t, s.Prove(t.Context(), math.MaxInt))
		want, _ := s.Period()
		s = New(octal(text))
		must(t, s.Prove(t.Context(), want.Checked-1))
		if p, proved := s.Period(); proved {
			t.Errorf("%s: %+v is proved a heap early", text, p)
		}
		must(t, s.Prove(t.Context(), want.Checked))
		if p, _ := s.Period(); p != want {
			t.Errorf("%s: period %+v, want %+v", text, p, want)
		}
	}
}

// The figures are from Tomek Czajka's tables, github.com/tczajka/octal-games.
func TestPublishedPeriods(t *testing.T) {
	t.Parallel()
	for _, want := range []struct {
		code                                string
		start, length, greatest, greatestAt int
		lastRare                            int
	}{
		{"0.156", 3479, 349, 23, 1032, 357},
		{"0.356", 7315, 142, 19, 86, 43},
		{"0.644", 3256, 442, 64, 333, 511},
		{"0.127", 46578, 4, 56, 24734, 27106},
		{"0.16", 105351, 149459, 23, 229790, 13935},
	} {
		s, got := New(octal(want.code)), want
		must(t, s.Prove(t.Context(), 1_000_000))
		p, _ := s.Period()
		sparse, _ := s.Sparse()
		got.start, got.length, got.lastRare = p.Start, p.Length, sparse.Last
		got.greatest, got.greatestAt = s.Greatest()
		if got != want {
			t.Errorf("got %+v, want %+v", got, want)
		}
		if s.Computed() > p.Checked+p.Checked/8 {
			t.Errorf("%s: %d heaps were computed for a proof that ends at %d", want.code, s.Computed(), p.Checked)
		}
	}
}

// rareHeaps counts the rare heaps of g as the documentation of Sparse defines them.
func rareHeaps(code heaps.Code, sparse Sparse, g []int) (count, last int) {
	for n := 1; n < len(g); n++ {
		ones := bits.OnesCount(uint(g[n] & sparse.Mask))
		if sparse.Parity {
			ones += (n - code.Split[0]) & 1
		}
		if ones%2 == 0 {
			count, last = count+1, n
		}
	}
	return count, last
}

func TestSparseSpacesInUnevenPieces(t *testing.T) {
	t.Parallel()
	const count = 10_000
	r, changes, parities := rand.New(rand.NewPCG(3, 0)), 0, 0
	for _, text := range []string{"0.16", "0.56", "0.354", "0.1777", "0.104", "0.106", "0.205", "0.127", "4.045", "0.5300001065"} {
		code := octal(text)
		s, atOnce, g := New(code), New(code), byDefinition(code, count)
		for n := 0; n < count; n += r.IntN(2 << r.IntN(11)) {
			before, wasSparse := s.Sparse()
			must(t, s.Extend(t.Context(), n))
			if after, _ := s.Sparse(); wasSparse && after.Mask != before.Mask {
				changes++
			}
		}
		checkValues(t, s, g)
		checkValues(t, atOnce, g)
		got, ok := s.Sparse()
		if !ok || len(slices.Concat(s.witnesses...)) == 0 {
			t.Fatalf("%s: no batch was confirmed in a sparse space", text)
		}
		want, _ := atOnce.Sparse()
		want.Rare, want.Last = rareHeaps(code, want, g)
		if got != want {
			t.Errorf("%s: sparse space %+v, want %+v", text, got, want)
		}
		if got.Parity {
			parities++
		}
	}
	if changes == 0 || parities == 0 {
		t.Errorf("%d changes of mask and %d masks with parity, want some of each", changes, parities)
	}
}

func TestMaskNeverChangesAValue(t *testing.T) {
	t.Parallel()
	for _, text := range []string{"0.16", "0.106", "0.6", "4.04", "0.50004"} {
		code := octal(text)
		g := byDefinition(code, 400)
		for mask := 1; mask < 32; mask++ {
			for _, c := range []colouring{{mask: mask}, {mask, true, code.Split[0]}} {
				s := New(code)
				s.space, s.nextReview = space{colouring: c}, math.MaxInt
				checkValues(t, s, g)
			}
		}
	}
}

func TestLargeAmounts(t *testing.T) {
	t.Parallel()
	// With amounts 1 and an even k, values alternate up to G(k) = 2, and start again.
	s := New(subtraction(1, heaps.MaxTake))
	must(t, s.Extend(t.Context(), math.MaxInt))
	if p, _ := s.Period(); p.Start != 0 || p.Length != heaps.MaxTake+1 || s.At(1000*p.Length-1) != 2 {
		t.Errorf("period %+v, want %d from the start, ending in 2", p, heaps.MaxTake+1)
	}
}

func TestValuesNeverWrap(t *testing.T) {
	// Nim has G(n) = n. Its values are put in place, as computing them is slow.
	var amounts []int
	for take := range MaxValue + 1 {
		amounts = append(amounts, take+1)
	}
	s := New(subtraction(amounts...))
	for n := 1; n < MaxValue; n++ {
		s.values = append(s.values, value(n))
	}
	s.census.add(s.values, 1)
	s.nextLook, s.nextReview = 2*MaxValue, 2*MaxValue
	err := s.Extend(t.Context(), MaxValue+1)
	if limit, ok := errors.AsType[*fault.Error](err); !ok || !limit.Limit {
		t.Errorf("error %v, want a limit", err)
	}
	if s.Computed() != MaxValue+1 || s.At(MaxValue) != MaxValue {
		t.Errorf("%d values are stored, want all up to %d", s.Computed(), MaxValue)
	}
}

func TestCancelledWorkResumes(t *testing.T) {
	t.Parallel()
	code := octal("0.356")
	s, stops := New(code), 0
	for ; ; stops++ {
		err := s.Prove(stoptest.After(t.Context(), stops%7), math.MaxInt)
		if err == nil {
			break
		}
		if !errors.Is(err, context.Canceled) {
			t.Fatal(err)
		}
	}
	if p, _ := s.Period(); p.Start != 7315 || p.Length != 142 || stops < 100 {
		t.Errorf("period %+v after %d stops, want 142 from 7315 after many", p, stops)
	}
	checkValues(t, s, byDefinition(code, s.Computed()))
}

func TestFirstPair(t *testing.T) {
	r := rand.New(rand.NewPCG(4, 0))
	for range 5000 {
		size, spread := r.IntN(140), 2<<r.IntN(9)
		random := func() value { return value(r.IntN(spread) * 0x0101) }
		small, large, v, want := make([]value, size), make([]value, size), random(), size
		for i := size - 1; i >= 0; i-- {
			small[i], large[size-1-i] = random(), random()
			if small[i]^large[size-1-i] == v {
				want = i
			}
		}
		if got, portable := firstPair(small, large, v), firstPairPortable(small, large, v); got != want || portable != want {
			t.Fatalf("first pair worth %d is %d, or portably %d, want %d, in\n%v\n%v", v, got, portable, want, small, large)
		}
	}
}
