package graphtest

import (
	"fmt"
	"slices"

	"github.com/zermelo-solver/zermelo/graph"
	"github.com/zermelo-solver/zermelo/internal/winning"
)

// set says which vertices are in it.
type set []bool

func setOf(g *graph.Graph, has func(graph.Vertex) bool) set {
	s := make(set, g.NumVertices())
	for v := range s {
		s[v] = has(graph.Vertex(v))
	}
	return s
}

// forces reports whether p can make the next move from v go into s.
func forces(g *graph.Graph, p graph.Player, v graph.Vertex, s set) bool {
	if g.Owner(v) == p {
		return slices.ContainsFunc(g.Successors(v), func(w graph.Vertex) bool { return s[w] })
	}
	return !slices.ContainsFunc(g.Successors(v), func(w graph.Vertex) bool { return !s[w] })
}

// fixedPoint iterates from everything, or from nothing.
func fixedPoint(g *graph.Graph, greatest bool, step func(set) set) set {
	for s := setOf(g, func(graph.Vertex) bool { return greatest }); ; {
		next := step(s)
		if slices.Equal(next, s) {
			return s
		}
		s = next
	}
}

// Winners solves a game without chance by the fixed-point formula of its aim.
func Winners(g *graph.Graph) []graph.Player {
	var won set
	switch g.Aim() {
	case graph.Reach:
		won = fixedPoint(g, false, func(s set) set {
			return setOf(g, func(v graph.Vertex) bool { return g.Marked(v) || forces(g, graph.First, v, s) })
		})
	case graph.Safe:
		won = fixedPoint(g, true, func(s set) set {
			return setOf(g, func(v graph.Vertex) bool { return g.Marked(v) && forces(g, graph.First, v, s) })
		})
	case graph.Buchi, graph.MaxParity, graph.MinParity:
		won = nested(g, decisiveFirst(g), map[uint64]set{})
	}
	winners := make([]graph.Player, len(won))
	for v := range won {
		if !won[v] {
			winners[v] = graph.Second
		}
	}
	return winners
}

func priority(g *graph.Graph, v graph.Vertex) uint64 {
	switch {
	case g.Aim().IsParity():
		return g.Priority(v)
	case g.Marked(v):
		return 2
	}
	return 1
}

func decisiveFirst(g *graph.Graph) (priorities []uint64) {
	for v := range graph.Vertex(g.NumVertices()) {
		priorities = append(priorities, priority(g, v))
	}
	slices.Sort(priorities)
	if g.Aim() != graph.MinParity {
		slices.Reverse(priorities)
	}
	return slices.Compact(priorities)
}

// nested is Walukiewicz's formula: a fixed point for each priority, greatest if it is even.
func nested(g *graph.Graph, priorities []uint64, outer map[uint64]set) set {
	if len(priorities) == 0 {
		return setOf(g, func(v graph.Vertex) bool { return forces(g, graph.First, v, outer[priority(g, v)]) })
	}
	return fixedPoint(g, priorities[0]%2 == 0, func(s set) set {
		outer[priorities[0]] = s
		return nested(g, priorities[1:], outer)
	})
}

// Ranks returns for each vertex the first i with it in i-Step, under the aim reach or safe.
func Ranks(g *graph.Graph) []int32 {
	seeker := map[graph.Aim]graph.Player{graph.Reach: graph.First, graph.Safe: graph.Second}[g.Aim()]
	ranks := slices.Repeat([]int32{winning.NoRank}, g.NumVertices())
	step := setOf(g, func(v graph.Vertex) bool { return g.Marked(v) == (seeker == graph.First) })
	for i := range int32(g.NumVertices() + 1) {
		for v := range ranks {
			if step[v] && ranks[v] == winning.NoRank {
				ranks[v] = i
			}
		}
		step = setOf(g, func(v graph.Vertex) bool { return step[v] || forces(g, seeker, v, step) })
	}
	return ranks
}

// BadMoves plays each winner's moves against every positional reply, from every vertex
// that it is said to win. It returns the first fault, or nil.
func BadMoves(g *graph.Graph, s *winning.Solution) error {
	for v, move := range s.Moves {
		successors := g.Successors(graph.Vertex(v))
		needed := g.Owner(graph.Vertex(v)) == s.Winners[v] && len(successors) > 0
		if needed && !slices.Contains(successors, move) || !needed && move != graph.None {
			return fmt.Errorf("the move at %d is %d", v, move)
		}
	}
	for p := range graph.Player(2) {
		if err := everyReply(g, s, p, slices.Clone(s.Moves), 0); err != nil {
			return err
		}
	}
	return nil
}

func everyReply(g *graph.Graph, s *winning.Solution, p graph.Player, moves []graph.Vertex, v graph.Vertex) error {
	if int(v) == len(moves) {
		for start, winner := range s.Winners {
			if winner == p && play(g, moves, graph.Vertex(start)) != p {
				return fmt.Errorf("player %d loses from %d with the moves %v", p, start, moves)
			}
		}
		return nil
	}
	choices := g.Successors(v)
	if g.Owner(v) == p && s.Winners[v] == p || len(choices) == 0 {
		choices = []graph.Vertex{moves[v]}
	}
	for _, moves[v] = range choices {
		if err := everyReply(g, s, p, moves, v+1); err != nil {
			return err
		}
	}
	return nil
}

// play returns the winner if both players keep to their moves.
func play(g *graph.Graph, moves []graph.Vertex, v graph.Vertex) graph.Player {
	var visited []graph.Vertex
	for ; !slices.Contains(visited, v); v = moves[v] {
		switch {
		case g.Aim() == graph.Reach && g.Marked(v):
			return graph.First
		case g.Aim() == graph.Safe && !g.Marked(v):
			return graph.Second
		case moves[v] == graph.None:
			return g.Owner(v).Opponent()
		}
		visited = append(visited, v)
	}
	var priorities []uint64
	for _, w := range visited[slices.Index(visited, v):] {
		priorities = append(priorities, priority(g, w))
	}
	if g.Aim() == graph.MinParity {
		return graph.Player(slices.Min(priorities) % 2)
	}
	return graph.Player(slices.Max(priorities) % 2) // under reach and safe too, as marks go
}
