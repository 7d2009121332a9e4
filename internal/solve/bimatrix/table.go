package bimatrix

import (
	"context"
	"math"
	"runtime"

	"github.com/zermelo-solver/zermelo/internal/sequence"
	"github.com/zermelo-solver/zermelo/internal/solve/dominance"
	"github.com/zermelo-solver/zermelo/internal/solve/minimax"
	"github.com/zermelo-solver/zermelo/internal/solve/reply"
	"github.com/zermelo-solver/zermelo/rat"
	"github.com/zermelo-solver/zermelo/table"
)

// Enumerate returns the extreme equilibria of a table, and whether they are all.
// It stops at limit of them; and if ctx ends, it returns some with ctx's error.
// In a table of one player, the second's mixtures are empty.
func Enumerate(ctx context.Context, t *table.Table, limit int) (all []Equilibrium, complete bool, err error) {
	// This loses no equilibrium, even if it is stopped partway.
	undominated, _ := dominance.Iterate(ctx, t, dominance.Rule{})
	if undominated.Deletions == nil {
		return enumerate(ctx, t, limit)
	}
	rest, err := restrict(t, undominated.Left)
	if err != nil {
		return nil, false, err
	}
	all, complete, err = enumerate(ctx, rest, limit)
	for i, e := range all {
		for player, left := range undominated.Left {
			all[i][player] = make([]rat.Rat, t.NumStrategies(player))
			for k, strategy := range left {
				all[i][player][strategy] = e[player][k]
			}
		}
	}
	return all, complete, err
}

// restrict returns the table of some of the strategies.
func restrict(t *table.Table, left [][]int) (*table.Table, error) {
	players, cells := make([]table.Player, len(left)), []table.Cell{0}
	for player, strategies := range left {
		players[player].Name = t.PlayerName(player)
		for _, strategy := range strategies {
			players[player].Strategies = append(players[player].Strategies, t.StrategyName(player, strategy))
		}
		cells = dominance.Extend(t, cells, player, strategies)
	}
	b := table.NewBuilder(players...)
	for _, c := range cells {
		b.Cell(t.Payoffs(c)...)
	}
	return b.Build()
}

func enumerate(ctx context.Context, t *table.Table, limit int) (all []Equilibrium, complete bool, err error) {
	s := newSearch(ctx, sequence.OfTable(t), limit)
	defer s.stop()
	if _, opposed := t.ConstantSum(); opposed && t.NumPlayers() == 2 && ctx.Err() == nil {
		solution, err := minimax.Solve(ctx, minimax.Matrix(t, 0))
		if err != nil {
			return nil, false, err
		}
		optimal := Equilibrium{solution.Rows, solution.Columns}
		s.found.add(optimal)
		lacks := s.lacks(optimal.Plans(s.form))
		if len(lacks[0])+len(lacks[1]) < s.labels() { // else the two vertices have no label in common, and are their faces
			s.optimalFaces(lacks)
		}
		return s.finish(ctx)
	}
	s.addEasyOnes(t)
	if limit == math.MaxInt { // which ones a shorter list has must not depend on the cores
		s.idle = make(chan struct{}, runtime.GOMAXPROCS(0)-1)
	}
	if s.ctx.Err() == nil {
		s.explore(s.start())
	}
	return s.finish(ctx)
}

// addEasyOnes gives a search that is cut short something to show: the pure
// equilibria, or else the end of one path.
func (s *search) addEasyOnes(t *table.Table) {
	pure := reply.Mark(t).Equilibria()
	for i := 0; i < len(pure) && (i == 0 || s.ctx.Err() == nil); i++ {
		var e Equilibrium
		copy(e[:], reply.Certain(t, pure[i]))
		s.found.add(e)
	}
	if pure != nil || s.ctx.Err() != nil {
		return
	}
	if e, err := LemkeHowson(s.ctx, t, AnyLabel); err == nil {
		s.found.add(e)
	}
}
