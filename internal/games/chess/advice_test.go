package chess_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/zermelo-solver/zermelo/game"
	"github.com/zermelo-solver/zermelo/internal/games/chess"
	"github.com/zermelo-solver/zermelo/internal/ruletest"
)

// lookAhead returns the outcome if play is drawn after so many plies.
func lookAhead(p chess.Position, plies int) game.Outcome {
	if plies == 0 && !p.InCheck() {
		return game.Draw
	}
	moves, best := rules.AppendMoves(nil, p), game.Loss
	if plies == 0 && len(moves) > 0 || len(moves) == 0 && !p.InCheck() {
		return game.Draw
	}
	for _, next := range moves {
		best = max(best, -lookAhead(next, plies-1))
	}
	return best
}

func checkAdvice(t *testing.T, p chess.Position, plies int) {
	t.Helper()
	legal := rules.AppendMoves(nil, p)
	if len(legal) == 0 {
		return
	}
	truth := lookAhead(p, plies)
	for _, outcome := range []game.Outcome{game.Draw, game.Win} {
		moves, sure := rules.Advise(nil, p, game.Goal{AtLeast: outcome, Plies: plies})
		good := slices.IndexFunc(moves, func(next chess.Position) bool { return -lookAhead(next, plies-1) >= outcome })
		illegal := slices.ContainsFunc(moves, func(next chess.Position) bool { return !slices.Contains(legal, next) })
		if illegal || sure && good != 0 || good < 0 && truth >= outcome {
			t.Fatalf("%v is a %v in %d plies, but for a %v there are %d moves, and sure = %t", p, truth, plies, outcome, len(moves), sure)
		}
	}
}

func TestAdviceIsTrue(t *testing.T) {
	for seed := range uint64(120) {
		random := rand.New(rand.NewPCG(seed, 0))
		walk := ruletest.Walk(random, rules, randomEnding(random), 40)
		for _, p := range walk {
			checkAdvice(t, p, 1)
		}
		checkAdvice(t, walk[max(len(walk)-3, 0)], 2+int(seed%8/7))
	}
}

func TestAdviceSeesEveryKindOfMate(t *testing.T) {
	for want, fen := range map[string]string{
		"dxe6#": "5K2/8/2qk4/2nPp3/3r4/6B1/B7/3R4 w - e6",
		"O-O#":  "8/8/8/8/4p1p1/4pkp1/8/2N1K2R w K",
		"f8=N#": "6nb/5Ppk/7p/7K/8/8/8/8 w",
		"Kc7#":  "k1K4R/p7/8/8/8/8/8/8 w",
		"b8=Q#": "7k/1P4pp/8/8/8/8/8/K7 w",
		"e5#":   "kb6/p7/8/8/4P3/8/8/K6B w",
		"Nf7#":  "6rk/6pp/8/6N1/8/8/8/K7 w",
		"hxg7#": "6bk/6pp/5P1P/8/8/8/8/K7 w",
	} {
		p := parse(t, fen)
		mate := parse(t, fen+" moves "+want)
		if result, _ := rules.Result(mate); result != game.Loss {
			t.Errorf("%s does not mate in %s", want, fen)
		}
		for plies := 1; plies <= 3; plies++ {
			checkAdvice(t, p, plies)
		}
	}
}

func TestAdviceLeavesLongerMatesToTheSearch(t *testing.T) {
	checkAdvice(t, parse(t, "k7/8/2K5/8/8/8/8/6Q1 w"), 3)
	checkAdvice(t, parse(t, "1k6/8/2K5/8/8/8/8/6Q1 b"), 4)
}
