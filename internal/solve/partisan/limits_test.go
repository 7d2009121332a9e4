package partisan_test

import (
	"context"
	"errors"
	"math/big"
	"strings"
	"testing"

	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/solve/partisan"
	"github.com/zermelo-solver/zermelo/rat"
)

// moves is rules given by a function.
type moves func(p int, left bool) []int

func (m moves) AppendMoves(dst []int, p int, left bool) []int { return append(dst, m(p, left)...) }

// chain lets Left step down by one, and Right go straight to a position of its choice.
func chain(right int) moves {
	return func(p int, left bool) []int {
		switch {
		case p == 0:
			return nil
		case left || p <= right:
			return []int{p - 1}
		}
		return []int{right}
	}
}

func TestFailuresLeaveTheStoreUsable(t *testing.T) {
	s := newStore(t)
	hot := s.pair(s.num("2"), s.pair(s.num("1"), s.num("0")))
	for _, test := range []struct {
		message string
		limit   bool
		work    func()
	}{
		{"1/3 is not", false, func() { s.Number(rat.New(1, 3)) }},
		{"no nimber *-1", false, func() { s.NimProduct(big.NewInt(2), big.NewInt(-1)) }},
		{"no ^<0>", false, func() { s.UpNth(0) }},
		{"cannot cool", false, func() { s.Cool(hot, rat.Int(-1)) }},
		{"can return", false, func() { partisan.NewValuer(s.Store, moves(func(p int, _ bool) []int { return []int{1 - p} })).Value(0) }},
		{"digits", true, func() { s.Add(s.num(strings.Repeat("9", rat.MaxDigits)), s.num("1")) }},
		{"every option of *2000", true, func() { s.Add(hot, s.star(2000)) }},
		{"every option of *2000", true, func() { s.Options(s.star(2000), partisan.Left) }},
		{"deeper", true, func() { s.Add(hot, s.ups(1000000)) }},
		{"deeper", true, func() { s.UpSum(partisan.MaxDepth + 1) }},
		{"deeper", true, func() { partisan.NewValuer(s.Store, chain(1)).Value(100_000) }},
	} {
		test.work()
		err, ok := errors.AsType[*fault.Error](s.Err())
		if !ok || err.Limit != test.limit || !strings.Contains(err.Message, test.message) {
			t.Errorf("got %v, want a failure that says %q", s.Err(), test.message)
		}
		s.Reset(t.Context())
		if got := s.text(s.sum(hot, s.ups(2), s.Neg(hot))); got != "^^" {
			t.Errorf("after %q, a sum is %s", test.message, got)
		}
	}
}

func TestStoppedWorkLeavesNothingWrong(t *testing.T) {
	stopped, stop := context.WithCancel(t.Context())
	stop()
	s, failures := newStore(t), 0
	for seed := range uint64(200) {
		r := seeded(seed)
		games := []*raw{randomRaw(r, 4), randomAllSmall(r, 3), randomRaw(r, 3)}
		describe := func(s store) string {
			sum := s.Neg(s.sum(s.values(games)...))
			return s.text(sum) + s.Mean(sum).String()
		}
		s.Reset(stopped)
		describe(s)
		if errors.Is(s.Err(), context.Canceled) {
			failures++
		}
		s.Reset(t.Context())
		if got, want := describe(s), describe(newStore(t)); got != want {
			t.Fatalf("seed %d: got %s, want %s", seed, got, want)
		}
	}
	if failures < 10 {
		t.Errorf("only %d sums were stopped", failures)
	}
}

func TestManyConfusedOptionsCanBeStopped(t *testing.T) {
	stopped, stop := context.WithCancel(t.Context())
	stop()
	s := newStore(t)
	var nimbers []partisan.Value
	for n := range 5000 {
		nimbers = append(nimbers, s.star(n))
	}
	if got := s.text(s.Of(nimbers, nimbers)); got != "*5000" {
		t.Errorf("the first 5000 nimbers make %s", got)
	}
	s.Reset(stopped)
	s.Of(nimbers, nil)
	if !errors.Is(s.Err(), context.Canceled) {
		t.Errorf("the work ended with %v", s.Err())
	}
	s.Reset(t.Context())
}

func TestValuerTakesPlayOfAnyLength(t *testing.T) {
	s := newStore(t)
	if got := s.text(partisan.NewValuer(s.Store, chain(100_001)).Value(100_001)); got != "*" {
		t.Errorf("an odd chain of moves for both is %s", got)
	}
	if got := s.text(partisan.NewValuer(s.Store, chain(1)).Value(5001)); got != "^[4999]" {
		t.Errorf("a chain from which Right can jump to * is %s", got)
	}
}
