package explain

import (
	"slices"

	"github.com/zermelo-solver/zermelo/internal/report"
	"github.com/zermelo-solver/zermelo/internal/solve/minimax"
	"github.com/zermelo-solver/zermelo/internal/words"
	"github.com/zermelo-solver/zermelo/rat"
	"github.com/zermelo-solver/zermelo/table"
)

// Security is what a player can make sure of, whatever the others do.
type Security struct {
	Level      rat.Rat
	Strategies []int
	// Worst is a cell where the first of those gets just that.
	Worst table.Cell
	// Mixed is nil with rankings.
	Mixed *minimax.Solution
}

// Maximin gives each player's security level.
func (e *Table) Maximin(levels []Security) *report.Document {
	d := e.document()
	d.Add("", slices.Concat([]report.Block{
		report.Paragraph("A maximin strategy makes the worst that can happen to its player as good as possible."),
	}, e.key())...)
	for player, s := range levels {
		level := e.number(s.Level)
		if e.Outcome != nil {
			level = words.Clip(e.Outcome(s.Worst))
		}
		facts := report.Facts{{Label: "Without mixing", Value: "at least " + level + ", by " + words.Or(e.quoted(player, s.Strategies))}}
		switch {
		case s.Mixed == nil:
		case s.Mixed.Value.Equal(s.Level):
			facts = append(facts, report.Fact{Label: "With mixing", Value: "no more"})
		default:
			facts = append(facts, report.Fact{
				Label: "With mixing", Value: "at least " + e.sized(s.Mixed.Value) + " on average, by " + e.plays(player, s.Mixed.Rows),
			})
		}
		d.Add(e.players[player], facts)
	}
	return d
}
