package attractor

import (
	"context"

	"github.com/zermelo-solver/zermelo/graph"
	"github.com/zermelo-solver/zermelo/internal/winning"
)

// Round is one round of [Buchi], among the vertices that the earlier ones left.
type Round struct {
	// Reaching is the first player's attractor of the targets, and Avoiding the rest.
	// Lost is the second player's attractor of Avoiding.
	Reaching, Avoiding, Lost []graph.Vertex
}

// Buchi solves a game with the aim Büchi. Where the first player cannot force even one
// more visit to a target, the second wins, and so too in the second's attractor of that.
// Once no such vertex is left, the first player can always force another visit.
//
// There may be a round for every vertex, so time and memory are O(V(V+E)). The rounds
// leave out what [NewWithDeadEnds] decides.
func Buchi(ctx context.Context, g *graph.Graph) (*winning.Solution, []Round, error) {
	r := NewWithDeadEnds(g)
	var rounds []Round
	for ctx.Err() == nil {
		remaining, reach := r.Open(), r.clone()
		for _, v := range remaining {
			if g.Marked(v) {
				reach.Award(graph.First, v, moveWhere(g, v, r.IsOpen))
			}
		}
		reach.Attract()
		round := Round{Reaching: reach.wonAmong(graph.First, remaining), Avoiding: reach.Open()}
		if len(round.Avoiding) == 0 {
			return reach.Solution(), append(rounds, round), nil
		}
		for _, v := range round.Avoiding {
			r.Award(graph.Second, v, moveWhere(g, v, reach.IsOpen))
		}
		r.Attract()
		round.Lost = r.wonAmong(graph.Second, remaining)
		rounds = append(rounds, round)
	}
	return nil, nil, ctx.Err()
}

// NewWithDeadEnds returns regions in which each player has won the attractor of the
// opponent's dead ends. Play among the open vertices can then go on for ever.
func NewWithDeadEnds(g *graph.Graph) *Regions {
	r := New(g)
	for v := range graph.Vertex(g.NumVertices()) {
		r.AwardIfStuck(v)
	}
	r.Attract()
	return r
}

// Open returns the vertices whose winner is still unknown.
func (r *Regions) Open() (vertices []graph.Vertex) {
	for v, s := range r.status {
		if s.isOpen() {
			vertices = append(vertices, graph.Vertex(v))
		}
	}
	return vertices
}

func (r *Regions) wonAmong(p graph.Player, vertices []graph.Vertex) (won []graph.Vertex) {
	for _, v := range vertices {
		if r.wonBy(p, v) {
			won = append(won, v)
		}
	}
	return won
}
