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
	"github.com/zermelo-solver/zermelo/internal/solve/search"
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

// latePosition plays at random until so many cells are free. Nobody makes four or lets the other, so
// threats pile up. From a dead end it takes some moves back.
func latePosition(random *rand.Rand, r *connect4.Rules, free int) connect4.Position {
	wins := func(p connect4.Position) bool {
		result, _ := r.Result(p)
		return result == game.Loss
	}
	columns, rows := r.Size()
	path := []connect4.Position{r.Start()}
	for len(path) <= columns*rows-free {
		moves := slices.DeleteFunc(r.AppendMoves(nil, path[len(path)-1]), func(next connect4.Position) bool {
			return slices.ContainsFunc(r.AppendMoves(nil, next), wins)
		})
		if len(moves) > 0 {
			path = append(path, moves[random.IntN(len(moves))])
		} else {
			path = path[:max(1, len(path)-int(8*random.ExpFloat64()))]
		}
	}
	return path[len(path)-1]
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

func TestGeneralEngineMatchesMinimaxOnWideBoards(t *testing.T) {
	for _, size := range []string{"8x8", "9x7", "10x6", "5x13", "11x6", "18x3", "3x20"} {
		r, _ := setUp(t, size)
		for seed, threads := range []int{1, 4} {
			engine := search.New(r, oracle.Resources{Threads: threads, Memory: plenty})
			truth := ruletest.Minimax(r, latePosition(rand.New(rand.NewPCG(uint64(seed), 0)), r, 9))
			for _, p := range truth.Positions[:min(len(truth.Positions), 30)] {
				truth.CheckOracle(t, engine, p)
			}
		}
	}
}

func TestSolveMatchesGeneralEngine(t *testing.T) {
	for _, size := range []string{"7x6", "7x5", "8x7", "6x8", "9x4"} {
		r, _ := setUp(t, size)
		res, q := oracle.Resources{Threads: 4, Memory: plenty}, oracle.Question{Distance: true}
		kernel, engine := New(r, res), search.New(r, res)
		for seed := range uint64(8) {
			p := latePosition(rand.New(rand.NewPCG(seed, 0)), r, 20)
			got, err := kernel.Solve(t.Context(), p, q)
			want, engineErr := engine.Solve(t.Context(), p, q)
			if err := errors.Join(err, engineErr); err != nil || got.Value != want.Value {
				t.Fatalf("%s: %v, want %v; %v", r.Name(p), got.Value, want.Value, err)
			}
		}
	}
}

// A wrong bound can hide behind another move, so each is held to the truth on its own.
func TestFollowUpBoundsHold(t *testing.T) {
	var decided [2]int
	for seed := range uint64(60) {
		r, _ := setUp(t, []string{"7x6", "7x5", "6x7", "8x4"}[seed%4])
		s := New(r, oracle.Resources{}).(*solver[[8]byte])
		truth := ruletest.Minimax(r, latePosition(rand.New(rand.NewPCG(seed, 1)), r, 11))
		for p, want := range truth.Values {
			n := s.nodeOf(p)
			if _, ended := r.Result(p); ended || !several(n.moves) {
				continue
			}
			n.goal = maxScore
			if bound, ok := s.followUp(&n); ok && want > valueOf(bound, n.left) {
				t.Fatalf("%s is a %v, and no %v at best", r.Name(p), want, valueOf(bound, n.left))
			} else if ok {
				decided[n.left%2]++
			}
		}
	}
	if min(decided[0], decided[1]) < 100 {
		t.Errorf("only %v bounds were tried, with an even and an odd number of free cells", decided)
	}
}

func TestTableGrowsWithinMemory(t *testing.T) {
	const small = minBuckets * bucketBytes
	r, p := setUp(t, "5x4")
	for memory, want := range map[int64]int{small: minBuckets, 4 * small: 2 * minBuckets, 5 * small: 4 * minBuckets} {
		s := New(r, oracle.Resources{Threads: 4, Memory: memory}).(*solver[[8]byte])
		for range 2 {
			if got, err := s.Solve(t.Context(), p, oracle.Question{}); err != nil || got.Value != oracle.Drawn {
				t.Fatalf("in %d bytes: %v, %v", memory, got.Value, err)
			}
			s.workers[0].nodes += 1 << 29 // as if the search had been long
		}
		if len(s.table.buckets) != want {
			t.Errorf("%d buckets in %d bytes, want %d", len(s.table.buckets), memory, want)
		}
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
			if partial, ok := errors.AsType[*oracle.PartialError](err); !errors.Is(err, context.Canceled) || ok && partial.AtLeast != game.Loss {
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
