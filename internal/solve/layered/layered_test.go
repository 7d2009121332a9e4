package layered

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"io/fs"
	"maps"
	"math/rand/v2"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/zermelo-solver/zermelo/game"
	"github.com/zermelo-solver/zermelo/internal/database"
	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/games/chomp"
	"github.com/zermelo-solver/zermelo/internal/games/connect4"
	"github.com/zermelo-solver/zermelo/internal/games/mnk"
	"github.com/zermelo-solver/zermelo/internal/oracle"
	"github.com/zermelo-solver/zermelo/internal/ruletest"
	"github.com/zermelo-solver/zermelo/internal/stoptest"
)

var (
	roomy = oracle.Resources{Threads: 1, Memory: 1 << 30}
	// With little memory, batches are small, so that even a small game has many runs to merge.
	cramped = oracle.Resources{Threads: 4, Memory: 1 << 20}
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func saved[P comparable](t *testing.T, rules game.Rules[P], table oracle.Table[P]) []byte {
	t.Helper()
	var file bytes.Buffer
	w := database.NewWriter(&file, rules.(game.Encoder[P]).Identity())
	if err := errors.Join(Save(t.Context(), rules, table, w), w.Close()); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func reopen[P comparable](rules game.Rules[P], file []byte) (oracle.Table[P], error) {
	return Open(rules, must(database.OpenBytes("game.zdb", file)))
}

func checkWhole[P comparable](t *testing.T, truth *ruletest.Truth[P], table oracle.Table[P]) {
	t.Helper()
	truth.CheckTable(t, table)
	listed, visits := map[P]oracle.Value{}, 0
	err := table.Each(t.Context(), func(p P, v oracle.Value) bool {
		listed[p] = v
		visits++
		return true
	})
	if err != nil || visits != len(listed) || !maps.Equal(listed, truth.Values) || table.Tally() != truth.Tally() {
		t.Fatalf("Each makes %d visits (%v), and Tally is %+v; want %+v", visits, err, table.Tally(), truth.Tally())
	}
}

// check holds the saved table against minimax, and against one made with other resources.
func check[P comparable](t *testing.T, rules game.Rules[P], start P) oracle.Table[P] {
	t.Helper()
	file := saved(t, rules, must(Solve(t.Context(), rules, start, roomy, nil)))
	if !bytes.Equal(file, saved(t, rules, must(Solve(t.Context(), rules, start, cramped, nil)))) {
		t.Fatal("the database depends on the resources")
	}
	table := must(reopen(rules, file))
	checkWhole(t, ruletest.Minimax(rules, start), table)
	return table
}

// stretched is a slope with wide layers that lie far apart, and with scattered keys of any size from 4.
type stretched struct {
	ruletest.Maze
	width, keySize int
}

func randomStretched(r *rand.Rand, layers, width, keySize int) stretched {
	s := stretched{ruletest.RandomMaze(r, layers*width), width, keySize}
	s.Moves[0] = r.Perm(width)
	for p, moves := range s.Moves {
		for i, move := range moves {
			moves[i] = (p/width+1+r.IntN(3))*width + move%width
		}
		s.Moves[p] = slices.DeleteFunc(moves, func(move int) bool { return move >= len(s.Moves) })
	}
	return s
}

func (s stretched) Layer(p int) int { return p / s.width << (strconv.IntSize - 8) }
func (s stretched) KeySize() int    { return s.keySize }

func (s stretched) AppendKey(dst []byte, p int) []byte {
	for i := range s.keySize - 4 {
		dst = append(dst, byte(p>>(i/4)%2*201))
	}
	return binary.LittleEndian.AppendUint32(dst, uint32(p))
}

func (s stretched) FromKey(key []byte) int { return int(binary.LittleEndian.Uint32(key[s.keySize-4:])) }

func TestMatchesMinimaxOnSlopes(t *testing.T) {
	for seed := range uint64(40) {
		r := rand.New(rand.NewPCG(seed, 0))
		slope := ruletest.RandomSlope(r, 1+r.IntN(150))
		table := check(t, slope, 0)
		ruletest.Minimax(slope, 0).CheckOracle(t, oracle.FromTable(slope, table), 0)
		if _, err := table.Value(t.Context(), 1); !errors.Is(err, oracle.ErrAbsent) {
			t.Fatalf("seed %d: a position out of reach gives %v", seed, err)
		}
	}
}

func TestMatchesMinimaxWithAnyKeys(t *testing.T) {
	for _, size := range []int{4, 6, 7, 8, 9, 16, 23} {
		check(t, randomStretched(rand.New(rand.NewPCG(uint64(size), 0)), 7, 900, size), 0)
	}
}

func TestMatchesMinimaxOnBoards(t *testing.T) {
	noughts := must(mnk.New("3,3,3"))
	if table := check(t, noughts, noughts.Start()); table.Tally().Positions() != 5478 {
		t.Errorf("tic-tac-toe has %d positions", table.Tally().Positions())
	}
	check(t, noughts, noughts.AppendMoves(nil, noughts.Start())[0]) // a corner, which has twins
	four := must(connect4.New("4x3"))
	check(t, four, four.Start())
}

func TestCountsConnectFourInLittleMemory(t *testing.T) {
	rules := must(connect4.New("4x4"))
	table := must(Solve(t.Context(), rules, rules.Start(), cramped, nil))
	if n, size := table.Tally().Positions(), len(saved(t, rules, table)); n != 161_029 || size > n/2 {
		t.Errorf("%d positions in %d bytes", n, size)
	}
	visits := 0
	if err := table.Each(t.Context(), func(connect4.Position, oracle.Value) bool { visits++; return visits < 9 }); err != nil || visits != 9 {
		t.Errorf("Each made %d visits (%v), and was stopped at 9", visits, err)
	}
	_, err := Solve(t.Context(), rules, rules.Start(), oracle.Resources{Threads: 2, Memory: 100 << 10}, nil)
	if err == nil || !fault.From(err).Limit || !strings.Contains(err.Error(), "more memory than the limit allows, with") || !strings.Contains(err.Error(), "layers reached") {
		t.Errorf("too little memory gives %v", err)
	}
}

func TestMatchesMinimaxOnChomp(t *testing.T) {
	rules := chomp.Within(must(chomp.Parse([]string{"6x7"})))
	check(t, rules, rules.Start())
}

func TestCountsTheMovesOfOnePositionAgainstTheMemory(t *testing.T) {
	wide := randomStretched(rand.New(rand.NewPCG(5, 0)), 2, 1000, 1000)
	if _, err := Solve(t.Context(), wide, 0, cramped, nil); err == nil || !strings.Contains(err.Error(), "0 layers reached") {
		t.Errorf("a megabyte of keys from the start gives %v", err)
	}
}

// lopsided has the twins 1 and 4, and 2 and 5. The canonical ones are out of order.
type lopsided struct{ ruletest.Maze }

func (lopsided) Layer(p int) int     { return p }
func (lopsided) Canonical(p int) int { return []int{0, 4, 2, 3, 4, 2}[p] }

func (lopsided) AppendTwins(dst []int, p int) []int {
	if p == 0 {
		return append(dst, p)
	}
	return append(dst, p%3, p%3+3)
}

func TestTwinsMayLieInDifferentLayers(t *testing.T) {
	check(t, lopsided{ruletest.Maze{Moves: [][]int{{1, 4}, {2}, nil, nil, {5}, nil}}}, 0)
}

// folder is a store in memory.
type folder struct {
	blobs map[string][]byte
	puts  int
	full  error
}

func newFolder() *folder { return &folder{blobs: map[string][]byte{}} }

func (f *folder) Get(name string) ([]byte, error) {
	if f.blobs[name] == nil {
		return nil, fs.ErrNotExist
	}
	return f.blobs[name], nil
}

func (f *folder) Put(name string, data []byte) error {
	f.blobs[name] = data
	f.puts++
	return f.full
}

func TestResumesFromAnyPoint(t *testing.T) {
	rules, whole := randomStretched(rand.New(rand.NewPCG(1, 0)), 7, 100, 5), newFolder()
	want := saved(t, rules, must(Solve(t.Context(), rules, 0, roomy, whole)))
	for looks, blown := 0, true; blown; looks++ {
		store, ctx := newFolder(), stoptest.After(t.Context(), looks)
		_, err := Solve(ctx, rules, 0, cramped, store)
		blown = ctx.Blown()
		if blown != errors.Is(err, context.Canceled) {
			t.Fatalf("stopped after %d looks (%t): %v", looks, blown, err)
		}
		if got := saved(t, rules, must(Solve(t.Context(), rules, 0, cramped, store))); !bytes.Equal(got, want) || store.puts != whole.puts {
			t.Fatalf("stopped after %d looks: %d layers were put, not %d, or the database differs", looks, store.puts, whole.puts)
		}
	}
}

func TestWorksOutDamagedAndForeignLayersAgain(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 0))
	rules, sound, otherStart, otherGame := randomStretched(r, 7, 100, 4), newFolder(), newFolder(), newFolder()
	want := saved(t, rules, must(Solve(t.Context(), rules, 0, roomy, sound)))
	must(Solve(t.Context(), rules, rules.Moves[0][0], roomy, otherStart))
	four := must(connect4.New("2x2"))
	must(Solve(t.Context(), four, four.Start(), roomy, otherGame))
	names := slices.Sorted(maps.Keys(sound.blobs))
	for round := range 60 {
		store, spoilt := &folder{blobs: maps.Clone(sound.blobs)}, r.Perm(len(names))[:1+r.IntN(4)]
		for _, i := range spoilt {
			name, flipped := names[i], slices.Clone(sound.blobs[names[i]])
			flipped[r.IntN(len(flipped))] ^= 1
			store.blobs[name] = [][]byte{
				nil, flipped, flipped[:r.IntN(len(flipped))], otherStart.blobs[name], otherGame.blobs[name], sound.blobs[names[(i+1)%len(names)]],
			}[r.IntN(6)]
		}
		if got := saved(t, rules, must(Solve(t.Context(), rules, 0, cramped, store))); !bytes.Equal(got, want) || store.puts != 2*len(spoilt) {
			t.Fatalf("round %d: %d puts for %d spoilt layers, or the database differs", round, store.puts, len(spoilt))
		}
	}
	sound.blobs, sound.full = map[string][]byte{}, errors.New("the disk is full")
	if _, err := Solve(t.Context(), rules, 0, roomy, sound); !errors.Is(err, sound.full) {
		t.Errorf("a full store gives %v", err)
	}
}

// broken is a game of one move that breaks one promise.
type broken struct {
	ruletest.Maze
	how   string
	calls *atomic.Int32
}

func (b broken) when(how string, then, otherwise int) int {
	if b.how == how {
		return then
	}
	return otherwise
}

func (b broken) Layer(p int) int        { return b.when("level", 7, b.when("negative", p-1, p)) }
func (b broken) KeySize() int           { return b.when("no size", 0, 4) }
func (b broken) FromKey(key []byte) int { return b.when("not undone", 1, b.Maze.FromKey(key)) }

func (b broken) AppendKey(dst []byte, p int) []byte {
	return b.Maze.AppendKey(dst, p)[:len(dst)+b.when("short key", 4-p, 4)]
}

func (b broken) Result(p int) (game.Outcome, bool) {
	return game.Outcome(b.when("result", 2, 0)), p > 0
}

func (b broken) AppendMoves(dst []int, _ int) []int {
	return append(dst, b.when("fickle", int(b.calls.Add(1)), 1))
}

func TestNamesTheBrokenPromise(t *testing.T) {
	for how, want := range map[string]string{
		"level":      `the move from "0" to "1" goes from layer 7 to layer 7`,
		"negative":   "the start is in layer -1",
		"no size":    "KeySize returns 0",
		"short key":  `the key of "1" has 3 bytes, but KeySize returns 4`,
		"not undone": `the key of "0" reads back as "1"`,
		"result":     `the result at "1" is Outcome(2)`,
		"fickle":     "a position that was not found before",
	} {
		_, err := Solve(t.Context(), broken{how: how, calls: new(atomic.Int32)}, 0, roomy, nil)
		if f, ok := errors.AsType[*fault.Error](err); !ok || !strings.Contains(f.Message, want) {
			t.Errorf("%s: got %v, want %q", how, err, want)
		}
	}
	for want, rules := range map[string]game.Rules[int]{"no layers": ruletest.Maze{}, "no keys": struct{ game.Rules[int] }{}} {
		if _, err := Solve(t.Context(), rules, 0, roomy, nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// panicking fails on every position of a wide layer, and so on every worker.
type panicking struct{ stretched }

func (r panicking) Result(p int) (game.Outcome, bool) {
	if p > 0 {
		runtime.Gosched()
		panic("broken rules")
	}
	return r.stretched.Result(p)
}

func TestAPanicReachesTheCaller(t *testing.T) {
	defer func() {
		if got := recover(); got != "broken rules" {
			t.Errorf("recovered %v", got)
		}
	}()
	_, _ = Solve(t.Context(), panicking{randomStretched(rand.New(rand.NewPCG(3, 0)), 4, 2000, 4)}, 0, cramped, nil)
}

// listed is a table that is not this package's.
type listed struct{ *ruletest.Truth[int] }

func (l listed) Value(_ context.Context, p int) (oracle.Value, error) { return l.Values[p], nil }

func (l listed) Each(_ context.Context, visit func(int, oracle.Value) bool) error {
	_ = slices.ContainsFunc(l.Positions, func(p int) bool { return !visit(p, l.Values[p]) })
	return nil
}

func TestSavesATableWithCycles(t *testing.T) {
	for seed := range uint64(10) {
		maze := ruletest.RandomMaze(rand.New(rand.NewPCG(seed, 0)), 1+int(seed*seed*seed)*20)
		truth := ruletest.Minimax(maze, 0)
		checkWhole(t, truth, must(reopen(maze, saved(t, maze, listed{truth}))))
	}
}

func TestOpenRefusesOtherRules(t *testing.T) {
	slope, four := ruletest.RandomSlope(rand.New(rand.NewPCG(4, 0)), 20), must(connect4.New("2x2"))
	file := saved(t, slope, must(Solve(t.Context(), slope, 0, roomy, nil)))
	if _, err := reopen(four, file); !errors.Is(err, database.ErrForeign) {
		t.Errorf("another game gives %v", err)
	}
	if _, err := reopen(slope.Maze, file); !errors.Is(err, database.ErrDamaged) {
		t.Errorf("rules without layers give %v", err)
	}
}
