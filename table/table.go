// Package table is the model of a game in strategic form: each of any number of
// players picks a strategy, all at once, and the cell that they pick pays each
// of them. Make one with a [Builder].
//
// Players and their strategies are numbered from 0.
package table

import (
	"iter"
	"slices"

	"github.com/zermelo-solver/zermelo/rat"
)

// Cell is a strategy for each player. Cells are numbered from 0 in reading
// order: the last player's strategy changes fastest.
type Cell int

// Table is a game. It does not change, so goroutines may share it. Its methods
// take only cells, players and strategies that it has, as a slice does indices.
type Table struct {
	title, comment string
	players        []string
	strategies     [][]string
	strides        []Cell // by player, the step to the cell of their next strategy
	cells          int
	payoffs        rat.List // cell by cell, one for each player
}

// Title returns the game's title, which may be empty.
func (t *Table) Title() string { return t.title }

// Comment returns the game's description, which may be empty.
func (t *Table) Comment() string { return t.comment }

// Players returns the players' names.
func (t *Table) Players() []string { return slices.Clone(t.players) }

// NumPlayers returns the number of players.
func (t *Table) NumPlayers() int { return len(t.players) }

// PlayerName returns the name of a player.
func (t *Table) PlayerName(player int) string { return t.players[player] }

// Strategies returns the names of a player's strategies, which are distinct and
// not empty.
func (t *Table) Strategies(player int) []string { return slices.Clone(t.strategies[player]) }

// NumStrategies returns the number of a player's strategies, which is at least 1.
func (t *Table) NumStrategies(player int) int { return len(t.strategies[player]) }

// StrategyName returns the name of a strategy.
func (t *Table) StrategyName(player, strategy int) string { return t.strategies[player][strategy] }

// NumCells returns the number of cells.
func (t *Table) NumCells() int { return t.cells }

// Cell returns the cell where each player takes the strategy given.
func (t *Table) Cell(strategies ...int) (c Cell) {
	mustExist(len(strategies) == len(t.players))
	for player, strategy := range strategies {
		mustExist(uint(strategy) < uint(t.NumStrategies(player)))
		c += Cell(strategy) * t.strides[player]
	}
	return c
}

// Strategy returns what a player plays in c.
func (t *Table) Strategy(c Cell, player int) int {
	return int(c/t.strides[player]) % t.NumStrategies(player)
}

// With returns the cell that differs from c only in that player plays strategy.
func (t *Table) With(c Cell, player, strategy int) Cell {
	mustExist(uint(strategy) < uint(t.NumStrategies(player)))
	return c + Cell(strategy-t.Strategy(c, player))*t.strides[player]
}

// CellsOf yields in order the cells in which player plays strategy: one for
// each thing that the others can do.
func (t *Table) CellsOf(player, strategy int) iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		stride := t.strides[player]
		for run := t.With(0, player, strategy); run < Cell(t.cells); run += stride * Cell(t.NumStrategies(player)) {
			for c := run; c < run+stride; c++ {
				if !yield(c) {
					return
				}
			}
		}
	}
}

// Payoff returns what c pays to a player.
func (t *Table) Payoff(c Cell, player int) rat.Rat {
	mustExist(uint(player) < uint(len(t.players)) && uint(c) < uint(t.cells))
	return t.payoffs.At(int(c)*len(t.players) + player)
}

// Payoffs returns what c pays to each player.
func (t *Table) Payoffs(c Cell) []rat.Rat {
	payoffs := make([]rat.Rat, len(t.players))
	for player := range payoffs {
		payoffs[player] = t.Payoff(c, player)
	}
	return payoffs
}

// ConstantSum reports whether the payoffs have the same sum in every cell, and
// what that sum is.
func (t *Table) ConstantSum() (sum rat.Rat, ok bool) {
	for c := range Cell(t.cells) {
		var total rat.Rat
		for player := range t.players {
			total = total.Add(t.Payoff(c, player))
		}
		if c > 0 && !total.Equal(sum) {
			return rat.Rat{}, false
		}
		sum = total
	}
	return sum, true
}

// mustExist keeps a wrong index from reading its neighbour's data.
func mustExist(exists bool) {
	if !exists {
		panic("table: no such cell, player or strategy")
	}
}
