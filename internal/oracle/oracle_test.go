package oracle_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/zermelo-solver/zermelo/game"
	"github.com/zermelo-solver/zermelo/internal/oracle"
	"github.com/zermelo-solver/zermelo/internal/ruletest"
)

func TestValuesRiseWithWhatTheMoverWants(t *testing.T) {
	loss := func(plies int) oracle.Value { return oracle.ValueOf(game.Loss, plies) }
	win := func(plies int) oracle.Value { return oracle.ValueOf(game.Win, plies) }
	if rising := []oracle.Value{loss(0), loss(oracle.MaxPlies), oracle.Drawn, win(oracle.MaxPlies), win(0)}; !slices.IsSorted(rising) {
		t.Errorf("%v do not rise", rising)
	}
	for after, want := range map[oracle.Value]string{loss(0): "win in 1", win(3): "loss in 4", oracle.Drawn: "draw"} {
		if got := after.Before().String(); got != want {
			t.Errorf("a move to a %v is a %s, want %s", after, got, want)
		}
	}
}

type mapTable struct {
	oracle.Table[int]
	values map[int]oracle.Value
}

func (m mapTable) Value(_ context.Context, p int) (oracle.Value, error) {
	if v, ok := m.values[p]; ok {
		return v, nil
	}
	return 0, oracle.ErrAbsent
}

func TestLookupGivesBestMovesAndRefusesAWrongValue(t *testing.T) {
	for seed := range uint64(200) {
		maze := ruletest.RandomMaze(rand.New(rand.NewPCG(seed, 0)), 30)
		truth := ruletest.Minimax(maze, 0)
		lookup := oracle.FromTable[int](maze, mapTable{values: truth.Values})
		for _, p := range truth.Positions {
			truth.CheckOracle(t, lookup, p)
		}
		if len(maze.Moves[0]) == 0 {
			continue
		}
		truth.Values[0] = oracle.ValueOf(game.Win, 1000)
		if _, err := lookup.Solve(t.Context(), 0, oracle.Question{}); !errors.Is(err, oracle.ErrInconsistent) {
			t.Fatalf("seed %d: a wrong value gives %v", seed, err)
		}
	}
}
