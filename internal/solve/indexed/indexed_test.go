package indexed_test

import (
	"context"
	"errors"
	"maps"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/zermelo-solver/zermelo/game"
	"github.com/zermelo-solver/zermelo/internal/database"
	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/oracle"
	"github.com/zermelo-solver/zermelo/internal/ruletest"
	"github.com/zermelo-solver/zermelo/internal/solve/indexed"
	"github.com/zermelo-solver/zermelo/internal/stoptest"
)

func resources(threads int) oracle.Resources {
	return oracle.Resources{Threads: threads, Memory: 1 << 30}
}

// sparse leaves gaps between the indices of a maze, so that it has work for several goroutines.
type sparse struct {
	ruletest.Maze
	gap int
}

func (s sparse) Size() int                { return s.Maze.Size() * s.gap }
func (s sparse) Index(p int) int          { return p * s.gap }
func (s sparse) At(index int) (int, bool) { return index / s.gap, index%s.gap == 0 }

// race is a heap from which a move takes 1 to most counters.
type race struct{ heap, most int }

func (r race) Start() int                    { return r.heap }
func (race) Result(int) (game.Outcome, bool) { return 0, false }
func (r race) Size() int                     { return r.heap + 1 }
func (race) Index(p int) int                 { return p }
func (race) At(index int) (int, bool)        { return index, true }

func (r race) AppendMoves(dst []int, p int) []int {
	for take := range min(r.most, p) {
		dst = append(dst, p-1-take)
	}
	return dst
}

func (r race) AppendUnmoves(dst []int, p int) []int {
	for put := range r.most {
		dst = append(dst, p+1+put)
	}
	return dst
}

func checkWhole(t *testing.T, truth *ruletest.Truth[int], table oracle.Table[int], positions int) {
	t.Helper()
	truth.CheckTable(t, table)
	listed := map[int]oracle.Value{}
	err := table.Each(t.Context(), func(p int, v oracle.Value) bool {
		listed[p] = v
		return true
	})
	if err != nil || !maps.Equal(listed, truth.Values) || table.Tally() != truth.Tally() {
		t.Fatalf("the table lists %v (%v) and counts %+v, want %v and %+v", listed, err, table.Tally(), truth.Values, truth.Tally())
	}
	for p := -1; p <= positions; p++ {
		_, reached := truth.Values[p]
		if _, err := table.Value(t.Context(), p); !reached && !errors.Is(err, oracle.ErrAbsent) {
			t.Fatalf("Value(%d) gives %v for a position that play never reaches", p, err)
		}
	}
}

func TestSolveMatchesMinimax(t *testing.T) {
	for seed := range uint64(200) {
		r := rand.New(rand.NewPCG(seed, 0))
		positions := 1 + r.IntN(150)
		rules := sparse{ruletest.RandomMaze(r, positions), 1 + int(seed%2)*r.IntN(300)}
		truth := ruletest.Minimax(rules, 0)
		for _, threads := range []int{1, 4} {
			table, err := indexed.Solve(t.Context(), rules, 0, resources(threads))
			if err != nil {
				t.Fatalf("seed %d: %v", seed, err)
			}
			checkWhole(t, truth, table, positions)
			if seed%10 > 1 {
				continue
			}
			opened, err := indexed.Open(rules, ruletest.Saved(t, "maze", table.Save))
			if err != nil {
				t.Fatalf("seed %d: %v", seed, err)
			}
			checkWhole(t, truth, opened, positions)
		}
	}
}

func TestLongPlayAndManyMovesDoNotOverflow(t *testing.T) {
	for _, rules := range []race{{heap: 70_000, most: 1}, {heap: 2000, most: 300}} {
		table, err := indexed.Solve(t.Context(), rules, rules.heap, resources(4))
		if err != nil {
			t.Fatal(err)
		}
		for p := range rules.heap + 1 {
			want := oracle.ValueOf(game.Loss, p/(rules.most+1)*2)
			if p%(rules.most+1) != 0 {
				want = want.Before()
			}
			if got, err := table.Value(t.Context(), p); got != want {
				t.Fatalf("%+v: Value(%d) = %v, %v; want %v", rules, p, got, err, want)
			}
		}
	}
}

// crowded gives two positions each index.
type crowded struct{ race }

func (crowded) Index(p int) int { return p / 2 * 2 }

func TestSolveRefuses(t *testing.T) {
	for _, c := range []struct {
		rules  game.Rules[int]
		memory int64
		limit  bool
		want   string
	}{
		{race{1 << 40, 1}, 1 << 30, true, "indices needs 2.4 TiB of memory"},
		{race{math.MaxInt - 1, 1}, 1 << 30, true, "of memory"},
		{race{6399, 1}, 15_000, true, "play that lasts 127 plies or more"},
		{ruletest.Maze{Moves: [][]int{{1}, nil}, Results: map[int]game.Outcome{1: 7}}, 1 << 30, false, `the result at "1" is Outcome(7)`},
		{crowded{race{10, 1}}, 1 << 30, false, `the position "9" the index 8`},
		{struct{ game.Rules[int] }{race{10, 1}}, 1 << 30, false, "do not number"},
	} {
		_, err := indexed.Solve(t.Context(), c.rules, c.rules.Start(), oracle.Resources{Threads: 2, Memory: c.memory})
		if f, ok := errors.AsType[*fault.Error](err); !ok || f.Limit != c.limit || !strings.Contains(f.Message, c.want) {
			t.Errorf("%+v gives %v, want %q", c.rules, err, c.want)
		}
	}
}

func TestOpenRefusesAnotherGame(t *testing.T) {
	maze := ruletest.RandomMaze(rand.New(rand.NewPCG(1, 0)), 20)
	table, err := indexed.Solve(t.Context(), maze, 0, resources(1))
	if err != nil {
		t.Fatal(err)
	}
	if _, err := indexed.Open(maze, ruletest.Saved(t, "other", table.Save)); !errors.Is(err, database.ErrForeign) {
		t.Errorf("another identity gives %v", err)
	}
	if _, err := indexed.Open(sparse{maze, 2}, ruletest.Saved(t, "maze", table.Save)); !errors.Is(err, database.ErrDamaged) {
		t.Errorf("another size gives %v", err)
	}
}

func TestSolveStopsAtAnyPoint(t *testing.T) {
	for looks := 0; ; looks++ {
		fuse := stoptest.After(t.Context(), looks)
		_, err := indexed.Solve(fuse, race{20, 3}, 20, resources(4))
		if fuse.Blown() != errors.Is(err, context.Canceled) {
			t.Fatalf("after %d looks: %v", looks, err)
		}
		if !fuse.Blown() {
			return
		}
	}
}

// brittle panics late in the work, when every worker has some.
type brittle struct{ ruletest.Maze }

func (brittle) AppendUnmoves([]int, int) []int { panic("broken rules") }

func TestAPanicReachesTheCaller(t *testing.T) {
	defer func() {
		if got := recover(); got != "broken rules" {
			t.Errorf("recovered %v", got)
		}
	}()
	maze := ruletest.Maze{Moves: make([][]int, 1<<15)}
	maze.Moves[0] = rand.New(rand.NewPCG(1, 0)).Perm(len(maze.Moves))
	_, _ = indexed.Solve(t.Context(), brittle{maze}, 0, resources(4))
}
