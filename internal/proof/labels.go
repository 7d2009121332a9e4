package proof

import (
	"context"
	"slices"

	"github.com/zermelo-solver/zermelo/game"
	"github.com/zermelo-solver/zermelo/internal/movegraph"
	"github.com/zermelo-solver/zermelo/internal/source"
	"github.com/zermelo-solver/zermelo/internal/words"
)

// Label is a line of the proof for a graph of moves.
type Label struct {
	Vertex string `json:"vertex"`
	// Outcome is for the player to move there.
	Outcome *game.Outcome `json:"outcome"`
	// Rank falls along the winner's play, so that the play ends. A draw has none.
	Rank *int `json:"rank,omitempty"`
}

// CheckLabels checks that the labels in text obey the three rules of P- and
// N-positions in an impartial graph, and give its start the outcome claimed.
func CheckLabels(ctx context.Context, g *movegraph.Graph, text source.Text) (Verdict, error) {
	index := make(map[string]int, len(g.Names))
	for v, name := range g.Names {
		index[name] = v
	}
	labels := make([]Label, len(g.Names))
	verdict, err := readLines(ctx, text, Label{}, func(l Label, _ int) Verdict {
		v, known := index[l.Vertex]
		switch {
		case !known:
			return failure(0, "the game has no vertex %s", words.Quote(l.Vertex))
		case labels[v].Outcome != nil:
			return Verdict{Vertex: l.Vertex, Reason: "the proof has two lines for this vertex"}
		case l.Outcome == nil || (*l.Outcome == game.Draw) != (l.Rank == nil):
			return Verdict{Vertex: l.Vertex, Reason: "a line needs an outcome, and a rank unless that is a draw"}
		}
		labels[v] = l
		return Verdict{}
	})
	if err != nil || verdict.Reason != "" {
		return verdict, err
	}
	if v := slices.IndexFunc(labels, func(l Label) bool { return l.Outcome == nil }); v >= 0 {
		return Verdict{Vertex: g.Names[v], Reason: "the proof has no line for this vertex"}, nil
	}
	for v, l := range labels {
		if reason := brokenRule(l, labels, g.Moves.From(movegraph.Vertex(v)), g.Misere); reason != "" {
			return Verdict{Vertex: l.Vertex, Reason: reason}, nil
		}
	}
	return verdict.against(Claim{Outcome: labels[g.Start].Outcome.String()}), nil
}

// brokenRule says what is wrong with a label, given those of the vertices one move away.
func brokenRule(l Label, labels []Label, moves []movegraph.Vertex, misere bool) string {
	find := func(holds func(next Label) bool) (name string, found bool) {
		i := slices.IndexFunc(moves, func(w movegraph.Vertex) bool { return holds(labels[w]) })
		if i < 0 {
			return "", false
		}
		return words.Quote(labels[moves[i]].Vertex), true
	}
	lower := func(next Label, outcome game.Outcome) bool { return *next.Outcome == outcome && *next.Rank < *l.Rank }
	switch {
	case len(moves) == 0:
		if end := words.If(misere, "win", "loss"); l.Outcome.String() != end {
			return "there is no move, so it is a " + end + ", not a " + l.Outcome.String()
		}
	case *l.Outcome == game.Win:
		if _, found := find(func(next Label) bool { return lower(next, game.Loss) }); !found {
			return "it is called a win, but no move leads to a loss of lower rank"
		}
	case *l.Outcome == game.Loss:
		if name, found := find(func(next Label) bool { return !lower(next, game.Win) }); found {
			return "it is called a loss, but the move to " + name + " does not lead to a win of lower rank"
		}
	default:
		if name, found := find(func(next Label) bool { return *next.Outcome == game.Loss }); found {
			return "it is called a draw, but the move to " + name + " leads to a loss, and so wins"
		}
		if _, found := find(func(next Label) bool { return *next.Outcome == game.Draw }); !found {
			return "it is called a draw, but every move leads to a win for the opponent"
		}
	}
	return ""
}
