package pure_test

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"testing"

	"github.com/zermelo-solver/zermelo/internal/solve/pure"
	"github.com/zermelo-solver/zermelo/internal/strategy"
	"github.com/zermelo-solver/zermelo/internal/transform"
	"github.com/zermelo-solver/zermelo/internal/treetest"
	"github.com/zermelo-solver/zermelo/rat"
	"github.com/zermelo-solver/zermelo/table"
	"github.com/zermelo-solver/zermelo/tree"
)

var ample = pure.Bounds{Limit: 10_000, Budget: 1_000_000}

func anyGame(seed uint64) *treetest.Game {
	shape := treetest.AnyShape(seed/2, 7)
	if seed%2 == 1 {
		shape.Recall, shape.Spread, shape.ZeroSum, shape.Players = true, 3*shape.Spread, seed%3 == 0, 2+int(seed%3/2)
	}
	return treetest.Random(seed, shape)
}

func matchBruteForce(t *testing.T, take func(context.Context, *tree.Tree, pure.Bounds) (pure.Census, error), holds func(*treetest.Game, treetest.Profile) bool) {
	t.Helper()
	var hidden, without int
	for seed := range uint64(400) {
		g := anyGame(seed)
		game, want, results := g.Tree(), map[string]bool{}, map[string]bool{}
		for profile := range g.PureProfiles() {
			if holds(g, profile) {
				want[fmt.Sprint(profile)], results[g.Result(profile)] = true, true
			}
		}
		for _, limit := range []int{ample.Limit, 3, 0} {
			c, err := take(t.Context(), game, pure.Bounds{Limit: limit, Budget: ample.Budget})
			if err != nil || c.Partial || !c.Count.Is(len(want)) || len(c.Results) != len(results) || len(c.Listed) != min(limit, len(want)) {
				t.Fatalf("seed %d: got %+v, %v, want %d with %v, in %s", seed, c, err, len(want), results, treetest.Describe(game))
			}
			unlisted := maps.Clone(want)
			for _, moves := range c.Listed {
				key := fmt.Sprint(treetest.Plain(moves.Profile(game)))
				if !unlisted[key] {
					t.Fatalf("seed %d: %v is false or repeated, in %s", seed, moves, treetest.Describe(game))
				}
				delete(unlisted, key)
			}
			if slices.ContainsFunc(c.Results, func(r strategy.Result) bool { return !results[treetest.Written(r)] }) {
				t.Fatalf("seed %d: the results are %v, want %v", seed, c.Results, results)
			}
		}
		if !game.PerfectInformation() {
			hidden++
		}
		if len(want) == 0 {
			without++
		}
	}
	if hidden < 50 || without == 0 {
		t.Errorf("only %d games had hidden moves, and %d no equilibrium", hidden, without)
	}
}

func TestNashMatchesBruteForce(t *testing.T) {
	matchBruteForce(t, pure.Nash, func(g *treetest.Game, p treetest.Profile) bool { return g.IsNash(g.Root, p) })
}

func TestSubgamePerfectMatchesBruteForce(t *testing.T) {
	matchBruteForce(t, pure.SubgamePerfect, (*treetest.Game).IsSubgamePerfect)
}

func TestReducedNashCountsTheCellsOfTheReducedTable(t *testing.T) {
	for seed := range uint64(400) {
		game := anyGame(seed).Tree()
		form, err := transform.StrategicForm(t.Context(), game, true)
		if err != nil {
			t.Fatal(err)
		}
		want, cells := 0, form.Table
		for c := range table.Cell(cells.NumCells()) {
			gains := false
			for p := range cells.NumPlayers() {
				for s := range cells.NumStrategies(p) {
					gains = gains || cells.Payoff(cells.With(c, p, s), p).Cmp(cells.Payoff(c, p)) > 0
				}
			}
			if !gains {
				want++
			}
		}
		if c, err := pure.ReducedNash(t.Context(), game, ample); err != nil || !c.Count.Is(want) || len(c.Listed) != want {
			t.Fatalf("seed %d: got %v, %v, want %d, in %s", seed, c.Count, err, want, treetest.Describe(game))
		}
	}
}

// gifts has n equally likely draws, after which the first player gives the second 0 or 2^i.
func gifts(t *testing.T, n int) *tree.Tree {
	t.Helper()
	b, draws := tree.NewBuilder("A", "B"), make([]string, n)
	for i := range draws {
		draws[i] = fmt.Sprint(i)
	}
	b.Chance(draws, slices.Repeat([]rat.Rat{rat.New(1, int64(n))}, n))
	for i := range n {
		b.Decision(0, "keep", "give")
		b.Leaf(rat.Rat{}, rat.Rat{})
		b.Leaf(rat.Rat{}, rat.Int(1<<i))
	}
	game, err := b.Build()
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func TestPastTheBudgetWhatIsFoundIsTrue(t *testing.T) {
	for _, take := range []func(context.Context, *tree.Tree, pure.Bounds) (pure.Census, error){pure.Nash, pure.SubgamePerfect} {
		if c, err := take(t.Context(), gifts(t, 10), ample); err != nil || c.Partial || !c.Count.Is(1024) || len(c.Results) != 1024 {
			t.Errorf("within the budget: got %v with %d results, %v", c.Count, len(c.Results), err)
		}
		c, err := take(t.Context(), gifts(t, 50), pure.Bounds{Limit: 5, Budget: 1000})
		if err != nil || !c.Partial || !c.Count.Is(len(c.Results)) || len(c.Listed) != 5 {
			t.Errorf("past the budget: got %v with %d results, partial = %v, %v", c.Count, len(c.Results), c.Partial, err)
		}
	}
}
