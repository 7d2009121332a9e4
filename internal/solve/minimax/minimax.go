// Package minimax solves zero-sum tables by a linear program, and so finds what
// a player of any table can make sure of.
//
// With every payoff positive, the most that Σy reaches under A·y ≤ 1 and y ≥ 0 is
// one over the value. That y is the column player's strategy, up to a factor, and
// the dual solution is the row player's (von Neumann 1928; Dantzig 1951).
package minimax

import (
	"context"
	"slices"

	"github.com/zermelo-solver/zermelo/internal/solve/lp"
	"github.com/zermelo-solver/zermelo/internal/whole"
	"github.com/zermelo-solver/zermelo/rat"
	"github.com/zermelo-solver/zermelo/table"
)

// Solution is the value of a matrix, and a mixture for each side that makes sure of it.
type Solution struct {
	Value         rat.Rat
	Rows, Columns []rat.Rat
}

// Solve solves the game in which one side picks a row, and gets from the other,
// who picks a column, what the matrix has there. Both mixtures are extreme.
func Solve(ctx context.Context, matrix [][]rat.Rat) (Solution, error) {
	low, high := matrix[0][0], matrix[0][0]
	for _, row := range matrix {
		for _, x := range row {
			if x.Cmp(low) < 0 {
				low = x
			} else if x.Cmp(high) > 0 {
				high = x
			}
		}
	}
	// Moving the payoffs by their own range keeps their differences within floats' sight.
	shift := high.Sub(low).Sub(low)
	if high.Equal(low) {
		shift = rat.Int(1).Sub(low)
	}

	var p lp.Problem
	columns, rows := make([]lp.Var, len(matrix[0])), make([]lp.Row, len(matrix))
	for j := range columns {
		columns[j] = p.NonNegative()
		p.Gain(columns[j], rat.Int(1))
	}
	for i, payoffs := range matrix {
		rows[i] = p.AtMost(rat.Int(1))
		for j, payoff := range payoffs {
			p.Add(rows[i], columns[j], payoff.Add(shift))
		}
	}
	optimum, err := p.Maximize(ctx)
	if err != nil {
		return Solution{}, err
	}
	s := Solution{Rows: make([]rat.Rat, len(rows)), Columns: optimum.All(columns)}
	for i, row := range rows {
		s.Rows[i] = optimum.Dual(row)
	}
	s.Value = rat.Int(1).Quo(whole.Total(s.Columns)).Sub(shift)
	s.Rows, s.Columns = whole.Shares(s.Rows), whole.Shares(s.Columns)
	return s, nil
}

// Matrix returns a player's payoffs, with a row for each of their strategies and
// a column for each thing that the others can do, as in [table.Table.CellsOf].
func Matrix(t *table.Table, player int) [][]rat.Rat {
	matrix := make([][]rat.Rat, t.NumStrategies(player))
	for strategy := range matrix {
		matrix[strategy] = make([]rat.Rat, 0, t.NumCells()/len(matrix))
		for c := range t.CellsOf(player, strategy) {
			matrix[strategy] = append(matrix[strategy], t.Payoff(c, player))
		}
	}
	return matrix
}

// Pure returns the most that a player can make sure of without mixing, and the
// strategies that do.
func Pure(t *table.Table, player int) (level rat.Rat, strategies []int) {
	for strategy, payoffs := range Matrix(t, player) {
		worst := slices.MinFunc(payoffs, rat.Rat.Cmp)
		if strategies == nil || worst.Cmp(level) > 0 {
			level, strategies = worst, nil
		}
		if worst.Equal(level) {
			strategies = append(strategies, strategy)
		}
	}
	return level, strategies
}
