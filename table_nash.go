package zermelo

import (
	"cmp"
	"context"
	"slices"

	"github.com/zermelo-solver/zermelo/internal/count"
	"github.com/zermelo-solver/zermelo/internal/explain"
	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/report"
	"github.com/zermelo-solver/zermelo/internal/sequence"
	"github.com/zermelo-solver/zermelo/internal/solve/bimatrix"
	"github.com/zermelo-solver/zermelo/internal/solve/logit"
	"github.com/zermelo-solver/zermelo/internal/solve/minimax"
	"github.com/zermelo-solver/zermelo/internal/solve/pareto"
	"github.com/zermelo-solver/zermelo/internal/solve/pure"
	"github.com/zermelo-solver/zermelo/internal/solve/reply"
	"github.com/zermelo-solver/zermelo/internal/strategy"
	"github.com/zermelo-solver/zermelo/internal/words"
	"github.com/zermelo-solver/zermelo/rat"
	"github.com/zermelo-solver/zermelo/table"
)

func (g tableGame) nash(ctx context.Context, o options) (Answer, error) {
	switch {
	case o.pure:
		return g.pureNash(ctx, o)
	case g.ranked():
		return nil, ranksAreNotEnough("a mixed equilibrium")
	case o.tolerance != nil:
		return g.approximate(ctx, o)
	case o.one || g.t.NumPlayers() > 2:
		m, method, stopped := g.oneEquilibrium(ctx, o.label)
		if m == nil {
			return nil, stopped
		}
		s := explain.Search{Method: method, Regret: m.Regret(), Why: words.If(o.one, "", whyOnlyOne)}
		return g.newEquilibria(ctx, s, []*reply.Mixed{m}, o, stopped)
	}
	all, complete, stopped := bimatrix.Enumerate(ctx, g.t, o.limitIfGiven())
	listed, stopped := verifyEach(ctx, all, stopped, func(ctx context.Context, e bimatrix.Equilibrium) (*reply.Mixed, error) {
		return g.verified(ctx, e[:g.t.NumPlayers()])
	})
	return g.newEquilibria(ctx, enumerated(all, complete, stopped), listed, o, stopped)
}

const whyOnlyOne = "with three or more players only one is sought, and --pure lists the pure ones"

func (g tableGame) newEquilibria(ctx context.Context, s explain.Search, listed []*reply.Mixed, o options, stopped error) (Answer, error) {
	a := newEquilibria(g, g.t.Players(), s, func() *report.Document { return g.explain(o).Mixed(s, listed) })
	a.StrategyNames = g.strategyNames()
	for _, m := range listed {
		a.Equilibria = append(a.Equilibria, Equilibrium{Strategies: clones(m.Strategies), Result: Result{Payoffs: slices.Clone(m.Payoffs)}})
	}
	a.stoppedBy(ctx, stopped)
	return a, stopped
}

// verified holds mixtures against the definition of an equilibrium.
func (g tableGame) verified(ctx context.Context, mixtures [][]rat.Rat) (*reply.Mixed, error) {
	m, err := reply.InTable(ctx, g.t, mixtures)
	if err == nil && (!m.Regret().IsZero() || slices.ContainsFunc(mixtures, func(own []rat.Rat) bool { return !reply.IsDistribution(own) })) {
		return nil, errFalseEquilibrium
	}
	return m, err
}

// oneEquilibrium may return, with the error that stopped it, a profile with regret.
func (g tableGame) oneEquilibrium(ctx context.Context, label *int) (m *reply.Mixed, method string, err error) {
	var mixtures [][]rat.Rat
	switch labels := g.t.NumStrategies(0) + g.t.NumStrategies(g.t.NumPlayers()-1); {
	case label != nil && g.t.NumPlayers() != 2:
		return nil, "", noLabels()
	case label != nil && (*label < 1 || *label > labels):
		return nil, "", fault.New("there is no label %d", *label).WithHint("the labels go from 1 to %d, through the rows and then the columns", labels)
	case g.t.NumPlayers() == 1:
		mixtures, method = reply.Certain(g.t, reply.Mark(g.t).Equilibria()[0]), pureSearch
	case g.t.NumPlayers() > 2:
		end, stopped := logit.Follow(ctx, sequence.OfTable(g.t))
		if end.Profile != nil {
			m, err = reply.InTable(context.WithoutCancel(ctx), g.t, end.Profile.Mixtures())
		}
		return m, logitPath, cmp.Or(stopped, err)
	case label == nil && g.rivalry() != nil:
		var s minimax.Solution
		s, err = minimax.Solve(ctx, minimax.Matrix(g.t, 0))
		mixtures, method = [][]rat.Rat{s.Rows, s.Columns}, linearProgram
	default:
		var e bimatrix.Equilibrium
		missing := bimatrix.AnyLabel
		if label != nil {
			missing = *label - 1
		}
		e, err = bimatrix.LemkeHowson(ctx, g.t, missing)
		mixtures, method = e[:], lemkeHowson
	}
	if err == nil {
		m, err = g.verified(ctx, mixtures)
	}
	return m, method, err
}

func noLabels() error {
	return fault.New("labels belong to the path of Lemke and Howson, which needs a table of two players").
		WithHint("--reduced makes a table of a tree")
}

func (g tableGame) pureNash(ctx context.Context, o options) (Answer, error) {
	cells := reply.Mark(g.t).Equilibria()
	tally, efficient := g.tally(cells), []bool{}
	a := newEquilibria(g, g.t.Players(), explain.Search{Method: pureSearch, Complete: len(cells) <= o.limit},
		func() *report.Document { return g.explain(o).Pure(tally, cells, efficient) })
	a.Census, a.StrategyNames = newCensus(&a.Meta, tally, o.limit), g.strategyNames()
	judge := pareto.NewJudge(g.t)
	for _, c := range first(cells, o.limit) {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		isEfficient := judge.Efficient(c)
		efficient = append(efficient, isEfficient)
		a.Equilibria = append(a.Equilibria, Equilibrium{Strategies: reply.Certain(g.t, c), Result: newResult(g.result(c)), ParetoEfficient: &isEfficient})
	}
	return a, nil
}

func (g tableGame) tally(cells []table.Cell) pure.Summary {
	results := each(cells, g.result)
	slices.SortFunc(results, strategy.Result.Compare)
	results = slices.CompactFunc(results, func(a, b strategy.Result) bool { return a.Compare(b) == 0 })
	return pure.Summary{Count: count.Of(len(cells)), Results: results}
}
