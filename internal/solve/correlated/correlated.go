// Package correlated finds the best correlated equilibrium of a table.
//
// A referee draws a cell and tells each player only their own strategy in it.
// The lottery is an equilibrium if nobody gains by playing another (Aumann 1974).
// That is linear in the lottery, so the best one solves a linear program.
package correlated

import (
	"context"

	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/solve/lp"
	"github.com/zermelo-solver/zermelo/internal/words"
	"github.com/zermelo-solver/zermelo/rat"
	"github.com/zermelo-solver/zermelo/table"
)

// MaxTerms bounds the program, which has a term for each cell and each other
// strategy of each player.
const MaxTerms = 1_000_000

// Best returns, by cell, the equilibrium with the greatest sum of the players'
// expected payoffs, each times a weight.
func Best(ctx context.Context, t *table.Table, weights []rat.Rat) ([]rat.Rat, error) {
	terms := 0
	for player := range t.NumPlayers() {
		terms += t.NumCells() * (t.NumStrategies(player) - 1)
	}
	if terms > MaxTerms {
		return nil, fault.Limit("the linear program for correlated equilibria would have %s, and the limit is %s",
			words.Count(terms, "term"), words.Number(MaxTerms))
	}
	var p lp.Problem
	lottery, total := make([]lp.Var, t.NumCells()), p.Exactly(rat.Int(1))
	for c := range lottery {
		lottery[c] = p.NonNegative()
		p.Add(total, lottery[c], rat.Int(1))
		p.Gain(lottery[c], rat.Dot(weights, t.Payoffs(table.Cell(c))))
	}
	for player := range t.NumPlayers() {
		for told := range t.NumStrategies(player) {
			for other := range t.NumStrategies(player) {
				gain := p.AtMost(rat.Rat{})
				for c := range t.CellsOf(player, told) {
					p.Add(gain, lottery[c], t.Payoff(t.With(c, player, other), player).Sub(t.Payoff(c, player)))
				}
			}
		}
	}
	optimum, err := p.Maximize(ctx)
	if err != nil {
		return nil, err
	}
	return optimum.All(lottery), nil
}
