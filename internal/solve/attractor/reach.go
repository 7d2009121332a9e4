package attractor

import (
	"context"
	"slices"

	"github.com/zermelo-solver/zermelo/graph"
	"github.com/zermelo-solver/zermelo/internal/huge"
	"github.com/zermelo-solver/zermelo/internal/parallel"
	"github.com/zermelo-solver/zermelo/internal/winning"
)

// Reacher returns who wants a visit: under the aim reach the first player, to a marked
// vertex, and under the aim safe the second, to any other.
func Reacher(g *graph.Graph) graph.Player {
	if g.Aim() == graph.Safe {
		return graph.Second
	}
	return graph.First
}

// Reach solves a game with the aim reach or safe. The reacher's moves lower the rank, and
// the opponent's stay outside the attractor.
func Reach(ctx context.Context, g *graph.Graph) (*winning.Solution, error) {
	r, deadEnds := allOpen(g)
	reacher, n := Reacher(g), g.NumVertices()
	for v := range graph.Vertex(n) {
		if g.Settles(v) {
			r.Award(reacher, v, graph.None)
		}
	}
	stranded := slices.DeleteFunc(deadEnds, func(v graph.Vertex) bool { return g.Owner(v) == reacher })
	ranks := huge.Make[int32](n)[:n]
	for rank := int32(1); len(r.fresh[reacher])+len(stranded) > 0; rank++ {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		r.step(reacher)
		for _, v := range stranded {
			r.Award(reacher, v, graph.None)
		}
		stranded = nil
		for _, v := range r.fresh[reacher] {
			ranks[v] = rank
		}
	}
	return r.settle(reacher, ranks), nil
}

// settle gives the reacher's opponent all that is open, and finds the moves that no
// attraction gave.
func (r *Regions) settle(reacher graph.Player, ranks []int32) *winning.Solution {
	g, n := r.g, len(ranks)
	// A bit a vertex stays in the cache, where the search for a move out of many can read it.
	inside := make([]uint64, (n+63)/64)
	for v, s := range r.status {
		if s.isOpen() {
			r.status[v], ranks[v] = decided(reacher.Opponent(), graph.None), winning.NoRank
		} else {
			inside[v/64] |= 1 << (v % 64)
		}
	}
	s := r.Solution()
	s.Ranks = ranks
	parallel.Parts(graph.Vertex(n), parallel.Cores(n), func(_ int, low, high graph.Vertex) {
		for v := low; v < high; v++ {
			if s.Winners[v] == g.Owner(v) && s.Moves[v] == graph.None {
				s.Moves[v] = moveWhere(g, v, func(w graph.Vertex) bool { return (inside[w/64]>>(w%64)&1 == 1) == (s.Winners[v] == reacher) })
			}
		}
	})
	return s
}

// moveWhere returns the first successor of v that is good. If none is, the game is
// settled at v, and any move will do.
func moveWhere(g *graph.Graph, v graph.Vertex, good func(graph.Vertex) bool) graph.Vertex {
	successors := g.Successors(v)
	for _, w := range successors {
		if good(w) {
			return w
		}
	}
	if len(successors) == 0 {
		return graph.None
	}
	return successors[0]
}
