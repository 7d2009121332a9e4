package analysis_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/zermelo-solver/zermelo/game"
	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/oracle"
	"github.com/zermelo-solver/zermelo/internal/ruletest"
	"github.com/zermelo-solver/zermelo/internal/solve/analysis"
	"github.com/zermelo-solver/zermelo/internal/solve/plain"
)

func solvedMaze(t *testing.T, seed uint64) (ruletest.Maze, *ruletest.Truth[int], analysis.Analyst[int]) {
	t.Helper()
	maze := ruletest.RandomMaze(rand.New(rand.NewPCG(seed, 0)), 25)
	survey, err := plain.Explore(t.Context(), maze, 0, 100)
	if err != nil {
		t.Fatal(err)
	}
	return maze, ruletest.Minimax(maze, 0), analysis.Analyst[int]{Rules: maze, Oracle: oracle.FromTable(maze, survey.Table()), Timed: true}
}

func TestKeepingFindsEveryBestMoveFastestFirst(t *testing.T) {
	for seed := range uint64(500) {
		maze, truth, a := solvedMaze(t, seed)
		value := truth.Values[0]
		want := slices.DeleteFunc(slices.Clone(maze.Moves[0]), func(next int) bool { return -truth.Values[next].Outcome() != value.Outcome() })
		got, err := a.Keeping(t.Context(), 0, value.Outcome())
		if err != nil || !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want))) {
			t.Fatalf("seed %d: moves %v, %v; want %v", seed, got, err, want)
		}
		if len(got) > 0 && truth.Values[got[0]].Before() != value {
			t.Fatalf("seed %d: the first of %v is not the best", seed, got)
		}
	}
}

func TestALineLastsAsLongAsTheValueSays(t *testing.T) {
	for seed := range uint64(500) {
		_, truth, a := solvedMaze(t, seed)
		if value := truth.Values[0]; value != oracle.Drawn {
			if line, err := a.Line(t.Context(), 0, 100); err != nil || len(line) != value.Plies() {
				t.Fatalf("seed %d: the line of a %v is %v, %v", seed, value, line, err)
			}
		}
	}
}

func TestAStrategyStopsAtItsBudget(t *testing.T) {
	chain := ruletest.Maze{Moves: [][]int{{1}, {2}, {3}, {4}, {5}, nil}}
	survey, err := plain.Explore(t.Context(), chain, 0, 100)
	if err != nil {
		t.Fatal(err)
	}
	a := analysis.Analyst[int]{Rules: chain, Oracle: oracle.FromTable(chain, survey.Table())}
	choices, err := a.Strategy(t.Context(), 0, true, game.Win, 3)
	if want := []analysis.Choice[int]{{0, 1}, {2, 3}, {4, 5}}; err != nil || !slices.Equal(choices, want) {
		t.Errorf("the strategy is %v, %v; want %v", choices, err, want)
	}
	if _, err := a.Strategy(t.Context(), 0, true, game.Win, 2); err == nil || !fault.From(err).Limit {
		t.Errorf("a budget of 2 gives %v", err)
	}
}
