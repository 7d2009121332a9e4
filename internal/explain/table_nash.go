package explain

import (
	"slices"

	"github.com/zermelo-solver/zermelo/internal/proof"
	"github.com/zermelo-solver/zermelo/internal/report"
	"github.com/zermelo-solver/zermelo/internal/solve/dominance"
	"github.com/zermelo-solver/zermelo/internal/solve/pure"
	"github.com/zermelo-solver/zermelo/internal/solve/reply"
	"github.com/zermelo-solver/zermelo/internal/strategy"
	"github.com/zermelo-solver/zermelo/internal/words"
	"github.com/zermelo-solver/zermelo/rat"
	"github.com/zermelo-solver/zermelo/table"
)

// Chosen is one equilibrium of a table.
type Chosen struct {
	*reply.Mixed
	Result strategy.Result
	Method string
	// Sum is what two players' payoffs always add up to, or nil. Then Maximin is
	// what the first can make sure of without mixing, and Minimax what the second
	// can hold the first to.
	Sum              *rat.Rat
	Maximin, Minimax rat.Rat
	// Pure has all the pure equilibria, and Tally is nil unless they were asked for.
	Pure  []table.Cell
	Tally *pure.Summary
	// Dominance is nil unless the steps were asked for.
	Dominance *dominance.Result
}

func mixes(m *reply.Mixed) bool {
	return slices.ContainsFunc(m.Strategies, func(own []rat.Rat) bool { return !slices.ContainsFunc(own, rat.Int(1).Equal) })
}

func (e *Table) profile(m *reply.Mixed) (facts report.Facts) {
	for player, name := range e.players {
		facts = append(facts, report.Fact{Label: name, Value: e.plays(player, m.Strategies[player])})
	}
	return facts
}

// Solution gives one equilibrium.
func (e *Table) Solution(s *Chosen) *report.Document {
	regret := s.Regret()
	e.approximate = !regret.IsZero()
	d, facts := e.document(), report.Facts{e.headline(s.Result, mixes(s.Mixed))}
	lead := []report.Block{e.one(s.Method, regret) + e.others(s)}
	if s.Sum != nil {
		facts = append(facts, e.value(s.Payoffs[0]))
		lead = append(lead, e.assured(*s.Sum, s.Payoffs[0], mixes(s.Mixed)))
		if !s.Maximin.Equal(s.Minimax) {
			lead = append(lead, paragraph("There is no saddle point. Without mixing, %[1]s can make sure only of %[3]s (the maximin), "+
				"and %[2]s can hold %[1]s only to %[4]s (the minimax).", e.players[0], e.players[1], e.number(s.Maximin), e.number(s.Minimax)))
		}
	}
	d.Add("", slices.Concat([]report.Block{facts}, lead)...)
	d.Add(words.If(s.Sum != nil, "Optimal strategies", "Strategies"), slices.Concat([]report.Block{e.profile(s.Mixed)}, e.key())...)
	if s.Tally != nil {
		d.Add("All pure solutions", e.pureCells(*s.Tally, s.Pure, nil)...)
	}
	if s.Dominance != nil {
		d.Add("Steps", slices.Concat(e.deletions(*s.Dominance, dominance.Rule{}), []report.Block{
			report.Paragraph("In the equilibrium, each strategy that is played gets the most against the others' play."), e.worth(s.Mixed),
		})...)
	}
	return d
}

func (e *Table) others(s *Chosen) report.Paragraph {
	switch {
	case s.Sum != nil || s.Tally != nil:
		return ""
	case len(s.Pure) > 1:
		return paragraph(" It is the first of %s; zermelo nash --pure lists them.", words.Count(len(s.Pure), "pure one"))
	}
	return paragraph(" %s%s.", words.If(len(s.Pure) == 0, "No pure one exists", "It is the only pure one"),
		words.If(len(e.players) == 2, "; zermelo nash looks for all", ""))
}

// worth shows what each strategy gets against a profile.
func (e *Table) worth(m *reply.Mixed) report.Table {
	grid := report.Table{Header: []string{"Player", "Strategy", "Played", words.If(e.Outcome == nil, "Gets", "Rank"), ""}}
	for player, name := range e.players {
		_, best := m.Best(player)
		for s, worth := range first(m.Worth[player], e.limit) {
			grid.Rows, name = append(grid.Rows, []string{
				name, e.strategy(player, s), e.probability(m.Strategies[player][s]), e.number(worth), words.If(worth.Equal(best), "best", ""),
			}), ""
		}
		if rest := len(m.Worth[player]) - e.limit; rest > 0 {
			grid.Rows = append(grid.Rows, []string{name, "… " + words.Count(rest, "more strategy")})
		}
	}
	return grid
}

// Mixed lists mixed equilibria.
func (e *Table) Mixed(s Search, listed []*reply.Mixed) *report.Document {
	e.approximate = !s.Regret.IsZero()
	entries := make([]entry, len(listed))
	for i, m := range listed {
		entries[i].Payoffs = m.Payoffs
		for player, own := range m.Strategies {
			entries[i].cells = append(entries[i].cells, e.plays(player, own))
		}
	}
	d := e.mixed(s, entries)
	d.Sections[0].Blocks = append(d.Sections[0].Blocks, e.key()...)
	return d
}

// Pure lists the pure equilibria, and which of the first are Pareto efficient.
func (e *Table) Pure(t pure.Summary, cells []table.Cell, efficient []bool) *report.Document {
	d := e.document()
	d.Add("", slices.Concat(e.pureCells(t, cells, efficient), e.key())...)
	return d
}

func (e *Table) pureCells(t pure.Summary, cells []table.Cell, efficient []bool) []report.Block {
	headers, entries := slices.Clone(e.players), make([]entry, min(len(cells), e.limit))
	for i := range entries {
		entries[i] = entry{e.cellResult(cells[i]), e.played(cells[i])}
		if efficient != nil {
			entries[i].cells = append(entries[i].cells, yesNo(efficient[i]))
		}
	}
	if efficient != nil {
		headers = append(headers, "Pareto efficient")
	}
	lead := counted(t, "pure Nash equilibrium", len(entries))
	if len(cells) == 0 && e.Outcome == nil && efficient != nil {
		lead += " zermelo nash, without --pure, finds mixed ones."
	}
	return slices.Concat([]report.Block{lead}, e.listing(entries, headers, false), e.outcomes(t, len(entries)))
}

// Approximate gives the profile that regret minimization came to.
func (e *Table) Approximate(a Approximation, m *reply.Mixed) *report.Document {
	d := e.approximated(a, strategy.Result{Payoffs: m.Payoffs})
	d.Add("Strategies", e.profile(m))
	return d
}

// Weighed is what checking a table's profile found out.
type Weighed struct {
	*reply.Mixed
	Result  strategy.Result
	Endings []strategy.Ending
	// Better is a cell that is no worse for anybody and better for somebody, or nil.
	Better *table.Cell
}

// Gainer returns the first player who gains by another strategy, or -1.
func (w *Weighed) Gainer() int {
	for player, payoff := range w.Payoffs {
		if _, best := w.Best(player); !best.Equal(payoff) {
			return player
		}
	}
	return -1
}

// Profile says whether a profile is an equilibrium, and if not, why.
func (e *Table) Profile(w *Weighed) *report.Document {
	d, player := e.document(), w.Gainer()
	blocks := []report.Block{report.Facts{{Label: "Nash equilibrium", Value: yesNo(player < 0)}, e.headline(w.Result, mixes(w.Mixed))}}
	if player < 0 {
		blocks = append(blocks, report.Paragraph("Nobody gains by deviating alone."))
	} else {
		replies, best := w.Best(player)
		gain := words.If(e.Outcome != nil, "a better outcome", e.improvement(w.Payoffs[player], best))
		blocks = append(blocks, paragraph("There is a profitable deviation: %s gets %s by playing %s.",
			e.players[player], gain, e.quoted(player, replies)[0]))
		if mixes(w.Mixed) {
			blocks = append(blocks, maybeRounded(best.Sub(w.Payoffs[player]))...)
		}
	}
	if w.Better != nil {
		blocks = append(blocks, paragraph("It is not Pareto efficient: %s gives %s.", e.cell(*w.Better), e.result(e.cellResult(*w.Better))))
	}
	d.Add("", blocks...)
	d.Add("Best replies", e.worth(w.Mixed))
	d.Add("Outcomes", e.endings(w.Endings)...)
	return d
}

// Proof says whether a proof holds, and if not, why.
func (e *Table) Proof(v proof.Verdict) *report.Document {
	return e.proof(v, "", true, "No player has a strategy that gets more than the proof's mixture. So it gives a Nash equilibrium with this result.")
}
