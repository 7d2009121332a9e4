package proof

import (
	"context"
	"slices"
	"strings"

	"github.com/zermelo-solver/zermelo/graph"
	"github.com/zermelo-solver/zermelo/internal/source"
	"github.com/zermelo-solver/zermelo/internal/winning"
	"github.com/zermelo-solver/zermelo/rat"
)

// CheckGraph is [CheckSolution] for the solution in text, which [WriteGraph] or any
// writer of PGSolver's solution format may have made.
func CheckGraph(ctx context.Context, g *graph.Graph, text source.Text) (Verdict, error) {
	t, read := newTranscript(g), (*transcript).readSol
	if strings.HasPrefix(strings.TrimSpace(text.Body), "{") {
		read = (*transcript).readJSON
	}
	if verdict, err := read(t, ctx, text); err != nil || verdict.Reason != "" {
		return verdict, err
	}
	if v := slices.Index(t.seen, false); v >= 0 {
		return t.failure(graph.Vertex(v), "the proof has no line for this vertex"), nil
	}
	return CheckSolution(ctx, g, t.s)
}

// transcript is a solution as far as it has been read.
type transcript struct {
	graphChecker
	seen []bool
}

func newTranscript(g *graph.Graph) *transcript {
	n := g.NumVertices()
	s := &winning.Solution{Moves: slices.Repeat([]graph.Vertex{graph.None}, n)}
	if g.HasChance() {
		s.Values = make([]rat.Rat, n)
	} else {
		s.Winners = make([]graph.Player, n)
	}
	return &transcript{graphChecker{g, s}, make([]bool, n)}
}

// see notes that v has a line, and fails if it had one.
func (t *transcript) see(v graph.Vertex) Verdict {
	if t.seen[v] {
		return t.failure(v, "the proof has two lines for this vertex")
	}
	t.seen[v] = true
	return Verdict{}
}

// setMove takes graph.None for a vertex that the game lacks. That is no fault yet,
// since a loser's move is ignored.
func (t *transcript) setMove(v, to graph.Vertex) {
	if to == graph.None {
		to = graph.Vertex(t.g.NumVertices())
	}
	t.s.Moves[v] = to
}
