package zermelo

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/zermelo-solver/zermelo/internal/count"
	"github.com/zermelo-solver/zermelo/internal/explain"
	"github.com/zermelo-solver/zermelo/internal/report"
	"github.com/zermelo-solver/zermelo/internal/sequence"
	"github.com/zermelo-solver/zermelo/internal/solve/bimatrix"
	"github.com/zermelo-solver/zermelo/internal/solve/logit"
	"github.com/zermelo-solver/zermelo/internal/solve/reply"
	"github.com/zermelo-solver/zermelo/internal/strategy"
	"github.com/zermelo-solver/zermelo/internal/transform"
	"github.com/zermelo-solver/zermelo/internal/words"
	"github.com/zermelo-solver/zermelo/rat"
	"github.com/zermelo-solver/zermelo/tree"
)

func (g treeGame) nash(ctx context.Context, o options) (Answer, error) {
	if err := g.needRecall("finding equilibria"); err != nil {
		return nil, err
	}
	switch {
	case o.pure:
		return g.pureNash(ctx, o)
	case g.t.Ranked():
		return nil, ranksAreNotEnough("a mixed equilibrium")
	case o.tolerance != nil:
		return g.approximate(ctx, o)
	case o.label != nil:
		return nil, noLabels()
	case o.one:
		return g.oneNash(ctx, o, "")
	case g.t.NumPlayers() > 2:
		return g.logitNash(ctx, o)
	}
	if sizes := transform.Sizes(g.t, true); !g.worthListing(sizes) {
		return g.oneNash(ctx, o, fmt.Sprintf("the players have %s reduced strategies, so only one is sought; --reduced asks for all",
			words.And(each(sizes, count.Count.String))))
	}
	return g.allNash(ctx, o)
}

// worthListing reports whether the reduced table is small enough for all its
// equilibria to come soon. A constant sum spares the search for them.
func (g treeGame) worthListing(sizes []count.Count) bool {
	const mostCells, mostOpposedCells = 400, 10_000
	cells := sizes[0]
	if len(sizes) == 1 {
		return cells.AtMost(mostOpposedCells)
	}
	_, opposed := g.t.ConstantSum()
	cells = cells.Mul(sizes[1])
	return cells.AtMost(mostCells) || opposed && cells.AtMost(mostOpposedCells)
}

func (g treeGame) allNash(ctx context.Context, o options) (Answer, error) {
	form, err := transform.StrategicForm(ctx, g.t, true)
	if err != nil {
		return nil, err
	}
	all, s, stopped := enumerate(ctx, form.Table, o)
	// Two mixtures of whole strategies may be the same way to play the tree.
	var plays []bimatrix.Equilibrium
	var profiles []explain.Played
	seen := map[string]bool{}
	for _, e := range all {
		p, ruledOut := g.profileOf(form.Behaviour(e[:]), form.Sets)
		var play bimatrix.Equilibrium
		copy(play[:], byPlayer(p, ruledOut))
		if key := fmt.Sprint(play); !seen[key] {
			seen[key], plays, profiles = true, append(plays, play), append(profiles, explain.Played{Profile: p, RuledOut: ruledOut})
		}
	}
	listed, err := verifyEach(ctx, profiles, func(ctx context.Context, p explain.Played) (explain.Played, error) {
		values, err := verified(ctx, p.Profile, false)
		if err == nil {
			p.Result = values.Result(tree.Root)
		}
		return p, err
	})
	s.Complete = s.Complete && err == nil
	if s.Complete {
		s.Components = bimatrix.Components(plays)
	}
	return g.newEquilibria(ctx, s, listed, o, cmp.Or(stopped, err))
}

// profileOf takes the first move at those of the sets that have no probabilities.
func (g treeGame) profileOf(probabilities map[tree.Set][]rat.Rat, sets [][]tree.Set) (p *strategy.Profile, ruledOut map[tree.Set]bool) {
	p, ruledOut = strategy.NewProfile(g.t), map[tree.Set]bool{}
	for _, s := range slices.Concat(sets...) {
		if own, reached := probabilities[s]; reached {
			p.Mix(s, own)
		} else {
			ruledOut[s] = true
		}
	}
	return p, ruledOut
}

// oneNash gives the subgame-perfect equilibrium that solving does.
func (g treeGame) oneNash(ctx context.Context, o options, why string) (Answer, error) {
	o.all, o.steps = false, false
	answer, err := g.solve(ctx, o)
	if err != nil {
		return nil, err
	}
	one := answer.(*TreeSolution)
	played := explain.Played{Profile: one.values.Profile, Result: one.values.Result(tree.Root)}
	return g.newEquilibria(ctx, explain.Search{Method: one.Method, Why: why, Regret: one.regret}, []explain.Played{played}, o, nil)
}

func (g treeGame) logitNash(ctx context.Context, o options) (Answer, error) {
	f, err := sequence.OfTree(ctx, g.t)
	if err != nil {
		return nil, err
	}
	end, stopped := logit.Follow(ctx, f)
	if end.Profile == nil && stopped != nil {
		if ctx.Err() != nil {
			return nil, stopped
		}
		return g.oneNash(ctx, o, whyOnlyOne) // its subgames may each be small enough
	}
	played := explain.Played{Profile: strategy.NewProfile(g.t), Result: strategy.Result{Payoffs: f.Value(end.Profile)}}
	f.Copy(played.Profile, end.Profile)
	if end.Regret.IsZero() {
		if _, err := verified(ctx, played.Profile, false); err != nil {
			return nil, err
		}
	}
	return g.newEquilibria(ctx, explain.Search{Method: logitPath, Why: whyOnlyOne, Regret: end.Regret}, []explain.Played{played}, o, stopped)
}

func (g treeGame) newEquilibria(ctx context.Context, s explain.Search, listed []explain.Played, o options, stopped error) (Answer, error) {
	a := newEquilibria(g, g.t.Players(), s, func() *report.Document { return g.explain(o).Mixed(s, listed) })
	a.InformationSets = g.informationSets(&a.Meta, slices.Concat(strategy.SetsByPlayer(g.t)...))
	for _, p := range listed {
		a.Equilibria = append(a.Equilibria, Equilibrium{Strategies: byPlayer(p.Profile, nil), Result: newResult(p.Result)})
	}
	a.stoppedBy(ctx, stopped)
	return a, stopped
}

// byPlayer returns each player's probabilities, set by set, with zeros at the blank sets.
func byPlayer(p *strategy.Profile, blank map[tree.Set]bool) [][]rat.Rat {
	return each(strategy.SetsByPlayer(p.Tree), func(sets []tree.Set) []rat.Rat {
		own := []rat.Rat{}
		for _, s := range sets {
			probabilities := p.Probabilities(s)
			if blank[s] {
				clear(probabilities)
			}
			own = append(own, probabilities...)
		}
		return own
	})
}

// verified holds a profile against the definition of a Nash equilibrium, or of a
// subgame-perfect one.
func verified(ctx context.Context, p *strategy.Profile, perfect bool) (*strategy.Values, error) {
	for s := range p.Tree.Decisions() {
		if _, pure := p.Pure(s); !pure && !reply.IsDistribution(p.Probabilities(s)) {
			return nil, errFalseEquilibrium
		}
	}
	values, err := strategy.Evaluate(ctx, p)
	if err != nil {
		return nil, err
	}
	verdict, err := reply.Judge(ctx, values, 0)
	if verdict.Deviation != nil || perfect && verdict.Lapses > 0 {
		return nil, errFalseEquilibrium
	}
	return values, err
}
