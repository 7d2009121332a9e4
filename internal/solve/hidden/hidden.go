// Package hidden finds a subgame-perfect equilibrium of a tree with perfect
// recall, in which a player may not see every move.
//
// A profile is subgame perfect exactly if it is Nash in each stage: a subgame
// with the smaller ones inside it replaced by their values (Selten 1965; Kuhn
// 1953). So the stages are solved from the smallest up, each in sequence form.
package hidden

import (
	"context"
	"errors"
	"slices"

	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/progress"
	"github.com/zermelo-solver/zermelo/internal/sequence"
	"github.com/zermelo-solver/zermelo/internal/solve/bimatrix"
	"github.com/zermelo-solver/zermelo/internal/solve/logit"
	"github.com/zermelo-solver/zermelo/internal/solve/pure"
	"github.com/zermelo-solver/zermelo/internal/strategy"
	"github.com/zermelo-solver/zermelo/internal/words"
	"github.com/zermelo-solver/zermelo/rat"
	"github.com/zermelo-solver/zermelo/tree"
)

// Method is how a stage was solved.
type Method string

// The methods, by how many players move in the stage.
const (
	Average       Method = "averaging"
	BestReply     Method = "best reply"
	LinearProgram Method = "linear program"
	Lemke         Method = "Lemke's algorithm"
	PureSearch    Method = "pure search"
	Logit         Method = "logit path"
)

// Stage is a subgame, and how it was solved.
type Stage struct {
	Root   tree.Node
	Method Method
	Movers []tree.Player
}

// Solution is a profile, and its stages in the order of their solving.
type Solution struct {
	Profile *strategy.Profile
	Stages  []Stage
	// Regret is the most that a player could gain in a stage. Only the logit
	// path can leave any.
	Regret rat.Rat
}

// Solve solves a tree whose payoffs are not ranks. The budget is for each
// search for a pure equilibrium.
func Solve(ctx context.Context, t *tree.Tree, budget int) (*Solution, error) {
	s := &Solution{Profile: strategy.NewProfile(t)}
	values := map[tree.Node][]rat.Rat{} // of the subgames whose stage above is still to come
	subgames, meter := t.Subgames(), progress.From(ctx)
	for _, root := range slices.Backward(subgames) {
		meter.Tell(func() string { return words.Number(len(s.Stages)) + " of " + words.Count(len(subgames), "subgame") })
		f, ends, err := sequence.OfStage(ctx, t, root, func(v tree.Node) bool { return values[v] != nil })
		if err != nil {
			return nil, err
		}
		for end, v := range ends {
			f.Pay(end, values[v])
			delete(values, v)
		}
		p, method, regret, err := SolveForm(ctx, f, budget)
		if err != nil {
			return nil, err
		}
		f.Copy(s.Profile, p)
		if root != tree.Root {
			values[root] = f.Value(p)
		}
		if slices.ContainsFunc(values[root], rat.Rat.TooLong) {
			return nil, fault.TooLong("an expected payoff")
		}
		s.Stages = append(s.Stages, newStage(root, method, f))
		if regret.Cmp(s.Regret) > 0 {
			s.Regret = regret
		}
	}
	return s, nil
}

func newStage(root tree.Node, method Method, f *sequence.Form) Stage {
	stage := Stage{Root: root, Method: method}
	for _, side := range f.Sides {
		stage.Movers = append(stage.Movers, tree.Player(side.Player))
	}
	return stage
}

// Why [SolveRanked] may have no solution.
var (
	ErrNoPure     = errors.New("no pure profile is subgame perfect")
	ErrOverBudget = errors.New("no pure subgame-perfect profile was found within the budget")
)

// SolveRanked is like [Solve], but nobody may mix. Whether a stage has a pure
// equilibrium then depends on those chosen below it, so it tries them all.
func SolveRanked(ctx context.Context, t *tree.Tree, budget int) (*Solution, error) {
	census, err := pure.SubgamePerfect(ctx, t, pure.Bounds{Limit: 1, Budget: budget})
	switch {
	case err != nil:
		return nil, err
	case census.Listed == nil && census.Partial:
		return nil, ErrOverBudget
	case census.Listed == nil:
		return nil, ErrNoPure
	}
	s, solved := &Solution{Profile: census.Listed[0].Profile(t)}, map[tree.Node]bool{}
	for _, root := range slices.Backward(t.Subgames()) {
		f, _, err := sequence.OfStage(ctx, t, root, func(v tree.Node) bool { return solved[v] })
		if err != nil {
			return nil, err
		}
		s.Stages, solved[root] = append(s.Stages, newStage(root, PureSearch, f)), true
	}
	return s, nil
}

// SolveForm returns a Nash equilibrium of a form, or a profile with some regret.
func SolveForm(ctx context.Context, f *sequence.Form, budget int) (p sequence.Profile, method Method, regret rat.Rat, err error) {
	switch {
	case len(f.Sides) == 0:
		return nil, Average, regret, nil
	case len(f.Sides) == 1:
		return sequence.Profile{f.Sides[0].BestReply(f.Earnings(0, make([][]rat.Rat, 1)))}, BestReply, regret, nil
	case len(f.Sides) == 2:
		solve, method := bimatrix.Lemke, Lemke
		if f.Opposed() {
			solve, method = bimatrix.OptimalPlans, LinearProgram
		}
		plans, err := solve(ctx, f)
		return f.FromPlans(plans), method, regret, err
	}
	if p = pure.First(ctx, f, budget); p != nil {
		return p, PureSearch, regret, nil
	}
	end, err := logit.Follow(ctx, f)
	return end.Profile, Logit, end.Regret, err
}
