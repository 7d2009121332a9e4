package chess_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	peer "github.com/corentings/chess/v2"

	"github.com/zermelo-solver/zermelo/game"
	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/games/chess"
	"github.com/zermelo-solver/zermelo/internal/ruletest"
)

var rules = &chess.Rules{}

func parse(t *testing.T, text string) chess.Position {
	t.Helper()
	p, err := rules.Parse(strings.Fields(text))
	if err != nil {
		t.Fatalf("Parse(%q): %v", text, err)
	}
	return p
}

// perfts holds the Chess Programming Wiki's counts of the lines of play so many plies long.
var perfts = []struct {
	fen          string
	plies, lines int
}{
	{"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", 4, 197281},
	{"r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", 3, 97862},
	{"8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", 4, 43238},
	{"r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1", 4, 422333},
	{"rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8", 3, 62379},
	{"r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10", 3, 89890},
}

func perft(stack []chess.Position, p chess.Position, plies int) (lines int) {
	moves := rules.AppendMoves(stack, p)
	if plies == 1 {
		return len(moves)
	}
	for _, next := range moves {
		lines += perft(moves[len(moves):], next, plies-1)
	}
	return lines
}

func TestPerft(t *testing.T) {
	for _, c := range perfts {
		if got := perft(make([]chess.Position, 0, 1024), parse(t, c.fen), c.plies); got != c.lines {
			t.Errorf("%s has %d lines of %d plies, want %d", c.fen, got, c.plies, c.lines)
		}
	}
}

// randomEnding places the kings and a few men, half of them pawns.
func randomEnding(r *rand.Rand) chess.Position {
	for {
		men := []chess.Man{{Color: chess.White, Piece: chess.King}, {Color: chess.Black, Piece: chess.King}}
		for range 1 + r.IntN(8) {
			men = append(men, chess.Man{Color: chess.Color(r.IntN(2)), Piece: chess.Piece(r.IntN(2) * (1 + r.IntN(4)))})
		}
		for i := range men {
			men[i].Square = chess.Square(r.IntN(64))
		}
		if p, err := chess.Place(chess.Color(r.IntN(2)), men...); err == nil {
			return p
		}
	}
}

func TestRandomGamesMatchALibrary(t *testing.T) {
	for seed := range uint64(24) {
		r := rand.New(rand.NewPCG(seed, 0))
		start := randomEnding(r)
		if seed < uint64(len(perfts)) {
			start = parse(t, perfts[seed].fen)
		}
		for _, p := range ruletest.Walk(r, rules, start, 30) {
			ruletest.CheckLaws(t, rules, p)
			checkAgainstLibrary(t, p)
		}
	}
}

// comparableName drops the check from an underpromotion, which the library copies from the queen's.
func comparableName(name string) string {
	if strings.Contains(name, "=") && !strings.Contains(name, "=Q") {
		return strings.TrimRight(name, "+#")
	}
	return name
}

func checkAgainstLibrary(t *testing.T, p chess.Position) {
	t.Helper()
	theirs := &peer.Position{}
	if err := theirs.UnmarshalText([]byte(rules.Name(p))); err != nil {
		t.Fatalf("%v: %v", p, err)
	}
	var got, want []string
	for _, m := range theirs.ValidMoves() {
		next := parse(t, theirs.Update(&m).String())
		want = append(want, comparableName(peer.AlgebraicNotation{}.Encode(theirs, &m))+" "+peer.UCINotation{}.Encode(theirs, &m)+" "+rules.Name(next))
	}
	for _, next := range rules.AppendMoves(nil, p) {
		name, aliases := rules.MoveName(p, next), rules.MoveAliases(p, next)
		got = append(got, comparableName(name)+" "+aliases[0]+" "+rules.Name(next))
		for _, text := range append(aliases, name) {
			if read := parse(t, rules.Name(p)+" "+text); read != next {
				t.Fatalf("%s from %v is read as the move to %v, want %v", text, p, read, next)
			}
		}
	}
	slices.Sort(got)
	slices.Sort(want)
	if !slices.Equal(got, want) {
		t.Fatalf("the moves from %v are\n%q, want\n%q", p, got, want)
	}
	result, ended := rules.Result(p)
	if status := theirs.Status(); ended != (status != peer.NoMethod) || (result == game.Loss) != (status == peer.Checkmate) {
		t.Fatalf("Result(%v) = %v, %t in %v", p, result, ended, status)
	}
}

func TestParse(t *testing.T) {
	const spanish = "r1bqkbnr/pppp1ppp/2n5/1B2p3/4P3/5N2/PPPP1PPP/RNBQK2R b KQkq - 0 1"
	for text, want := range map[string]string{
		"":                                  perfts[0].fen,
		"1. e4 e5 2.Nf3 2...Nc6 3. Bb5!? *": spanish,
		"startpos moves e2e4 e7e5 g1f3 b8c6 f1b5":      spanish,
		"E4, e7-e5, nf3, Nb8c6, Bf1-b5":                spanish,
		"4k3/8/8/8/8/8/8/R3K3":                         "4k3/8/8/8/8/8/8/R3K3 w - - 0 1",
		"4k3/8/8/8/8/8/8/R3K3 b Kf7":                   "8/5k2/8/8/8/8/8/R3K3 w - - 0 1",
		"4k3/8/8/8/8/8/8/R3K3 w Q 0-0-0":               "4k3/8/8/8/8/8/8/2KR4 b - - 0 1",
		"4k3/8/8/8/8/8/8/R3K3 w Q - 99 120":            "4k3/8/8/8/8/8/8/R3K3 w Q - 0 1",
		`4k3/8/8/8/8/8/8/R3K3 w - - bm Ra7; id "a b";`: "4k3/8/8/8/8/8/8/R3K3 w - - 0 1",
		"4k3/8/8/3pP3/8/8/8/4K3 w - d6":                "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 1",
		"4k3/8/8/3pP3/8/8/8/4K3 w - d6 exd6 e.p.":      "4k3/8/3P4/8/8/8/8/4K3 b - - 0 1",
		"4k3/8/8/K2pP2r/8/8/8/8 w - d6":                "4k3/8/8/K2pP2r/8/8/8/8 w - - 0 1",
		"4k3/1P6/8/8/8/8/8/4K3 b8b":                    "1B2k3/8/8/8/8/8/8/4K3 b - - 0 1",
	} {
		for _, words := range [][]string{{text}, strings.Fields(text)} {
			if p, err := rules.Parse(words); err != nil || rules.Name(p) != want {
				t.Errorf("Parse(%q) = %v, %v; want %s", words, p, err, want)
			}
		}
	}
}

func TestParseNamesTheFault(t *testing.T) {
	// The fault is at the ^.
	for text, want := range map[string]string{
		"^8/8/8/8/8/8/8/4K3":                 "Black has no king",
		"^4k3/8/8/8/8/8/8/K3K3":              "White has 2 kings",
		"^8/8/8/8/8/8/4k3/4K3":               "kings stand next to each other",
		"^4k3/8/8/8/8/8/4R3/4K3 w":           "Black is in check from the rook on e2, but White is to move",
		"^P3k3/8/8/8/8/8/8/4K3":              "a pawn stands on a8",
		"^4k3/8/8/8/8/P7/PPPPPPPP/4K3":       "White has 9 pawns",
		"^4k3/8/8/8/8/NNNNNNNN/NNNNNNNN/4K3": "White has 17 men",
		"^4k3/8/8/8/8/8/4K3":                 "the board has 7 ranks",
		"4k3/^44p/8/8/8/8/8/4K3":             "rank 7 is too long",
		"4k3/8/8/8/8/8/8/^4K2":               "rank 1 is too short",
		"4k3/8/8/3^x4/8/8/8/4K3":             "'x' is no piece",
		"4k3/8/8/8/8/8/8/4K3 ^x":             "the side to move is w or b",
		"4k3/8/8/8/8/8/8/R3K3 w Q^K":         "the castling right K needs White's king on e1 and a rook on h1",
		"4k3/8/8/8/8/8/8/R3K3 w ^A":          "some of KQkq",
		"4k3/8/8/8/8/8/8/4K3 w - ^e9":        "a square such as e3",
		"4k3/8/8/8/8/8/8/4K3 w - ^e3":        "with White to move it is on rank 6",
		"4k3/8/8/8/8/8/8/4K3 w - ^e6":        "Black has no pawn on e5",
		"4k3/4p3/8/4p3/8/8/8/4K3 w - ^e6":    "left e7 and e6 empty",
		"e4 ^hello":                          `"hello" is neither a move nor a FEN`,
		"1.^e5":                              "no such pawn can move to e5",
		"e4 d5 ^d5":                          "no such pawn can move to d5",
		"^e3e4":                              "no man on that square",
		"^g1g3":                              "the knight on g1 cannot move to g3",
		"^Nd2":                               "its own pawn stands on d2",
		"^O-O":                               "castling needs",
		"^e4=Q":                              "only a pawn that reaches the last rank",
		"e4 e5 Qh5 ^f6":                      "its king would be in check",
		"d4 d5 Nf3 Nf6 ^Nd2":                 "it could be Nbd2 or Nfd2",
		"4k3/1P6/8/8/8/8/8/4K3 ^b8":          "it could be b8=Q, b8=R, b8=B or b8=N",
		"f3 e5 g4 Qh4# ^a3":                  "is checkmated",
		"7k/5Q2/8/8/8/8/8/K7 b - - 0 1 ^Kg8": "is stalemated",
	} {
		_, err := rules.Parse([]string{"", strings.Replace(text, "^", "", 1)})
		item, ok := errors.AsType[*fault.ItemError](err)
		if !ok || !strings.Contains(err.Error(), want) || item.Item != 1 || item.Part != strings.Index(text, "^") {
			t.Errorf("Parse(%q): %v (%#v), want %q", text, err, item, want)
		}
	}
}

func TestMoveNamesGiveJustEnoughOfTheOrigin(t *testing.T) {
	p := parse(t, "8/8/6k1/8/Q7/8/8/Q2Q3K")
	for uci, want := range map[string]string{"a1d4": "Qa1d4", "a4d4": "Q4d4", "d1d4": "Qdd4", "a4e8": "Qe8+"} {
		if got := rules.MoveName(p, parse(t, rules.Name(p)+" "+uci)); got != want {
			t.Errorf("%s is named %s, want %s", uci, got, want)
		}
	}
}

func TestMaterial(t *testing.T) {
	p := parse(t, "4k2r/8/8/8/8/8/P7/1Q2K3")
	for _, text := range []string{"KQPvKR", "kpqVrk", "KQPKR"} {
		m, err := chess.ParseMaterial(text)
		if err != nil || m != p.Material() || m.String() != "KQPvKR" || m.Swapped().String() != "KRvKQP" || m.Men() != 5 {
			t.Errorf("ParseMaterial(%q) = %v, %v", text, m, err)
		}
	}
	for text, want := range map[string]string{
		"": "two sides", "KQ": "two sides", "KQvR": "Black needs one king", "KKvK": "and has 2", "KXvK": "'X' is no piece", "KvKPPPPPPPPP": "Black has 9 pawns",
	} {
		if _, err := chess.ParseMaterial(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("ParseMaterial(%q): %v, want %q", text, err, want)
		}
	}
}

func TestDraw(t *testing.T) {
	got := rules.Draw(parse(t, "e4"))
	if len(got) != 9 || got[0] != "8  r n b q k b n r" || got[4] != "4  . . . . P . . ." || got[8] != "   a b c d e f g h" {
		t.Errorf("Draw = %q", got)
	}
}

func FuzzParse(f *testing.F) {
	f.Add("1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. O-O")
	f.Add(perfts[1].fen + " a2a4 bxa3")
	f.Add("KQvKR")
	f.Fuzz(func(t *testing.T, text string) {
		if m, err := chess.ParseMaterial(text); err == nil {
			if again, err := chess.ParseMaterial(m.String()); err != nil || again != m {
				t.Fatalf("%v is read back as %v, %v", m, again, err)
			}
		}
		p, err := rules.Parse([]string{text})
		if err != nil {
			return
		}
		for _, p := range rules.AppendMoves([]chess.Position{p}, p) {
			ruletest.CheckLaws(t, rules, p)
			if again := parse(t, rules.Name(p)); again != p {
				t.Fatalf("%v is read back as %v", p, again)
			}
		}
	})
}

func TestParseDropsWhatWrapsAFENButNoMove(t *testing.T) {
	const fen = "k7/8/1K6/8/8/8/8/6Q1 w - -"
	for _, text := range []string{"position fen " + fen, "FEN " + fen, fen + ` c1 "a comment";`, fen + " noop;"} {
		if got := parse(t, text); got != parse(t, fen) {
			t.Errorf("Parse(%q) = %v", text, got)
		}
	}
	for _, moves := range []string{" 0 1 Qg8;", " Qg7 Kb8;"} {
		if got, err := rules.Parse([]string{fen + moves}); err == nil {
			t.Errorf("the moves%s are taken for operations, which leaves %v", moves, got)
		}
	}
}
