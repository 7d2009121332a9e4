package zermelo

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"

	"github.com/zermelo-solver/zermelo/internal/explain"
	"github.com/zermelo-solver/zermelo/internal/report"
	"github.com/zermelo-solver/zermelo/internal/solve/hidden"
	"github.com/zermelo-solver/zermelo/internal/solve/pure"
	"github.com/zermelo-solver/zermelo/internal/solve/reply"
	"github.com/zermelo-solver/zermelo/internal/strategy"
	"github.com/zermelo-solver/zermelo/rat"
	"github.com/zermelo-solver/zermelo/tree"
)

// Belief is how likely the mover at an information set takes each of its nodes to be.
type Belief struct {
	TreePlace
	// Nodes has the moves from the root to each.
	Nodes [][]string `json:"nodes"`
	// OnPath reports that play can reach the set, so that Bayes' rule gives the
	// probabilities. Otherwise they are one belief under which the profile is best.
	OnPath        bool      `json:"on_path"`
	Probabilities []rat.Rat `json:"probabilities"`
	// Least and Most bound each probability over all such beliefs off the path. They
	// are nil with rankings, and at a set of over a dozen nodes.
	Least []rat.Rat `json:"least,omitempty"`
	Most  []rat.Rat `json:"most,omitempty"`
	// Conditions then describes those beliefs in full, if the mover does not move
	// again: each row, weighted by the belief, must sum to at least 0.
	Conditions [][]rat.Rat `json:"conditions,omitempty"`
}

func (g treeGame) belief(b reply.Belief) Belief {
	return Belief{
		g.place(b.Nodes[0]), each(b.Nodes, g.t.Path), b.OnPath,
		slices.Clone(b.Probabilities), slices.Clone(b.Least), slices.Clone(b.Most), clones(b.Conditions),
	}
}

func (g treeGame) beliefSize(b reply.Belief) (moves int) {
	for i := 0; i < len(b.Nodes) && moves <= maxMoves; i++ {
		moves += g.pathSize(b.Nodes[i])
	}
	return moves
}

func (g treeGame) solveHidden(ctx context.Context, o options) (Answer, error) {
	if err := g.needRecall("solving"); err != nil {
		return nil, err
	}
	s, err := g.solveStages(ctx, o)
	if err != nil {
		return nil, err
	}
	a := g.solutionOf(s.Values, mainMethod(s.Stages), func() *report.Document { return g.explain(o).Hidden(s) })
	a.Accuracy, a.regret = newAccuracy(s.Regret), s.Regret
	s.Sum = rivalry(g.t)
	if s.Sum != nil {
		a.Value = new(a.Payoffs[0])
	}
	a.Beliefs = listOf(&a.Meta, "beliefs", first(s.Beliefs, o.limit), g.beliefSize, g.belief)
	a.BeliefsComplete = new(len(a.Beliefs) == len(s.Beliefs))
	if o.steps {
		a.Steps = listOf(&a.Meta, "steps", s.Stages[max(len(s.Stages)-o.limit, 0):],
			func(stage hidden.Stage) int { return g.pathSize(stage.Root) },
			func(stage hidden.Stage) TreeFold { return g.fold(s.Values, stage.Root, string(stage.Method)) })
	}
	if o.all {
		err = g.addAllHidden(ctx, a, s, o)
	}
	a.stoppedBy(ctx, err)
	return a, err
}

func (g treeGame) solveStages(ctx context.Context, o options) (*explain.Staged, error) {
	solve := hidden.Solve
	if g.t.Ranked() {
		solve = hidden.SolveRanked
	}
	solution, err := solve(ctx, g.t, o.budget)
	switch {
	case errors.Is(err, hidden.ErrNoPure):
		return nil, ranksAreNotEnough("there is no pure subgame-perfect equilibrium, and a mixed one")
	case errors.Is(err, hidden.ErrOverBudget):
		return nil, o.overBudget("there are more pure profiles to go through")
	case err != nil:
		return nil, err
	}
	s := &explain.Staged{Stages: solution.Stages, Regret: solution.Regret, Steps: o.steps}
	var believing sync.WaitGroup
	var disbelief error
	believing.Go(func() { s.Beliefs, disbelief = reply.Bayes(ctx, solution.Profile) })
	if s.Regret.IsZero() {
		s.Values, err = verified(ctx, solution.Profile, true)
	} else {
		err = measureRegret(ctx, s, solution.Profile)
	}
	believing.Wait()
	s.Beliefs = slices.DeleteFunc(s.Beliefs, func(b reply.Belief) bool { return !b.OnPath || len(b.Nodes) == 1 })
	return s, cmp.Or(err, disbelief)
}

// measureRegret looks at the whole game too, where a player may add up the gains of several stages.
func measureRegret(ctx context.Context, s *explain.Staged, p *strategy.Profile) (err error) {
	if s.Values, err = strategy.Evaluate(ctx, p); err != nil {
		return err
	}
	replies, err := reply.Best(ctx, s.Values)
	for _, r := range replies {
		if gain := r.After.Sub(r.Before); gain.Cmp(s.Regret) > 0 {
			s.Regret = gain
		}
	}
	return err
}

// mainMethod names the method of the stage in which the most players move.
func mainMethod(stages []hidden.Stage) string {
	if slices.ContainsFunc(stages, func(s hidden.Stage) bool { return s.Method == hidden.Logit }) {
		return logitPath
	}
	return string(slices.MaxFunc(stages, func(a, b hidden.Stage) int { return len(a.Movers) - len(b.Movers) }).Method)
}

func (g treeGame) addAllHidden(ctx context.Context, a *TreeSolution, s *explain.Staged, o options) error {
	b := bounds(o, g.profileSize())
	census, stopped := pure.SubgamePerfect(ctx, g.t, b)
	stopped = shortfall(census, stopped, o)
	listed, stopped := verifyEach(ctx, census.Listed, stopped, func(ctx context.Context, moves pure.Moves) (*strategy.Values, error) {
		return verified(ctx, moves.Profile(g.t), true)
	})
	s.Tally, s.Listed = &census.Summary, listed
	a.Census = newCensus(&a.Meta, *s.Tally, o.limit)
	a.Complete = new(*a.OutcomesComplete && census.Count.Is(len(listed)))
	a.Profiles = each(listed, func(values *strategy.Values) TreeEquilibrium {
		return TreeEquilibrium{newResult(values.Result(tree.Root)), g.decisions(values.Profile)}
	})
	if b.Limit == 0 && o.limit > 0 {
		a.Profiles, a.Omitted = nil, append(a.Omitted, "profiles")
	}
	return stopped
}
