package search

import (
	"context"
	"errors"
	"hash/maphash"
	"math/rand/v2"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/zermelo-solver/zermelo/game"
	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/games/mnk"
	"github.com/zermelo-solver/zermelo/internal/oracle"
	"github.com/zermelo-solver/zermelo/internal/ruletest"
	"github.com/zermelo-solver/zermelo/internal/stoptest"
)

const plenty = 1 << 28

// bare hides the optional interfaces of rules.
type bare[P comparable] struct{ game.Rules[P] }

// stuck is a table that stays as small as it is.
type stuck[P comparable] struct{ table[P] }

func (stuck[P]) buckets() int { return plenty / 2 }

func (stuck[P]) bucketBytes() int64 { return 0 }

// hasty returns an engine that does on small games all that it would do on large ones.
// With a cramped table, it forgets nearly everything.
func hasty[P comparable](rules game.Rules[P], threads int, cramped bool) *Engine[P] {
	e := New(rules, oracle.Resources{Threads: threads, Memory: plenty})
	e.pace = pace{firstTurn: 8, poll: 3}
	e.table = e.table.resized(2)
	if cramped {
		e.table = stuck[P]{e.table}
	}
	return e
}

// sage gives true advice of every kind, at random.
type sage struct {
	ruletest.Maze
	values map[int]oracle.Value
	t      *testing.T
	// layered says whether it may be asked about goals with no horizon.
	layered bool
}

type layeredSage struct {
	sage
	game.Layered[int]
}

func (s sage) Advise(dst []int, p int, goal game.Goal) ([]int, bool) {
	if goal.Plies == 0 && !s.layered {
		s.t.Error("rules that may circle are asked about a goal with no horizon")
	}
	least := oracle.Value(goal.AtLeast)
	switch {
	case goal.Plies > 0 && goal.AtLeast == game.Win:
		least = oracle.ValueOf(game.Win, goal.Plies)
	case goal.Plies > 0:
		least = oracle.ValueOf(game.Loss, goal.Plies) + 1
	}
	r := rand.New(rand.NewPCG(uint64(p), uint64(least)))
	moves := slices.Clone(s.Moves[p])
	r.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	good := slices.IndexFunc(moves, func(next int) bool { return s.values[next].Before() >= least })
	if good >= 0 && r.IntN(3) == 0 {
		return append(dst, moves[good:good+r.IntN(2)]...), true
	}
	return append(dst, moves[:max(good+1, r.IntN(len(moves)+1))]...), false
}

func TestRandomGamesMatchMinimax(t *testing.T) {
	for seed := range uint64(32) {
		r := rand.New(rand.NewPCG(seed, 0))
		maze, slope := ruletest.RandomMaze(r, 10+r.IntN(60)), ruletest.RandomSlope(r, 20+r.IntN(100))
		starts := r.Perm(10)
		mazeTruth, slopeTruth := ruletest.Minimax(maze, starts...), ruletest.Minimax(slope, starts...)
		for truth, all := range map[*ruletest.Truth[int]][]game.Rules[int]{
			mazeTruth:  {maze, bare[int]{maze}, sage{maze, mazeTruth.Values, t, false}},
			slopeTruth: {slope, bare[int]{slope}, layeredSage{sage{slope.Maze, slopeTruth.Values, t, true}, slope}},
		} {
			for _, rules := range all {
				e := hasty(rules, 1+3*int(seed%2), seed%4 < 2)
				for _, p := range truth.Positions[:10] {
					e.survey = nil
					truth.CheckOracle(t, e, p)
				}
			}
		}
	}
}

func TestWinningMovesNeverCircle(t *testing.T) {
	for seed := range uint64(100) {
		maze := ruletest.RandomMaze(rand.New(rand.NewPCG(seed, 1)), 40)
		truth, e := ruletest.Minimax(maze, 0), New(maze, oracle.Resources{Threads: 1, Memory: plenty})
		for _, p := range truth.Positions {
			got, err := e.Solve(t.Context(), p, oracle.Question{Move: true})
			if want := truth.Values[p]; err != nil || got.HasBest && truth.Values[got.Best].Before() != want {
				t.Fatalf("seed %d: from %d, a %v, the move is to %d; %v", seed, p, want, got.Best, err)
			}
		}
	}
}

func newMNK(t *testing.T, variant string) *mnk.Rules {
	t.Helper()
	rules, err := mnk.New(variant)
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

func TestBoardsMatchMinimax(t *testing.T) {
	for variant, plies := range map[string]int{"3,3,3": 0, "4,3,3": 3, "4,4,3": 7, "7,6,4": 33} {
		rules, r := newMNK(t, variant), rand.New(rand.NewPCG(2, 0))
		var walk []mnk.Position
		for len(walk) <= plies {
			walk = ruletest.Walk(r, rules, rules.Start(), plies)
		}
		truth := ruletest.Minimax(rules, walk[plies])
		for _, threads := range []int{1, 4} {
			for _, e := range []*Engine[mnk.Position]{hasty(rules, threads, false), hasty(rules, threads, true), hasty(bare[mnk.Position]{rules}, threads, false)} {
				for range 10 {
					truth.CheckOracle(t, e, truth.Positions[r.IntN(1+r.IntN(min(300, len(truth.Positions))))])
				}
			}
		}
	}
}

func TestPublishedBoardsTakeLittleWork(t *testing.T) {
	for variant, want := range map[string]game.Outcome{"5,5,4": game.Draw, "6,5,4": game.Win, "6,6,5": game.Draw, "15,15,3": game.Win, "9,9,4": game.Win} {
		rules := newMNK(t, variant)
		e := New(rules, oracle.Resources{Threads: 1, Memory: plenty})
		e.Budget = 50_000
		if got, err := e.Solve(t.Context(), rules.Start(), oracle.Question{}); err != nil || got.Value.Outcome() != want {
			t.Errorf("%s: %v, %v; want a %v", variant, got.Value.Outcome(), err, want)
		}
	}
}

// heap is a game of taking one to three counters, in which the last to take wins.
type heap struct{}

func (heap) Start() int { return 0 }

func (heap) Result(int) (game.Outcome, bool) { return game.Draw, false }

func (heap) AppendMoves(dst []int, p int) []int {
	for take := 1; take <= min(p, 3); take++ {
		dst = append(dst, p-take)
	}
	return dst
}

type layeredHeap struct{ heap }

func (layeredHeap) Layer(p int) int { return plenty - p }

func TestLongPlayTakesLinearWork(t *testing.T) {
	for _, rules := range []game.Rules[int]{heap{}, layeredHeap{}} {
		for _, n := range []int{1001, 6001, 20_001} {
			e := New(rules, oracle.Resources{Threads: 2, Memory: plenty})
			e.Budget = 100_000 + 30*n
			got, err := e.Solve(t.Context(), n, oracle.Question{Distance: true, Move: true})
			if err != nil || got.Value != oracle.ValueOf(game.Win, n/2+1) || got.Best != n-1 {
				t.Errorf("%T of %d: %+v, %v", rules, n, got, err)
			}
		}
	}
}

func TestScoresTooLongToCountAreNotTakenForDistances(t *testing.T) {
	e := New(layeredHeap{}, oracle.Resources{Threads: 1, Memory: plenty})
	const last = 10_000
	for n := 500; n <= last; n += 500 { // each question stands on the one before
		if got, err := e.Solve(t.Context(), n, oracle.Question{}); err != nil || got.Value.Outcome() != game.Loss {
			t.Fatalf("a heap of %d: %+v, %v", n, got, err)
		}
	}
	if got, err := e.Solve(t.Context(), last, oracle.Question{Distance: true}); err != nil || got.Value != oracle.ValueOf(game.Loss, last/2) {
		t.Errorf("%+v, %v", got, err)
	}
}

// endless is a heap that may also grow when it is not a multiple of four, and a tree with no end below 0.
type endless struct{ heap }

func (e endless) AppendMoves(dst []int, p int) []int {
	if p < 0 || p%4 != 0 {
		dst = append(dst, -1-int(uint32(maphash.Comparable(endlessSeed, p))>>1), min(p, 0)-1)
	}
	return e.heap.AppendMoves(dst, p)
}

var endlessSeed = maphash.MakeSeed()

func TestEndlessGamesGiveShortWinsOrLimits(t *testing.T) {
	for _, c := range []struct {
		memory int64
		budget int
		want   string
	}{{1 << 20, 0, "more memory than the limit"}, {plenty, 50_000, "budget of 50,000"}} {
		e := New(endless{}, oracle.Resources{Threads: 2, Memory: c.memory})
		e.Budget = c.budget
		_, err := e.Solve(t.Context(), -1, oracle.Question{})
		if err == nil || !fault.From(err).Limit || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want the %s", err, c.want)
		}
		if got, err := e.Solve(t.Context(), 14, oracle.Question{Move: true}); err != nil || got.Value != oracle.ValueOf(game.Win, 7) || got.Best != 12 {
			t.Errorf("%+v, %v", got, err)
		}
	}
}

func TestStoppedWorkSaysWhatItKnowsAndCanGoOn(t *testing.T) {
	partials := 0
	for seed := range uint64(60) {
		r := rand.New(rand.NewPCG(seed, 2))
		var rules game.Rules[int] = ruletest.RandomSlope(r, 200)
		if seed%3 == 0 {
			rules = ruletest.RandomMaze(r, 100)
		}
		truth, e := ruletest.Minimax(rules, 0), hasty(rules, 1+3*int(seed%2), false)
		for looks := 0; ; looks += 1 + looks/2 {
			_, err := e.Solve(stoptest.After(t.Context(), looks), 0, oracle.Question{Distance: true, Move: true})
			if err == nil {
				break
			}
			if !errors.Is(err, context.Canceled) {
				t.Fatalf("seed %d: %v", seed, err)
			}
			if partial, ok := errors.AsType[*oracle.PartialError](err); ok {
				partials++
				if want := truth.Values[0].Outcome(); want < partial.AtLeast || want > partial.AtMost {
					t.Fatalf("seed %d: %+v in a %v", seed, partial, want)
				}
			}
		}
		truth.CheckOracle(t, e, 0)
	}
	if partials == 0 {
		t.Error("no stopped search knew anything")
	}
}

// brittle panics once, after so many calls.
type brittle struct {
	game.Rules[mnk.Position]
	calls *atomic.Int64
}

func (b brittle) Result(p mnk.Position) (game.Outcome, bool) {
	if b.calls.Add(-1) == 0 {
		panic("broken rules")
	}
	return b.Rules.Result(p)
}

func TestAPanicInTheRulesReachesTheCaller(t *testing.T) {
	rules := newMNK(t, "4,4,4")
	for calls := range int64(20) {
		b := brittle{rules, new(atomic.Int64)}
		b.calls.Store(1 + 300*calls)
		func() {
			defer func() {
				if got := recover(); got != "broken rules" {
					t.Errorf("recovered %v", got)
				}
			}()
			_, _ = hasty(b, 4, false).Solve(t.Context(), rules.Start(), oracle.Question{})
		}()
	}
}

func TestAResultThatIsNoOutcomeIsRefused(t *testing.T) {
	for _, first := range []int{0, 1} { // with and without a circle in the way
		maze := ruletest.Maze{Moves: [][]int{{first, 1}, {2}, nil}, Results: map[int]game.Outcome{2: 7}}
		for p := range maze.Moves {
			if _, err := hasty(maze, 1, false).Solve(t.Context(), p, oracle.Question{}); err == nil || !strings.Contains(err.Error(), "Outcome(7)") {
				t.Errorf("from %d: %v", p, err)
			}
		}
	}
}

// misfit has keys of four bytes, whatever it says.
type misfit struct {
	ruletest.Maze
	size int
}

func (m misfit) KeySize() int { return m.size }

func TestKeysOfTheWrongSizeAreRefused(t *testing.T) {
	maze := ruletest.Maze{Moves: [][]int{{1}, {2}, {3}, nil}}
	for size, want := range map[int]string{-9: "KeySize returns -9", 0: "KeySize returns 0", 3: `"1" has 4 bytes`, 9: `"1" has 4 bytes`} {
		_, err := New(misfit{maze, size}, oracle.Resources{Threads: 1, Memory: plenty}).Solve(t.Context(), 0, oracle.Question{})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("size %d: got %v, want %q", size, err, want)
		}
	}
}

func TestShortWinsAreFoundWhenNoSurveyFits(t *testing.T) {
	e := New(endless{}, oracle.Resources{Threads: 1, Memory: 1 << 20})
	e.Budget = 1 << 20
	in := e.inquire(t.Context(), 14, oracle.Question{})
	in.diveDropped, in.surveyDropped = true, true
	if err := in.takeTurns(); err != nil || in.verdict().Value.Outcome() != game.Win {
		t.Errorf("%+v, %v", in.verdict(), err)
	}
}

func TestLabellingCanBeStopped(t *testing.T) {
	rules := traitsOf[int](heap{})
	s := newSurvey(&rules, 100)
	for !s.closed() {
		if _, err := s.step(); err != nil {
			t.Fatal(err)
		}
	}
	err := s.label(stoptest.After(t.Context(), 20), 1)
	if _, ok := s.value(100); ok || !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, and a value: %t", err, ok)
	}
}

func TestMoreThreadsNeedNoMoreMemory(t *testing.T) {
	rules := newMNK(t, "5,5,4")
	got, err := New(rules, oracle.Resources{Threads: 256, Memory: 1 << 20}).Solve(t.Context(), rules.Start(), oracle.Question{})
	if err != nil || got.Value != oracle.Drawn {
		t.Errorf("%v, %v", got.Value, err)
	}
}
