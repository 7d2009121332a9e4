package explain

import (
	"fmt"
	"slices"

	"github.com/zermelo-solver/zermelo/internal/report"
	"github.com/zermelo-solver/zermelo/internal/solve/hidden"
	"github.com/zermelo-solver/zermelo/internal/solve/pure"
	"github.com/zermelo-solver/zermelo/internal/solve/reply"
	"github.com/zermelo-solver/zermelo/internal/strategy"
	"github.com/zermelo-solver/zermelo/internal/words"
	"github.com/zermelo-solver/zermelo/rat"
	"github.com/zermelo-solver/zermelo/tree"
)

// Staged is what solving a tree subgame by subgame found out.
type Staged struct {
	*strategy.Values
	Stages []hidden.Stage
	Regret rat.Rat
	// Sum is what two players' payoffs always add up to, or nil.
	Sum *rat.Rat
	// Beliefs are those that Bayes' rule gives, at sets of several nodes.
	Beliefs []reply.Belief
	Steps   bool
	// Tally is nil unless all pure solutions were counted, and Listed are some.
	Tally  *pure.Summary
	Listed []*strategy.Values
}

var methodPhrases = map[hidden.Method]string{
	hidden.Average:       "taking the average",
	hidden.BestReply:     "taking the best moves",
	hidden.LinearProgram: "a linear program in the sequence form",
	hidden.Lemke:         "Lemke's algorithm in the sequence form",
	hidden.PureSearch:    "a search for a pure equilibrium",
	hidden.Logit:         "following the logit path",
}

// Hidden gives the solution of a tree with hidden information.
func (e *Tree) Hidden(s *Staged) *report.Document {
	e.approximate = !s.Regret.IsZero()
	d, expected := e.document(), e.t.HasChance() || s.Profile.Mixes()
	facts := report.Facts{e.cast.headline(s.Result(tree.Root), expected), {Label: "Play", Value: e.play(s.Profile)}}
	blocks := []report.Block{nil, e.staged(s)}
	if s.Sum != nil {
		facts, blocks = append(facts, e.value(s.Payoff(tree.Root, 0))), append(blocks, e.assured(*s.Sum, s.Payoff(tree.Root, 0), expected))
	}
	blocks[0] = facts
	d.Add("", blocks...)
	d.Add(words.If(s.Sum != nil, "Optimal strategies", "Strategies"), e.strategies(s.Profile)...)
	if shown := first(s.Beliefs, e.limit); e.small() || len(shown) == len(s.Beliefs) {
		d.Add("Beliefs", slices.Concat(e.bayes(shown), more(len(shown), len(s.Beliefs), "information set"))...)
	}
	if s.Tally != nil {
		d.Add("All pure solutions", e.pureSolutions(s)...)
	}
	if s.Steps {
		d.Add("Steps", e.stages(s)...)
	}
	return d
}

func (e *Tree) staged(s *Staged) report.Paragraph {
	var methods []string
	for _, stage := range s.Stages {
		if phrase := methodPhrases[stage.Method]; len(stage.Movers) > 1 && !slices.Contains(methods, phrase) {
			methods = append(methods, phrase)
		}
	}
	how := "It has no smaller subgame, and is solved by " + methodPhrases[s.Stages[0].Method] + "."
	if len(s.Stages) > 1 {
		how = fmt.Sprintf("Its %s are solved from the smallest up%s.", words.Count(len(s.Stages), "subgame"),
			words.If(methods == nil, "", ", by "+words.And(methods)))
	}
	if e.approximate {
		return paragraph("The game has hidden information. %s This subgame-perfect equilibrium is approximate: "+
			"no player can gain more than %s. It could not be rounded to an exact one.", how, rounded(s.Regret, 2))
	}
	return paragraph("The game has hidden information. %s This is an exact subgame-perfect equilibrium, and there may be others.", how)
}

func (e *Tree) pureSolutions(s *Staged) []report.Block {
	sets, total := e.choiceSets()
	var entries []entry
	for _, values := range s.Listed {
		if total <= mostMoves {
			entries = append(entries, entry{values.Result(tree.Root), e.plans(values.Profile, sets, nil)})
		}
	}
	blocks := slices.Concat([]report.Block{counted(*s.Tally, "pure subgame-perfect equilibrium", len(entries))}, e.listing(entries, e.players, false))
	if entries != nil {
		blocks = append(blocks, e.key(sets)...)
	}
	return append(blocks, e.outcomes(*s.Tally, len(entries))...)
}

func (e *Tree) stages(s *Staged) []report.Block {
	shown := s.Stages[max(len(s.Stages)-e.limit, 0):]
	list := report.List{First: len(s.Stages) - len(shown) + 1}
	for _, stage := range shown {
		movers := make([]string, len(stage.Movers))
		for i, p := range stage.Movers {
			movers[i] = e.player(p)
		}
		who := words.If(len(movers) == 0, "only chance", words.And(movers)) + words.If(len(movers) > 1, " move", " moves")
		list.Items = append(list.Items, fmt.Sprintf("%s, %s. By %s, it %s %s.",
			words.If(stage.Root == tree.Root, "In the whole game", "In the subgame "+e.place(stage.Root)), who,
			methodPhrases[stage.Method], words.If(e.t.Ranked(), "ends in", "is worth"), e.result(s.Result(stage.Root))))
	}
	lead := report.Paragraph("Start with the smallest subgames. Find an equilibrium of each, and replace it by what that is worth.")
	return slices.Concat([]report.Block{lead, list}, more(len(shown), len(s.Stages), "subgame"))
}
