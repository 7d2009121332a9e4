package impartial_test

import (
	"fmt"
	"iter"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/zermelo-solver/zermelo/game"
	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/games/heapgames"
	"github.com/zermelo-solver/zermelo/internal/heaps"
	"github.com/zermelo-solver/zermelo/internal/solve/impartial"
	"github.com/zermelo-solver/zermelo/internal/source"
)

const budget = 1_000_000

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func position(typed string, misere bool) heaps.Position {
	p := heaps.Position{Misere: misere}
	for part := range strings.SplitSeq(typed, " + ") {
		rules, sizes, _ := strings.Cut(part, " ")
		name, _, _ := strings.Cut(rules, ":")
		g := heapgames.All[slices.IndexFunc(heapgames.All, func(g heapgames.Game) bool { return g.Name == name })]
		text := source.Text{Body: part}
		p.Parts = append(p.Parts, heaps.Part{
			Rules: must(g.Rules(text, source.Piece{Text: rules})), Heaps: must(heapgames.AppendHeaps(nil, text, source.Piece{Text: sizes})),
		})
	}
	return p
}

func typed(p heaps.Position) string {
	if len(p.Parts) == 1 {
		return p.Parts[0].String()
	}
	return p.String()
}

func solve(t *testing.T, p heaps.Position, most int) (s *impartial.Solution, to []string) {
	t.Helper()
	s = must(impartial.NewSolver(budget).Solve(t.Context(), p, most))
	for _, move := range s.Moves {
		to = append(to, typed(p.After(move)))
	}
	return s, to
}

// agree holds the outcome, every winning move and the Grundy value against play.
func agree(t *testing.T, b *player, s sum) impartial.Method {
	t.Helper()
	got, to := solve(t, position(s.String(), b.misere), math.MaxInt)
	slices.Sort(to)
	if want := b.winningMoves(s); (got.Outcome == game.Win) != b.win(s) || !slices.Equal(to, want) || !got.Complete {
		t.Fatalf("%v, misère %t: a %v by %q, want win %t by %q", s, b.misere, got.Outcome, to, b.win(s), want)
	}
	// With spare coins the players' moves differ, so there is no mex to take.
	if !b.misere && !strings.Contains(s.String(), "poker") && heaps.Clamp(got.Grundy) != b.value(s) {
		t.Fatalf("%v: Grundy value %v, want %d", s, got.Grundy, b.value(s))
	}
	return got.Method
}

// box yields each list of n heaps of up to most coins.
func box(n, most int) iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		for index := range int(math.Pow(float64(most+1), float64(n))) {
			sizes := make([]int, n)
			for i := range sizes {
				sizes[i], index = index%(most+1), index/(most+1)
			}
			if !yield(sizes) {
				return
			}
		}
	}
}

func TestClosedFormsEqualPlay(t *testing.T) {
	for _, c := range []struct {
		pile        pile
		heaps, most int
		misere      impartial.Method
	}{
		{pile{game: "nim"}, 3, 8, impartial.Bouton},
		{pile{game: "nim"}, 5, 2, impartial.Bouton},
		{pile{game: "moore", numbers: []int{1}}, 3, 4, impartial.Bouton},
		{pile{game: "moore", numbers: []int{2}}, 1, 5, impartial.Moore},
		{pile{game: "moore", numbers: []int{2}}, 3, 6, impartial.Moore},
		{pile{game: "moore", numbers: []int{2}}, 4, 4, impartial.Moore},
		{pile{game: "moore", numbers: []int{2}}, 7, 1, impartial.Moore},
		{pile{game: "moore", numbers: []int{3}}, 5, 2, impartial.Moore},
		{pile{game: "moore", numbers: []int{3}}, 4, 4, impartial.Moore},
		{pile{game: "moore", numbers: []int{5}}, 3, 3, impartial.Moore},
		{pile{game: "wythoff"}, 2, 25, impartial.Wythoff},
		{pile{game: "poker-nim", numbers: []int{2, 3}}, 3, 4, impartial.Bouton},
		{pile{game: "poker-nim", numbers: []int{5, 0}}, 2, 5, impartial.Bouton},
		{pile{game: "subtract", numbers: []int{1, 3, 4}}, 2, 16, impartial.Ferguson},
		{pile{game: "subtract", numbers: []int{2, 5, 7}}, 3, 8, impartial.Ferguson},
		{pile{game: "octal", numbers: []int{0, 7, 7}}, 2, 7, impartial.Search},
		{pile{game: "octal", numbers: []int{4, 3}}, 2, 6, impartial.Search},
	} {
		for _, misere := range []bool{false, true} {
			b := newPlayer(misere)
			for c.pile.heaps = range box(c.heaps, c.most) {
				if method := agree(t, b, sum{c.pile}); misere && method != c.misere {
					t.Fatalf("%v is solved by %s, want %s", c.pile, method, c.misere)
				}
			}
		}
	}
}

func randomPile(r *rand.Rand, most int) pile {
	p := pile{heaps: []int{r.IntN(most + 1), r.IntN(most/2 + 1)}}
	switch r.IntN(7) {
	case 0:
		p.game = "nim"
	case 1:
		p.game, p.numbers, p.heaps = "moore", []int{2}, append(p.heaps, r.IntN(3))
	case 2:
		p.game = "wythoff"
	case 3:
		p.game, p.numbers = "poker-nim", []int{r.IntN(3), r.IntN(3)}
	case 4:
		p.game, p.numbers = "subtract", []int{1 + r.IntN(2), 3 + r.IntN(2), 5 + r.IntN(3)}[r.IntN(2):]
	default:
		p.game, p.numbers = "octal", []int{4 * r.IntN(2), r.IntN(8), r.IntN(8), r.IntN(8)}
	}
	return p
}

func randomSum(seed uint64) (s sum) {
	r := rand.New(rand.NewPCG(seed, 0))
	parts := 1 + r.IntN(3)
	for range parts {
		s = append(s, randomPile(r, []int{9, 5, 3}[parts-1]))
	}
	return s
}

func TestRandomSumsEqualPlay(t *testing.T) {
	methods := map[impartial.Method]int{}
	for seed := range uint64(600) {
		methods[agree(t, newPlayer(seed%2 == 1), randomSum(seed))]++
	}
	if len(methods) != 6 {
		t.Errorf("the sums do not reach every method: %v", methods)
	}
}

func TestSurveysEqualPlay(t *testing.T) {
	for seed := range uint64(200) {
		s, b := randomSum(seed), newPlayer(seed%2 == 1)
		p := position(s.String(), b.misere)
		survey := must(impartial.NewSurvey(t.Context(), p, seed%4 < 2, budget))
		if (survey.Outcomes[0] == game.Win) != b.win(s) || int(survey.Plies[0]) != b.distance(s) {
			t.Fatalf("seed %d, %v: a %v in %d, want win %t in %d", seed, s, survey.Outcomes[0], survey.Plies[0], b.win(s), b.distance(s))
		}
		solution, _ := solve(t, p, 0)
		survey.Hurry(solution, 1)
		for _, move := range solution.Moves {
			options := s.options()
			next := options[slices.IndexFunc(options, func(next sum) bool { return next.String() == typed(p.After(move)) })]
			if b.win(next) || b.distance(next) != b.distance(s)-1 {
				t.Fatalf("seed %d, %v: the first move, to %v, is not a fastest win", seed, s, next)
			}
		}
	}
}

func TestListsByTheoremEqualSurveys(t *testing.T) {
	for _, start := range []string{"nim 3 4 5", "moore:2 4 0 3 2", "wythoff 12 9"} {
		for _, misere := range []bool{false, true} {
			p := position(start, misere)
			for _, outcome := range []game.Outcome{game.Loss, game.Win} {
				got, want := must(impartial.List(t.Context(), p, outcome, budget)), must(impartial.NewSurvey(t.Context(), p, false, budget)).List(outcome)
				if len(want) == 0 || !slices.Equal(got, want) {
					t.Errorf("%s, misère %t, each %v: %q, want %q", start, misere, outcome, got, want)
				}
			}
		}
	}
}

func TestRepliesWin(t *testing.T) {
	losses := 0
	for seed := range uint64(300) {
		s, b := randomSum(seed), newPlayer(seed%2 == 1)
		if b.win(s) {
			continue
		}
		losses++
		p := position(s.String(), b.misere)
		exchanges, complete, err := impartial.NewSolver(budget).Replies(t.Context(), p, math.MaxInt)
		if err != nil || !complete || len(exchanges) != len(s.options()) {
			t.Fatalf("seed %d, %v: %d replies, want %d; %v", seed, s, len(exchanges), len(s.options()), err)
		}
		options := s.options()
		for _, x := range exchanges {
			after := p.After(x.Move)
			next := options[slices.IndexFunc(options, func(next sum) bool { return next.String() == typed(after) })]
			if x.Reply == nil && len(next.options()) > 0 || x.Reply != nil && !slices.Contains(b.winningMoves(next), typed(after.After(*x.Reply))) {
				t.Fatalf("seed %d, %v: the reply to %v does not win", seed, s, next)
			}
		}
	}
	if losses < 30 {
		t.Errorf("only %d sums are lost", losses)
	}
}

// Past the period, the moves from a heap must still be those that a scan of all of them finds.
func TestOctalMovesPastThePeriod(t *testing.T) {
	for _, code := range []string{"0.77", "0.07", "4.3", "0.4", "0.3033", "0.52", "4.72", "0.156"} {
		for size := 9000; size < 9012; size++ {
			p := position(fmt.Sprintf("octal:%s %d + nim %d", code, size, size%6), false)
			s, _ := solve(t, p, math.MaxInt)
			var got, want []string
			for _, move := range s.Moves {
				if move.Part == 0 {
					got = append(got, fmt.Sprint(move.Changes))
				}
			}
			for changes := range must(p.Parts[0].Moves()) {
				if heaps.Clamp(s.Parts[0].After(changes)) == size%6 {
					want = append(want, fmt.Sprint(changes))
				}
			}
			if _, proved := s.Parts[0].Sequence.Period(); !proved || !slices.Equal(got, want) {
				t.Fatalf("%s: %d moves, want %d; period proved: %t", typed(p), len(got), len(want), proved)
			}
		}
	}
}

func TestLargePositions(t *testing.T) {
	for _, c := range []struct {
		start  string
		misere bool
		to     []string
	}{
		{"nim 10^30 1", false, []string{"nim 1 1"}},
		{"nim 10^30 1", true, []string{"nim 0 1"}},
		{"subtract:1,3,4 10^18+1", false, nil},
		{"subtract:1,3,4 10^40", false, []string{"subtract:1,3,4 " + strings.Repeat("9", 39) + "6"}},
		// Consecutive Fibonacci numbers, from F(100), are a lost pair.
		{"wythoff 354224848179261915075 573147844013817084101", false, nil},
		{"moore:2 2^100 2^100 2^100", false, nil},
		{"moore:2 2^100 2^100 1", true, []string{"moore:2 0 0 1"}},
		// 10^30 is 4 past a multiple of 12, where Kayles has the value 1.
		{"kayles 10^30 + nim 1", false, nil},
	} {
		if _, to := solve(t, position(c.start, c.misere), 10); !slices.Equal(to, c.to) {
			t.Errorf("%s, misère %t: moves to %q, want %q", c.start, c.misere, to, c.to)
		}
	}
}

// Whatever the size, each move that is listed must leave a loss.
func TestLargeMovesLeaveLosses(t *testing.T) {
	for seed := range uint64(200) {
		r := rand.New(rand.NewPCG(seed, 1))
		size := func() string { return fmt.Sprintf("%d%d", 1+r.Uint64(), r.Uint32()) }
		rules := []string{"wythoff", "moore:2 " + size() + " 5", "kayles", "dawsons-chess", "subtract:2,5,7", "poker-nim:10^40,1"}[seed%6]
		p := position(rules+" "+size()+" "+size(), seed%4 == 1 && !strings.Contains(rules, "dawson"))
		s, to := solve(t, p, 5)
		if (s.Outcome == game.Win) != (len(to) > 0) {
			t.Fatalf("%s is a %v, by %q", typed(p), s.Outcome, to)
		}
		for _, next := range to {
			if after, _ := solve(t, position(next, p.Misere), 0); after.Outcome != game.Loss {
				t.Fatalf("%s: the move to %s does not win", typed(p), next)
			}
		}
	}
}

func TestKnownMisereLosses(t *testing.T) {
	for rules, want := range map[string][]int{"kayles": {1, 4, 9, 12, 20}, "dawsons-chess": {1, 2, 6, 7, 11, 15, 16, 20, 21, 25}} {
		var got []int
		for size := range 26 {
			if s, _ := solve(t, position(fmt.Sprint(rules, " ", size), true), 0); s.Outcome == game.Loss {
				got = append(got, size)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: losses at %v, want %v", rules, got, want)
		}
	}
}

func TestNimSumIsAnAbelianGroup(t *testing.T) {
	add := func(numbers ...*big.Int) *big.Int { return impartial.NimSum(numbers) }
	for seed := range uint64(500) {
		r := rand.New(rand.NewPCG(seed, 2))
		number := func() *big.Int { return new(big.Int).Lsh(big.NewInt(r.Int64()), r.UintN(130)) }
		a, b, c := number(), number(), number()
		for law, sides := range map[string][2]*big.Int{
			"associative": {add(add(a, b), c), add(a, add(b, c))}, "commutative": {add(a, b), add(b, a)},
			"identity": {add(a, add()), a}, "inverse": {add(a, a), add()},
		} {
			if sides[0].Cmp(sides[1]) != 0 {
				t.Fatalf("seed %d: the %s law fails", seed, law)
			}
		}
	}
}

func TestLimits(t *testing.T) {
	for start, want := range map[string]string{
		"wythoff 5001 1 + nim 1":              "its table ends at heaps of 5,000",
		"moore:2 99 99 99 99 + nim 1":         "its table may have at most",
		"octal:0.007 10^18":                   "no period is proved",
		"kayles 200 misère":                   "misère play here needs a search, and the search has more",
		"poker-nim:0,2e6 2 + kayles 2 misère": "a position may have at most",
		"kayles 10^10 misère":                 "a heap may have at most",
		"wythoff 3 4 + nim 2e6 misère":        "a position may have at most",
	} {
		start, misere := strings.CutSuffix(start, " misère")
		_, err := impartial.NewSolver(1000).Solve(t.Context(), position(start, misere), 1)
		if err == nil || !fault.From(err).Limit || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: error %v, want the limit %q", start, err, want)
		}
	}
}
