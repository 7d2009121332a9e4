package pure

import (
	"context"
	"slices"

	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/sequence"
	"github.com/zermelo-solver/zermelo/internal/strategy"
	"github.com/zermelo-solver/zermelo/rat"
	"github.com/zermelo-solver/zermelo/tree"
)

// search finds the profiles that are Nash in each of some subgames, from the
// smallest up: with each choice of a result for the subgames inside it, a
// subgame is one stage to search.
type search struct {
	algebra
	t       *tree.Tree
	limit   int
	reduced bool
	steps   int
	partial bool
	solved  map[tree.Node]tally
}

// What other work costs, in looks at an end.
const (
	stepsPerResult = 1000
	stepsPerSetUp  = 100 // for each end of a stage
)

func newSearch(t *tree.Tree, b Bounds) *search {
	return &search{
		algebra: newAlgebra(b), t: t, limit: b.Limit, solved: map[tree.Node]tally{},
		steps: b.Budget * stepsPerProfile,
	}
}

func (s *search) census(ctx context.Context, subgames []tree.Node) (Census, error) {
	for _, root := range slices.Backward(subgames) {
		own, err := s.subgame(ctx, root)
		if err != nil {
			return Census{Summary: Summary{Partial: true}}, err
		}
		s.solved[root] = own
	}
	return newCensus(s.t, s.below(tree.Root), s.limit, s.partial), ctx.Err()
}

// below returns the results at a leaf or at a subgame that is solved.
func (s *search) below(v tree.Node) tally {
	if s.t.IsLeaf(v) {
		return tally{{leafResult(s.t, v), oneWay}}
	}
	defer delete(s.solved, v)
	return s.solved[v]
}

func (s *search) subgame(ctx context.Context, root tree.Node) (found tally, err error) {
	f, ends, err := sequence.OfStage(ctx, s.t, root, func(v tree.Node) bool { _, solved := s.solved[v]; return solved })
	if err != nil {
		return nil, err
	}
	options, picks := make([]tally, len(ends)), make([]int, len(ends))
	for end, v := range ends {
		options[end] = s.below(v)
		if len(options[end]) == 0 {
			return nil, nil
		}
	}
	// A share for each stage, so that what was found below it comes through.
	const resultsPerEnd = 4
	s.steps = max(s.steps, 0) + len(ends)*resultsPerEnd*stepsPerResult
	mergeAt := 1 << 10
	for more := true; more; more = nextPick(picks, options) {
		inside := oneWay
		for end, pick := range picks {
			f.Pay(end, options[end][pick].key.Payoffs)
			inside = s.both(inside, options[end][pick].ways)
		}
		s.steps -= len(ends) * stepsPerSetUp
		stage := newStage(f, &s.steps)
		finished := stage.search(ctx, func() bool {
			s.steps -= len(ends) + stepsPerResult
			result := s.result(stage, func(end int) string { return options[end][picks[end]].key.Name })
			found = append(found, share[strategy.Result]{result, s.both(s.choices(stage), inside)})
			if len(found) == mergeAt {
				found = merge(s.algebra, found, strategy.Result.Compare)
				mergeAt = max(mergeAt, 2*len(found))
			}
			if slices.ContainsFunc(result.Payoffs, rat.Rat.TooLong) {
				err = fault.TooLong("an expected payoff")
			}
			return err == nil
		})
		if !finished {
			s.partial = true
			break
		}
	}
	return merge(s.algebra, found, strategy.Result.Compare), err
}

func nextPick(picks []int, options []tally) bool {
	for end := range slices.Backward(picks) {
		picks[end] = (picks[end] + 1) % len(options[end])
		if picks[end] > 0 {
			return true
		}
	}
	return false
}

func (s *search) result(stage *stage, name func(end int) string) strategy.Result {
	r := strategy.Result{Payoffs: make([]rat.Rat, len(stage.Payoffs))}
	for end := range stage.Chance {
		if stage.leadTo(end, -1) {
			r.Name = name(end) // only ranks have names, and with them play reaches one end
			for player, payoffs := range stage.Payoffs {
				r.Payoffs[player] = r.Payoffs[player].Add(payoffs[end])
			}
		}
	}
	return r
}

// choices returns the full profiles that the dials stand for.
func (s *search) choices(stage *stage) ways {
	w := oneWay
	for _, d := range stage.dials {
		for _, set := range d.Sets {
			if chosen := d.chosen(set); chosen >= 0 {
				w = s.both(w, s.moves(set.ID, chosen-set.First, 1))
			} else if !s.reduced {
				w = s.both(w, s.moves(set.ID, 0, set.End-set.First))
			}
		}
	}
	return w
}
