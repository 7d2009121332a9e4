package connect4_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/zermelo-solver/zermelo/game"
	"github.com/zermelo-solver/zermelo/internal/games/connect4"
	"github.com/zermelo-solver/zermelo/internal/oracle"
	"github.com/zermelo-solver/zermelo/internal/ruletest"
)

func reaches(v oracle.Value, goal game.Goal) bool {
	if goal.Plies > 0 && v.Plies() > goal.Plies {
		v = oracle.Drawn
	}
	return v.Outcome() >= goal.AtLeast
}

func TestAdviceHoldsForEveryGoal(t *testing.T) {
	for seed := range uint64(24) {
		r := rules(t, []string{"5x4", "4x5", "6x4", "5x5"}[seed%4])
		columns, rows := r.Size()
		walk := ruletest.Walk(rand.New(rand.NewPCG(seed, 0)), r, r.Start(), columns*rows-9)
		truth := ruletest.Minimax(r, walk[len(walk)-1])
		for _, p := range truth.Positions {
			for plies := range 7 {
				checkAdvice(t, truth, p, game.Goal{AtLeast: game.Win, Plies: plies})
				checkAdvice(t, truth, p, game.Goal{AtLeast: game.Draw, Plies: plies})
			}
		}
	}
}

func checkAdvice(t *testing.T, truth *ruletest.Truth[connect4.Position], p connect4.Position, goal game.Goal) {
	t.Helper()
	legal, _, ended := oracle.Ended(truth.Rules, nil, p)
	if ended {
		return
	}
	r := truth.Rules.(*connect4.Rules)
	moves, sure := r.Advise(nil, p, goal)
	forces := func(next connect4.Position) bool { return reaches(truth.Values[next].Before(), goal) }
	illegal := func(next connect4.Position) bool { return !slices.Contains(legal, next) }
	if slices.ContainsFunc(moves, illegal) || slices.ContainsFunc(moves, forces) != reaches(truth.Values[p], goal) || sure && !forces(moves[0]) {
		t.Fatalf("%s is a %v, but for %+v the advice is %d moves, sure: %t", r.Name(p), truth.Values[p], goal, len(moves), sure)
	}
}
