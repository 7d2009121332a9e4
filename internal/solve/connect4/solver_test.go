package connect4

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/zermelo-solver/zermelo/game"
	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/games/connect4"
	"github.com/zermelo-solver/zermelo/internal/oracle"
	"github.com/zermelo-solver/zermelo/internal/ruletest"
	"github.com/zermelo-solver/zermelo/internal/stoptest"
)

const plenty = 1 << 30

func setUp(t *testing.T, size string) (*connect4.Rules, connect4.Position) {
	t.Helper()
	r, err := connect4.New(size)
	if err != nil {
		t.Fatal(err)
	}
	return r, r.Start()
}

// latePosition plays at random until so many cells are free. Nobody makes four, or lets the other, so threats pile up.
func latePosition(random *rand.Rand, r *connect4.Rules, free int) connect4.Position {
	wins := func(p connect4.Position) bool {
		result, _ := r.Result(p)
		return result == game.Loss
	}
	columns, rows := r.Size()
	for p := r.Start(); ; {
		if r.Layer(p) >= columns*rows-free {
			return p
		}
		moves := slices.DeleteFunc(r.AppendMoves(nil, p), func(next connect4.Position) bool {
			return wins(next) || slices.ContainsFunc(r.AppendMoves(nil, next), wins)
		})
		if p = r.Start(); len(moves) > 0 {
			p = moves[random.IntN(len(moves))]
		}
	}
}

func TestSolveMatchesMinimax(t *testing.T) {
	sizes := []string{"1x1", "32x1", "21x2", "16x3", "4x4", "5x4", "12x4", "5x5", "10x5", "6x6", "7x6", "9x6", "8x7", "7x8", "6x9", "5x10", "5x11", "4x12", "4x13", "4x14", "4x15"}
	for _, size := range sizes {
		t.Run(size, func(t *testing.T) {
			r, _ := setUp(t, size)
			solvers := []anySolver{New(r, oracle.Resources{Threads: 1, Memory: plenty}), New(r, oracle.Resources{Threads: 4, Memory: plenty})}
			for seed := range uint64(6) {
				truth := ruletest.Minimax(r, latePosition(rand.New(rand.NewPCG(seed, 0)), r, 11))
				for i, p := range truth.Positions {
					if i < 100 || i%50 == 0 {
						truth.CheckOracle(t, solvers[seed%2], p)
					}
				}
			}
		})
	}
}

// The outcomes are from Tromp's table. These searches are long enough to wake every thread.
func TestEmptyBoards(t *testing.T) {
	for size, want := range map[string]game.Outcome{"5x4": game.Draw, "6x4": game.Loss, "5x5": game.Draw, "4x7": game.Draw} {
		for _, threads := range []int{1, 4} {
			r, p := setUp(t, size)
			got, err := New(r, oracle.Resources{Threads: threads, Memory: plenty}).Solve(t.Context(), p, oracle.Question{})
			if err != nil || got.Value.Outcome() != want {
				t.Errorf("%s on %d threads: %v, %v; want a %v", size, threads, got.Value, err, want)
			}
		}
	}
}

func TestStoppedSolverStaysRight(t *testing.T) {
	r, p := setUp(t, "6x4")
	for _, threads := range []int{1, 4} {
		solver := New(r, oracle.Resources{Threads: threads, Memory: plenty})
		for looks := 0; ; looks++ {
			got, err := solver.Solve(stoptest.After(t.Context(), looks), p, oracle.Question{Distance: true})
			if err == nil {
				if want := oracle.ValueOf(game.Loss, 24); got.Value != want || looks == 0 {
					t.Errorf("after %d stops: %v, want %v", looks, got.Value, want)
				}
				break
			}
			if partial, ok := errors.AsType[*oracle.Partial](err); !errors.Is(err, context.Canceled) || ok && partial.AtLeast != game.Loss {
				t.Fatalf("stopped with %#v", err)
			}
		}
	}
}

func TestTooLittleMemoryIsALimit(t *testing.T) {
	r, p := setUp(t, "7x6")
	if _, err := New(r, oracle.Resources{Threads: 1, Memory: 1 << 20}).Solve(t.Context(), p, oracle.Question{}); err == nil || !fault.From(err).Limit {
		t.Errorf("got %v, want a limit", err)
	}
}
