package explain

import (
	"fmt"
	"slices"

	"github.com/zermelo-solver/zermelo/internal/report"
	"github.com/zermelo-solver/zermelo/internal/solve/dominance"
	"github.com/zermelo-solver/zermelo/internal/words"
)

// Dominance says what iterated deletion leaves, and with steps, why.
func (e *Table) Dominance(r dominance.Result, rule dominance.Rule, steps, finished bool) *report.Document {
	d, kind := e.document(), words.If(rule.Weak, "weakly", "strictly")+" dominated"+words.If(rule.Mixed, ", even by a mixture", " by another")
	if len(r.Deletions) == 0 {
		d.Add("", paragraph("No strategy is %s.%s", kind, e.otherRules(rule)))
		return d
	}
	weakly := slices.ContainsFunc(r.Deletions, func(d dominance.Deletion) bool { return !d.Strict })
	var left report.Facts
	for player, name := range e.players {
		left = append(left, report.Fact{Label: name, Value: words.And(e.strategyNames(player, r.Left[player]))})
	}
	lead := paragraph("Deleting %s dominated strategies removes %s in %s.", words.If(rule.Weak, "weakly", "strictly"),
		words.Number(len(r.Deletions)), words.Count(r.Deletions[len(r.Deletions)-1].Round, "round"))
	switch solved := !slices.ContainsFunc(r.Left, func(own []int) bool { return len(own) > 1 }); {
	case !finished:
	case !solved:
		lead += paragraph(" None of those left is %s.%s", kind, e.otherRules(rule))
	case weakly:
		lead += " One cell is left. It is a Nash equilibrium, but others may have been deleted."
	default:
		lead += " One cell is left, so it is the only Nash equilibrium."
	}
	blocks := []report.Block{lead, left}
	if weakly {
		blocks = append(blocks, report.Paragraph("Each round deletes all that it can at once. Another order may leave something else."))
	}
	d.Add("", append(blocks, e.key()...)...)
	d.Add("What is left", e.grids(r.Left, nil)...)
	if steps {
		d.Add("Steps", e.deletions(r, rule)...)
	}
	return d
}

func (e *Table) otherRules(rule dominance.Rule) string {
	var flags []string
	if !rule.Mixed && e.Outcome == nil {
		flags = append(flags, "--mixed")
	}
	if !rule.Weak {
		flags = append(flags, "--weak")
	}
	return words.If(flags == nil, "", " "+words.Or(flags)+" may delete more.")
}

func (e *Table) deletions(r dominance.Result, rule dominance.Rule) []report.Block {
	if len(r.Deletions) == 0 {
		return []report.Block{paragraph("No strategy is %s dominated by another.", words.If(rule.Weak, "weakly", "strictly"))}
	}
	list := report.List{First: 1}
	for _, d := range first(r.Deletions, e.limit) {
		by := e.mixture(d.Weights, func(i int) string { return e.t.StrategyName(d.Player, d.By[i]) })
		item := fmt.Sprintf("Round %d: delete %s's %s, which is %s dominated by %s", d.Round, e.players[d.Player],
			e.quoted(d.Player, []int{d.Strategy})[0], words.If(d.Strict, "strictly", "weakly"), words.If(len(d.By) > 1, by, glued(words.Quote(by))))
		if d.Gets != nil && e.Outcome == nil {
			item += fmt.Sprintf(": it gets %s where that gets %s", glued(e.numbers(d.Gets)), glued(e.numbers(d.Instead)))
		}
		list.Items = append(list.Items, item+".")
	}
	return slices.Concat([]report.Block{list}, more(len(list.Items), len(r.Deletions), "deletion"))
}
