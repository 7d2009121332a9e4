package dfpn_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/zermelo-solver/zermelo/game"
	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/games/hex"
	"github.com/zermelo-solver/zermelo/internal/oracle"
	"github.com/zermelo-solver/zermelo/internal/ruletest"
	"github.com/zermelo-solver/zermelo/internal/solve/dfpn"
	"github.com/zermelo-solver/zermelo/internal/stoptest"
)

// With one byte of memory, the table has its least size, and keeps forgetting.
var budgets = []oracle.Resources{{Threads: 1, Memory: 1 << 26}, {Threads: 4, Memory: 1 << 26}, {Threads: 1, Memory: 1}, {Threads: 4, Memory: 1}}

// wide pads the keys of a slope.
type wide struct {
	ruletest.Slope
	padding int
}

func (w wide) KeySize() int { return w.padding + w.Slope.KeySize() }

func (w wide) AppendKey(dst []byte, p int) []byte {
	return w.Slope.AppendKey(append(dst, make([]byte, w.padding)...), p)
}

func (w wide) FromKey(key []byte) int { return w.Slope.FromKey(key[w.padding:]) }

// advised gives every kind of true advice.
type advised struct {
	ruletest.Slope
	truth *ruletest.Truth[int]
}

func (a advised) Advise(dst []int, p int, goal game.Goal) ([]int, bool) {
	good := slices.IndexFunc(a.Moves[p], func(next int) bool { return -a.truth.Values[next].Outcome() >= goal.AtLeast })
	switch {
	case p%2 == 0:
		return a.AppendMoves(dst, p), false
	case good < 0:
		return dst, false
	case p%3 == 0:
		return dst, true
	}
	return append(dst, a.Moves[p][good]), p%3 == 1
}

func TestMatchesMinimaxOnRandomGames(t *testing.T) {
	for seed := range uint64(60) {
		slope := ruletest.RandomSlope(rand.New(rand.NewPCG(seed, 0)), 300)
		truth := ruletest.Minimax(slope, 0, 1, 2, 3)
		padding := []int{3, 4, 12, 20, 35, 36, 123}[seed%7]
		for _, rules := range []game.Rules[int]{wide{slope, padding}, advised{slope, truth}} {
			o := dfpn.New(rules, budgets[seed%4])
			for _, p := range truth.Positions {
				truth.CheckOutcome(t, o, p)
			}
		}
	}
}

func hexAfter(t *testing.T, moves string) (*hex.Rules, hex.Position) {
	t.Helper()
	rules, err := hex.New("4")
	if err != nil {
		t.Fatal(err)
	}
	p, err := rules.Parse([]string{moves})
	if err != nil {
		t.Fatal(err)
	}
	return rules, p
}

func TestMatchesMinimaxWithSymmetry(t *testing.T) {
	rules, p := hexAfter(t, "a1 b1 d4 c4 a2 d3")
	truth := ruletest.Minimax(rules, p)
	for _, res := range budgets {
		o := dfpn.New(rules, res)
		for _, p := range truth.Positions[:100] {
			truth.CheckOutcome(t, o, p)
		}
	}
}

func TestStoppedSearchesLeaveTheOracleRight(t *testing.T) {
	rules, p := hexAfter(t, "b3 a1 c2")
	for _, res := range budgets[:2] {
		o := dfpn.New(rules, res)
		var partial *oracle.PartialError
		for looks := 0; ; looks++ {
			got, err := o.Solve(stoptest.After(t.Context(), looks), p, oracle.Question{})
			if err == nil {
				if got.Value.Outcome() != game.Loss || partial == nil || partial.AtMost != game.Draw {
					t.Errorf("got a %v after %+v, want a loss after a win was ruled out", got.Value, partial)
				}
				break
			}
			if errors.As(err, &partial); !errors.Is(err, context.Canceled) {
				t.Fatal(err)
			}
		}
	}
}

// countdown takes one from a number, and ignores the moves of its maze.
type countdown struct{ ruletest.Maze }

func (countdown) AppendMoves(dst []int, p int) []int {
	return append(dst, p-1)[:len(dst)+min(p, 1)]
}

func TestThePathCountsAsMemory(t *testing.T) {
	got, err := dfpn.New(countdown{}, budgets[0]).Solve(t.Context(), 20_000, oracle.Question{})
	if err != nil || got.Value.Outcome() != game.Loss {
		t.Errorf("got %v, %v; want a loss", got.Value, err)
	}
	_, err = dfpn.New(countdown{}, budgets[2]).Solve(t.Context(), 20_000, oracle.Question{})
	if err == nil || !fault.From(err).Limit {
		t.Errorf("with no memory, got %v", err)
	}
}

func TestRefusals(t *testing.T) {
	if _, err := dfpn.New(countdown{}, budgets[0]).Solve(t.Context(), 5, oracle.Question{Distance: true}); !errors.Is(err, dfpn.ErrDistance) {
		t.Errorf("a question of distance gives %v", err)
	}
	for _, rules := range []game.Rules[int]{struct{ game.Rules[int] }{countdown{}}, wide{padding: 124}} {
		if _, err := dfpn.New(rules, budgets[0]).Solve(t.Context(), 5, oracle.Question{}); err == nil {
			t.Errorf("%T has no keys that fit, and is not refused", rules)
		}
	}
}
