package cfr_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/big"
	"slices"
	"testing"

	"github.com/zermelo-solver/zermelo/internal/sequence"
	"github.com/zermelo-solver/zermelo/internal/solve/cfr"
	"github.com/zermelo-solver/zermelo/internal/stoptest"
	"github.com/zermelo-solver/zermelo/internal/strategy"
	"github.com/zermelo-solver/zermelo/internal/tabletest"
	"github.com/zermelo-solver/zermelo/internal/treetest"
	"github.com/zermelo-solver/zermelo/rat"
	"github.com/zermelo-solver/zermelo/table"
	"github.com/zermelo-solver/zermelo/tree"
)

var thousandth = rat.New(1, 1000)

// solveTable checks a result against the definition, whatever the error.
func solveTable(ctx context.Context, t *testing.T, game *table.Table, target rat.Rat) (cfr.Result, error) {
	t.Helper()
	result, err := cfr.Solve(ctx, sequence.OfTable(game), target)
	mixtures, want := result.Profile.Mixtures(), new(big.Rat)
	if tabletest.Regret(game, mixtures) == nil {
		t.Fatalf("%v are not probabilities, in %s", mixtures, tabletest.Describe(game))
	}
	for player, mixture := range mixtures {
		var payoffs []*big.Rat
		for s := range mixture {
			deviation := slices.Clone(mixtures)
			deviation[player] = treetest.Rats(treetest.Pure(s, len(mixture)))
			payoffs = append(payoffs, tabletest.Payoff(game, deviation, player))
		}
		want.Add(want, slices.MaxFunc(payoffs, (*big.Rat).Cmp)).Sub(want, tabletest.Payoff(game, mixtures, player))
	}
	if result.Exploitability.Big().Cmp(want) != 0 || (err == nil) != (want.Cmp(target.Big()) <= 0) {
		t.Fatalf("result = %v, %v, but the exploitability is %v, in %s", result, err, want, tabletest.Describe(game))
	}
	return result, err
}

func TestZeroSumTablesReachTheTarget(t *testing.T) {
	for seed := range uint64(100) {
		shape := tabletest.Shape(seed, 2, 6)
		if _, err := solveTable(t.Context(), t, tabletest.ZeroSum(seed, 3+int64(seed%7), shape[0], shape[1]), thousandth); err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
	}
}

func TestOtherTablesReachTheTargetOrStall(t *testing.T) {
	for seed := range uint64(100) {
		game := tabletest.Random(seed, 5, tabletest.Shape(seed, 1+int(seed%4), 3)...)
		if _, err := solveTable(t.Context(), t, game, rat.New(1, 100)); err != nil && !errors.Is(err, cfr.ErrStalled) {
			t.Fatalf("seed %d: %v", seed, err)
		}
	}
}

func TestTreesMatchBruteForce(t *testing.T) {
	hidden := 0
	for seed := range uint64(6000) {
		g := treetest.Random(seed, treetest.Shape{Inner: int(seed % 9), Spread: 9, Chance: true, Hidden: true})
		if !g.PerfectRecall() {
			continue
		}
		for _, o := range g.Outcomes {
			if g.Players == 2 {
				o.Payoffs[1].Neg(o.Payoffs[0])
			}
		}
		profile := strategy.NewProfile(g.Tree())
		f := formOf(t, profile.Tree)
		result, err := cfr.Solve(t.Context(), f, thousandth)
		f.Copy(profile, result.Profile)
		plain, want := treetest.Plain(profile), new(big.Rat)
		for player := range g.Players {
			want.Add(want, g.BestPayoff(g.Root, plain, player)).Sub(want, g.Root.Payoff(plain, player))
		}
		if result.Exploitability.Big().Cmp(want) != 0 || (err == nil) != (want.Cmp(thousandth.Big()) <= 0) || err != nil && g.Players < 3 {
			t.Fatalf("seed %d: result = %v, %v, but the exploitability is %v", seed, result, err, want)
		}
		if !profile.Tree.PerfectInformation() {
			hidden++
		}
	}
	if hidden < 100 {
		t.Errorf("only %d games had hidden information", hidden)
	}
}

func formOf(t *testing.T, game *tree.Tree) *sequence.Form {
	t.Helper()
	f, err := sequence.OfTree(t.Context(), game)
	if err != nil {
		t.Fatal(err)
	}
	return f
}

// kuhn returns Kuhn's poker: three cards, an ante of 1 and one bet of 1.
func kuhn(t *testing.T) *sequence.Form {
	t.Helper()
	b, sets := tree.NewBuilder("A", "B"), map[string]tree.Set{}
	deals := []string{"12", "13", "21", "23", "31", "32"}
	b.Chance(deals, slices.Repeat([]rat.Rat{rat.New(1, 6)}, len(deals)))
	for _, cards := range deals {
		showdown := rat.Int(1)
		if cards[0] < cards[1] {
			showdown = rat.Int(-1)
		}
		won := map[string]rat.Rat{"pp": showdown, "pbp": rat.Int(-1), "pbb": showdown.Add(showdown), "bp": rat.Int(1), "bb": showdown.Add(showdown)}
		for _, play := range []string{"", "p", "pp", "pb", "pbp", "pbb", "b", "bp", "bb"} {
			mover := len(play) % 2
			seen := fmt.Sprint(cards[mover], play)
			payoff, ended := won[play]
			set, known := sets[seen]
			switch {
			case ended:
				b.Leaf(payoff, payoff.Neg())
			case known:
				b.Join(set)
			default:
				sets[seen] = b.Decision(tree.Player(mover), "pass", "bet")
			}
		}
	}
	game, err := b.Build()
	if err != nil {
		t.Fatal(err)
	}
	return formOf(t, game)
}

func TestKuhnPoker(t *testing.T) {
	f := kuhn(t)
	for places := 1; places <= 5; places++ {
		target := rat.New(1, int64(math.Pow10(places)))
		result, err := cfr.Solve(t.Context(), f, target)
		if value := f.Value(result.Profile)[0].Float64(); err != nil || math.Abs(value+1.0/18) > target.Float64() {
			t.Fatalf("to %v: value = %v, %v, want -1/18", target, value, err)
		}
		for _, probability := range slices.Concat(result.Profile...) {
			if !probability.Quo(target).Mul(rat.Int(10)).IsInt() {
				t.Errorf("to %v: %v has needless places", target, probability)
			}
		}
		if again, _ := cfr.Solve(t.Context(), f, target); fmt.Sprint(again) != fmt.Sprint(result) {
			t.Errorf("to %v: first %v, then %v", target, result, again)
		}
	}
}

func TestPayoffsOfAnySize(t *testing.T) {
	for _, c := range []struct {
		payoffs, target string
		want            error
	}{
		{"5,5 5,5 5,5 5,5", "0", nil},
		{"3,3 0,5 5,0 1,1", "0", nil},
		{"2,-2 0,0 0,0 1,-1", "1e900", nil},
		{"2e-20,-2e-20 0,0 0,0 1e-20,-1e-20", "1e-24", nil},
		{"2e300,-2e300 0,0 0,0 1e300,-1e300", "1e296", nil},
		{"2e900,-2e900 0,0 0,0 1e900,-1e900", "1e896", nil},
		{"1.00000000000000000002,-2e-20 1,0 1,0 1.00000000000000000001,-1e-20", "1e-24", nil},
		{"2e900,-2 0,0 0,0 1e900,-1", "1e896", nil},
		{"2e900,-2 0,0 0,0 1e900,-1", "0.001", cfr.ErrStalled},
		{"2,-2 0,0 0,0 1,-1", "1e-30", cfr.ErrStalled}, // thirds are not decimals
		{"2,-2 0,0 0,0 1,-1", "0", cfr.ErrStalled},
		{"5,5 5,5 5,5 5,5", "-1", cfr.ErrStalled},
	} {
		target, _ := rat.Parse(c.target)
		if _, err := solveTable(t.Context(), t, tabletest.Of(c.payoffs, 2, 2), target); !errors.Is(err, c.want) {
			t.Errorf("%s to %s: err = %v, want %v", c.payoffs, c.target, err, c.want)
		}
	}
}

// In Shapley's game play goes round in ever longer cycles, unless it starts on
// the equilibrium. The uneven payoffs see that it does not.
func TestACycleStalls(t *testing.T) {
	game := tabletest.Of("0,0 2,0 0,1  0,3 0,0 1,0  1,0 0,1 0,0", 3, 3)
	if result, err := solveTable(t.Context(), t, game, thousandth); !errors.Is(err, cfr.ErrStalled) || result.Iterations > 100_000 {
		t.Errorf("result = %v, %v, want an early stall", result, err)
	}
}

func TestCancellationKeepsTheBestSoFar(t *testing.T) {
	game, before := tabletest.ZeroSum(1, 100, 8, 8), rat.Int(1000)
	for _, iterations := range []int{0, 7, 500} {
		result, err := solveTable(stoptest.After(t.Context(), iterations), t, game, rat.Rat{})
		if !errors.Is(err, context.Canceled) || result.Iterations != iterations || result.Exploitability.Cmp(before) >= 0 {
			t.Fatalf("after %d iterations: result = %v, %v, want better than %v", iterations, result, err, before)
		}
		before = result.Exploitability
	}
}
