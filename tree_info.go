package zermelo

import (
	"context"
	"slices"

	"github.com/zermelo-solver/zermelo/internal/explain"
	"github.com/zermelo-solver/zermelo/internal/report"
	"github.com/zermelo-solver/zermelo/internal/strategy"
	"github.com/zermelo-solver/zermelo/rat"
	"github.com/zermelo-solver/zermelo/tree"
)

// TreeInfo is the answer of [Game.Info] for a tree.
type TreeInfo struct {
	Meta
	Title   string   `json:"title,omitempty"`
	Players []string `json:"players"`
	// Strategies has each player's number of pure strategies. It is omitted if
	// one has more than [rat.MaxDigits] digits.
	Strategies []rat.Rat `json:"strategies,omitempty"`
	// StrategyPowers has the same numbers as products of powers, such as "9·7^72".
	StrategyPowers []string `json:"strategy_powers"`
	// ConstantSum is false for a game with rankings.
	ConstantSum bool `json:"constant_sum"`
	Ranked      bool `json:"ranked"`
	Chance      bool `json:"chance"`
	Nodes       int  `json:"nodes"`
	Leaves      int  `json:"leaves"`
	// Length is the number of moves in the longest play.
	Length int `json:"length"`
	// Infosets counts the information sets of all players, and not those of chance.
	Infosets int `json:"infosets"`
	// Subgames counts the whole game, and no leaf.
	Subgames           int  `json:"subgames"`
	PerfectInformation bool `json:"perfect_information"`
	PerfectRecall      bool `json:"perfect_recall"`
	// InformationSets lists them player by player, up to the limit.
	InformationSets []InformationSet `json:"information_sets,omitzero"`
	// Complete reports whether that list is whole.
	Complete bool `json:"complete"`
}

// InformationSet is nodes that a player cannot tell apart.
type InformationSet struct {
	TreePlace
	Name  string   `json:"name,omitempty"`
	Nodes int      `json:"nodes"`
	Moves []string `json:"moves"`
}

func (g treeGame) info(ctx context.Context, o options) (Answer, error) {
	t := g.t
	shape := explain.Shape{
		Strategies: strategy.Counts(t), Sets: slices.Concat(strategy.SetsByPlayer(t)...), Subgames: len(t.Subgames()),
	}
	shape.Sum, shape.ConstantSum = t.ConstantSum()
	shape.Forgetful, shape.PerfectRecall = t.PerfectRecall()
	a := &TreeInfo{
		Meta:  Meta{Kind: g.name(), Method: "inspection", document: func() *report.Document { return g.explain(o).Info(shape) }},
		Title: t.Title(), Players: t.Players(), Ranked: t.Ranked(), Chance: t.HasChance(),
		Nodes: t.NumNodes(), Leaves: t.NumLeaves(), Length: t.Length(), Infosets: len(shape.Sets), Subgames: shape.Subgames,
		PerfectInformation: t.PerfectInformation(), PerfectRecall: shape.PerfectRecall, ConstantSum: shape.ConstantSum,
	}
	for _, product := range shape.Strategies {
		a.StrategyPowers = append(a.StrategyPowers, product.String())
	}
	a.Strategies = a.strategyCounts(shape.Strategies)
	a.InformationSets = g.informationSets(&a.Meta, first(shape.Sets, o.limit))
	a.Complete = len(a.InformationSets) == a.Infosets
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return a, nil
}

func (g treeGame) informationSets(m *Meta, sets []tree.Set) []InformationSet {
	return listOf(m, "information_sets", sets, g.setSize, func(s tree.Set) InformationSet {
		return InformationSet{g.place(g.t.FirstNode(s)), g.t.SetName(s), g.t.SetSize(s), g.t.Moves(s)}
	})
}
