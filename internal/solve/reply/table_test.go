package reply_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/zermelo-solver/zermelo/internal/solve/reply"
	"github.com/zermelo-solver/zermelo/internal/tabletest"
	"github.com/zermelo-solver/zermelo/internal/treetest"
	"github.com/zermelo-solver/zermelo/rat"
	"github.com/zermelo-solver/zermelo/table"
)

func TestTablesMatchBruteForce(t *testing.T) {
	for seed := range uint64(300) {
		game, r := tabletest.Random(seed, 4, tabletest.Shape(seed, 1+int(seed%3), 3)...), rand.New(rand.NewPCG(seed, 2))
		var mixtures [][]rat.Rat
		for p := range game.NumPlayers() {
			mixtures = append(mixtures, treetest.Rats(treetest.Distribution(r, game.NumStrategies(p))))
		}
		m, err := reply.InTable(t.Context(), game, mixtures)
		if err != nil || m.Regret().Big().Cmp(tabletest.Regret(game, mixtures)) != 0 || m.Payoffs[0].Big().Cmp(tabletest.Payoff(game, mixtures, 0)) != 0 {
			t.Fatalf("seed %d: got %+v, %v, in %s", seed, m, err, tabletest.Describe(game))
		}
		equilibria := reply.Mark(game).Equilibria()
		for c := range table.Cell(game.NumCells()) {
			lottery := make([]rat.Rat, game.NumCells())
			lottery[c] = rat.Int(1)
			if want := tabletest.IsNash(game, reply.Certain(game, c)); slices.Contains(equilibria, c) != want || reply.Obeyed(game, lottery) != want {
				t.Fatalf("seed %d: cell %d is misjudged in %s", seed, c, tabletest.Describe(game))
			}
		}
	}
}
