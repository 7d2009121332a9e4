package explain

import (
	"slices"
	"strings"

	"github.com/zermelo-solver/zermelo/graph"
	"github.com/zermelo-solver/zermelo/internal/report"
	"github.com/zermelo-solver/zermelo/internal/solve/stochastic"
	"github.com/zermelo-solver/zermelo/internal/words"
	"github.com/zermelo-solver/zermelo/rat"
)

// chanceGame words the solution of a game on a graph with chance.
type chanceGame struct {
	*Graph
	s *stochastic.Solution
}

// Chance tells the values and optimal moves of a game with chance.
func (e *Graph) Chance(s *stochastic.Solution) *report.Document { return (&chanceGame{e, s}).tell() }

func (e *chanceGame) tell() *report.Document {
	d := e.document()
	d.Add("", e.summary()...)
	d.Add("Values and optimal moves", e.values()...)
	if e.Steps {
		e.addSteps(d)
	}
	return d
}

func (e *chanceGame) summary() []report.Block {
	meaning := paragraph("A value is the probability that %[1]s wins. %[1]s can make sure of at least that, and %[2]s can hold %[1]s to at most that.",
		e.players[0], e.players[1])
	if slices.ContainsFunc(e.s.Goals, e.isStranded) || slices.ContainsFunc(e.s.Hopeless, e.isStranded) {
		meaning += " A player who cannot move loses."
	}
	facts := report.Facts{e.aim()}
	if start := e.g.Start(); start != graph.None {
		facts = slices.Insert(facts, 0, report.Fact{Label: "Value", Value: chanceSized(e.s.Values[start]) + " for " + e.players[0] + e.fromStart()})
	}
	return []report.Block{facts, meaning}
}

// isStranded reports whether the game ends at v just because its owner cannot move.
func (e *chanceGame) isStranded(v graph.Vertex) bool {
	return len(e.g.Successors(v)) == 0 && !e.g.Settles(v)
}

func (e *chanceGame) values() []report.Block {
	blocks := e.vertices(
		column{"Value", func(v graph.Vertex) string { return chanceNumber(e.s.Values[v]) }},
		column{"Move", func(v graph.Vertex) string { return e.name(e.s.Moves[v]) }})
	if blocks != nil && slices.ContainsFunc(first(e.s.Values, e.limit), chanceIsLong) {
		blocks = append(blocks, report.Paragraph("A value after ≈ is rounded; --json gives every fraction in full."))
	}
	return blocks
}

func chanceIsLong(x rat.Rat) bool { return len(x.String()) > longNumber }

// chanceNumber writes a probability as a fraction, unless that is too long for a table.
func chanceNumber(x rat.Rat) string {
	if chanceIsLong(x) {
		return chanceRounded(x)
	}
	return x.String()
}

// chanceSized writes "1/2 (0.5)" or "4/7 (≈0.571429)".
func chanceSized(x rat.Rat) string {
	if x.IsInt() || chanceIsLong(x) {
		return chanceNumber(x)
	}
	text, exact := decimal(x)
	return x.String() + " (" + words.If(exact, text, chanceRounded(x)) + ")"
}

// chanceRounded never writes 1 for what is less, since that would claim an almost sure win.
func chanceRounded(x rat.Rat) string {
	if text := rounded(x, mostPlaces); text != "≈1" {
		return text
	}
	return glued("≈(1 - " + strings.TrimPrefix(rounded(rat.Int(1).Sub(x), 3), "≈") + ")")
}
