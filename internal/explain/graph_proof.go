package explain

import (
	"github.com/zermelo-solver/zermelo/graph"
	"github.com/zermelo-solver/zermelo/internal/proof"
	"github.com/zermelo-solver/zermelo/internal/report"
	"github.com/zermelo-solver/zermelo/internal/words"
)

// Proof says whether a solution of the game holds.
func (e *Graph) Proof(v proof.Verdict) *report.Document {
	if v.Reason != "" {
		return e.proof(v, words.If(v.Vertex == "", "", "at "+words.If(e.g.Named(), words.Quote(v.Vertex), "vertex "+v.Vertex)), false, "")
	}
	d, s, facts := e.document(), v.Solution, report.Facts{{Label: "Proof", Value: "valid"}}
	if !e.g.HasChance() {
		d.Add("", append(facts, e.outcome(s)...), paragraph("With the proof's moves, play stays in its winner's region, and %s. "+
			"So those moves win against every reply.",
			words.If(s.Ranks != nil, "the ranks fall where there is something to reach", "the loser wins no cycle there")))
		return d
	}
	if start := e.g.Start(); start != graph.None {
		facts = append(facts, report.Fact{Label: "Value", Value: e.value(s.Values[start]).Value + e.fromStart()})
	}
	d.Add("", facts, paragraph("At %s, the value agrees with those one move on, the proof's move keeps it, and no move is better. "+
		"Nor can play be stalled where the values promise progress. So each player's moves make sure of the values.",
		words.Count(e.g.NumVertices(), "vertex")))
	return d
}
