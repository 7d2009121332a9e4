package zermelo_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/zermelo-solver/zermelo"
	"github.com/zermelo-solver/zermelo/game"
	"github.com/zermelo-solver/zermelo/internal/games/chess"
	"github.com/zermelo-solver/zermelo/internal/oracle"
	"github.com/zermelo-solver/zermelo/internal/ruletest"
)

// lookAhead is minimax to a depth, past which all is a draw.
func lookAhead(rules *chess.Rules, p chess.Position, plies int) oracle.Value {
	moves, value, ended := oracle.Ended(rules, nil, p)
	if !ended && plies == 0 {
		return oracle.Drawn
	}
	for _, next := range moves {
		value = max(value, lookAhead(rules, next, plies-1).Before())
	}
	return value
}

func threeMen(r *rand.Rand) chess.Position {
	man := func(c chess.Color, piece chess.Piece) chess.Man {
		return chess.Man{Color: c, Piece: piece, Square: chess.Square(r.IntN(64))}
	}
	for {
		third := man(chess.Color(r.IntN(2)), []chess.Piece{chess.Queen, chess.Rook, chess.Pawn}[r.IntN(3)])
		if p, err := chess.Place(chess.White, man(chess.White, chess.King), man(chess.Black, chess.King), third); err == nil {
			return p
		}
	}
}

// nearMate plays from random positions until one is at most three plies from a mate.
func nearMate(t *testing.T, r *rand.Rand, rules *chess.Rules, tables zermelo.Option) chess.Position {
	t.Helper()
	for p, near := threeMen(r), 1+r.IntN(3); ; {
		switch s := solvePosition(t, must(zermelo.Load(t.Context(), "chess", rules.Name(p))), tables, zermelo.Distance()); {
		case s.Plies == nil:
			p = threeMen(r)
		case *s.Plies <= near:
			return p
		case *s.Outcome == game.Win:
			p = must(rules.Parse(strings.Fields(s.BestMoves[0].To)))
		default:
			p = ruletest.Walk(r, rules, p, 1)[1]
		}
	}
}

func TestChessTablesSearchAndMinimaxAgree(t *testing.T) {
	rules := new(chess.Rules)
	for _, threads := range []int{1, 4} {
		reuse, on := zermelo.Reuse(), zermelo.Threads(threads)
		// The first question sets the threads of the tables.
		solvePosition(t, must(zermelo.Load(t.Context(), "chess k7/8/8/8/8/8/P7/K7 w")), reuse, on)
		for seed := range uint64(20) {
			p := nearMate(t, rand.New(rand.NewPCG(seed, uint64(threads))), rules, reuse)
			g, want := must(zermelo.Load(t.Context(), "chess", rules.Name(p))), lookAhead(rules, p, 3)
			for _, method := range []string{"", "alpha-beta"} {
				s := solvePosition(t, g, reuse, on, zermelo.Distance(), zermelo.Method(method))
				if got := oracle.ValueOf(*s.Outcome, *s.Plies); got != want {
					t.Fatalf("%s is a %v by %s on %d threads, want a %v", rules.Name(p), got, s.Method, threads, want)
				}
			}
		}
	}
}
