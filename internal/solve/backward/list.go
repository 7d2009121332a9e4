package backward

import (
	"context"
	"maps"
	"slices"

	"github.com/zermelo-solver/zermelo/internal/strategy"
	"github.com/zermelo-solver/zermelo/tree"
)

// Equilibrium is a pure subgame-perfect profile and what it comes to.
type Equilibrium struct {
	Profile *strategy.Profile
	Result  strategy.Result
}

// List returns up to limit pure subgame-perfect profiles, in the game's order of
// moves, and whether those are all. The first solution is always among them.
//
// The ties work as an odometer: advancing one leaves every later node as it was,
// and the earlier ones start again from their first best move. No setting is a
// dead end, so each profile costs one pass over the tree.
func (s *Solution) List(ctx context.Context, limit int) (list []Equilibrium, all bool, err error) {
	skips := map[tree.Node]int{}
	for current := s; len(list) < limit; {
		list = append(list, Equilibrium{current.Profile, current.Result(tree.Root)})
		next := slices.IndexFunc(current.Ties, func(v tree.Node) bool { return skips[v]+1 < len(current.BestMoves(v)) })
		all = next < 0
		if all || len(list) == limit {
			break
		}
		advanced := current.Ties[next]
		maps.DeleteFunc(skips, func(v tree.Node, _ int) bool { return v < advanced })
		skips[advanced]++
		if current, err = solve(ctx, s.Tree, skips); err != nil {
			return nil, false, err
		}
	}
	slices.SortFunc(list, func(a, b Equilibrium) int { return a.Profile.Compare(b.Profile) })
	return list, all, nil
}
