package zermelo

import (
	"context"

	"github.com/zermelo-solver/zermelo/graph"
	"github.com/zermelo-solver/zermelo/internal/explain"
	"github.com/zermelo-solver/zermelo/internal/proof"
	"github.com/zermelo-solver/zermelo/internal/report"
	"github.com/zermelo-solver/zermelo/internal/source"
)

func (g graphGame) checkProof(ctx context.Context, text source.Text) (Verdict, error) {
	verdict, err := proof.CheckGraph(ctx, g.g, text)
	if err != nil {
		return nil, err
	}
	s, start := verdict.Solution, g.g.Start()
	var won [2]int
	a := newProofCheck(g, verdict, func() *report.Document { return explain.SolutionProof(g.g, verdict, won) })
	switch {
	case !a.Valid:
	case !g.g.HasChance():
		for _, winner := range s.Winners {
			won[winner]++
		}
		a.Won = []int{won[graph.First], won[graph.Second]}
		if start != graph.None {
			a.Winner = new(s.Winners[start])
		}
	case start != graph.None:
		a.Value = new(s.Values[start])
	}
	return a, nil
}
