// Package bimatrix finds the Nash equilibria of a table of two players.
//
// With payoffs A and B made positive, take the polytopes P = {x ≥ 0 : Bᵀx ≤ 1}
// and Q = {y ≥ 0 : A·y ≤ 1}. Each strategy is a label: a point has it if the
// strategy is not played, or is a best reply. The equilibria are the pairs of
// points, other than the origins, that have every label between them, and the
// extreme ones are pairs of vertices (von Stengel 2007).
package bimatrix

import (
	"context"
	"math/big"
	"slices"

	"github.com/zermelo-solver/zermelo/internal/solve/lp"
	"github.com/zermelo-solver/zermelo/internal/solve/minimax"
	"github.com/zermelo-solver/zermelo/internal/whole"
	"github.com/zermelo-solver/zermelo/rat"
	"github.com/zermelo-solver/zermelo/table"
)

// Equilibrium is a mixed strategy for each of the two players.
type Equilibrium [2][]rat.Rat

// replyMatrix returns the matrix of a player's polytope: a row for each of the
// other's strategies, with what that gets, in positive whole numbers. Adding to
// all that the other gets against one strategy changes no best reply.
func replyMatrix(t *table.Table, player int) [][]*big.Int {
	payoffs := minimax.Matrix(t, 1-player)
	nums, _ := whole.Scale(slices.Concat(payoffs...))
	matrix := slices.Collect(slices.Chunk(nums, t.NumStrategies(player)))
	var low big.Int
	for own := range t.NumStrategies(player) {
		low.Sub(slices.MinFunc(matrix, func(a, b []*big.Int) int { return a[own].Cmp(b[own]) })[own], big.NewInt(1))
		for _, row := range matrix {
			row[own].Sub(row[own], &low)
		}
	}
	return matrix
}

// LemkeHowson returns the equilibrium at the end of the path from the origins on
// which only one label is missing (Lemke and Howson 1964). The labels are the
// first player's strategies, and then the second's.
func LemkeHowson(ctx context.Context, t *table.Table, missing int) (e Equilibrium, err error) {
	var p lp.Problem
	var path lp.Path
	var played, slacks [2][]lp.Var
	for player := range played {
		for range t.NumStrategies(player) {
			played[player] = append(played[player], p.NonNegative())
		}
		for _, payoffs := range replyMatrix(t, player) {
			row := p.AtMost(rat.Int(1))
			slacks[1-player] = append(slacks[1-player], row.Slack)
			for own, payoff := range payoffs {
				p.Add(row, played[player][own], whole.Ratio(payoff, big.NewInt(1)))
			}
		}
	}
	path.Outer = slices.Concat(slacks[:]...)
	for label, v := range slices.Concat(played[:]...) {
		if label == missing {
			path.First = v
		} else {
			path.Pair(v, path.Outer[label])
		}
	}
	end, err := p.Follow(ctx, path)
	if err != nil {
		return e, err
	}
	return Equilibrium{whole.Shares(end.All(played[0])), whole.Shares(end.All(played[1]))}, nil
}
