package proof

import (
	"context"
	"slices"

	"github.com/zermelo-solver/zermelo/internal/source"
	"github.com/zermelo-solver/zermelo/internal/words"
	"github.com/zermelo-solver/zermelo/rat"
	"github.com/zermelo-solver/zermelo/table"
)

// Mixture is a line of a table's proof: a player's probability of each strategy.
type Mixture struct {
	Player        string    `json:"player"`
	Probabilities []rat.Rat `json:"probabilities"`
}

// CheckTable checks that the mixtures in text are a Nash equilibrium of t that
// comes to the claim. Payoffs are linear in a player's own mixture, so it is
// enough that no pure strategy gets more.
func CheckTable(ctx context.Context, t *table.Table, text source.Text) (Verdict, error) {
	mixtures := make([][]rat.Rat, t.NumPlayers())
	verdict, err := readLines(ctx, text, Mixture{}, func(m Mixture, _ int) Verdict {
		player := slices.Index(t.Players(), m.Player)
		switch {
		case player < 0:
			return failure(0, "the game has no player %s", words.Quote(m.Player))
		case mixtures[player] != nil:
			return failure(0, "the proof has two lines for %s", words.Clip(m.Player))
		case !isDraw(m.Probabilities, t.NumStrategies(player)):
			return failure(0, "the numbers for %s are not a probability for each strategy", words.Clip(m.Player))
		}
		mixtures[player] = m.Probabilities
		return Verdict{}
	})
	if err != nil || verdict.Reason != "" {
		return verdict, err
	}
	if missing := slices.IndexFunc(mixtures, func(m []rat.Rat) bool { return m == nil }); missing >= 0 {
		return failure(0, "the proof has no line for %s", words.Clip(t.PlayerName(missing))), nil
	}
	var proved Claim
	for player, own := range mixtures {
		gets := make([]rat.Rat, len(own))
		for strategy := range gets {
			gets[strategy] = against(t, mixtures, player, strategy)
			if err := ctx.Err(); err != nil {
				return Verdict{}, err
			}
		}
		now := rat.Dot(own, gets)
		if better := slices.IndexFunc(gets, func(x rat.Rat) bool { return x.Cmp(now) > 0 }); better >= 0 {
			return failure(0, "%s gets %s by %s, and only %s by the proof's mixture", words.Clip(t.PlayerName(player)),
				words.Clip(gets[better].String()), words.Quote(t.StrategyName(player, better)), words.Clip(now.String())), nil
		}
		proved.Payoffs = append(proved.Payoffs, now)
	}
	return verdict.against(proved), nil
}

// against returns what a pure strategy gets against the others' mixtures.
func against(t *table.Table, mixtures [][]rat.Rat, player, strategy int) rat.Rat {
	var sum rat.Sum
	for c := range t.CellsOf(player, strategy) {
		reach := rat.Int(1)
		for other, mixture := range mixtures {
			if other != player {
				reach = reach.Mul(mixture[t.Strategy(c, other)])
			}
		}
		sum.AddProduct(reach, t.Payoff(c, player))
	}
	return sum.Rat()
}

// isDraw reports whether the numbers are the probabilities of n choices.
func isDraw(probabilities []rat.Rat, n int) bool {
	var sum rat.Rat
	for _, p := range probabilities {
		sum = sum.Add(p)
		if p.Sign() < 0 || sum.TooLong() {
			return false
		}
	}
	return len(probabilities) == n && sum.Equal(rat.Int(1))
}
