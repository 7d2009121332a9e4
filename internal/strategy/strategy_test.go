package strategy_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/zermelo-solver/zermelo/internal/strategy"
	"github.com/zermelo-solver/zermelo/internal/treetest"
	"github.com/zermelo-solver/zermelo/rat"
	"github.com/zermelo-solver/zermelo/tree"
)

func TestEndingsAverageToThePayoffs(t *testing.T) {
	for seed := range uint64(500) {
		g := treetest.Random(seed, treetest.Shape{Inner: 12, Spread: 3, Chance: true, InnerPayoffs: true})
		profile := strategy.NewProfile(g.Tree())
		values, err := strategy.Evaluate(t.Context(), profile)
		if err != nil {
			t.Fatal(err)
		}
		endings, err := values.Endings(t.Context())
		var total, mean rat.Rat
		for i, ending := range endings {
			if ending.Probability.Sign() <= 0 || i > 0 && endings[i-1].Compare(ending.Result) >= 0 {
				t.Fatalf("seed %d: endings %v are not possible, distinct and rising", seed, endings)
			}
			total, mean = total.Add(ending.Probability), mean.Add(ending.Probability.Mul(ending.Payoffs[0]))
		}
		if want := g.Root.Payoff(treetest.Plain(profile), 0); err != nil || !total.Equal(rat.Int(1)) || mean.Big().Cmp(want) != 0 {
			t.Fatalf("seed %d: probabilities sum to %v and average %v, %v, want 1 and %v", seed, total, mean, err, want)
		}
	}
}

func TestStrategiesOfThreeMovesOfTicTacToe(t *testing.T) {
	b := tree.NewBuilder("X", "O")
	var play func(made int)
	play = func(made int) {
		if made == 3 {
			b.Leaf()
			return
		}
		b.Decision(tree.Player(made%2), strings.Split("abcdefghi"[made:], "")...)
		for range 9 - made {
			play(made + 1)
		}
	}
	play(0)
	built, err := b.Build()
	if err != nil {
		t.Fatal(err)
	}
	counts := strategy.Counts(built)
	exact, _ := counts[0].Count().Exact()
	got := []string{counts[0].String(), exact.String(), counts[0].Count().String(), counts[1].Count().String()}
	want := []string{"9·7^72", "63285088309951979519950956673291942637374126229007515387908809", "about 6.3·10^61", "134,217,728"}
	if !slices.Equal(got, want) {
		t.Errorf("counts = %q, want %q", got, want)
	}
}
