package explain

import (
	"slices"

	"github.com/zermelo-solver/zermelo/internal/report"
	"github.com/zermelo-solver/zermelo/internal/strategy"
	"github.com/zermelo-solver/zermelo/rat"
	"github.com/zermelo-solver/zermelo/table"
)

// Correlated gives the lottery that is best for a favourite, or for all if that is -1.
func (e *Table) Correlated(lottery, payoffs []rat.Rat, favourite int) *report.Document {
	d, aim := e.document(), "the greatest sum of payoffs"
	if favourite >= 0 {
		aim = "the most for " + e.players[favourite]
	}
	grid := report.Table{Header: slices.Concat([]string{"Probability"}, e.players, []string{"Payoffs"})}
	for c, p := range lottery {
		if !p.IsZero() {
			grid.Rows = append(grid.Rows, slices.Concat([]string{fraction(p)}, e.played(table.Cell(c)), []string{e.result(e.cellResult(table.Cell(c)))}))
		}
	}
	d.Add("", slices.Concat([]report.Block{
		report.Facts{e.headline(strategy.Result{Payoffs: payoffs}, true)},
		paragraph("A referee draws one of these cells, and tells each player only their own strategy in it. Nobody then gains by playing another. "+
			"Of all such correlated equilibria, this one has %s.", aim),
		grid,
	}, e.key())...)
	return d
}
