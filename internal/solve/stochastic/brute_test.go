package stochastic

import (
	"iter"
	"slices"

	"github.com/zermelo-solver/zermelo/graph"
	"github.com/zermelo-solver/zermelo/rat"
)

// strategies yields moves with every choice at one player's vertices.
func strategies(g *graph.Graph, player graph.Player, moves []graph.Vertex) iter.Seq[[]graph.Vertex] {
	return func(yield func([]graph.Vertex) bool) {
		moves := slices.Clone(moves)
		for code := 0; ; code++ {
			rest := code
			for v := range graph.Vertex(len(moves)) {
				if options := g.Successors(v); g.Owner(v) == player && len(options) > 0 {
					moves[v], rest = options[rest%len(options)], rest/len(options)
				}
			}
			if rest > 0 || !yield(moves) {
				return
			}
		}
	}
}

// assured returns the first player's chances when one player keeps to some moves, and
// the other replies as well as can be.
func assured(g *graph.Graph, player graph.Player, moves []graph.Vertex) (values []rat.Rat) {
	for both := range strategies(g, player.Opponent(), moves) {
		values = bestFor(player.Opponent(), values, play(g, both))
	}
	return values
}

func bruteForce(g *graph.Graph) (values []rat.Rat) {
	for moves := range strategies(g, graph.First, make([]graph.Vertex, g.NumVertices())) {
		values = bestFor(graph.First, values, assured(g, graph.First, moves))
	}
	return values
}

func bestFor(player graph.Player, old, values []rat.Rat) []rat.Rat {
	for v, x := range old {
		if (x.Cmp(values[v]) > 0) == (player == graph.First) {
			values[v] = x
		}
	}
	return values
}

// ending returns the first player's payoff if play ends at v.
func ending(g *graph.Graph, v graph.Vertex) (payoff int64, ends bool) {
	switch {
	case g.Aim() == graph.Reach && g.Marked(v):
		return 1, true
	case g.Aim() == graph.Safe && !g.Marked(v):
		return 0, true
	}
	return int64(g.Owner(v)), len(g.Successors(v)) == 0
}

// play returns the first player's chances when all moves are fixed.
func play(g *graph.Graph, moves []graph.Vertex) []rat.Rat {
	n := g.NumVertices()
	rows, mayEnd := make([][]rat.Rat, n), make([]bool, n)
	for v := range graph.Vertex(n) {
		row := make([]rat.Rat, n+1)
		rows[v], row[v] = row, rat.Int(1)
		payoff, ends := ending(g, v)
		switch {
		case ends:
			row[n], mayEnd[v] = rat.Int(payoff), true
		case g.Owner(v) == graph.Chance:
			for i, w := range g.Successors(v) {
				row[w] = row[w].Sub(g.Probabilities(v)[i])
			}
		default:
			row[moves[v]] = row[moves[v]].Sub(rat.Int(1))
		}
	}
	for range n {
		for v, row := range rows {
			for w := range n {
				mayEnd[v] = mayEnd[v] || mayEnd[w] && !row[w].IsZero()
			}
		}
	}
	for v, row := range rows {
		if !mayEnd[v] {
			clear(row)
			row[v] = rat.Int(1)
			if g.Aim() == graph.Safe {
				row[n] = rat.Int(1)
			}
		}
	}
	return gaussJordan(rows)
}

func gaussJordan(rows [][]rat.Rat) (x []rat.Rat) {
	for k, pivot := range rows {
		for i, row := range rows {
			if i != k && !row[k].IsZero() {
				times := row[k].Quo(pivot[k])
				for j := range row {
					row[j] = row[j].Sub(times.Mul(pivot[j]))
				}
			}
		}
	}
	for k, row := range rows {
		x = append(x, row[len(rows)].Quo(row[k]))
	}
	return x
}
