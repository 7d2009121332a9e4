package explain

import (
	"fmt"

	"github.com/zermelo-solver/zermelo/graph"
	"github.com/zermelo-solver/zermelo/internal/proof"
	"github.com/zermelo-solver/zermelo/internal/report"
	"github.com/zermelo-solver/zermelo/internal/words"
)

// SolutionProof says whether the solution of a game on a graph holds.
func SolutionProof(g *graph.Graph, v proof.Verdict) *report.Document {
	e := newCast(g.Title(), nil, g.Players(), 0, false)
	vertex := func(name string) string { return words.If(g.Named(), words.Quote(name), "vertex "+name) }
	if v.Reason != "" {
		return e.proof(v, words.If(v.Vertex == "", "", "at "+vertex(v.Vertex)), false, "")
	}
	s, facts := v.Solution, report.Facts{{Label: "Proof", Value: "valid"}}
	switch start := g.Start(); {
	case start == graph.None:
	case g.HasChance():
		facts = append(facts, report.Fact{Label: "Value", Value: e.value(s.Values[start]).Value + ", from " + vertex(g.Name(start))})
	default:
		facts = append(facts, report.Fact{Label: "Winner", Value: e.players[s.Winners[start]] + ", from " + vertex(g.Name(start))})
	}
	why := paragraph("At %s, the value agrees with those one move on, the proof's move keeps it, and no move is better. "+
		"Nor can play be stalled where the values promise progress. So each player's moves make sure of the values.",
		words.Count(g.NumVertices(), "vertex"))
	if !g.HasChance() {
		won := s.Won()
		facts = append(facts, report.Fact{
			Label: "Vertices won", Value: fmt.Sprintf("%s by %s, %s by %s", words.Number(won[0]), e.players[0], words.Number(won[1]), e.players[1]),
		})
		why = paragraph("With the proof's moves, play stays in its winner's region, and %s. So those moves win against every reply.",
			words.If(s.Ranks != nil, "the ranks fall where there is something to reach", "the loser wins no cycle there"))
	}
	d := e.document()
	d.Add("", facts, why)
	return d
}
