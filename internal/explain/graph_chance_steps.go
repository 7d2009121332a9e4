package explain

import (
	"fmt"
	"slices"
	"strings"

	"github.com/zermelo-solver/zermelo/graph"
	"github.com/zermelo-solver/zermelo/internal/report"
	"github.com/zermelo-solver/zermelo/internal/solve/stochastic"
	"github.com/zermelo-solver/zermelo/internal/words"
)

// addSteps tells strategy iteration, from the side of the player who must get somewhere.
func (e *chanceGame) addSteps(d *report.Document) {
	d.Add("Steps", e.settled(), e.method())
	rounds := first(e.s.Rounds, e.limit)
	for i, round := range rounds {
		d.Add(fmt.Sprintf("Strategy %d", i+1), slices.Concat(e.round(round), e.switches(i))...)
	}
	d.Add("", more(len(rounds), len(e.s.Rounds), "strategy")...)
}

func (e *chanceGame) sides() (reacher, avoider string) {
	return e.players[e.s.Reacher], e.players[e.s.Reacher.Opponent()]
}

// settled tells the values that need no arithmetic.
func (e *chanceGame) settled() (text report.Paragraph) {
	reacher, avoider := e.sides()
	if e.g.Aim() == graph.Safe {
		text = paragraph("%s wins by reaching a vertex that is not safe, so work with %[1]s's chances: each is 1 less the value. ", reacher)
	}
	if len(e.s.Goals) == 0 {
		return text + paragraph("There is no vertex at which %s has won, so %[1]s's chance is 0 everywhere.", reacher)
	}
	text += paragraph("%s has won in %s, so there the chance is 1. ", reacher, e.set(e.s.Goals))
	if len(e.s.Hopeless) == 0 {
		return text + paragraph("From no vertex can %s rule that out, so no chance is 0.", avoider)
	}
	return text + paragraph("From %s, %s can rule that out whatever chance does, so there it is 0.", e.set(e.s.Hopeless), avoider)
}

func (e *chanceGame) method() report.Paragraph {
	reacher, avoider := e.sides()
	switch {
	case len(e.s.Goals)+len(e.s.Hopeless) == e.g.NumVertices():
		return "That settles every vertex."
	case e.s.Rounds == nil:
		return paragraph("The rest is solved by strategy iteration, one strongly connected component at a time. "+
			"Its rounds are shown for a game of up to %d vertices.", stochastic.MostTraced)
	}
	return paragraph("For the rest, let %[1]s start with moves that head for a win by the shortest way, so that play cannot circle for ever. "+
		"Against %[2]s's best reply, the chances solve one linear equation for each vertex. "+
		"Then %[1]s switches wherever another move is strictly better.", reacher, avoider)
}

func (e *chanceGame) round(r stochastic.Round) []report.Block {
	reacher, _ := e.sides()
	table, total := report.Table{Header: []string{"Vertex", "Owner", "Equals", reacher + "'s chance"}}, 0
	for v := range graph.Vertex(e.g.NumVertices()) {
		if !slices.Contains(e.s.Goals, v) && !slices.Contains(e.s.Hopeless, v) {
			table.Rows = append(table.Rows, []string{e.name(v), e.owner(v), e.equation(v, r.Moves[v]), chanceNumber(r.Chances[v])})
			total++
		}
	}
	table.Rows = first(table.Rows, e.limit)
	return slices.Concat([]report.Block{table}, more(len(table.Rows), total, "equation"))
}

// equation writes what the chance at v equals: that after a move, or an average.
func (e *chanceGame) equation(v, move graph.Vertex) string {
	const most = 6
	term := func(w graph.Vertex) string { return words.If(e.g.Named(), e.name(w), "v"+e.name(w)) }
	if move != graph.None {
		return term(move)
	}
	var terms []string
	for i, w := range first(e.g.Successors(v), most) {
		terms = append(terms, chanceNumber(e.g.Probabilities(v)[i])+"·"+term(w))
	}
	return strings.Join(terms, " + ") + words.If(len(e.g.Successors(v)) > most, " + …", "")
}

// switches tells how the strategy after round i differs from it.
func (e *chanceGame) switches(i int) []report.Block {
	reacher, avoider := e.sides()
	if i == len(e.s.Rounds)-1 {
		return []report.Block{paragraph("Neither %s nor %s has a better move anywhere, so these moves are optimal.", reacher, avoider)}
	}
	var list report.List
	round := e.s.Rounds[i]
	for v, move := range e.s.Rounds[i+1].Moves {
		if old := round.Moves[v]; move != old && e.g.Owner(graph.Vertex(v)) == e.s.Reacher {
			list.Items = append(list.Items, fmt.Sprintf("At %s, %s switches from %s to %s, which gives %s.",
				e.name(graph.Vertex(v)), reacher, e.name(old), e.name(move), e.improvement(round.Chances[old], round.Chances[move])))
		}
	}
	return []report.Block{list}
}
