// Package pareto finds the cells of a table that are Pareto efficient: no other
// cell is at least as good for every player, and better for one.
package pareto

import (
	"context"
	"slices"

	"github.com/zermelo-solver/zermelo/rat"
	"github.com/zermelo-solver/zermelo/table"
)

// Better returns an efficient cell that improves on some payoffs, if there is one.
// A cell that it has passed cannot improve on a later, better candidate either.
func Better(t *table.Table, payoffs []rat.Rat) (better table.Cell, found bool) {
	for c := range table.Cell(t.NumCells()) {
		if improves(t, c, payoffs) {
			better, found, payoffs = c, true, t.Payoffs(c)
		}
	}
	return better, found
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

// Judge tells cells apart. It looks through the table once for each efficient list
// of payoffs that it meets, and those then rule out most other cells.
type Judge struct {
	t        *table.Table
	constant bool // then no cell improves on another
	known    []table.Cell
}

// NewJudge returns a judge of the cells of t.
func NewJudge(t *table.Table) *Judge {
	_, constant := t.ConstantSum()
	return &Judge{t: t, constant: constant}
}

// Efficient reports whether a cell is.
func (j *Judge) Efficient(c table.Cell) bool {
	if j.constant {
		return true
	}
	payoffs := j.t.Payoffs(c)
	for _, known := range j.known {
		if improves(j.t, known, payoffs) {
			return false
		}
	}
	if slices.ContainsFunc(j.known, func(known table.Cell) bool { return slices.EqualFunc(j.t.Payoffs(known), payoffs, rat.Rat.Equal) }) {
		return true
	}
	better, found := Better(j.t, payoffs)
	if found {
		c = better
	}
	j.known = append(j.known, c)
	return !found
}

// First returns the efficient cells in order, up to limit, and whether they are all.
func (j *Judge) First(ctx context.Context, limit int) (cells []table.Cell, all bool, err error) {
	for c := range table.Cell(j.t.NumCells()) {
		switch {
		case ctx.Err() != nil:
			return nil, false, ctx.Err()
		case !j.Efficient(c):
		case len(cells) == limit:
			return cells, false, nil
		default:
			cells = append(cells, c)
		}
	}
	return cells, true, nil
}
