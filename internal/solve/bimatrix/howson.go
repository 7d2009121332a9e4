package bimatrix

import (
	"context"
	"slices"

	"github.com/zermelo-solver/zermelo/internal/solve/lp"
	"github.com/zermelo-solver/zermelo/internal/solve/minimax"
	"github.com/zermelo-solver/zermelo/internal/whole"
	"github.com/zermelo-solver/zermelo/rat"
	"github.com/zermelo-solver/zermelo/table"
)

// replyMatrix returns M for a player's polytope {x ≥ 0 : M·x ≤ 1}: a row for
// each of the other's strategies, with what that gets, in positive whole numbers.
// Adding to all that the other gets against one strategy changes no best reply.
func replyMatrix(t *table.Table, player int) [][]rat.Rat {
	nums, _ := whole.Cleared(slices.Concat(minimax.Matrix(t, 1-player)...))
	matrix := slices.Collect(slices.Chunk(nums, t.NumStrategies(player)))
	for own := range t.NumStrategies(player) {
		low := slices.MinFunc(matrix, func(a, b []rat.Rat) int { return a[own].Cmp(b[own]) })[own].Sub(one)
		for _, row := range matrix {
			row[own] = row[own].Sub(low)
		}
	}
	return matrix
}

// AnyLabel asks [LemkeHowson] for the first label whose path is not too long.
const AnyLabel = -1

// LemkeHowson returns the equilibrium at the end of the path from the origins of
// those polytopes on which only one label is missing (Lemke and Howson 1964). The
// labels are the first player's strategies, and then the second's.
func LemkeHowson(ctx context.Context, t *table.Table, missing int) (e Equilibrium, err error) {
	var p lp.Problem
	var path lp.Path
	var played, slacks [2][]lp.Var
	for player := range played {
		for range t.NumStrategies(player) {
			played[player] = append(played[player], p.NonNegative())
		}
		for _, payoffs := range replyMatrix(t, player) {
			if err := ctx.Err(); err != nil {
				return e, err
			}
			row := p.AtMost(rat.Int(1))
			slacks[1-player] = append(slacks[1-player], row.Slack)
			for own, payoff := range payoffs {
				p.Add(row, played[player][own], payoff)
			}
		}
	}
	path.Outer = slices.Concat(slacks[:]...)
	for label, v := range slices.Concat(played[:]...) {
		path.Pair(v, path.Outer[label])
		if label == missing || missing == AnyLabel {
			path.Firsts = append(path.Firsts, v)
		}
	}
	path.Arrived = func(end *lp.Solution) bool { return whole.Total(end.All(played[0])).Sign() > 0 }
	end, err := p.Follow(ctx, path)
	if err != nil {
		return e, err
	}
	return Equilibrium{whole.Shares(end.All(played[0])), whole.Shares(end.All(played[1]))}, nil
}
