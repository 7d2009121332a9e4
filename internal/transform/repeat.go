package transform

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/zermelo-solver/zermelo/internal/count"
	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/words"
	"github.com/zermelo-solver/zermelo/rat"
	"github.com/zermelo-solver/zermelo/table"
	"github.com/zermelo-solver/zermelo/tree"
)

// The limits of a repeated game. With two cells or more, the leaves give out first.
const (
	maxRepeatedLeaves = 2_000_000
	maxRounds         = 100
)

// Repeat returns the tree of a table played for some rounds. In each, the players
// choose at once and have seen all earlier rounds. The payoffs add up, those of
// each round counting discount times as much as those of the one before.
func Repeat(ctx context.Context, t *table.Table, rounds int, discount rat.Rat) (*tree.Tree, error) {
	leaves := count.Product{t.NumCells(): min(rounds, maxRounds)}.Count()
	switch {
	case rounds < 1:
		return nil, fault.New("a game is played at least once, not %d times", rounds)
	case discount.Sign() < 0 || discount.Cmp(rat.Int(1)) > 0:
		return nil, fault.New("the discount factor is %s, and must be from 0 to 1", words.Clip(discount.String())).
			WithHint("it is what a payoff is worth one round earlier, such as 0.9")
	case rounds > maxRounds:
		return nil, fault.Limit("%s are more than the limit of %d", words.Count(rounds, "round"), maxRounds)
	case rounds > 1 && !leaves.AtMost(maxRepeatedLeaves):
		return nil, fault.Limit("%s of %s make a tree of %s leaves, and the limit is %s",
			words.Count(rounds, "round"), words.Count(t.NumCells(), "cell"), leaves, words.Number(maxRepeatedLeaves))
	}
	r := &repeater{Builder: tree.NewBuilder(t.Players()...), t: t, rounds: rounds, discount: discount}
	for player := range t.NumPlayers() {
		r.strategies = append(r.strategies, t.Strategies(player))
	}
	r.Describe(repeatedTitle(t.Title(), rounds, discount), t.Comment())
	if err := r.round(ctx, nil, make([]rat.Rat, t.NumPlayers()), rat.Int(1)); err != nil {
		return nil, err
	}
	return r.Build()
}

func repeatedTitle(title string, rounds int, discount rat.Rat) string {
	if rounds == 1 {
		return title
	}
	return fmt.Sprintf("%s (played %s%s)", cmp.Or(title, "A table"), words.If(rounds == 2, "twice", words.Count(rounds, "time")),
		words.If(discount.Equal(rat.Int(1)), "", ", with the discount factor "+words.Clip(discount.String())))
}

type repeater struct {
	*tree.Builder
	t          *table.Table
	strategies [][]string
	rounds     int
	discount   rat.Rat
}

// round adds what follows the rounds in history, which have paid sums.
func (r *repeater) round(ctx context.Context, history []string, sums []rat.Rat, weight rat.Rat) error {
	switch {
	case slices.ContainsFunc(sums, rat.Rat.TooLong):
		return fault.TooLong("a discounted payoff")
	case len(history) == r.rounds:
		r.Leaf(sums...)
		return ctx.Err()
	}
	name := words.If(r.rounds == 1, "at once", "round 1")
	if history != nil {
		name = fmt.Sprintf("round %d after %s", len(history)+1, strings.Join(history, "; "))
	}
	sets, played, next := make([]tree.Set, len(sums)), make([]string, len(sums)), make([]rat.Rat, len(sums))
	for c := range table.Cell(r.t.NumCells()) {
		// The nodes that lead to this cell and not to the one before: those of the
		// last players, as far back as they play their first strategy.
		opening := len(sets)
		for opening > 0 && r.t.Strategy(c, opening-1) == 0 {
			opening--
		}
		for player := opening; player < len(sets); player++ {
			if c > 0 {
				r.Join(sets[player])
				continue
			}
			sets[player] = r.Decision(tree.Player(player), r.strategies[player]...)
			r.NameSet(name)
		}
		for player := range next {
			played[player] = words.Clip(r.strategies[player][r.t.Strategy(c, player)])
			next[player] = sums[player].Add(weight.Mul(r.t.Payoff(c, player)))
		}
		if err := r.round(ctx, append(history, strings.Join(played, ", ")), next, weight.Mul(r.discount)); err != nil {
			return err
		}
	}
	return nil
}
