package explain

import (
	"fmt"
	"slices"
	"strings"

	"github.com/zermelo-solver/zermelo/internal/report"
	"github.com/zermelo-solver/zermelo/internal/solve/reply"
	"github.com/zermelo-solver/zermelo/internal/words"
	"github.com/zermelo-solver/zermelo/rat"
)

// assessment gives the beliefs that make a Nash equilibrium weak perfect Bayesian.
func (e *Tree) assessment(j *Judged) []report.Block {
	blocks := e.bayes(j.Beliefs)
	if sentences := e.offPath(j); sentences != nil {
		blocks = append(blocks, report.List{Items: sentences})
	}
	if !j.Complete {
		blocks = append(blocks, report.Paragraph("There are more such information sets; --limit shows them."))
	}
	return blocks
}

// bayes lists the beliefs that Bayes' rule gives.
func (e *Tree) bayes(beliefs []reply.Belief) []report.Block {
	const nodesEach = 8
	table := report.Table{Header: []string{"Player", "Where", "Believes that play is", "Probability"}}
	byPlayer := func(a, b reply.Belief) int { return int(e.t.Mover(a.Set) - e.t.Mover(b.Set)) }
	for _, b := range slices.SortedStableFunc(slices.Values(beliefs), byPlayer) {
		player, where := e.player(e.t.Mover(b.Set)), e.setPlace(b.Set)
		for i, p := range first(b.Probabilities, nodesEach) {
			if b.OnPath {
				table.Rows, player, where = append(table.Rows, []string{player, where, e.place(b.Nodes[i]), e.probability(p)}), "", ""
			}
		}
		if b.OnPath && len(b.Nodes) > nodesEach {
			table.Rows = append(table.Rows, []string{"", "", "or at " + words.Count(len(b.Nodes)-nodesEach, "more node")})
		}
	}
	if table.Rows == nil {
		return nil
	}
	return []report.Block{report.Paragraph("On the path of play, Bayes' rule gives these."), table}
}

// offPath has a sentence for each set that play does not reach.
func (e *Tree) offPath(j *Judged) (sentences []string) {
	if !j.Holds() {
		s := j.Unsupported
		return []string{fmt.Sprintf("%s, which play does not reach, %s has something better than the plan that starts with %s%s.",
			capital(e.setPlace(s)), e.player(e.t.Mover(s)), words.Quote(e.choice(j.Profile, s)),
			words.If(e.t.SetSize(s) > 1, ", whatever the belief", ""))}
	}
	for _, b := range j.Beliefs {
		if !b.OnPath {
			sentences = append(sentences, fmt.Sprintf("%s, %s does best by %s %s.",
				capital(e.setPlace(b.Set)), e.player(e.t.Mover(b.Set)), words.Quote(e.choice(j.Profile, b.Set)), e.supporting(b)))
		}
	}
	return sentences
}

// supporting says under which beliefs the profile is best at a set.
func (e *Tree) supporting(b reply.Belief) string {
	at := func(node int) string { return "P(" + strings.TrimPrefix(e.place(b.Nodes[node]), "after ") + ")" }
	var parts []string
	switch {
	case b.Most != nil && slices.MinFunc(b.Most, rat.Rat.Cmp).Equal(rat.Int(1)):
		return "under any belief"
	case b.Most != nil && len(b.Nodes) == 2:
		return "exactly when " + glued(at(0)) + " is " + span(b.Least[0], b.Most[0])
	case b.Conditions != nil:
		for _, losses := range b.Conditions {
			parts = append(parts, e.weighted(losses, 1, at)+" ≥ "+e.weighted(losses, -1, at))
		}
		return "exactly when " + words.And(parts)
	}
	for node, p := range b.Probabilities {
		if !p.IsZero() {
			parts = append(parts, glued(at(node)+" = "+fraction(p)))
		}
	}
	return "if, for example, " + words.And(parts)
}

func span(least, most rat.Rat) string {
	switch {
	case least.Equal(most):
		return fraction(least)
	case least.IsZero():
		return "at most " + fraction(most)
	case most.Equal(rat.Int(1)):
		return "at least " + fraction(least)
	}
	return "from " + fraction(least) + " to " + fraction(most)
}

// weighted writes the terms of one sign, as "2·P(a) + P(b)".
func (e *Tree) weighted(weights []rat.Rat, sign int, at func(int) string) string {
	var terms []string
	for node, weight := range weights {
		if size := weight.Mul(rat.Int(int64(sign))); size.Sign() > 0 {
			terms = append(terms, glued(words.If(size.Equal(rat.Int(1)), "", e.number(size)+"·")+at(node)))
		}
	}
	return words.If(terms == nil, "0", strings.Join(terms, " + "))
}
