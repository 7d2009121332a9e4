package partisan_test

import (
	"math/big"
	"slices"
	"testing"

	"github.com/zermelo-solver/zermelo/internal/solve/partisan"
	"github.com/zermelo-solver/zermelo/rat"
)

func TestCanonicalFormIsEqualAndSimplest(t *testing.T) {
	s := newStore(t)
	for seed := range uint64(500) {
		g := randomRaw(seeded(seed), 4)
		v := s.value(g)
		form := s.raw(v)
		if play(g, form.neg()) != partisan.Equal {
			t.Fatalf("seed %d: the game is not %s", seed, s.text(v))
		}
		if canSimplify(form) {
			t.Fatalf("seed %d: %s has a dominated or reversible option", seed, s.text(v))
		}
		if got := s.Birthday(v); got.Int64() != int64(form.height()) {
			t.Fatalf("seed %d: %s is born on day %d, not %v", seed, s.text(v), form.height(), got)
		}
	}
}

func canSimplify(g *raw) bool {
	for side, worse := range [...]partisan.Order{partisan.Less, partisan.Greater} {
		for i, option := range g.options[side] {
			for _, other := range g.options[side][:i] {
				if play(option, other.neg()) != partisan.Confused {
					return true
				}
			}
			for _, reply := range option.options[1-side] {
				if order := play(reply, g.neg()); order == worse || order == partisan.Equal {
					return true
				}
			}
		}
	}
	return false
}

func TestSumsAndComparisonsMatchPlay(t *testing.T) {
	s := newStore(t)
	outcomes := map[partisan.Order]partisan.Outcome{partisan.Equal: "P", partisan.Less: "R", partisan.Greater: "L", partisan.Confused: "N"}
	for seed := range uint64(500) {
		r := seeded(seed)
		a, b, c := randomRaw(r, 3), randomRaw(r, 3), randomRaw(r, 2)
		g, h, k := s.value(a), s.value(b), s.value(c)
		if got, want := s.Compare(g, h), play(a, b.neg()); got != want {
			t.Fatalf("seed %d: Compare(%s, %s) = %v, want %v", seed, s.text(g), s.text(h), got, want)
		}
		sum := s.sum(g, h, k)
		if got, want := s.Outcome(sum), outcomes[play(a, b, c)]; got != want {
			t.Fatalf("seed %d: the outcome of %s is %v, want %v", seed, s.text(sum), got, want)
		}
		if s.sum(k, h, g) != sum || s.sum(sum, s.Neg(g), s.Neg(k)) != h || s.Neg(g) != s.value(a.neg()) {
			t.Fatalf("seed %d: %s, %s and %s break the laws of a group", seed, s.text(g), s.text(h), s.text(k))
		}
		// A new store has not linked the game with its negative, and must do the sum.
		if fresh := newStore(t); fresh.Add(fresh.value(a), fresh.value(a.neg())) != (partisan.Value{}) {
			t.Fatalf("seed %d: %s less itself is not 0", seed, s.text(g))
		}
	}
}

func TestClosedFormsMatchPlay(t *testing.T) {
	s := newStore(t)
	up := game([]*raw{rawInt(0)}, []*raw{rawStar(1)})
	for _, x := range []string{"0", "-3/4"} {
		for star := range 5 {
			v := s.Add(s.num(x), s.star(star))
			if play(s.raw(s.num(x)), rawStar(star), s.raw(v).neg()) != partisan.Equal {
				t.Fatalf("%s has the wrong options", s.text(v))
			}
			v = s.Add(v, s.ups(-4))
			for range 7 {
				next := s.Add(v, s.ups(1))
				form := s.raw(next)
				if play(s.raw(v), up, form.neg()) != partisan.Equal || canSimplify(form) || s.value(form) != next {
					t.Fatalf("%s has the wrong options", s.text(next))
				}
				if got := s.Birthday(next); got.Int64() != int64(form.height()) {
					t.Fatalf("%s is born on day %d, not %v", s.text(next), form.height(), got)
				}
				v = next
			}
		}
	}
}

func TestBirthdayOfTranslates(t *testing.T) {
	s := newStore(t)
	for seed := range uint64(300) {
		r := seeded(seed)
		v := s.sum(s.value(randomRaw(r, 3)), s.pair(s.num("3/4"), s.value(randomRaw(r, 2))), s.Number(rat.New(r.Int64N(49)-24, 8)))
		if got, want := s.Birthday(v), s.raw(v).height(); got.Int64() != int64(want) {
			t.Fatalf("seed %d: %s is born on day %d, not %v", seed, s.text(v), want, got)
		}
	}
}

func TestAppendOptionsMatchesOptions(t *testing.T) {
	s := newStore(t)
	for seed := range uint64(300) {
		v := s.Add(s.value(randomRaw(seeded(seed), 3)), s.num([...]string{"0", "-5/8", "1e30"}[seed%3]))
		for _, side := range sides {
			if !sameSet(s.AppendOptions(nil, v, side), s.Options(v, side)) {
				t.Fatalf("seed %d: %v has other options in %s", seed, side, s.text(v))
			}
		}
	}
}

func sameSet(a, b []partisan.Value) bool {
	return len(a) == len(b) && !slices.ContainsFunc(b, func(v partisan.Value) bool { return !slices.Contains(a, v) })
}

func TestTranslationByWideNumbers(t *testing.T) {
	s := newStore(t)
	for seed := range uint64(300) {
		r := seeded(seed)
		g, h := s.value(randomRaw(r, 3)), s.value(randomRaw(r, 3))
		x := s.num([...]string{"1e30", "131071", "-131072", "1/4096", "-3/8192", "1/1267650600228229401496703205376"}[seed%6])
		moved := s.Add(g, x)
		if s.Of(s.Options(moved, partisan.Left), s.Options(moved, partisan.Right)) != moved ||
			s.Compare(moved, s.Add(h, x)) != s.Compare(g, h) || s.sum(moved, h, s.Neg(x)) != s.Add(g, h) {
			t.Fatalf("seed %d: %s and %s change when moved by %s", seed, s.text(g), s.text(h), s.text(x))
		}
	}
}

func TestSimplestNumberMatchesBisection(t *testing.T) {
	s := newStore(t)
	for seed := range uint64(2000) {
		r := seeded(seed)
		low := rat.New(r.Int64N(1<<(2+seed%18))-1<<(1+seed%18), 1<<(seed%18))
		high := low.Add(rat.New(1+r.Int64N(5), 1<<r.IntN(18)))
		// A number with a star leaves the number itself as a candidate.
		lowStar, highStar := r.IntN(2), r.IntN(2)
		want, step, turned, last := rat.Int(0), rat.Int(1), false, 0
		for {
			direction := 0
			if want.Cmp(low) <= -lowStar {
				direction = 1
			} else if want.Cmp(high) >= highStar {
				direction = -1
			}
			if direction == 0 {
				break
			}
			turned = turned || direction == -last
			if turned {
				step = step.Quo(rat.Int(2))
			}
			want, last = want.Add(step.Mul(rat.Int(int64(direction)))), direction
		}
		got := s.pair(s.Add(s.Number(low), s.star(lowStar)), s.Add(s.Number(high), s.star(highStar)))
		if x, ok := s.AsNumber(got); !ok || !x.Equal(want) {
			t.Fatalf("seed %d: between %v and %v is %s, want %v", seed, low, high, s.text(got), want)
		}
	}
}

// Renaming nimbers that are all far apart, and far from 0, keeps every comparison.
func TestHugeNimbersActLikeSmallOnes(t *testing.T) {
	s := newStore(t)
	var build func(g *raw, base int, seed *uint64) partisan.Value
	build = func(g *raw, base int, seed *uint64) partisan.Value {
		*seed++
		if r := seeded(*seed); g.height() < 2 && r.IntN(2) == 0 {
			return s.Add(s.star(base*(1+r.IntN(2))+r.IntN(2)), s.ups(r.IntN(5)/2-1))
		}
		var options [2][]partisan.Value
		for side := range options {
			for _, option := range g.options[side] {
				options[side] = append(options[side], build(option, base, seed))
			}
		}
		return s.Of(options[0], options[1])
	}
	compared := 0
	for seed := range uint64(600) {
		g := randomRaw(seeded(seed), 2)
		var orders [2][]partisan.Order
		for i, base := range [...]int{16, 1 << 30 / 4} {
			next := seed << 16
			v := build(g, base, &next)
			for _, n := range [...]int{0, 1, 2, base, base + 1, base + 5, 2 * base, 2*base + 1, 3 * base} {
				orders[i] = append(orders[i], s.Compare(v, s.star(n)))
			}
		}
		if s.Err() != nil { // an option was reversed through a huge nimber
			s.Reset(t.Context())
			continue
		}
		compared++
		if !slices.Equal(orders[0], orders[1]) {
			t.Fatalf("seed %d: with small nimbers %v, with huge ones %v", seed, orders[0], orders[1])
		}
	}
	if compared < 500 {
		t.Errorf("only %d games stayed within the limit", compared)
	}
}

func TestThermographMatchesCoolingAndMultiples(t *testing.T) {
	s := newStore(t)
	for seed := range uint64(200) {
		r := seeded(seed)
		g := s.Add(s.value(randomRaw(r, 3)), s.pair(s.Add(s.num("2"), s.value(randomRaw(r, 3))), s.value(randomRaw(r, 3))))
		graph, mean, temperature := s.Thermograph(g), s.Mean(g), s.Temperature(g)
		for eighths := range int64(32) {
			tax := rat.New(eighths, 8)
			cooled := s.Cool(g, tax)
			left, right := s.Stop(cooled, partisan.Left), s.Stop(cooled, partisan.Right)
			if !wallsAt(graph, tax).Left.Equal(left) || !wallsAt(graph, tax).Right.Equal(right) || left.Equal(right) != (tax.Cmp(temperature) >= 0) {
				t.Fatalf("seed %d: %s cooled by %v is %s, but its thermograph is %v", seed, s.text(g), tax, s.text(cooled), graph)
			}
		}
		if seed >= 60 || temperature.Sign() < 0 {
			continue
		}
		triple, total := s.Times(big.NewInt(3), g), mean.Mul(rat.Int(3))
		above, below := s.Stop(triple, partisan.Left).Sub(total), total.Sub(s.Stop(triple, partisan.Right))
		if triple != s.sum(g, g, g) || !s.Mean(triple).Equal(total) ||
			above.Sign() < 0 || below.Sign() < 0 || above.Cmp(temperature) > 0 || below.Cmp(temperature) > 0 {
			t.Fatalf("seed %d: %s has mean %v and temperature %v, but three make %s", seed, s.text(g), mean, temperature, s.text(triple))
		}
	}
}

// wallsAt draws straight lines between the corners.
func wallsAt(corners []partisan.Corner, t rat.Rat) partisan.Corner {
	for i, above := range corners[1:] {
		if below := corners[i]; t.Cmp(above.Temperature) < 0 {
			share := t.Sub(below.Temperature).Quo(above.Temperature.Sub(below.Temperature))
			between := func(x, y rat.Rat) rat.Rat { return x.Add(y.Sub(x).Mul(share)) }
			return partisan.Corner{Left: between(below.Left, above.Left), Right: between(below.Right, above.Right)}
		}
	}
	return corners[len(corners)-1]
}

func TestSimplifyEndsAtTheCanonicalOptions(t *testing.T) {
	s := newStore(t)
	for seed := range uint64(500) {
		g := randomRaw(seeded(seed), 4)
		left, right, v := s.values(g.options[0]), s.values(g.options[1]), s.value(g)
		for _, step := range s.Simplify(left, right) {
			before := [...][]partisan.Value{left, right}[step.Side]
			source := before
			if step.Reversible {
				source = s.Options(step.Option, step.Side.Other())
			}
			left, right = step.Left, step.Right
			if !slices.Contains(before, step.Option) || !slices.Contains(source, step.By) || s.Of(left, right) != v {
				t.Fatalf("seed %d: a wrong step towards %s: %+v", seed, s.text(v), step)
			}
		}
		for side, got := range [...][]partisan.Value{left, right} {
			if !sameSet(got, s.Options(v, sides[side])) {
				t.Fatalf("seed %d: the steps end with %v for %v, not at %s", seed, got, sides[side], s.text(v))
			}
		}
	}
}

func TestNimProductMatchesItsDefinition(t *testing.T) {
	s := newStore(t)
	const size = 36
	var table [size][size]int
	for a := range size {
		for b := range size {
			var excluded [256]bool
			for i := range a * b {
				excluded[table[i/b][b]^table[a][i%b]^table[i/b][i%b]] = true
			}
			table[a][b] = slices.Index(excluded[:], false)
			if got := s.NimProduct(big.NewInt(int64(a)), big.NewInt(int64(b))); got != s.star(table[a][b]) {
				t.Fatalf("*%d × *%d = %s, want *%d", a, b, s.text(got), table[a][b])
			}
		}
	}
	// In the field of 2^128 nimbers, squaring 128 times changes nothing.
	start, _ := new(big.Int).SetString("314159265358979323846264338327950288419", 10)
	n := start
	for i := range 128 {
		n, _ = s.AsNimber(s.NimProduct(n, n))
		if (n.Cmp(start) == 0) != (i == 127) {
			t.Fatalf("after %d squarings: %v", i+1, n)
		}
	}
}
