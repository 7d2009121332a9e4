package search_test

import (
	"math/rand/v2"
	"testing"

	"github.com/zermelo-solver/zermelo/internal/games/hex"
	"github.com/zermelo-solver/zermelo/internal/oracle"
	"github.com/zermelo-solver/zermelo/internal/ruletest"
	"github.com/zermelo-solver/zermelo/internal/solve/search"
)

func TestHexAdviceKeepsOutcomesAndDistances(t *testing.T) {
	for side, plies := range map[string]int{"1": 0, "2": 0, "3": 1, "4": 8, "5": 17} {
		rules, err := hex.New(side)
		if err != nil {
			t.Fatal(err)
		}
		for seed := range uint64(10) {
			r := rand.New(rand.NewPCG(seed, 0))
			walk := ruletest.Walk(r, rules, rules.Start(), plies)
			truth := ruletest.Minimax(rules, walk[len(walk)-1])
			for i := range 12 {
				engine := search.New(rules, oracle.Resources{Threads: 1 + 3*(i%2), Memory: 1 << 24})
				truth.CheckOracle(t, engine, truth.Positions[r.IntN(1+len(truth.Positions)>>i)%len(truth.Positions)])
			}
		}
	}
}
