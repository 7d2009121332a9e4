// Package graphtest makes random games on graphs, and solves them by brute force.
// Only tests use it.
package graphtest

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/zermelo-solver/zermelo/graph"
	"github.com/zermelo-solver/zermelo/internal/whole"
	"github.com/zermelo-solver/zermelo/rat"
)

// Shape bounds a random game. Self-loops and repeated edges come up in any.
type Shape struct {
	Aim graph.Aim
	// Vertices, Degree and Priorities are the most that there may be.
	Vertices, Degree, Priorities int
	// Least is the fewest vertices, if not 1.
	Least            int
	DeadEnds, Chance bool
}

// Random returns the game of that shape for a seed.
func Random(seed uint64, s Shape) *graph.Graph {
	r := rand.New(rand.NewPCG(seed, 0))
	n, markOneIn := max(s.Least, 1+r.IntN(s.Vertices)), 2+r.IntN(5)
	b := graph.NewBuilder(s.Aim, "Even", "Odd")
	for range n {
		successors := make([]graph.Vertex, 1+r.IntN(s.Degree))
		weights := make([]rat.Rat, len(successors))
		for i := range successors {
			successors[i], weights[i] = graph.Vertex(r.IntN(n)), rat.Int(1+r.Int64N(3))
		}
		if s.Chance && r.IntN(3) == 0 {
			b.Chance(successors, whole.Shares(weights))
		} else {
			if s.DeadEnds && r.IntN(12) == 0 {
				successors = nil
			}
			b.Add(graph.Player(r.IntN(2)), r.Uint64N(uint64(max(s.Priorities, 1))), successors...)
		}
		if rare := r.IntN(markOneIn) == 0; !s.Aim.IsParity() && rare != (s.Aim == graph.Safe) {
			b.Mark()
		}
	}
	b.SetStart(0)
	g, err := b.Build()
	if err != nil {
		panic(err)
	}
	return g
}

// Describe writes a game out for the message of a failed test.
func Describe(g *graph.Graph) string {
	var text strings.Builder
	fmt.Fprintln(&text, g.Aim())
	for v := range graph.Vertex(g.NumVertices()) {
		fmt.Fprintf(&text, "%d: owner %d, priority %d, marked %t -> %v", v, g.Owner(v), g.Priority(v), g.Marked(v), g.Successors(v))
		if g.Owner(v) == graph.Chance {
			fmt.Fprint(&text, g.Probabilities(v))
		}
		fmt.Fprintln(&text)
	}
	return text.String()
}
