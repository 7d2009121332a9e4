package plain_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/zermelo-solver/zermelo/game"
	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/movegraph"
	"github.com/zermelo-solver/zermelo/internal/oracle"
	"github.com/zermelo-solver/zermelo/internal/solve/plain"
)

// table is rules that are written out. A position without moves has its end.
type table struct {
	moves [][]int
	ends  []game.Outcome
}

func (table) Start() int                           { return 0 }
func (t table) AppendMoves(dst []int, p int) []int { return append(dst, t.moves[p]...) }
func (t table) Result(p int) (game.Outcome, bool) {
	return t.ends[p], len(t.moves[p]) == 0 && t.ends[p] != game.Loss
}

func randomTable(seed uint64, cycles bool) (t table) {
	r := rand.New(rand.NewPCG(seed, 0))
	n := 1 + r.IntN(14)
	for p := range n {
		var moves []int
		for range r.IntN(4) {
			if to := r.IntN(n); cycles || to > p {
				moves = append(moves, to)
			}
		}
		end := game.Outcome(r.IntN(3) - 1)
		if end == game.Draw && !cycles {
			end = game.Loss
		}
		t.moves, t.ends = append(t.moves, moves), append(t.ends, end)
	}
	return t
}

// lookAhead is minimax, deepened a move at a time. A position is decided at the first
// depth at which it is no draw, which is its plies.
func (t table) lookAhead() (outcomes []game.Outcome, plies []int) {
	outcomes, plies = make([]game.Outcome, len(t.moves)), make([]int, len(t.moves))
	for depth := range len(t.moves) + 1 {
		shallower := slices.Clone(outcomes)
		for p, moves := range t.moves {
			outcomes[p] = game.Loss
			if len(moves) == 0 {
				outcomes[p] = t.ends[p]
			}
			for _, next := range moves {
				outcomes[p] = max(outcomes[p], -shallower[next])
			}
			if outcomes[p] != shallower[p] {
				plies[p] = depth
			}
		}
	}
	return outcomes, plies
}

func TestExploreMatchesLookingAhead(t *testing.T) {
	var seen oracle.Tally
	for seed := range uint64(2000) {
		rules := randomTable(seed, true)
		s, err := plain.Explore(t.Context(), rules, rules.Start(), 100)
		if err != nil {
			t.Fatal(err)
		}
		outcomes, plies := rules.lookAhead()
		for v, p := range s.Positions {
			if s.Outcomes[v] != outcomes[p] || int(s.Plies[v]) != plies[p] {
				t.Fatalf("seed %d: %d is a %v in %d, want a %v in %d, in %v", seed, p, s.Outcomes[v], s.Plies[v], outcomes[p], plies[p], rules)
			}
			best := s.Best(movegraph.Vertex(v))
			if outcomes[p] == game.Win && len(rules.moves[p]) > 0 && plies[s.Positions[best[0]]] != plies[p]-1 {
				t.Fatalf("seed %d: the first move from %d is not a fastest win, in %v", seed, p, rules)
			}
		}
		tally := s.Tally([]movegraph.Vertex{0})
		seen.Wins, seen.Losses, seen.Draws = seen.Wins+tally.Wins, seen.Losses+tally.Losses, seen.Draws+tally.Draws
	}
	if min(seen.Wins, seen.Losses, seen.Draws) < 200 {
		t.Errorf("the games are not varied: %+v", seen)
	}
}

func TestSearchMatchesLookingAhead(t *testing.T) {
	stopped, stop := context.WithCancel(t.Context())
	stop()
	for seed := range uint64(2000) {
		rules := randomTable(seed, false)
		search := plain.NewSearch(rules, 100)
		outcomes, _ := rules.lookAhead()
		_, _ = search.Outcome(stopped, 0) // which must leave nothing half done
		for p, want := range outcomes {
			if got, err := search.Outcome(t.Context(), p); got != want || err != nil {
				t.Fatalf("seed %d: %d is a %v (%v), want a %v, in %v", seed, p, got, err, want, rules)
			}
		}
	}
}

// beside is a game with a Nim heap next to it.
type beside struct {
	table
	start [2]int
}

func (b beside) Start() [2]int                    { return b.start }
func (beside) Result([2]int) (game.Outcome, bool) { return game.Loss, false }

func (b beside) AppendMoves(dst [][2]int, p [2]int) [][2]int {
	for _, next := range b.moves[p[0]] {
		dst = append(dst, [2]int{next, p[1]})
	}
	for heap := range p[1] {
		dst = append(dst, [2]int{p[0], heap})
	}
	return dst
}

func TestGrundyValueIsTheHeapThatCancels(t *testing.T) {
	for seed := range uint64(500) {
		rules := randomTable(seed, seed%2 == 0)
		var list []movegraph.Arrow
		for p, moves := range rules.moves {
			for _, next := range moves {
				list = append(list, movegraph.Arrow{From: int32(p), To: int32(next)})
			}
		}
		arrows := movegraph.NewArrows(len(rules.moves), list)
		for p, value := range plain.Grundy(arrows) {
			sum := beside{rules, [2]int{p, max(int(value), 0)}}
			s, err := plain.Explore(t.Context(), sum, sum.Start(), 1000)
			if err != nil {
				t.Fatal(err)
			}
			if hasCycle := s.Moves.Cycle() != nil; hasCycle != (value == plain.NoValue) || !hasCycle && s.Outcomes[0] != game.Loss {
				t.Fatalf("seed %d: %d has the value %d, in %v", seed, p, value, rules)
			}
		}
	}
}

// countdown is as deep as it has coins.
type countdown int

func (c countdown) Start() int                       { return int(c) }
func (countdown) AppendMoves(dst []int, p int) []int { return append(dst, p-1) }
func (countdown) Result(p int) (game.Outcome, bool)  { return game.Loss, p == 0 }

func TestBudgetAndContextStopTheWork(t *testing.T) {
	stopped, stop := context.WithCancel(t.Context())
	stop()
	for name, solve := range map[string]func(context.Context, int) error{
		"explore": func(ctx context.Context, budget int) error {
			_, err := plain.Explore(ctx, countdown(9999), 9999, budget)
			return err
		},
		"search": func(ctx context.Context, budget int) error {
			_, err := plain.NewSearch(countdown(9999), budget).Outcome(ctx, 9999)
			return err
		},
	} {
		if err := solve(t.Context(), 10_000); err != nil {
			t.Errorf("%s within its budget: %v", name, err)
		}
		if err := solve(t.Context(), 9_000); err == nil || !fault.From(err).Limit {
			t.Errorf("%s past its budget: %v", name, err)
		}
		if err := solve(stopped, 10_000); !errors.Is(err, context.Canceled) {
			t.Errorf("%s after its context ends: %v", name, err)
		}
	}
}
