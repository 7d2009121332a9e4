package endings

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/zermelo-solver/zermelo/game"
	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/games/chess"
	"github.com/zermelo-solver/zermelo/internal/oracle"
	"github.com/zermelo-solver/zermelo/internal/stoptest"
)

func resources(threads int) oracle.Resources {
	return oracle.Resources{Threads: threads, Memory: 1 << 30}
}

func material(t *testing.T, name string) chess.Material {
	t.Helper()
	m, err := chess.ParseMaterial(name)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func position(t *testing.T, fen string) chess.Position {
	t.Helper()
	p, err := rules.Parse([]string{fen})
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func ending(t *testing.T, s *Solver, name string) *Ending {
	t.Helper()
	e, err := s.Ending(t.Context(), material(t, name))
	if err != nil {
		t.Fatal(err)
	}
	return e
}

// follows holds the value of p against the rules, and the values one move on. Values that
// follow everywhere are the true ones, by induction on their plies.
func follows(t *testing.T, s *Solver, p chess.Position) oracle.Value {
	t.Helper()
	verdict, err := s.Solve(t.Context(), p, oracle.Question{})
	stored, storedErr := s.value(t.Context(), p)
	if err != nil || storedErr != nil || stored != verdict.Value {
		t.Fatalf("%v: %v (%v) is stored, and %v (%v) follows", p, stored, storedErr, verdict.Value, err)
	}
	return stored
}

func randomPosition(r *rand.Rand, m chess.Material) chess.Position {
	men := newLayout(m).men
	for {
		for i := range men {
			men[i].Square = chess.Square(r.IntN(64))
		}
		if p, err := chess.Place(chess.Color(r.IntN(2)), men...); err == nil {
			return p
		}
	}
}

func TestEndingsFollowFromTheRules(t *testing.T) {
	s, r := New(resources(4), nil), rand.New(rand.NewPCG(1, 0))
	// The longest mates are as Kryukov publishes them.
	for _, c := range []struct {
		name   string
		mateIn int
	}{{"KvK", 0}, {"KNvK", 0}, {"KBvK", 0}, {"KRvK", 16}, {"KvKQ", 0}, {"KQvK", 10}, {"KPvK", 28}, {"KQvKR", 35}, {"KRvKQ", 19}} {
		moves, example := ending(t, s, c.name).MateIn()
		if moves != c.mateIn {
			t.Errorf("%s: mate in %d, want %d", c.name, moves, c.mateIn)
		}
		m := material(t, c.name)
		if moves > 0 && (example.Material() != m || example.Side() != chess.White || follows(t, s, example) != oracle.ValueOf(game.Win, 2*moves-1)) {
			t.Errorf("%s: %v is no mate in %d for White", c.name, example, moves)
		}
		for range 3000 {
			follows(t, s, randomPosition(r, m))
		}
	}
}

func TestEachListsWhatTallyCounts(t *testing.T) {
	s := New(resources(1), nil)
	for name, legal := range map[string]int{"KvK": 7224, "KvKP": 331_352, "KQvK": 368_452} {
		e, m := ending(t, s, name), material(t, name)
		var tally oracle.Tally
		sample := map[chess.Position]bool{}
		err := e.Each(t.Context(), func(p chess.Position, v oracle.Value) bool {
			tally.Add(v, 1)
			if p.Squares(chess.White, chess.King).Has(chess.SquareAt(5, 5)) { // on a diagonal, where twins are fewest
				if sample[p] || p.Material() != m || follows(t, s, p) != v {
					t.Fatalf("%s: %v, a %v, is listed wrongly or twice", name, p, v)
				}
				sample[p] = true
			}
			return true
		})
		if err != nil || tally != e.Tally() || tally.Positions() != legal {
			t.Errorf("%s lists %+v (%v) and counts %+v, want %d in all", name, tally, err, e.Tally(), legal)
		}
	}
}

func TestIdenticalMenAreNotToldApart(t *testing.T) {
	s, r := New(resources(4), nil), rand.New(rand.NewPCG(2, 0))
	e := ending(t, s, "KNNvK")
	listed := 0
	for row := range e.layout.rows() {
		b := e.layout.placementAt(row)
		listed += distinct(&b).Count() * len(e.layout.anchorOf(0, row%e.layout.sideRows).twins)
	}
	if want := (oracle.Tally{Wins: 616, Losses: 120, Draws: 12_579_208, Longest: 1}); e.Tally() != want || listed != want.Positions() {
		t.Errorf("KNNvK counts %+v and lists %d, want %+v", e.Tally(), listed, want)
	}
	for range 500 {
		follows(t, s, randomPosition(r, e.layout.material))
	}
	for name, want := range map[string]int{"KPPvK": 48 * 47 / 2, "KPPvKP": 48 * 47 / 2 * 46} {
		placings := 0
		for _, a := range newLayout(material(t, name)).anchors {
			placings += len(a.twins)
		}
		if placings != want {
			t.Errorf("%s has %d placings of pawns, want %d", name, placings, want)
		}
	}
}

// pretend gives every board of some endings one code, to spare building them.
func pretend(t *testing.T, s *Solver, c code, names ...string) {
	t.Helper()
	for _, name := range names {
		l := newLayout(material(t, name))
		s.shelf.tables[l.material] = &table{layout: l, codes: slices.Repeat([]code{c}, l.size())}
	}
}

func TestDoubleStepsAllowForEnPassant(t *testing.T) {
	s, r := New(resources(4), nil), rand.New(rand.NewPCG(3, 0))
	pretend(t, s, mated, "KQvKP", "KRvKP", "KBvKP", "KNvKP") // so the first to promote wins
	matters := 0
	for range 4000 {
		side, file := chess.Color(r.IntN(2)), r.IntN(8)
		p, err := chess.Place(side,
			chess.Man{Color: side, Piece: chess.Pawn, Square: chess.SquareAt(file, 1+5*int(side))},
			chess.Man{Color: side.Other(), Piece: chess.Pawn, Square: chess.SquareAt(file^1, 3+int(side))},
			chess.Man{Color: chess.White, Piece: chess.King, Square: chess.Square(r.IntN(64))},
			chess.Man{Color: chess.Black, Piece: chess.King, Square: chess.Square(r.IntN(64))})
		if err != nil {
			continue
		}
		follows(t, s, p)
		for _, next := range rules.AppendMoves(nil, p) {
			if inTable(next) {
				continue
			}
			table := s.shelf.tables[next.Material()]
			if without, _ := table.value(table.indexOf(next, table.material)); without != follows(t, s, next) {
				matters++
			}
		}
	}
	if matters == 0 {
		t.Error("en passant never changed a value")
	}
}

func TestEnPassantIsForcedWhereItIsTheOnlyMove(t *testing.T) {
	// After c2-c4, a king on a5 has no move and one on h5 has. The tables say that both draw, and that bxc3 loses.
	const a5, h5, c3 = 32, 39, 18
	b := placement{count: 4, side: chess.Black, rover: chess.Man{Color: chess.Black, Piece: chess.King}, men: [...]chess.Man{
		{Square: chess.SquareAt(2, 3)},
		{Square: chess.SquareAt(1, 2)},
		{Square: chess.SquareAt(1, 3), Color: chess.Black},
		{Square: chess.SquareAt(0, 6), Piece: chess.King},
	}}
	sourceOf := func(c code, fens ...string) source {
		l := newLayout(position(t, fens[0]).Material())
		s := source{layout: l, codes: make([]code, l.size())}
		for _, fen := range fens {
			s.codes[l.indexOf(position(t, fen), l.material)] = c
		}
		return s
	}
	to := pushes{same: sourceOf(drawn, "8/K7/8/k7/1pP5/1P6/8/8 b - - 0 1", "8/K7/8/7k/1pP5/1P6/8/8 b - - 0 1")}
	to.without[chess.White] = sourceOf(codeAfter(9), "8/K7/8/k7/8/1Pp5/8/8 w - - 0 1", "8/K7/8/7k/8/1Pp5/8/8 w - - 0 1")
	x := exits{row: new(rowCodes)}
	x.doubleStep(&to, &b, 0, c3, 1<<a5|1<<h5)
	if x.row[a5] != codeAfter(11) || x.row[h5] != drawn {
		t.Errorf("the double step is a %v and a %v, want a win in 11 and a draw", x.row[a5].value(), x.row[h5].value())
	}
}

func TestMateTooLongForAByteIsRefused(t *testing.T) {
	for _, c := range []code{longestLoss, longestLoss - 1} {
		s := New(resources(1), nil)
		pretend(t, s, c, "KQvK", "KRvK")
		if _, err := s.Ending(t.Context(), material(t, "KPvK")); err == nil || !strings.Contains(err.Error(), "254 plies") {
			t.Errorf("promoting to a %v gives %v", c.value(), err)
		}
	}
	s := New(resources(1), nil)
	pretend(t, s, longestLoss, "KQvK")
	pretend(t, s, mated, "KRvK")
	follows(t, s, position(t, "8/P7/8/8/8/8/8/K6k w - - 0 1")) // a mate that is too long does no harm beside a shorter one
}

func TestCodesAgreeWithValues(t *testing.T) {
	for i := range 256 {
		c := code(i)
		if back, ok := codeOf(c.value()); !ok || back != c || c > 0 && c.value() <= (c-1).value() {
			t.Errorf("code %d, a %v, is out of order or comes back as %d", c, c.value(), back)
		}
		if c != longestLoss && c.before().value() != c.value().Before() {
			t.Errorf("a move to a %v is a %v", c.value(), c.before().value())
		}
	}
	for _, v := range []oracle.Value{oracle.ValueOf(game.Win, 2), oracle.ValueOf(game.Loss, 1), oracle.ValueOf(game.Win, 255), oracle.ValueOf(game.Loss, 256)} {
		if c, ok := codeOf(v); ok {
			t.Errorf("a %v has the code %d", v, c)
		}
	}
}

func TestCastlingRightsAreSolved(t *testing.T) {
	s := New(resources(4), nil)
	with, without := position(t, "8/2k5/8/8/8/8/8/R3K3 w Q - 0 1"), position(t, "8/2k5/8/8/8/8/8/R3K3 w - - 0 1")
	if follows(t, s, with) <= follows(t, s, without) {
		t.Error("castling does not hasten the mate")
	}
	met := map[chess.Position]bool{}
	for queue := []chess.Position{with, position(t, "4k2r/8/8/8/8/8/8/R3K3 w Qk - 0 1")}; len(queue) > 0; queue = queue[1:] {
		if p := queue[0]; p.HasCastlingRights() && !met[p] {
			met[p] = true
			follows(t, s, p)
			queue = rules.AppendMoves(queue, p)
		}
	}
}

func TestThreadsDoNotChangeATable(t *testing.T) {
	one, four := New(resources(1), nil), New(resources(4), nil)
	ending(t, one, "KPvK")
	ending(t, four, "KPvK")
	for m, want := range one.shelf.tables {
		if got := four.shelf.tables[m]; !slices.Equal(got.codes, want.codes) || got.summary != want.summary {
			t.Errorf("%s differs between 1 and 4 threads", m)
		}
	}
}

// Saved tables depend on where each board is kept. If this fails, raise layoutVersion.
func TestLayoutIsAsSaved(t *testing.T) {
	for fen, want := range map[string]int{
		"8/7B/8/4N3/8/8/3k4/K1b5 w - - 0 1":  2060452,
		"1N6/8/4K3/8/8/8/4p3/r3k3 b - - 0 1": 116211654,
		"8/6K1/8/7k/6pP/6P1/8/8 w - - 0 1":   145247328,
		"8/8/8/8/8/3K4/2r5/6rk w - - 0 1":    1950529,
	} {
		p := position(t, fen)
		if got := newLayout(canonical(p.Material())).indexOf(p, p.Material()); got != want {
			t.Errorf("%s has the index %d, want %d", fen, got, want)
		}
	}
}

func TestLimitsAreNamedBeforeAnyWork(t *testing.T) {
	for _, c := range []struct {
		name   string
		memory int64
		want   string
	}{
		{"KQRvKRR", 1 << 40, "up to 5 men"},
		{"KQvKR", 1 << 20, "the ending KQvKR needs"},
		{"KPPvKP", 4 << 30, "GiB of memory, which is past the limit"},
	} {
		s := New(oracle.Resources{Threads: 1, Memory: c.memory}, nil)
		_, err := s.Ending(t.Context(), material(t, c.name))
		if f, ok := errors.AsType[*fault.Error](err); !ok || !f.Limit || !strings.Contains(f.Message, c.want) || len(s.shelf.tables) > 0 {
			t.Errorf("%s gives %v, want %q", c.name, err, c.want)
		}
	}
	if _, err := New(resources(1), nil).Solve(t.Context(), rules.Start(), oracle.Question{}); err == nil || Fits(rules.Start()) {
		t.Error("the start of the game is not refused")
	}
}

func TestTablesMakeWayForOthers(t *testing.T) {
	s := New(oracle.Resources{Threads: 1, Memory: 150_000}, nil)
	for _, name := range []string{"KQvK", "KRvK", "KQvK"} {
		ending(t, s, name)
		if held := s.shelf.heldBytes(); held > 100_000 {
			t.Fatalf("%d bytes are held after %s", held, name)
		}
	}
}

func TestStoppedWorkLeavesTheSolverRight(t *testing.T) {
	s, p := New(resources(4), newMapCache()), position(t, "8/8/8/8/8/8/8/R3K2k w Q - 0 1")
	want := follows(t, New(resources(1), nil), p)
	for looks := 0; ; looks += 1 + looks/2 {
		fuse := stoptest.After(t.Context(), looks)
		got, err := s.Solve(fuse, p, oracle.Question{})
		if errors.Is(err, context.Canceled) {
			continue
		}
		if err != nil || got.Value != want || looks == 0 {
			t.Fatalf("after %d looks: %v, %v; want %v", looks, got.Value, err, want)
		}
		return
	}
}
