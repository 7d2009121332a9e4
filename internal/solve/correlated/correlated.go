// Package correlated finds the best correlated equilibrium of a table.
//
// A referee draws a cell and tells each player only their own strategy in it.
// The lottery is an equilibrium if nobody gains by playing another (Aumann 1974).
// That is linear in the lottery, so the best one solves a linear program.
package correlated

import (
	"context"
	"slices"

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
	// The program solved is the dual: the least bound on each cell's aim, once each
	// way to disobey has a price. Every vertex of the program itself is degenerate.
	var p lp.Problem
	bound, cells := p.Free(), make([]lp.Row, t.NumCells())
	p.Gain(bound, rat.Int(-1))
	aims := make([]rat.Rat, len(cells))
	for c := range aims {
		aims[c] = rat.Dot(weights, t.Payoffs(table.Cell(c)))
	}
	highest := slices.MaxFunc(aims, rat.Rat.Cmp)
	for c, aim := range aims {
		cells[c] = p.AtMost(highest.Sub(aim))
		p.Add(cells[c], bound, rat.Int(-1))
	}
	for player := range t.NumPlayers() {
		for told := range t.NumStrategies(player) {
			for other := range t.NumStrategies(player) {
				price := p.NonNegative()
				for c := range t.CellsOf(player, told) {
					p.Add(cells[c], price, t.Payoff(c, player).Sub(t.Payoff(t.With(c, player, other), player)))
				}
			}
		}
	}
	optimum, err := p.Maximize(ctx)
	if err != nil {
		return nil, err
	}
	lottery := make([]rat.Rat, len(cells))
	for c, row := range cells {
		lottery[c] = optimum.Dual(row)
	}
	return lottery, nil
}
