package logit_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/sequence"
	"github.com/zermelo-solver/zermelo/internal/solve/logit"
	"github.com/zermelo-solver/zermelo/internal/stoptest"
	"github.com/zermelo-solver/zermelo/internal/strategy"
	"github.com/zermelo-solver/zermelo/internal/tabletest"
	"github.com/zermelo-solver/zermelo/internal/treetest"
	"github.com/zermelo-solver/zermelo/rat"
	"github.com/zermelo-solver/zermelo/table"
)

// small is the regret to expect of an inexact answer, with payoffs of 1.
const small = 1e-12

// irrational has one equilibrium, which involves √601 (Nau, Gomez Canovas and Hansen 2004).
const irrational = "3,0,2 1,0,0 0,2,0 0,1,0  0,1,0 0,3,0 1,0,0 2,0,3"

// followTable checks a result against the definition, whatever the error.
func followTable(ctx context.Context, t *testing.T, game *table.Table) (logit.Result, error) {
	t.Helper()
	result, err := logit.Follow(ctx, sequence.OfTable(game))
	if want := tabletest.Regret(game, result.Profile.Mixtures()); want == nil || result.Regret.Big().Cmp(want) != 0 {
		t.Fatalf("result = %v, %v, but the regret is %v, in %s", result, err, want, tabletest.Describe(game))
	}
	return result, err
}

func TestRandomTablesEndAtAnEquilibrium(t *testing.T) {
	for seed := range uint64(400) {
		players, spread := 1+int(seed%4), []int64{2, 4, 1000}[seed%3]
		result, err := followTable(t.Context(), t, tabletest.Random(seed, spread, tabletest.Shape(seed, players, []int{5, 8, 4, 3}[players-1])...))
		// With at most two players the conditions are linear, so the limit can be had exactly.
		if err != nil || result.Regret.Float64() > small*float64(spread) || players <= 2 && !result.Regret.IsZero() {
			t.Fatalf("seed %d: result = %v, %v", seed, result, err)
		}
	}
}

// followTree checks a result against the definition, and reports whether it mixes.
func followTree(t *testing.T, seed uint64, g *treetest.Game) (mixes bool) {
	t.Helper()
	profile := strategy.NewProfile(g.Tree())
	f, err := sequence.OfTree(t.Context(), profile.Tree)
	if err != nil {
		t.Fatal(err)
	}
	result, err := logit.Follow(t.Context(), f)
	f.Copy(profile, result.Profile)
	plain, gains := treetest.Plain(profile), []*big.Rat{}
	for player := range g.Players {
		gains = append(gains, new(big.Rat).Sub(g.BestPayoff(g.Root, plain, player), g.Root.Payoff(plain, player)))
	}
	if want := slices.MaxFunc(gains, (*big.Rat).Cmp); err != nil || result.Regret.Big().Cmp(want) != 0 || result.Regret.Float64() > small {
		t.Fatalf("seed %d: result = %v, %v, and the regret is %v, in %s", seed, result, err, want, treetest.Describe(profile.Tree))
	}
	return profile.Mixes()
}

func TestRandomTreesEndAtAnEquilibrium(t *testing.T) {
	for seed := range uint64(2000) {
		g := treetest.Random(seed, treetest.Shape{Inner: int(seed % 9), Spread: 2 + int(seed%5), Chance: true, Hidden: true})
		if g.PerfectRecall() {
			followTree(t, seed, g)
		}
	}
}

// signalling returns a game in which chance gives player 0 a type, and players
// 0, 1, 2 and 0 move in turn. The others see only the first move.
func signalling(seed uint64) *treetest.Game {
	r, g, sets := rand.New(rand.NewPCG(seed, 0)), &treetest.Game{Players: 3}, map[string]*treetest.Set{}
	var grow func(parent *treetest.Node, play string) *treetest.Node
	grow = func(parent *treetest.Node, play string) *treetest.Node {
		n := &treetest.Node{ID: len(g.Nodes), Parent: parent}
		g.Nodes = append(g.Nodes, n)
		if len(play) == 5 {
			n.Outcome = &treetest.Outcome{}
			for range g.Players {
				n.Outcome.Payoffs = append(n.Outcome.Payoffs, big.NewRat(r.Int64N(20), 20))
			}
			g.Outcomes = append(g.Outcomes, n.Outcome)
			return n
		}
		player, seen := []int{-1, 0, 1, 2, 0}[len(play)], play[:min(len(play), 2)]
		if player > 0 {
			seen = seen[1:]
		}
		key := fmt.Sprint(player, seen)
		if sets[key] == nil {
			sets[key] = &treetest.Set{ID: len(g.Sets), Player: player, Moves: 2}
			g.Sets = append(g.Sets, sets[key])
		}
		n.Set = sets[key]
		n.Set.Nodes = append(n.Set.Nodes, n)
		n.Children = []*treetest.Node{grow(n, play+"a"), grow(n, play+"b")}
		return n
	}
	g.Root = grow(nil, "")
	g.Root.Set.Probabilities = []*big.Rat{big.NewRat(2, 5), big.NewRat(3, 5)}
	return g
}

func TestSignallingGamesEndAtAnEquilibrium(t *testing.T) {
	mixed := 0
	for seed := range uint64(60) {
		if followTree(t, seed, signalling(seed)) {
			mixed++
		}
	}
	if mixed < 10 {
		t.Errorf("only %d equilibria were mixed", mixed)
	}
}

func TestExactLimits(t *testing.T) {
	for _, c := range []struct {
		name, payoffs, want string
		shape               []int
	}{
		{"the stag hunt ends at the risk-dominant equilibrium", "4,4 0,3 3,0 3,3", "[[0 1] [0 1]]", []int{2, 2}},
		{"the battle of the sexes passes a bifurcation", "3,2 0,0 0,0 2,3", "[[3/5 2/5] [2/5 3/5]]", []int{2, 2}},
		{"a slight edge turns the path before one", "3.001,2 0,0 0,0 2,3", "[[1 0] [1 0]]", []int{2, 2}},
		{"three players match pennies in a ring", "2,3,0 2,0,1 0,0,0 0,1,1  0,3,4 0,0,0 1,0,4 1,1,0", "[[4/5 1/5] [1/3 2/3] [1/4 3/4]]", []int{2, 2, 2}},
		{"long denominators", "100000007,0 0,100000037 0,30000001 70000000,0", "[[30000001/130000038 100000037/130000038] [70000000/170000007 100000007/170000007]]", []int{2, 2}},
		{"equal payoffs", strings.Repeat("7 ", 18), "[[1/3 1/3 1/3] [1] [1/2 1/2]]", []int{3, 1, 2}},
		{"no choice", "1,2", "[[1] [1]]", []int{1, 1}},
		{"tiny payoffs", "2e-20,0 0,1e-20 0,1e-20 1e-20,0", "[[1/2 1/2] [1/3 2/3]]", []int{2, 2}},
		{"huge payoffs", "2e900,0 0,1e900 0,1e900 1e900,0", "[[1/2 1/2] [1/3 2/3]]", []int{2, 2}},
		{"one player's dwarf the other's", "2e300,0 0,3e-300 0,1e-300 1e300,0", "[[1/4 3/4] [1/3 2/3]]", []int{2, 2}},
		{"a large shared part", "1.00000000000000000002,0 1,1e-20 1,1e-20 1.00000000000000000001,0", "[[1/2 1/2] [1/3 2/3]]", []int{2, 2}},
		{"a penalty dwarfs the rest", "-1e12,0 -1e12,0 2,0 0,1 0,1 1,0", "[[0 1/2 1/2] [1/3 2/3]]", []int{3, 2}},
	} {
		result, err := followTable(t.Context(), t, tabletest.Of(c.payoffs, c.shape...))
		if got := fmt.Sprint(result.Profile.Mixtures()); err != nil || got != c.want || !result.Regret.IsZero() {
			t.Errorf("%s: got %s with regret %v, %v, want %s", c.name, got, result.Regret, err, c.want)
		}
	}
}

func TestAnIrrationalLimitIsNotCalledExact(t *testing.T) {
	result, err := followTable(t.Context(), t, tabletest.Of(irrational, 2, 2, 2))
	if err != nil || result.Regret.IsZero() || result.Regret.Float64() > small {
		t.Fatalf("regret = %v, %v, want a small one that is not 0", result.Regret, err)
	}
	q := (math.Sqrt(601) - 13) / 24
	for player, want := range []float64{(9*q - 1) / (7*q + 2), q, (2 - 3*q) / (q + 1)} {
		if got := result.Profile.Mixtures()[player][0]; math.Abs(got.Float64()-want) > small || !got.Mul(rat.Int(1e15)).IsInt() {
			t.Errorf("player %d plays %v, want %v in decimals", player, got, want)
		}
	}
}

func TestADifferenceThatFloatsMissIsNotCalledExact(t *testing.T) {
	result, err := followTable(t.Context(), t, tabletest.Of("0 1 1.000000000000000000000000000001", 3))
	if err != nil || result.Regret.Float64() > small {
		t.Errorf("result = %v, %v", result, err)
	}
}

func TestTooManyMoves(t *testing.T) {
	_, err := logit.Follow(t.Context(), sequence.OfTable(tabletest.Random(0, 9, logit.MaxMoves-1, 2)))
	if e, ok := errors.AsType[*fault.Error](err); !ok || !e.Limit || !strings.Contains(e.Message, "1,001 moves") {
		t.Errorf("err = %v, want a limit that gives the size", err)
	}
}

func TestCancellationKeepsThePointReached(t *testing.T) {
	game, regrets := tabletest.Of(irrational, 2, 2, 2), map[string]bool{}
	for asked := 0; ; asked += 7 {
		ctx := stoptest.After(t.Context(), asked)
		result, err := followTable(ctx, t, game)
		if !ctx.Blown() {
			break
		}
		if !errors.Is(err, context.Canceled) {
			t.Fatalf("after %d: err = %v, want %v", asked, err, context.Canceled)
		}
		regrets[result.Regret.String()] = true
	}
	if len(regrets) < 10 {
		t.Errorf("only %d different points were reached", len(regrets))
	}
}
