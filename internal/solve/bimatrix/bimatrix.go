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
	"github.com/zermelo-solver/zermelo/internal/solve/minimax"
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
	s := newSearch(ctx, sequence.OfTable(t), limit)
	defer s.stop()
	if _, opposed := t.ConstantSum(); !opposed || t.NumPlayers() == 1 {
		if limit == math.MaxInt { // which ones a shorter list has must not depend on the cores
			s.idle = make(chan struct{}, runtime.GOMAXPROCS(0)-1)
		}
		s.explore(s.start())
		return s.finish(ctx)
	}
	solution, err := minimax.Solve(ctx, minimax.Matrix(t, 0))
	if err != nil {
		return nil, false, err
	}
	s.found.add(Equilibrium{solution.Rows, solution.Columns})
	lacks := s.lacks([][]rat.Rat{append([]rat.Rat{one}, solution.Rows...), append([]rat.Rat{one}, solution.Columns...)})
	if len(lacks[0])+len(lacks[1]) < s.labels() { // else the two vertices have no label in common, and are their faces
		s.optimalFaces(lacks)
	}
	return s.finish(ctx)
}

// ErrOverBudget says that a form has too many faces or equilibria to go through.
var ErrOverBudget = errors.New("the search for all equilibria passed its budget")

// EnumerateForm is like [Enumerate], for a form with at most two sides. It gives
// up when the work passes a budget, which is in rough thousandths of a millisecond.
func EnumerateForm(ctx context.Context, f *sequence.Form, limit, budget int) (all []Equilibrium, complete bool, err error) {
	s := newSearch(ctx, f, limit)
	defer s.stop()
	s.allow(budget)
	switch {
	case s.ctx.Err() != nil:
	case f.Opposed():
		plans, err := OptimalPlans(ctx, f)
		if err != nil {
			return nil, false, err
		}
		s.optimalFaces(s.lacks(plans))
	default:
		s.explore(s.start())
	}
	if s.spent() {
		return nil, false, ErrOverBudget
	}
	all, complete, err = s.finish(ctx)
	if err == nil {
		all, err = corners(ctx, all)
	}
	return all, complete && err == nil, err
}

// Plans returns a form's realization plans.
func (e Equilibrium) Plans(f *sequence.Form) (plans [][]rat.Rat) {
	for side := range f.Sides {
		plans = append(plans, append([]rat.Rat{one}, e[side]...))
	}
	return plans
}
