// Package pure counts and lists the pure equilibria of a tree with perfect
// recall, without building its table.
//
// A strategy has a move at every information set, reached or not, so even a
// small tree can have more equilibria than could ever be listed. They are
// therefore handled as sums and products of sets of choices, each of which knows
// its size and can make its k-th member.
package pure

import (
	"context"
	"slices"

	"github.com/zermelo-solver/zermelo/internal/count"
	"github.com/zermelo-solver/zermelo/internal/strategy"
	"github.com/zermelo-solver/zermelo/tree"
)

// Summary is a game's pure equilibria of some kind, as far as they are known.
type Summary struct {
	// Count is their number, or a lower bound on it if Partial.
	Count count.Count
	// Results are their distinct results, in rising order.
	Results []strategy.Result
	// Partial reports that the budget or the context ended the work. What was
	// found is still true.
	Partial bool
}

// Census describes those of a tree.
type Census struct {
	Summary
	// Listed has up to a limit of them, in the game's order of moves. If it is cut,
	// it has each result once before any twice.
	Listed []Moves
}

// Moves is a pure profile: by set, a move or [RuledOut].
type Moves []int32

// RuledOut stands where a reduced strategy's own moves never lead, and at chance's sets.
const RuledOut = -1

// Profile returns the profile, with the first move where none is given.
func (m Moves) Profile(t *tree.Tree) *strategy.Profile {
	p := strategy.NewProfile(t)
	for s := range t.Decisions() {
		p.Choose(s, int(max(m[s], 0)))
	}
	return p
}

// Blank returns the sets that have no move.
func (m Moves) Blank() map[tree.Set]bool {
	blank := map[tree.Set]bool{}
	for s, move := range m {
		if move == RuledOut {
			blank[tree.Set(s)] = true
		}
	}
	return blank
}

// Bounds are how many equilibria to list, and about how many profiles or
// results to handle.
type Bounds struct{ Limit, Budget int }

// Nash takes the census of the Nash equilibria. If ctx ends, the error comes
// with what is known.
func Nash(ctx context.Context, t *tree.Tree, b Bounds) (Census, error) {
	if t.PerfectInformation() {
		return countOnTree(ctx, t, b)
	}
	c, err := newSearch(t, b).census(ctx, []tree.Node{tree.Root})
	if subgames := t.Subgames(); err == nil && c.Partial && c.Count.Is(0) && len(subgames) > 1 {
		c, err = newSearch(t, b).census(ctx, subgames) // far fewer to try, and better than none
		c.Partial = true
	}
	return c, err
}

// ReducedNash is like [Nash], but takes as one the strategies that differ only
// where the player's own moves never lead.
func ReducedNash(ctx context.Context, t *tree.Tree, b Bounds) (Census, error) {
	s := newSearch(t, b)
	s.reduced = true
	return s.census(ctx, []tree.Node{tree.Root})
}

// SubgamePerfect is like [Nash], for the equilibria that are Nash in every subgame.
func SubgamePerfect(ctx context.Context, t *tree.Tree, b Bounds) (Census, error) {
	return newSearch(t, b).census(ctx, t.Subgames())
}

// tally is some profiles of a subtree, by result.
type tally = []share[strategy.Result]

func leafResult(t *tree.Tree, v tree.Node) strategy.Result {
	r := strategy.Result{Payoffs: t.Payoffs(v)}
	if t.Ranked() {
		r.Name = t.OutcomeName(t.OutcomeAt(v))
	}
	return r
}

func newCensus(t *tree.Tree, all tally, limit int, partial bool) Census {
	c := Census{Summary: Summary{Partial: partial}}
	for _, s := range all {
		c.Count, c.Results = c.Count.Add(s.count), append(c.Results, s.key)
	}
	for k := 0; len(all) > 0 && len(c.Listed) < limit; k++ {
		for _, s := range all[:min(len(all), limit-len(c.Listed))] {
			moves := slices.Repeat(Moves{RuledOut}, t.NumSets())
			s.choose(k, moves)
			c.Listed = append(c.Listed, moves)
		}
		all = slices.DeleteFunc(all, func(s share[strategy.Result]) bool { return s.listable() == k+1 })
	}
	slices.SortFunc(c.Listed, slices.Compare)
	return c
}
