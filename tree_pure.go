package zermelo

import (
	"cmp"
	"context"
	"slices"

	"github.com/zermelo-solver/zermelo/internal/explain"
	"github.com/zermelo-solver/zermelo/internal/report"
	"github.com/zermelo-solver/zermelo/internal/solve/backward"
	"github.com/zermelo-solver/zermelo/internal/solve/pure"
	"github.com/zermelo-solver/zermelo/internal/strategy"
	"github.com/zermelo-solver/zermelo/internal/words"
	"github.com/zermelo-solver/zermelo/tree"
)

// bounds lists no more profiles than fit in one field, each of which takes size moves.
func bounds(o options, size int) pure.Bounds {
	return pure.Bounds{Limit: min(o.limit, maxMoves/max(1, size)), Budget: o.budget}
}

// shortfall returns the error for a census that is partial, if no other explains it.
func shortfall(c pure.Census, err error, o options) error {
	if err == nil && c.Partial {
		return o.overBudget("there are more pure profiles to go through")
	}
	return err
}

func (g treeGame) pureNash(ctx context.Context, o options) (Answer, error) {
	take, method := pure.Nash, words.If(g.t.PerfectInformation() && !o.reduced, "counting on the tree", pureSearch)
	if o.reduced {
		take = pure.ReducedNash
	}
	b := bounds(o, g.t.NumNodes()/4) // each is checked on the whole tree, and names no paths
	census, stopped := take(ctx, g.t, b)
	stopped = shortfall(census, stopped, o)
	listed, stopped := verifyEach(ctx, census.Listed, stopped, func(ctx context.Context, moves pure.Moves) (*explain.Judged, error) {
		return judgeNash(ctx, moves.Profile(g.t), o)
	})
	if ctx.Err() == nil && !o.reduced && g.t.PerfectInformation() {
		stopped = cmp.Or(g.includePerfect(ctx, listed, o), stopped)
	}
	a := newEquilibria(g, g.t.Players(), explain.Search{Method: method}, func() *report.Document { return g.explain(o).Pure(census.Summary, listed) })
	a.Census = newCensus(&a.Meta, census.Summary, o.limit)
	a.Complete = *a.OutcomesComplete && census.Count.Is(len(listed))
	a.InformationSets = g.informationSets(&a.Meta, slices.Concat(strategy.SetsByPlayer(g.t)...))
	for i, j := range listed {
		e := Equilibrium{Result: newResult(j.Result(tree.Root))}
		if o.reduced {
			e.Strategies = byPlayer(j.Profile, census.Listed[i].Blank())
		} else {
			e.Strategies, e.Grounds = byPlayer(j.Profile, nil), g.grounds(&a.Meta, j)
			e.SubgamePerfect, e.PerfectBayesian = new(j.Lapses == 0), new(j.Bayesian())
		}
		a.Equilibria = append(a.Equilibria, e)
	}
	if b.Limit == 0 && o.limit > 0 {
		a.Equilibria, a.Omitted = nil, append(a.Omitted, "equilibria")
	}
	a.stoppedBy(ctx, stopped)
	return a, stopped
}

func judgeNash(ctx context.Context, p *strategy.Profile, o options) (*explain.Judged, error) {
	const mostEach = 10 // threats and beliefs, since each equilibrium has its own
	j, err := judge(ctx, p, min(o.limit, mostEach))
	if err == nil && j.Deviation != nil {
		return nil, errFalseEquilibrium
	}
	return j, err
}

// includePerfect puts the solution by backward induction into a list that was
// cut before any subgame-perfect one, if it can in place of one with its result.
func (g treeGame) includePerfect(ctx context.Context, listed []*explain.Judged, o options) error {
	if len(listed) == 0 || slices.ContainsFunc(listed, func(j *explain.Judged) bool { return j.Lapses == 0 }) {
		return nil
	}
	solution, err := backward.Solve(ctx, g.t)
	if err != nil {
		return err
	}
	perfect, err := judgeNash(ctx, solution.Profile, o)
	if err == nil {
		alike := slices.IndexFunc(listed, func(j *explain.Judged) bool { return j.Result(tree.Root).Compare(perfect.Result(tree.Root)) == 0 })
		listed[max(alike, 0)] = perfect
		slices.SortFunc(listed, func(a, b *explain.Judged) int { return a.Profile.Compare(b.Profile) })
	}
	return err
}
