package correlated_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/zermelo-solver/zermelo/internal/solve/bimatrix"
	"github.com/zermelo-solver/zermelo/internal/solve/correlated"
	"github.com/zermelo-solver/zermelo/internal/solve/reply"
	"github.com/zermelo-solver/zermelo/internal/tabletest"
	"github.com/zermelo-solver/zermelo/rat"
	"github.com/zermelo-solver/zermelo/table"
)

var first, both = []rat.Rat{rat.Int(1), {}}, []rat.Rat{rat.Int(1), rat.Int(1)}

func TestAumannsChicken(t *testing.T) {
	lottery, err := correlated.Best(t.Context(), tabletest.Of("6,6 2,7  7,2 0,0", 2, 2), both)
	if got := fmt.Sprint(lottery); err != nil || got != "[1/2 1/4 1/4 0]" {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestNoNashEquilibriumIsBetter(t *testing.T) {
	for seed := range uint64(200) {
		game := tabletest.Random(seed, 3+int64(seed%20), tabletest.Shape(seed, 2, 5)...)
		lottery, err := correlated.Best(t.Context(), game, first)
		if err != nil || !reply.Obeyed(game, lottery) {
			t.Fatalf("seed %d: got %v, %v", seed, lottery, err)
		}
		var best rat.Rat
		for c, p := range lottery {
			best = best.Add(p.Mul(game.Payoff(table.Cell(c), 0)))
		}
		all, _, _ := bimatrix.Enumerate(t.Context(), game, math.MaxInt)
		for _, e := range all {
			if tabletest.Payoff(game, e[:], 0).Cmp(best.Big()) > 0 {
				t.Fatalf("seed %d: %v gets more than %v", seed, e, best)
			}
		}
	}
}
