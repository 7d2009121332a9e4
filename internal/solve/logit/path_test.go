package logit

import (
	"math"
	"slices"
	"testing"

	"github.com/zermelo-solver/zermelo/internal/sequence"
	"github.com/zermelo-solver/zermelo/internal/tabletest"
	"github.com/zermelo-solver/zermelo/rat"
	"github.com/zermelo-solver/zermelo/table"
)

func TestThePathIsOfLogitResponsesAndMayTurnBack(t *testing.T) {
	turned := 0
	for seed := range uint64(40) {
		game := tabletest.Random(seed, 1000, 3, 3, 3)
		f := sequence.OfTable(game)
		p, unit := newPath(t.Context(), newGame(f)), f.Floats().Unit.Float64()
		for lambda := 0.0; lambda < 100; lambda = p.point[p.empty] {
			steps := p.budget
			p.budget = 1
			p.advance(t.Context(), math.Inf(1))
			p.budget = steps - 1
			if p.step < minStep || p.budget == 0 {
				t.Fatalf("seed %d: lost the path at λ = %v", seed, lambda)
			}
			if p.point[p.empty] < lambda {
				turned++
			}
		}
		mixtures := f.Decimals(spread(p.game, p.behaviour(), 1), sequence.MaxPlaces).Mixtures()
		for player, mixture := range mixtures {
			for s, want := range logitResponse(game, mixtures, player, p.point[p.empty]/unit) {
				if got := mixture[s].Float64(); math.Abs(got-want) > 1e-9 {
					t.Fatalf("seed %d: player %d plays %d with probability %v, want %v", seed, player, s, got, want)
				}
			}
		}
	}
	if turned == 0 {
		t.Error("no path turned back")
	}
}

func logitResponse(game *table.Table, mixtures [][]rat.Rat, player int, lambda float64) []float64 {
	weights, sum := make([]float64, len(mixtures[player])), 0.0
	for s := range weights {
		deviation := slices.Clone(mixtures)
		deviation[player] = make([]rat.Rat, len(weights))
		deviation[player][s] = rat.Int(1)
		payoff, _ := tabletest.Payoff(game, deviation, player).Float64()
		weights[s] = math.Exp(lambda * payoff)
		sum += weights[s]
	}
	for s := range weights {
		weights[s] /= sum
	}
	return weights
}
