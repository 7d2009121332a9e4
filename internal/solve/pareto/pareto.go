// Package pareto finds the cells of a table that are Pareto efficient: no other
// cell is at least as good for every player, and better for one.
package pareto

import (
	"context"
	"slices"

	"github.com/zermelo-solver/zermelo/internal/whole"
	"github.com/zermelo-solver/zermelo/rat"
	"github.com/zermelo-solver/zermelo/table"
)

// Better returns the first cell that improves on some payoffs, if there is one.
func Better(t *table.Table, payoffs []rat.Rat) (c table.Cell, found bool) {
	for c := range table.Cell(t.NumCells()) {
		if improves(t, c, payoffs) {
			return c, true
		}
	}
	return 0, false
}

func improves(t *table.Table, c table.Cell, payoffs []rat.Rat) (better bool) {
	for player, payoff := range payoffs {
		order := t.Payoff(c, player).Cmp(payoff)
		if order < 0 {
			return false
		}
		better = better || order > 0
	}
	return better
}

// Efficient returns the efficient cells, in order.
//
// Taken with the highest payoffs first, a cell can be improved on only by an
// efficient one before it; and with two players, if by any, then by the latest.
func Efficient(ctx context.Context, t *table.Table) (efficient []table.Cell, err error) {
	cells := make([]table.Cell, t.NumCells())
	for c := range cells {
		cells[c] = table.Cell(c)
	}
	if _, constant := t.ConstantSum(); constant {
		return cells, nil
	}
	// The cell with the greatest sum rules out most of a table, and spares their sorting.
	var richest table.Cell
	most := whole.Total(t.Payoffs(0))
	for _, c := range cells {
		if sum := whole.Total(t.Payoffs(c)); sum.Cmp(most) > 0 {
			richest, most = c, sum
		}
	}
	cells = slices.DeleteFunc(cells, func(c table.Cell) bool { return improves(t, richest, t.Payoffs(c)) })
	slices.SortFunc(cells, func(a, b table.Cell) (order int) {
		for player := 0; player < t.NumPlayers() && order == 0; player++ {
			order = t.Payoff(b, player).Cmp(t.Payoff(a, player))
		}
		return order
	})
	var rivals []table.Cell // one for each efficient list of payoffs
	for _, c := range cells {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		payoffs := t.Payoffs(c)
		switch {
		case len(rivals) > 0 && slices.EqualFunc(payoffs, t.Payoffs(rivals[len(rivals)-1]), rat.Rat.Equal):
		case slices.ContainsFunc(rivals, func(rival table.Cell) bool { return improves(t, rival, payoffs) }):
			continue
		case t.NumPlayers() <= 2:
			rivals = append(rivals[:0], c)
		default:
			rivals = append(rivals, c)
		}
		efficient = append(efficient, c)
	}
	slices.Sort(efficient)
	return efficient, nil
}
