package reply

import (
	"context"
	"iter"
	"slices"

	"github.com/zermelo-solver/zermelo/internal/whole"
	"github.com/zermelo-solver/zermelo/rat"
	"github.com/zermelo-solver/zermelo/table"
)

// Mixed is a mixed strategy for each player of a table, and what comes of it.
type Mixed struct {
	Strategies [][]rat.Rat
	Payoffs    []rat.Rat
	// Worth has what each strategy of each player gets against the others' mixtures.
	Worth [][]rat.Rat
}

// InTable evaluates a mixed profile. It looks only at the cells that play can
// reach, and at those one change away.
func InTable(ctx context.Context, t *table.Table, strategies [][]rat.Rat) (*Mixed, error) {
	m := &Mixed{Strategies: strategies}
	for player, own := range strategies {
		others := slices.Clone(strategies)
		others[player] = []rat.Rat{rat.Int(1)}
		sums := make([]rat.Sum, len(own))
		for c, probability := range Reached(t, others) {
			for strategy := range sums {
				sums[strategy].AddProduct(probability, t.Payoff(t.With(c, player, strategy), player))
			}
			if err := ctx.Err(); err != nil {
				return nil, err
			}
		}
		worth := make([]rat.Rat, len(sums))
		for strategy := range sums {
			worth[strategy] = sums[strategy].Rat()
		}
		m.Worth, m.Payoffs = append(m.Worth, worth), append(m.Payoffs, rat.Dot(own, worth))
	}
	return m, nil
}

// Reached yields in order the cells that mixtures can end in, with their probabilities.
func Reached(t *table.Table, strategies [][]rat.Rat) iter.Seq2[table.Cell, rat.Rat] {
	return func(yield func(table.Cell, rat.Rat) bool) {
		var choose func(player int, c table.Cell, reach rat.Rat) bool
		choose = func(player int, c table.Cell, reach rat.Rat) bool {
			if player == len(strategies) {
				return yield(c, reach)
			}
			for strategy, p := range strategies[player] {
				if !p.IsZero() && !choose(player+1, t.With(c, player, strategy), reach.Mul(p)) {
					return false
				}
			}
			return true
		}
		choose(0, 0, rat.Int(1))
	}
}

// Best returns a player's best replies, and what they get.
func (m *Mixed) Best(player int) (strategies []int, payoff rat.Rat) {
	payoff = slices.MaxFunc(m.Worth[player], rat.Rat.Cmp)
	for strategy, worth := range m.Worth[player] {
		if worth.Equal(payoff) {
			strategies = append(strategies, strategy)
		}
	}
	return strategies, payoff
}

// Regret returns the most that any player gains by a best reply. It is 0 exactly
// if the profile is Nash.
func (m *Mixed) Regret() (most rat.Rat) {
	for player, worth := range m.Worth {
		if gain := slices.MaxFunc(worth, rat.Rat.Cmp).Sub(m.Payoffs[player]); gain.Cmp(most) > 0 {
			most = gain
		}
	}
	return most
}

// IsDistribution reports whether the numbers are the probabilities of a draw.
func IsDistribution(probabilities []rat.Rat) bool {
	return slices.MinFunc(probabilities, rat.Rat.Cmp).Sign() >= 0 && whole.Total(probabilities).Equal(rat.Int(1))
}

// Certain returns the mixtures that play a cell for sure.
func Certain(t *table.Table, c table.Cell) [][]rat.Rat {
	strategies := make([][]rat.Rat, t.NumPlayers())
	for player := range strategies {
		strategies[player] = make([]rat.Rat, t.NumStrategies(player))
		strategies[player][t.Strategy(c, player)] = rat.Int(1)
	}
	return strategies
}

// Marks says, by player and cell, whether the player's strategy there is a best
// reply to the others'.
type Marks [][]bool

// Mark finds the best replies in every cell.
func Mark(t *table.Table) Marks {
	marks := make(Marks, t.NumPlayers())
	for player := range marks {
		marks[player] = make([]bool, t.NumCells())
		payoffs := make([]rat.Rat, t.NumStrategies(player))
		for first := range t.CellsOf(player, 0) {
			for strategy := range payoffs {
				payoffs[strategy] = t.Payoff(t.With(first, player, strategy), player)
			}
			best := slices.MaxFunc(payoffs, rat.Rat.Cmp)
			for strategy, payoff := range payoffs {
				if payoff.Equal(best) {
					marks[player][t.With(first, player, strategy)] = true
				}
			}
		}
	}
	return marks
}

// Equilibria returns the cells in which everybody plays a best reply.
func (marks Marks) Equilibria() (cells []table.Cell) {
	for c := range table.Cell(len(marks[0])) {
		if !slices.ContainsFunc(marks, func(own []bool) bool { return !own[c] }) {
			cells = append(cells, c)
		}
	}
	return cells
}

// Obeyed reports whether a lottery over the cells is a correlated equilibrium:
// told only their own part of the cell drawn, nobody gains by playing another.
func Obeyed(t *table.Table, lottery []rat.Rat) bool {
	for player := range t.NumPlayers() {
		for told := range t.NumStrategies(player) {
			gains := make([]rat.Sum, t.NumStrategies(player))
			for c := range t.CellsOf(player, told) {
				for other := 0; other < len(gains) && !lottery[c].IsZero(); other++ {
					gains[other].AddProduct(lottery[c], t.Payoff(t.With(c, player, other), player).Sub(t.Payoff(c, player)))
				}
			}
			for other := range gains {
				if gains[other].Rat().Sign() > 0 {
					return false
				}
			}
		}
	}
	return IsDistribution(lottery)
}
