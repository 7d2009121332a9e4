package explain

import (
	"fmt"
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
	cast
	g *graph.Graph
	s *stochastic.Solution
}

// ChanceGraph tells the values and optimal moves of a game on a graph with chance.
func ChanceGraph(g *graph.Graph, s *stochastic.Solution, steps bool, limit int) *report.Document {
	e := &chanceGame{newCast(g.Title(), nil, g.Players(), limit, false), g, s}
	d := e.document()
	d.Add("", e.summary()...)
	d.Add("Values and optimal moves", e.vertices()...)
	if steps {
		e.addSteps(d)
	}
	return d
}

func (e *chanceGame) summary() []report.Block {
	meaning := paragraph("A value is the probability that %[1]s %[3]s. %[1]s can make sure of at least that, and %[2]s can hold %[1]s to at most that.",
		e.players[0], e.players[1], words.If(e.g.Aim() == graph.Reach, "reaches a target", "stays safe for ever"))
	if slices.ContainsFunc(e.s.Goals, e.isStranded) || slices.ContainsFunc(e.s.Hopeless, e.isStranded) {
		meaning += " A player who cannot move loses."
	}
	start := e.g.Start()
	if start == graph.None {
		return []report.Block{meaning}
	}
	value := e.s.Values[start]
	text := chanceNumber(value)
	if !value.IsInt() && !strings.HasPrefix(text, "≈") {
		text += " (" + chanceDecimal(value) + ")"
	}
	return []report.Block{report.Facts{{Label: "Value", Value: text + " for " + e.players[0] + ", from " + e.name(start)}}, meaning}
}

// isStranded reports whether the game ends at v just because its owner cannot move.
func (e *chanceGame) isStranded(v graph.Vertex) bool {
	return len(e.g.Successors(v)) == 0 && e.g.Marked(v) == (e.g.Aim() == graph.Safe)
}

func (e *chanceGame) vertices() []report.Block {
	table := report.Table{Header: []string{"Vertex", "Owner", "Value", "Move"}}
	shown := min(e.g.NumVertices(), e.limit)
	for v := range graph.Vertex(shown) {
		table.Rows = append(table.Rows, []string{e.name(v), e.owner(v), chanceNumber(e.s.Values[v]), e.name(e.s.Moves[v])})
	}
	blocks := slices.Concat([]report.Block{table}, more(shown, e.g.NumVertices(), "vertex"))
	if slices.ContainsFunc(e.s.Values[:shown], chanceIsLong) {
		blocks = append(blocks, report.Paragraph("A value after ≈ is rounded; --json gives every fraction in full."))
	}
	return blocks
}

func (e *chanceGame) name(v graph.Vertex) string {
	if v == graph.None {
		return ""
	}
	return words.Clip(e.g.Name(v))
}

func (e *chanceGame) owner(v graph.Vertex) string {
	if e.g.Owner(v) == graph.Chance {
		return "chance"
	}
	return e.players[e.g.Owner(v)]
}

func chanceIsLong(x rat.Rat) bool { return len(x.String()) > longNumber }

// chanceNumber writes a probability as a fraction, unless that is too long for a table.
func chanceNumber(x rat.Rat) string {
	if chanceIsLong(x) {
		return chanceRounded(x)
	}
	return x.String()
}

func chanceDecimal(x rat.Rat) string {
	if text, ok := decimal(x); ok {
		return text
	}
	return chanceRounded(x)
}

// chanceRounded never writes 1 for what is less, since that would claim an almost sure win.
func chanceRounded(x rat.Rat) string {
	if text := rounded(x, mostPlaces); text != "≈1" {
		return text
	}
	return fmt.Sprintf("≈1%[1]s-%[1]s%[2]s", report.Glue, strings.TrimPrefix(rounded(rat.Int(1).Sub(x), 3), "≈"))
}
