package markov

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/zermelo-solver/zermelo/internal/solve/padic"
	"github.com/zermelo-solver/zermelo/internal/stoptest"
	"github.com/zermelo-solver/zermelo/internal/whole"
	"github.com/zermelo-solver/zermelo/rat"
)

var exits = []rat.Rat{rat.Int(0), rat.Int(1), rat.New(3, 7)}

// randomChain returns a chain in which each state has a step to the one before, the
// first to an exit, and the last may be a hub.
func randomChain(seed uint64, n int) Chain {
	r, c := rand.New(rand.NewPCG(seed, 0)), make(Chain, n)
	for state := range c {
		weights := make([]rat.Rat, 1+r.IntN(4))
		if state == n-1 && seed%2 == 0 {
			weights = make([]rat.Rat, 2*n)
		}
		for i := range weights {
			weights[i] = rat.Int(1 + r.Int64N(5))
		}
		for _, p := range whole.Shares(weights) {
			c[state] = append(c[state], Step{int32(r.IntN(n+len(exits)) - len(exits)), p})
		}
		c[state][0].To = int32(state - 1)
	}
	return c
}

// checkWorths needs no other solver, since the equations have only one solution.
func checkWorths(t *testing.T, c Chain, exits, worths []rat.Rat) {
	t.Helper()
	for state, steps := range c {
		var average rat.Rat
		for _, step := range steps {
			if step.exits() {
				average = average.Add(step.Probability.Mul(exits[^step.To]))
			} else {
				average = average.Add(step.Probability.Mul(worths[step.To]))
			}
		}
		if !worths[state].Equal(average) {
			t.Fatalf("state %d is worth %v, but its steps %v, in %v", state, worths[state], average, c)
		}
	}
}

func TestWorthsSolveTheEquations(t *testing.T) {
	plans := map[bool]int{}
	for seed := range uint64(120) {
		c := randomChain(seed, 1+int(seed))
		worths, err := c.Worths(t.Context(), exits)
		if err != nil {
			t.Fatal(seed, err)
		}
		checkWorths(t, c, exits, worths)
		estimates, err := c.Estimate(t.Context(), []float64{0, 1, 3.0 / 7})
		if err != nil {
			t.Fatal(seed, err)
		}
		for state, worth := range worths {
			if got, want := estimates[0][state], worth.Float64(); !(math.Abs(got-want) <= 1e-12*want) {
				t.Fatalf("seed %d: state %d is estimated at %v, want %v", seed, state, got, want)
			}
		}
		p, _ := c.plan(t.Context())
		plans[p.isLight()]++
	}
	if len(plans) < 2 {
		t.Errorf("only one method was tried: %v", plans)
	}
}

func lift(t *testing.T, c Chain) ([]rat.Rat, error) {
	t.Helper()
	p, err := c.plan(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return c.lift(t.Context(), p, exits[:2], rat.Int(1))
}

// toss goes to a state with probability p, and otherwise to another.
func toss(p rat.Rat, to, otherwise int32) []Step {
	return []Step{{to, p}, {otherwise, rat.Int(1).Sub(p)}}
}

func TestLiftSurvivesAnUnluckyPrime(t *testing.T) {
	const prime = int64(padic.FirstPrime)
	for _, c := range []Chain{
		{toss(rat.New(1, prime), 1, Exit(0)), toss(rat.New(1, 2), 0, Exit(1))},       // in a denominator
		{toss(rat.New(1, (prime+1)/2), 1, Exit(0)), toss(rat.New(1, 2), 0, Exit(1))}, // in a pivot
	} {
		worths, err := lift(t, c)
		if err != nil {
			t.Fatal(err)
		}
		checkWorths(t, c, exits, worths)
	}
}

func TestLongFractionsAreRefused(t *testing.T) {
	tiny, _ := rat.Parse("1e-999")
	ring := func(n int32) (c Chain) {
		for state := range n {
			c = append(c, toss(tiny, (state+1)%n, Exit(int(min(state, 1)))))
		}
		return c
	}
	for n, want := range map[int32]error{9: nil, 13: rat.ErrTooLong} {
		_, eliminating := ring(n).Worths(t.Context(), exits)
		_, lifting := lift(t, ring(n))
		if !errors.Is(eliminating, want) || !errors.Is(lifting, want) {
			t.Errorf("%d states: the errors are %v and %v, want %v", n, eliminating, lifting, want)
		}
	}
}

func TestWorthsStopAtAnyPoint(t *testing.T) {
	for _, c := range []Chain{randomChain(1, 8), randomChain(1, 110)} {
		for looks := 0; ; looks += 1 + looks/10 {
			worths, err := c.Worths(stoptest.After(t.Context(), looks), exits)
			if err == nil {
				checkWorths(t, c, exits, worths)
				break
			}
			if !errors.Is(err, context.Canceled) {
				t.Fatalf("after %d looks: %v", looks, err)
			}
		}
	}
}
