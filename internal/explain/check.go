package explain

import (
	"fmt"
	"slices"

	"github.com/zermelo-solver/zermelo/internal/proof"
	"github.com/zermelo-solver/zermelo/internal/report"
	"github.com/zermelo-solver/zermelo/internal/solve/reply"
	"github.com/zermelo-solver/zermelo/internal/strategy"
	"github.com/zermelo-solver/zermelo/internal/words"
	"github.com/zermelo-solver/zermelo/rat"
	"github.com/zermelo-solver/zermelo/tree"
)

// Judged is what checking a profile found out.
type Judged struct {
	*strategy.Values
	reply.Verdict
	Endings []strategy.Ending
	// Assumed are the sets that the profile left blank.
	Assumed []tree.Set
}

// Profile says whether a profile is an equilibrium, and if not, why.
func (e *Tree) Profile(j *Judged) *report.Document {
	d := e.document()
	blocks := []report.Block{report.Facts{
		{Label: "Nash equilibrium", Value: words.If(j.Deviation == nil, "yes", "no")},
		{Label: "Subgame perfect", Value: words.If(j.Lapses == 0, "yes", "no")},
		e.headline(j.Result(tree.Root)),
	}}
	switch {
	case j.Deviation != nil:
		blocks = append(blocks, paragraph("There is a profitable deviation: %s.", e.deviation(j, *j.Deviation)))
		if gain := j.Deviation.After.Sub(j.Deviation.Before); j.Profile.Mixes() && gain.Cmp(rat.New(1, 100)) < 0 {
			blocks = append(blocks, paragraph("The gain is only %s. The check is exact, so if the probabilities are rounded, "+
				"give them as fractions such as 1/3.", rounded(gain, 2)))
		}
	case j.Lapses > 0:
		list := report.List{}
		for _, lapse := range j.FirstLapses {
			list.Items = append(list.Items, fmt.Sprintf("In the subgame %s, %s.", e.place(lapse.Subgame), e.deviation(j, lapse)))
		}
		blocks = slices.Concat(blocks, []report.Block{
			report.Paragraph("Nobody gains by deviating alone, but the profile holds an empty threat: " +
				"a plan off the path of play that its player would not carry out."),
			list,
		}, more(len(list.Items), j.Lapses, "such subgame"))
	default:
		blocks = append(blocks, report.Paragraph("Nobody gains by deviating alone, in the whole game or in any subgame."))
	}
	if len(j.Assumed) > 0 {
		blocks = append(blocks, paragraph("The profile is blank at %s that a player's own moves rule out. "+
			"The first move is assumed there, which can change whether it is subgame perfect, but not whether it is Nash.",
			words.Count(len(j.Assumed), "information set")))
	}
	d.Add("", blocks...)
	if len(j.Endings) > 1 {
		d.Add("Outcomes", e.endings(j.Endings)...)
	}
	if e.small() {
		d.Add("The profile", e.strategies(j.Profile)...)
	}
	return d
}

func (e *Tree) deviation(j *Judged, d reply.Deviation) string {
	changes := make([]string, len(d.Changes))
	for i, change := range d.Changes {
		changes[i] = fmt.Sprintf("%s instead of %s", words.Quote(e.t.MoveName(change.Set, change.Move)),
			words.Quote(e.choice(j.Profile, change.Set)))
		if e.t.FirstNode(change.Set) != d.Subgame || d.Subgame == tree.Root {
			changes[i] += " " + e.setPlace(change.Set)
		}
	}
	if e.t.Ranked() {
		return fmt.Sprintf("%s gets an outcome better than %s by playing %s",
			e.player(d.Player), e.result(j.Result(d.Subgame)), words.And(changes))
	}
	return fmt.Sprintf("%s gets %s rather than %s by playing %s",
		e.player(d.Player), e.number(d.After), e.number(d.Before), words.And(changes))
}

func (e *Tree) endings(all []strategy.Ending) []report.Block {
	table := report.Table{Header: []string{"Payoffs", "Probability"}}
	for _, ending := range all[:min(len(all), e.limit)] {
		table.Rows = append(table.Rows, []string{e.result(ending.Result), fraction(ending.Probability)})
	}
	return slices.Concat([]report.Block{table}, more(len(table.Rows), len(all), "outcome"))
}

// Proof says whether a proof holds, and if not, where it fails.
func (e *Tree) Proof(v proof.Verdict) *report.Document {
	d := e.document()
	if v.Reason != "" {
		d.Add("", report.Facts{{Label: "Proof", Value: "not valid"}, {Label: "Where", Value: e.place(v.At)}, {Label: "Reason", Value: v.Reason}})
		return d
	}
	d.Add("", report.Facts{{Label: "Proof", Value: "valid"}, e.headline(strategy.Result{Payoffs: v.Claim.Payoffs, Name: v.Claim.Outcome})},
		paragraph("At %s, the proof agrees with the rules and no mover has a better move. "+
			"So it gives a subgame-perfect equilibrium with this result.",
			words.Count(e.t.NumNodes()-e.t.NumLeaves(), "inner node")))
	return d
}
