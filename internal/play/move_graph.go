package play

import (
	"context"

	"github.com/zermelo-solver/zermelo/game"
	"github.com/zermelo-solver/zermelo/internal/explain"
	"github.com/zermelo-solver/zermelo/internal/movegraph"
	"github.com/zermelo-solver/zermelo/internal/oracle"
	"github.com/zermelo-solver/zermelo/internal/report"
	"github.com/zermelo-solver/zermelo/internal/solve/plain"
)

// MoveGraph returns the start of an impartial graph of moves.
func MoveGraph(g *movegraph.Graph) Position {
	l := labelledGraph{g, plain.LabelGraph(g)}
	r := &Rules[movegraph.Vertex]{
		Rules: l, Oracle: l, misere: g.Misere,
		Mover:    func(_ movegraph.Vertex, plies int) int { return plies % 2 },
		MoveName: func(_, to movegraph.Vertex) string { return g.Names[to] },
		Picture:  func(v movegraph.Vertex) []report.Block { return explain.TokenPicture(g, v) },
	}
	return r.At(g.Start)
}

// labelledGraph is both the rules of a graph and their oracle.
type labelledGraph struct {
	g      *movegraph.Graph
	labels *plain.Labels
}

func (l labelledGraph) Start() movegraph.Vertex { return l.g.Start }

func (l labelledGraph) AppendMoves(dst []movegraph.Vertex, v movegraph.Vertex) []movegraph.Vertex {
	return append(dst, l.g.Moves.From(v)...)
}

func (l labelledGraph) Result(v movegraph.Vertex) (game.Outcome, bool) {
	return plain.Stuck(l.g.Misere), len(l.g.Moves.From(v)) == 0
}

func (l labelledGraph) Solve(_ context.Context, v movegraph.Vertex, _ oracle.Question) (oracle.Verdict[movegraph.Vertex], error) {
	answer := oracle.Verdict[movegraph.Vertex]{Value: l.labels.Value(v)}
	if best := l.labels.Best(v); len(best) > 0 {
		answer.Best, answer.HasBest = best[0], true
	}
	return answer, nil
}
