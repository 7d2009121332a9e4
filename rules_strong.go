package zermelo

import (
	"context"
	"unsafe"

	"github.com/zermelo-solver/zermelo/game"
	"github.com/zermelo-solver/zermelo/internal/database"
	"github.com/zermelo-solver/zermelo/internal/explain"
	"github.com/zermelo-solver/zermelo/internal/files"
	"github.com/zermelo-solver/zermelo/internal/oracle"
	"github.com/zermelo-solver/zermelo/internal/solve/indexed"
	"github.com/zermelo-solver/zermelo/internal/solve/layered"
	"github.com/zermelo-solver/zermelo/internal/solve/plain"
)

// solvedTable is a strong solution.
type solvedTable[P comparable] struct {
	oracle.Table[P]
	// save is nil for a table that cannot be saved, or that is a database already.
	save func(context.Context, *database.Writer) error
}

// strongly solves every position that play can reach, by the best engine that the rules allow.
func (g rulesGame[P]) strongly(ctx context.Context, o options) (solvedTable[P], error) {
	_, isLayered := g.rules.(game.Layered[P])
	_, isIndexed := g.rules.(game.Indexed[P])
	switch {
	case o.database != nil && g.openOracle == nil:
		return g.storedWhole(ctx, o.database)
	case g.solveAll != nil:
		return g.solveAll(ctx, g.start, o)
	case isIndexed:
		table, err := indexed.Solve(ctx, g.rules, g.start, o.resources())
		return solvedTable[P]{table, table.Save}, err
	case isLayered && g.identity() != "":
		var store layered.Store
		if o.checkpoints != "" {
			store = files.Shelf(o.checkpoints)
		}
		table, err := layered.Solve(ctx, g.rules, g.start, o.resources(), store)
		return solvedTable[P]{table, table.Save}, err
	}
	survey, err := g.surveyWithin(ctx, o)
	if err != nil {
		return solvedTable[P]{}, err
	}
	table := survey.Table()
	return solvedTable[P]{table, func(ctx context.Context, w *database.Writer) error { return layered.Save(ctx, g.rules, table, w) }}, nil
}

// surveyWithin holds a survey to the memory as well as the budget.
func (g rulesGame[P]) surveyWithin(ctx context.Context, o options) (*plain.Survey[P], error) {
	// A position is in a list and a map, which both grow by doubling, beside its label and some moves.
	fitting := int(o.resources().Memory / int64(4*unsafe.Sizeof(g.start)+128))
	survey, err := g.survey(ctx, min(o.budget, fitting))
	if fitting < o.budget && ctx.Err() == nil && isLimit(err) {
		err = oracle.OutOfMemory("solving every position")
	}
	return survey, err
}

// lossLister is a table that can pass over its wins at no cost.
type lossLister[P comparable] interface {
	EachLoss(ctx context.Context, visit func(P, oracle.Value) bool) error
}

// listPositions adds to a finding the positions that [List] asks for.
func listPositions[P comparable](ctx context.Context, table oracle.Table[P], name func(P) string, o options, f *explain.Finding) error {
	tally, listed := table.Tally(), []string{}
	most, each := o.limitIfGiven(), table.Each
	if rare, ok := table.(lossLister[P]); ok && *o.listed == game.Loss {
		each = rare.EachLoss
	}
	err := each(ctx, func(p P, v oracle.Value) bool {
		if v.Outcome() == *o.listed && len(listed) < most {
			listed = append(listed, name(p))
		}
		return len(listed) < most
	})
	f.List, f.Listed = listed, *o.listed
	f.NumListed = [...]int{tally.Losses, tally.Draws, tally.Wins}[*o.listed-game.Loss]
	return err
}
