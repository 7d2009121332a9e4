package pgsolver

import (
	"fmt"
	"math"

	"github.com/zermelo-solver/zermelo/graph"
	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/words"
)

// encoding shows a game as one of max-parity with no dead end, and the same winners.
type encoding struct {
	g      *graph.Graph
	mirror uint64 // under min-parity, an even number that no priority passes
}

func newEncoding(g *graph.Graph) (encoding, error) {
	e := encoding{g: g}
	if g.Aim() != graph.MinParity {
		return e, nil
	}
	for v := range graph.Vertex(g.NumVertices()) {
		e.mirror = max(e.mirror, g.Priority(v))
	}
	if e.mirror == math.MaxUint64 {
		return e, fault.Limit("the priority %d is too high to be turned round for max-parity", e.mirror)
	}
	e.mirror += e.mirror % 2
	return e, nil
}

// at returns the priority of v, and whether a loop takes the place of its edges.
func (e encoding) at(v graph.Vertex) (priority uint64, loops bool) {
	g := e.g
	switch {
	case g.Aim() == graph.Reach && g.Marked(v):
		return 0, true
	case g.Aim() == graph.Safe && !g.Marked(v):
		return 1, true
	case len(g.Successors(v)) == 0:
		return uint64(g.Owner(v).Opponent()), true
	case g.Aim() == graph.MaxParity:
		return g.Priority(v), false
	case g.Aim() == graph.MinParity:
		return e.mirror - g.Priority(v), false
	case g.Aim() == graph.Safe:
		return 0, false
	case g.Marked(v):
		return 2, false
	}
	return 1, false
}

func (e encoding) warnings() (warnings []string) {
	g := e.g
	how := map[graph.Aim]string{
		graph.Reach:     "a target has priority 0 and leads only to itself, and the other vertices have priority 1",
		graph.Safe:      "an unsafe vertex has priority 1 and leads only to itself, and the others have priority 0",
		graph.Buchi:     "a target has priority 2, and the other vertices have priority 1",
		graph.MinParity: fmt.Sprintf("each priority p becomes %d - p", e.mirror),
	}[g.Aim()]
	if how != "" {
		warnings = append(warnings, fmt.Sprintf("the aim %s is written as max-parity, with the same winners: %s", g.Aim(), how))
	}
	if n := count(g, func(v graph.Vertex) bool { return len(g.Successors(v)) == 0 && !g.Settles(v) }); n > 0 {
		warnings = append(warnings, "a vertex with no move gets a loop, and a priority by which its owner loses; the game has "+
			words.Number(n))
	}
	return warnings
}
