package mnk

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/zermelo-solver/zermelo/game"
	"github.com/zermelo-solver/zermelo/internal/oracle"
	"github.com/zermelo-solver/zermelo/internal/ruletest"
)

// checkAdvice holds the advice at p, for every goal, to what [game.Adviser] promises.
func checkAdvice(t *testing.T, r *Rules, p Position, values map[Position]oracle.Value) {
	t.Helper()
	legal, _, ended := oracle.Ended(r, nil, p)
	if ended {
		return
	}
	for plies := range len(legal) + 1 {
		least := [2]oracle.Value{oracle.ValueOf(game.Loss, plies) + 1, oracle.ValueOf(game.Win, plies)}
		if plies == 0 {
			least = [2]oracle.Value{oracle.Drawn, oracle.Drawn + 1}
		}
		for _, outcome := range []game.Outcome{game.Draw, game.Win} {
			goal := game.Goal{AtLeast: outcome, Plies: plies}
			moves, sure := r.Advise(nil, p, goal)
			good := slices.IndexFunc(moves, func(next Position) bool { return values[next].Before() >= least[outcome] })
			illegal := slices.ContainsFunc(moves, func(next Position) bool { return !slices.Contains(legal, next) })
			if illegal || sure && good != 0 || good < 0 && values[p] >= least[outcome] {
				t.Fatalf("%s: %s is a %v, but for %+v there are %d moves, and sure = %t", r.Identity(), r.Name(p), values[p], goal, len(moves), sure)
			}
		}
	}
}

// quietPosition fills all but so many cells at random, with no line for either player. It may fail.
func quietPosition(random *rand.Rand, r *Rules, empty int) (p Position, ok bool) {
	for range r.cells - empty {
		mover := r.Mover(p)
		moves := slices.DeleteFunc(r.AppendMoves(nil, p), func(next Position) bool { return r.hasLine(&next.marks[mover]) })
		if len(moves) == 0 {
			return p, false
		}
		random.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
		// A threat would leave little to advise on.
		p = moves[max(0, slices.IndexFunc(moves, func(next Position) bool { return !threatens(r, next, mover) }))]
	}
	return p, true
}

func threatens(r *Rules, p Position, player int) bool {
	empty := r.empty(&p)
	for cell := range empty.All {
		marks := p.marks[player]
		marks.Add(cell)
		if r.hasLine(&marks) {
			return true
		}
	}
	return false
}

func TestAdviceIsTrue(t *testing.T) {
	for seed, c := range []struct{ columns, rows, k, empty, games int }{
		{2, 2, 1, 4, 1},
		{3, 2, 2, 6, 1},
		{7, 1, 3, 7, 1},
		{3, 3, 3, 9, 1},
		{3, 2, 4, 6, 1},
		{4, 3, 3, 9, 1},
		{4, 4, 3, 9, 2},
		{4, 4, 4, 8, 2},
		{5, 4, 4, 8, 4},
		{5, 5, 4, 8, 6},
		{6, 6, 4, 8, 6},
		{9, 8, 5, 7, 4},
	} {
		r, random := newRules(c.columns, c.rows, c.k), rand.New(rand.NewPCG(uint64(seed), 0))
		for range c.games {
			p, ok := quietPosition(random, r, c.empty)
			if !ok {
				continue
			}
			truth := ruletest.Minimax(r, p)
			for _, p := range truth.Positions {
				checkAdvice(t, r, p, truth.Values)
			}
		}
	}
}

func TestAdviceIsTrueWhereItHasNothingToSpare(t *testing.T) {
	for _, c := range []struct{ why, variant, diagram string }{
		{"the only defence makes a threat with a forced reply", "6,4,4", "xxoxoo/x....x/o...xo/o.xx.o"},
		{"the win leaves a potential of exactly one", "5,4,4", "x.xoo/xx.ox/.x.../o.o.o"},
		{"the win takes the cell that a pairing lacks", "5,4,4", "oxoxx/....o/xxoxo/o...."},
	} {
		t.Run(c.why, func(t *testing.T) {
			r, _ := New(c.variant)
			p, err := r.Parse([]string{c.diagram})
			if err != nil {
				t.Fatal(err)
			}
			checkAdvice(t, r, p, ruletest.Minimax(r, p).Values)
		})
	}
}
