package explain

import (
	"fmt"
	"strings"

	"github.com/zermelo-solver/zermelo/internal/report"
	"github.com/zermelo-solver/zermelo/internal/solve/backward"
	"github.com/zermelo-solver/zermelo/internal/words"
	"github.com/zermelo-solver/zermelo/tree"
)

// steps tells each fold of backward induction.
func (e *Tree) steps(s *backward.Solution) []report.Block {
	folds, total := s.LastFolds(e.limit), e.t.NumNodes()-e.t.NumLeaves()
	lead := report.Paragraph("Start with the last moves, and replace each node by what it is worth.")
	if len(folds) < total {
		lead += paragraph(" These are the %s of %s nearest the root; --limit shows more.",
			words.Number(len(folds)), words.Count(total, "fold"))
	}
	list := report.List{First: total - len(folds) + 1}
	for _, v := range folds {
		if e.t.Mover(e.t.SetOf(v)) == tree.Chance {
			list.Items = append(list.Items, e.average(s, v))
		} else {
			list.Items = append(list.Items, e.comparison(s, v))
		}
	}
	if list.Items == nil {
		return []report.Block{lead}
	}
	return []report.Block{lead, list}
}

func (e *Tree) average(s *backward.Solution, v tree.Node) string {
	const most = 12
	set := e.t.SetOf(v)
	var terms []string
	for move, child := range e.t.Children(v) {
		if move == most {
			terms = append(terms, "…")
			break
		}
		terms = append(terms, fraction(e.t.Probability(set, move))+"·"+e.result(s.Result(child)))
	}
	return fmt.Sprintf("%s, chance moves, so take the average: %s = %s.",
		capital(e.place(v)), strings.Join(terms, " + "), e.result(s.Result(v)))
}

func (e *Tree) comparison(s *backward.Solution, v tree.Node) string {
	t, set := e.t, e.t.SetOf(v)
	var options []string
	for move, child := range t.Children(v) {
		gets := e.number(s.Payoff(child, t.Mover(set)))
		if t.Ranked() {
			gets = "the outcome " + e.result(s.Result(child))
		}
		options = append(options, gets+report.Glue+"by "+glued(words.Quote(t.MoveName(set, move))))
	}
	best := s.BestMoves(v)
	chosen := words.Quote(t.MoveName(set, best[0]))
	return fmt.Sprintf("%s, %s gets %s, %s %s. The %s %s %s.", capital(e.place(v)), e.mover(v), words.Or(options),
		words.If(len(best) > 1, "a tie, and takes the first of the best,", "and takes"), chosen,
		words.If(v == tree.Root, "game", "node"), words.If(t.Ranked(), "ends in", "is worth"), e.result(s.Result(v)))
}
