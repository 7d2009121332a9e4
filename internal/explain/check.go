package explain

import (
	"fmt"
	"slices"

	"github.com/zermelo-solver/zermelo/internal/proof"
	"github.com/zermelo-solver/zermelo/internal/report"
	"github.com/zermelo-solver/zermelo/internal/solve/reply"
	"github.com/zermelo-solver/zermelo/internal/strategy"
	"github.com/zermelo-solver/zermelo/internal/words"
	"github.com/zermelo-solver/zermelo/tree"
)

// Judged is what checking a profile found out.
type Judged struct {
	*strategy.Values
	reply.Verdict
	reply.Assessment
	Replies []reply.Deviation
	Endings []strategy.Ending
	// Assumed are the sets that the profile left blank.
	Assumed []tree.Set
}

// Bayesian reports whether the profile is a weak perfect Bayesian equilibrium.
// With perfect information that is the same as subgame perfect.
func (j *Judged) Bayesian() bool {
	return j.Deviation == nil && j.Holds() && (j.Lapses == 0 || !j.Profile.Tree.PerfectInformation())
}

// Profile says whether a profile is an equilibrium, and if not, why.
func (e *Tree) Profile(j *Judged) *report.Document {
	d := e.document()
	facts := report.Facts{{Label: "Nash equilibrium", Value: yesNo(j.Deviation == nil)}, {Label: "Subgame perfect", Value: yesNo(j.Lapses == 0)}}
	if !e.t.PerfectInformation() {
		facts = append(facts, report.Fact{Label: "Weak perfect Bayesian", Value: yesNo(j.Bayesian())})
	}
	blocks := []report.Block{append(facts, e.cast.headline(j.Result(tree.Root), e.t.HasChance() || j.Profile.Mixes()))}
	switch {
	case j.Deviation != nil:
		blocks = append(blocks, paragraph("There is a profitable deviation: %s.", e.deviation(j, *j.Deviation)))
		if j.Profile.Mixes() {
			blocks = append(blocks, maybeRounded(j.Deviation.After.Sub(j.Deviation.Before))...)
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
	if j.Deviation != nil && !e.t.Ranked() && len(e.players) > 1 {
		d.Add("Best replies", e.bestReplies(j))
	}
	if j.Deviation == nil && !e.t.PerfectInformation() {
		d.Add("Beliefs", e.assessment(j)...)
	}
	d.Add("Outcomes", e.endings(j.Endings)...)
	if e.small() {
		d.Add("The profile", e.strategies(j.Profile)...)
	}
	return d
}

func (e *Tree) changes(p *strategy.Profile, d reply.Deviation) string {
	changes := make([]string, len(d.Changes))
	for i, change := range d.Changes {
		changes[i] = fmt.Sprintf("%s instead of %s", words.Quote(e.t.MoveName(change.Set, change.Move)),
			words.Quote(e.choice(p, change.Set)))
		if e.t.FirstNode(change.Set) != d.Subgame || d.Subgame == tree.Root {
			changes[i] += " " + e.setPlace(change.Set)
		}
	}
	return words.And(changes)
}

func (e *Tree) deviation(j *Judged, d reply.Deviation) string {
	if e.t.Ranked() {
		return fmt.Sprintf("%s gets an outcome better than %s by playing %s",
			e.player(d.Player), e.result(j.Result(d.Subgame)), e.changes(j.Profile, d))
	}
	return fmt.Sprintf("%s gets %s by playing %s", e.player(d.Player), e.improvement(d.Before, d.After), e.changes(j.Profile, d))
}

// bestReplies shows what each player could get.
func (e *Tree) bestReplies(j *Judged) report.Table {
	table := report.Table{Header: []string{"Player", "Gets", "Could get", "By"}}
	for _, d := range j.Replies {
		table.Rows = append(table.Rows, []string{
			e.player(d.Player), e.number(d.Before), e.number(d.After), words.If(d.Changes == nil, "no change", e.changes(j.Profile, d)),
		})
	}
	return table
}

// Proof says whether a proof holds, and if not, where it fails.
func (e *Tree) Proof(v proof.Verdict) *report.Document {
	why := paragraph("At %s, the proof agrees with the rules and no mover has a better move.",
		words.Count(e.t.NumNodes()-e.t.NumLeaves(), "inner node"))
	if !e.t.PerfectInformation() {
		why = paragraph("In %s, each player's part of the proof is a best reply to the others'.", words.Count(len(e.t.Subgames()), "subgame"))
	}
	return e.proof(v, e.place(v.At), e.t.HasChance(), why+" So it gives a subgame-perfect equilibrium with this result.")
}
