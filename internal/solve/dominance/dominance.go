// Package dominance deletes dominated strategies from a table, round by round.
//
// One strategy strictly dominates another if it pays more whatever the others
// do, and weakly if it never pays less and sometimes more. Deleting strictly
// dominated ones loses no equilibrium, and ends the same in any order. With weak
// dominance the order matters: here each round deletes all that it can at once.
package dominance

import (
	"context"
	"slices"

	"github.com/zermelo-solver/zermelo/internal/solve/lp"
	"github.com/zermelo-solver/zermelo/internal/solve/minimax"
	"github.com/zermelo-solver/zermelo/internal/whole"
	"github.com/zermelo-solver/zermelo/rat"
	"github.com/zermelo-solver/zermelo/table"
)

// Rule says what counts as dominated.
type Rule struct{ Weak, Mixed bool }

// Deletion is a strategy, and what dominates it.
type Deletion struct {
	Round, Player, Strategy int // rounds count from 1
	// By has the strategies of a mixture, with their probabilities in Weights.
	By      []int
	Weights []rat.Rat
	// Gets and Instead are what the strategy and the mixture get against each
	// thing that the others can still do. They are nil if those are many.
	Gets, Instead []rat.Rat
	Strict        bool
}

// Result is the deletions in order, and each player's strategies that are left.
type Result struct {
	Deletions []Deletion
	Left      [][]int
}

// Iterate deletes until nothing more can be. If ctx ends, the error comes with
// the rounds that were finished.
func Iterate(ctx context.Context, t *table.Table, rule Rule) (r Result, err error) {
	r.Left = make([][]int, t.NumPlayers())
	for player := range r.Left {
		for strategy := range t.NumStrategies(player) {
			r.Left[player] = append(r.Left[player], strategy)
		}
	}
	for round := 1; ; round++ {
		var deletions []Deletion
		for player, own := range r.Left {
			m := newMatrix(t, r.Left, player)
			for row := range own {
				d, found, err := m.dominate(ctx, row, rule)
				if err != nil {
					return r, err
				}
				if found {
					d.Round, d.Player = round, player
					deletions = append(deletions, d)
				}
			}
		}
		if deletions == nil {
			return r, nil
		}
		r.delete(deletions)
	}
}

func (r *Result) delete(deletions []Deletion) {
	r.Deletions = append(r.Deletions, deletions...)
	gone := make(map[[2]int]bool, len(deletions))
	for _, d := range deletions {
		gone[[2]int{d.Player, d.Strategy}] = true
	}
	for player, own := range r.Left {
		r.Left[player] = slices.DeleteFunc(own, func(strategy int) bool { return gone[[2]int{player, strategy}] })
	}
}

// matrix is a player's payoffs in what is left of the table.
type matrix struct {
	strategies []int
	rows       [][]rat.Rat
	sums       []rat.Rat
	bySum      []int     // the rows, greatest sum first
	best       []rat.Rat // by column
	bests      []int     // how many rows have that
}

// Extend returns each of the cells with each of some strategies of a player.
func Extend(t *table.Table, cells []table.Cell, player int, strategies []int) []table.Cell {
	extended := make([]table.Cell, 0, len(cells)*len(strategies))
	for _, c := range cells {
		for _, strategy := range strategies {
			extended = append(extended, t.With(c, player, strategy))
		}
	}
	return extended
}

func newMatrix(t *table.Table, left [][]int, player int) *matrix {
	columns := []table.Cell{0}
	for other, strategies := range left {
		if other != player {
			columns = Extend(t, columns, other, strategies)
		}
	}
	m := &matrix{strategies: left[player], best: make([]rat.Rat, len(columns)), bests: make([]int, len(columns))}
	for row, strategy := range m.strategies {
		payoffs, step := make([]rat.Rat, len(columns)), t.With(0, player, strategy)
		for j, c := range columns {
			payoffs[j] = t.Payoff(c+step, player)
			if order := payoffs[j].Cmp(m.best[j]); row == 0 || order > 0 {
				m.best[j], m.bests[j] = payoffs[j], 1
			} else if order == 0 {
				m.bests[j]++
			}
		}
		m.rows, m.sums, m.bySum = append(m.rows, payoffs), append(m.sums, whole.Total(payoffs)), append(m.bySum, row)
	}
	slices.SortStableFunc(m.bySum, func(a, b int) int { return m.sums[b].Cmp(m.sums[a]) })
	return m
}

// dominate prefers a pure strategy, and of those the one with the greatest sum,
// which no pure one dominates in turn.
func (m *matrix) dominate(ctx context.Context, row int, rule Rule) (d Deletion, found bool, err error) {
	for j, payoff := range m.rows[row] {
		if payoff.Equal(m.best[j]) && (!rule.Weak || m.bests[j] == 1) {
			return d, false, ctx.Err()
		}
	}
	for _, other := range m.bySum {
		if m.sums[other].Cmp(m.sums[row]) <= 0 {
			break
		}
		if beats(m.rows[other], m.rows[row], rule.Weak) {
			return m.deletion(row, []int{other}, []rat.Rat{rat.Int(1)}), true, ctx.Err()
		}
	}
	if !rule.Mixed {
		return d, false, ctx.Err()
	}
	mix := strictMixture
	if rule.Weak {
		mix = weakMixture
	}
	mixture, err := mix(ctx, m.margins(row))
	var by []int
	for other, p := range mixture {
		if !p.IsZero() {
			by = append(by, other)
		}
	}
	if by == nil {
		return d, false, err
	}
	return m.deletion(row, by, slices.DeleteFunc(mixture, rat.Rat.IsZero)), true, nil
}

func beats(payoffs, others []rat.Rat, weakly bool) bool {
	for j, payoff := range payoffs {
		if order := payoff.Cmp(others[j]); order < 0 || order == 0 && !weakly {
			return false
		}
	}
	return true
}

// margins returns by how much each row pays more than one of them.
func (m *matrix) margins(row int) [][]rat.Rat {
	margins := make([][]rat.Rat, len(m.rows))
	for other, payoffs := range m.rows {
		margins[other] = make([]rat.Rat, len(payoffs))
		for j, payoff := range payoffs {
			margins[other][j] = payoff.Sub(m.rows[row][j])
		}
	}
	return margins
}

// strictMixture returns a mixture of the rows that is positive in every column, or nil.
func strictMixture(ctx context.Context, margins [][]rat.Rat) ([]rat.Rat, error) {
	s, err := minimax.Solve(ctx, margins)
	if s.Value.Sign() <= 0 {
		return nil, err
	}
	return s.Rows, nil
}

// weakMixture returns a mixture that is nowhere negative and somewhere positive, or nil.
func weakMixture(ctx context.Context, margins [][]rat.Rat) ([]rat.Rat, error) {
	var p lp.Problem
	mixture, sums, total := make([]lp.Var, len(margins)), make([]rat.Rat, len(margins)), p.Exactly(rat.Int(1))
	for row := range mixture {
		mixture[row], sums[row] = p.NonNegative(), whole.Total(margins[row])
		p.Add(total, mixture[row], rat.Int(1))
		p.Gain(mixture[row], sums[row])
	}
	for j := range margins[0] {
		loss := p.AtMost(rat.Rat{})
		for row, v := range mixture {
			p.Add(loss, v, margins[row][j].Neg())
		}
	}
	optimum, err := p.Maximize(ctx)
	if err != nil || rat.Dot(optimum.All(mixture), sums).IsZero() {
		return nil, err
	}
	return optimum.All(mixture), nil
}

func (m *matrix) deletion(row int, by []int, weights []rat.Rat) Deletion {
	const mostShown = 8
	d, instead := Deletion{Strategy: m.strategies[row], Weights: weights}, make([]rat.Rat, len(m.rows[row]))
	for i, other := range by {
		d.By = append(d.By, m.strategies[other])
		for j, payoff := range m.rows[other] {
			instead[j] = instead[j].Add(weights[i].Mul(payoff))
		}
	}
	d.Strict = beats(instead, m.rows[row], false)
	if len(instead) <= mostShown {
		d.Gets, d.Instead = m.rows[row], instead
	}
	return d
}
