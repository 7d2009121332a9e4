package bimatrix

import (
	"context"
	"errors"
	"math"
	"slices"

	"github.com/zermelo-solver/zermelo/internal/sequence"
	"github.com/zermelo-solver/zermelo/internal/solve/lp"
	"github.com/zermelo-solver/zermelo/rat"
)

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

// corners keeps the equilibria whose plans are extreme. In a tree a vertex may owe
// its being one to the bounds at sets that the other player never reaches. Its
// plan then lies between others that go with the same plan of the other's.
func corners(ctx context.Context, all []Equilibrium) ([]Equilibrium, error) {
	for player := range 2 {
		var own, others mixtures
		partners := map[int][]int{}
		for _, e := range all {
			other := others.number(e[1-player])
			partners[other] = append(partners[other], own.number(e[player]))
		}
		inside := map[int]bool{}
		for other := range others.list {
			for _, plan := range partners[other] {
				if _, known := inside[plan]; known {
					continue
				}
				rest := slices.DeleteFunc(slices.Clone(partners[other]), func(p int) bool { return p == plan || inside[p] })
				var err error
				if inside[plan], err = between(ctx, own.list, plan, rest); err != nil {
					return all, err
				}
			}
		}
		all = slices.DeleteFunc(all, func(e Equilibrium) bool { return inside[own.number(e[player])] })
	}
	return all, nil
}

// between reports whether one of the plans is an average of some others.
func between(ctx context.Context, plans [][]rat.Rat, plan int, others []int) (bool, error) {
	others = slices.DeleteFunc(others, func(other int) bool {
		for move, weight := range plans[plan] {
			if weight.IsZero() && !plans[other][move].IsZero() {
				return true
			}
		}
		return false
	})
	if len(others) < 2 {
		return false, nil
	}
	var p lp.Problem
	var rows []lp.Row
	for _, weight := range plans[plan] { // those at a first set make the shares add up to 1
		rows = append(rows, p.Exactly(weight))
	}
	for _, other := range others {
		share := p.NonNegative()
		for move, weight := range plans[other] {
			p.Add(rows[move], share, weight)
		}
	}
	_, err := p.Maximize(ctx)
	if errors.Is(err, lp.ErrInfeasible) {
		return false, nil
	}
	return err == nil, err
}
