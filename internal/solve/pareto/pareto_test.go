package pareto_test

import (
	"slices"
	"testing"

	"github.com/zermelo-solver/zermelo/internal/solve/pareto"
	"github.com/zermelo-solver/zermelo/internal/tabletest"
	"github.com/zermelo-solver/zermelo/table"
)

func TestEfficientMatchesEveryPairOfCells(t *testing.T) {
	for seed := range uint64(400) {
		game := tabletest.Random(seed, 1+int64(seed%7), tabletest.Shape(seed, 1+int(seed%3), 4)...)
		var want []table.Cell
		for c := range table.Cell(game.NumCells()) {
			beaten := false
			for other := range table.Cell(game.NumCells()) {
				var orders []int
				for p := range game.NumPlayers() {
					orders = append(orders, game.Payoff(other, p).Big().Cmp(game.Payoff(c, p).Big()))
				}
				beaten = beaten || slices.Min(orders) >= 0 && slices.Max(orders) > 0
			}
			if _, found := pareto.Better(game, game.Payoffs(c)); found != beaten || pareto.NewJudge(game).Efficient(c) == beaten {
				t.Fatalf("seed %d: a cell better than %d: got %v", seed, c, found)
			}
			if !beaten {
				want = append(want, c)
			}
		}
		if got, all, err := pareto.NewJudge(game).First(t.Context(), len(want)); err != nil || !all || !slices.Equal(got, want) {
			t.Fatalf("seed %d: got %v, %v, want %v, in %s", seed, got, err, want, tabletest.Describe(game))
		}
	}
}
