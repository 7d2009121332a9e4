// Package bimatrix finds the Nash equilibria of a game of two players, be it a
// table or a tree in sequence form.
//
// Each player has a polyhedron: their plans, each with a bound on what the other
// can get against it. Each move of either player is a label. A point has it if
// that move is its own and is not played, or is the other's and meets the bound.
// The equilibria are the pairs of points that have every label between them, and
// the extreme ones are pairs of vertices (von Stengel 2002).
package bimatrix

import (
	"context"
	"errors"
	"math"
	"runtime"

	"github.com/zermelo-solver/zermelo/internal/sequence"
	"github.com/zermelo-solver/zermelo/internal/solve/dominance"
	"github.com/zermelo-solver/zermelo/internal/solve/minimax"
	"github.com/zermelo-solver/zermelo/internal/solve/reply"
	"github.com/zermelo-solver/zermelo/rat"
	"github.com/zermelo-solver/zermelo/table"
)

// Equilibrium has, for each player, the probability of each strategy in a table,
// or of each sequence but the empty one in a form.
type Equilibrium [2][]rat.Rat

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

// ErrOverBudget says that a form has too many faces or equilibria to go through.
var ErrOverBudget = errors.New("the search for all equilibria passed its budget")

// EnumerateForm returns the extreme equilibria of a form with at most two sides.
// The budget is about how many faces a small form may take. With [ErrOverBudget]
// or ctx's error come some equilibria, which need not be extreme.
func EnumerateForm(ctx context.Context, f *sequence.Form, budget int) ([]Equilibrium, error) {
	s := newSearch(ctx, f, math.MaxInt)
	defer s.stop()
	s.allow(budget)
	var optimal []Equilibrium
	switch {
	case s.ctx.Err() != nil:
	case f.Opposed():
		plans, err := OptimalPlans(ctx, f)
		if err != nil {
			return nil, err
		}
		optimal = []Equilibrium{{plans[0][1:], plans[1][1:]}}
		s.optimalFaces(s.lacks(plans))
	default:
		s.explore(s.start())
	}
	all, _, err := s.finish(ctx)
	if len(all) == 0 {
		all = optimal
	}
	if err == nil && s.spent() {
		err = ErrOverBudget
	}
	if err != nil {
		return all, err
	}
	return corners(ctx, all)
}

// Plans returns a form's realization plans.
func (e Equilibrium) Plans(f *sequence.Form) (plans [][]rat.Rat) {
	for side := range f.Sides {
		plans = append(plans, append([]rat.Rat{one}, e[side]...))
	}
	return plans
}
