package play

import (
	"context"
	"iter"
	"slices"

	"github.com/zermelo-solver/zermelo/internal/explain"
	"github.com/zermelo-solver/zermelo/internal/report"
	"github.com/zermelo-solver/zermelo/internal/solve/reply"
	"github.com/zermelo-solver/zermelo/rat"
	"github.com/zermelo-solver/zermelo/table"
)

// Table returns a table with an equilibrium. The players choose one after another, unseen.
func Table(t *table.Table, view *explain.Table, equilibrium *reply.Mixed) Game {
	start := choosing{game: &tableGame{t, view, equilibrium}}
	return Game{Start: start, Players: t.Players(), Title: view.Title(), Rules: view.Rules(), Hidden: true}
}

type tableGame struct {
	t           *table.Table
	view        *explain.Table
	equilibrium *reply.Mixed
}

// choosing has in cell the choices of the players before player.
type choosing struct {
	game   *tableGame
	player int
	cell   table.Cell
}

func (c choosing) mover() int { return c.player }

func (c choosing) picture() []report.Block {
	if c.ending() != nil {
		return nil
	}
	return c.game.view.Picture()
}

func (c choosing) ending() *explain.Ending {
	if c.player < c.game.t.NumPlayers() {
		return nil
	}
	return c.game.view.Ending(c.game.view.Result(c.game.t, c.cell))
}

func (c choosing) moves() iter.Seq[move] {
	t := c.game.t
	return indexed(t.NumStrategies(c.player),
		func(s int) string { return t.StrategyName(c.player, s) },
		func(s int) Position { return choosing{c.game, c.player + 1, t.With(c.cell, c.player, s)} })
}

func (c choosing) seen() []explain.Step {
	steps := make([]explain.Step, c.player)
	for player := range steps {
		steps[player].Player = player
	}
	return steps
}

func (c choosing) odds(context.Context) ([]rat.Rat, error) {
	return slices.Clone(c.game.equilibrium.Strategies[c.player]), nil
}

func (c choosing) values(context.Context) ([]explain.Worth, error) {
	g := c.game
	worths := make([]explain.Worth, g.t.NumStrategies(c.player))
	for s, payoff := range g.equilibrium.Worth[c.player] {
		worths[s] = g.view.Payoff(payoff)
	}
	if g.view.Outcome == nil {
		return worths, nil
	}
	for cell := range reply.Reached(g.t, g.equilibrium.Strategies) { // with rankings, just one
		for s := range worths {
			worths[s] = explain.Worth{Result: g.view.Outcome(g.t.With(cell, c.player, s))}
		}
	}
	return worths, nil
}
