package zermelo

import (
	"context"

	"github.com/zermelo-solver/zermelo/internal/report"
	"github.com/zermelo-solver/zermelo/rat"
)

// TableInfo is the answer of [Game.Info] for a table.
type TableInfo struct {
	Meta
	Title   string   `json:"title,omitempty"`
	Players []string `json:"players"`
	// Strategies has each player's number of pure strategies.
	Strategies    []rat.Rat  `json:"strategies"`
	StrategyNames [][]string `json:"strategy_names"`
	// ConstantSum is false for a game with rankings.
	ConstantSum bool `json:"constant_sum"`
	Ranked      bool `json:"ranked"`
	Cells       int  `json:"cells"`
}

func (g tableGame) info(ctx context.Context, o options) (Answer, error) {
	sum, constant := g.t.ConstantSum()
	a := &TableInfo{
		Meta:  Meta{Kind: g.name(), Method: "inspection", document: func() *report.Document { return g.explain(o).Info(sum, constant) }},
		Title: g.title(), Players: g.t.Players(), StrategyNames: g.strategyNames(),
		ConstantSum: constant && !g.ranked(), Ranked: g.ranked(), Cells: g.t.NumCells(),
	}
	for _, names := range a.StrategyNames {
		a.Strategies = append(a.Strategies, rat.Int(int64(len(names))))
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return a, nil
}
