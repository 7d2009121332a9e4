package explain

import (
	"fmt"
	"slices"
	"strings"

	"github.com/zermelo-solver/zermelo/internal/report"
	"github.com/zermelo-solver/zermelo/internal/solve/pure"
	"github.com/zermelo-solver/zermelo/internal/strategy"
	"github.com/zermelo-solver/zermelo/internal/words"
	"github.com/zermelo-solver/zermelo/tree"
)

// mostMoves is the most information sets whose moves are spelt out for each of a list of profiles.
const mostMoves = 60

// choiceSets returns each player's sets that have more than one move.
func (e *Tree) choiceSets() (sets [][]tree.Set, total int) {
	sets = strategy.SetsByPlayer(e.t)
	for p := range sets {
		sets[p] = slices.DeleteFunc(sets[p], func(s tree.Set) bool { return e.t.NumMoves(s) == 1 })
		total += len(sets[p])
	}
	return sets, total
}

// key says which set each place in a strategy such as "no/yes" stands for.
func (e *Tree) key(sets [][]tree.Set) []report.Block {
	var facts report.Facts
	for p, own := range sets {
		places := make([]string, min(len(own), mostMoves))
		for i := range places {
			places[i] = glued(e.setPlace(own[i]))
		}
		if len(own) > 1 {
			facts = append(facts, report.Fact{Label: e.players[p], Value: strings.Join(places, " / ") + words.If(len(own) > mostMoves, " / …", "")})
		}
	}
	if facts == nil {
		return nil
	}
	return []report.Block{report.Paragraph("A strategy names its player's moves in this order."), facts}
}

// plans writes each player's strategy as "no/yes", with * at the sets in skip.
func (e *Tree) plans(p *strategy.Profile, sets [][]tree.Set, skip map[tree.Set]bool) (cells []string) {
	for _, own := range sets {
		moves, mixes := make([]string, len(own)), false
		for i, s := range own {
			moves[i] = words.If(skip[s], "*", e.choice(p, s))
			if _, pure := p.Pure(s); !pure && len(own) > 1 {
				moves[i], mixes = "("+moves[i]+")", true
			}
		}
		cells = append(cells, words.If(len(own) == 0, "no choice", strings.Join(moves, words.If(mixes, " / ", "/"))))
	}
	return cells
}

// Pure lists pure Nash equilibria, and says which are more than that.
func (e *Tree) Pure(t pure.Summary, listed []*Judged) *report.Document {
	sets, total := e.choiceSets()
	hidden, headers := !e.t.PerfectInformation(), slices.Clone(e.players)
	if total > mostMoves {
		sets, headers = nil, nil
	}
	headers = append(headers, "Subgame perfect")
	if hidden {
		headers = append(headers, "Weak perfect Bayesian")
	}
	entries := make([]entry, len(listed))
	var threats, beliefs report.Facts
	for i, j := range listed {
		cells := append(e.plans(j.Profile, sets, nil), yesNo(j.Lapses == 0), yesNo(j.Bayesian()))
		entries[i] = entry{j.Result(tree.Root), cells[:len(headers)]}
		label := "Equilibrium " + words.Number(i+1)
		if len(j.FirstLapses) > 0 {
			threats = append(threats, report.Fact{Label: label, Value: e.threat(j)})
		} else if sentences := e.offPath(j); hidden && sentences != nil {
			beliefs = append(beliefs, report.Fact{Label: label, Value: strings.Join(sentences, " ")})
		}
	}
	d, lead := e.document(), counted(t, "pure Nash equilibrium", len(listed))
	if t.Count.Is(0) && !t.Partial && !e.t.Ranked() {
		lead += " zermelo nash, without --pure, finds mixed ones."
	}
	d.Add("", slices.Concat([]report.Block{lead}, e.listing(entries, headers, false))...)
	if len(listed) > 0 {
		d.Add("", e.key(sets)...)
	}
	d.Add("Outcomes", e.outcomes(t, len(listed))...)
	if threats != nil {
		d.Add("Empty threats", threats)
	}
	if beliefs != nil {
		d.Add("Beliefs off the path", beliefs)
	}
	return d
}

func (e *Tree) threat(j *Judged) string {
	lapse := j.FirstLapses[0]
	text := fmt.Sprintf("In the subgame %s, %s.", e.place(lapse.Subgame), e.deviation(j, lapse))
	if j.Lapses > 1 {
		text += fmt.Sprintf(" So it is in %s.", words.Count(j.Lapses-1, "more subgame"))
	}
	return text
}

// Played is a profile, its result, and the sets to which a player's own moves never lead.
type Played struct {
	Profile  *strategy.Profile
	Result   strategy.Result
	RuledOut map[tree.Set]bool
}

// Mixed lists mixed equilibria.
func (e *Tree) Mixed(s Search, listed []Played) *report.Document {
	e.approximate = !s.Regret.IsZero()
	if !s.All {
		d := e.mixed(s, nil)
		d.Sections[0].Blocks = slices.Insert(d.Sections[0].Blocks, 0, report.Block(report.Facts{e.cast.headline(listed[0].Result, true)}))
		d.Add("Strategies", e.strategies(listed[0].Profile)...)
		return d
	}
	sets, _ := e.choiceSets()
	entries, starred := make([]entry, len(listed)), false
	for i, p := range listed {
		entries[i], starred = entry{p.Result, e.plans(p.Profile, sets, p.RuledOut)}, starred || len(p.RuledOut) > 0
	}
	d := e.mixed(s, entries)
	d.Sections[0].Blocks = append(d.Sections[0].Blocks, e.key(sets)...)
	if starred {
		d.Sections[0].Blocks = append(d.Sections[0].Blocks, ruledOutNote)
	}
	return d
}

const ruledOutNote report.Paragraph = "In a strategy, * is any move: the player's own moves never lead there."

// Approximate gives the profile that regret minimization came to.
func (e *Tree) Approximate(a Approximation, p *strategy.Profile, r strategy.Result) *report.Document {
	d := e.approximated(a, r)
	d.Add("Strategies", e.strategies(p)...)
	return d
}
