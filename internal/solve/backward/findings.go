package backward

import (
	"context"
	"slices"

	"github.com/zermelo-solver/zermelo/rat"
	"github.com/zermelo-solver/zermelo/tree"
)

// Alternative is one of the three cases of Zermelo's theorem.
type Alternative string

// The alternatives, named by what the first player gets with best play.
const (
	FirstWins  Alternative = "win"
	BothDraw   Alternative = "draw"
	SecondWins Alternative = "loss"
)

// Guarantee is what players with opposed interests can each make sure of.
type Guarantee struct {
	// Value is what the first player gets, and Sum what the two get together.
	Value, Sum rat.Rat
	// Alternative is set if there is no chance and every play is a win, a draw
	// or a loss, which pay 1, 0 and -1.
	Alternative Alternative
}

// Guarantee returns nil unless the game has two players and a constant sum.
func (s *Solution) Guarantee() *Guarantee {
	t := s.Tree
	if t.NumPlayers() != 2 {
		return nil
	}
	sum, constant := t.ConstantSum()
	if !constant {
		return nil
	}
	g := &Guarantee{Value: s.Payoff(tree.Root, 0), Sum: sum}
	if t.HasChance() || !sum.IsZero() {
		return g
	}
	for v := range t.Leaves() {
		if payoff := t.Payoff(v, 0); !payoff.Equal(rat.Int(int64(payoff.Sign()))) {
			return g
		}
	}
	g.Alternative = []Alternative{SecondWins, BothDraw, FirstWins}[g.Value.Sign()+1]
	return g
}

// Stakes says whether breaking the ties differently changes the result.
type Stakes int

// The stakes of a solution's ties.
const (
	SameResult Stakes = iota
	OtherResults
	UnknownStakes // finding out takes a census, which is not cheap here
)

// Stakes finds out what the ties decide, with work that is small beside solving.
func (s *Solution) Stakes(ctx context.Context) (Stakes, error) {
	const nodes, budget = 20_000, 20_000
	if !slices.ContainsFunc(s.Ties, s.Matters) {
		return SameResult, nil
	}
	if s.Tree.NumNodes() > nodes {
		return UnknownStakes, nil
	}
	census, err := s.TakeCensus(ctx, 1, budget)
	if err != nil { // if it is not the context, only some other solution passes a limit
		return UnknownStakes, ctx.Err()
	}
	return census.Stakes(), nil
}

// Stakes returns what the census shows about the ties.
func (c Census) Stakes() Stakes {
	switch {
	case c.Distinct > 1:
		return OtherResults
	case c.OverBudget:
		return UnknownStakes
	}
	return SameResult
}
