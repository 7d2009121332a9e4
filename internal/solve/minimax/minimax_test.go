package minimax_test

import (
	"testing"

	"github.com/zermelo-solver/zermelo/internal/solve/minimax"
	"github.com/zermelo-solver/zermelo/internal/tabletest"
	"github.com/zermelo-solver/zermelo/rat"
)

func TestSolveGivesAnEquilibriumAndItsValue(t *testing.T) {
	for seed := range uint64(200) {
		shape := tabletest.Shape(seed, 2, 9)
		game := tabletest.ZeroSum(seed, []int64{1, 3, 1000}[seed%3], shape[0], shape[1])
		s, err := minimax.Solve(t.Context(), minimax.Matrix(game, 0))
		mixtures := [][]rat.Rat{s.Rows, s.Columns}
		if err != nil || !tabletest.IsNash(game, mixtures) || tabletest.Payoff(game, mixtures, 0).Cmp(s.Value.Big()) != 0 {
			t.Fatalf("seed %d: got %v, %v, in %s", seed, s, err, tabletest.Describe(game))
		}
		floor, _ := minimax.Pure(game, 0)
		ceiling, _ := minimax.Pure(game, 1)
		if floor.Cmp(s.Value) > 0 || ceiling.Neg().Cmp(s.Value) < 0 {
			t.Fatalf("seed %d: the value %v is not between %v and %v", seed, s.Value, floor, ceiling.Neg())
		}
	}
}
