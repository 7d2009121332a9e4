package hex

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/zermelo-solver/zermelo/game"
	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/games/hex"
	"github.com/zermelo-solver/zermelo/internal/oracle"
	"github.com/zermelo-solver/zermelo/internal/ruletest"
	"github.com/zermelo-solver/zermelo/internal/solve/dfpn"
	"github.com/zermelo-solver/zermelo/internal/stoptest"
)

func rulesOf(t *testing.T, side int) *hex.Rules {
	t.Helper()
	r, err := hex.New(strconv.Itoa(side))
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func parse(t *testing.T, r *hex.Rules, moves string) hex.Position {
	t.Helper()
	p, err := r.Parse([]string{moves})
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func threads(n int) oracle.Resources { return oracle.Resources{Threads: n, Memory: 1 << 28} }

// late plays at random, but never so as to end the game, until few cells are empty or it must.
func late(random *rand.Rand, r *hex.Rules, empty int) hex.Position {
	p, area := r.Start(), r.Side()*r.Side()
	cells := random.Perm(area)
	for len(cells) > empty {
		i := slices.IndexFunc(cells, func(cell int) bool {
			_, ended := r.Result(r.Play(p, cell))
			return !ended
		})
		if i < 0 {
			return late(random, r, empty)
		}
		p, cells = r.Play(p, cells[i]), slices.Delete(cells, i, i+1)
	}
	return p
}

func TestEveryPositionOfTheSmallestBoards(t *testing.T) {
	for side := 1; side <= 3; side++ {
		r := rulesOf(t, side)
		truth, s := ruletest.Minimax(r, r.Start()), New(r, threads(1)).(*solver)
		for _, p := range truth.Positions {
			truth.CheckOutcome(t, s, p)
		}
	}
}

func TestLatePositionsMatchMinimax(t *testing.T) {
	for side := 4; side <= maxSide; side++ {
		r := rulesOf(t, side)
		for _, n := range []int{1, 4} {
			truth := ruletest.Minimax(r, late(rand.New(rand.NewPCG(uint64(side), uint64(n))), r, 8))
			s := New(r, threads(n)).(*solver)
			for _, p := range truth.Positions[:min(100, len(truth.Positions))] {
				truth.CheckOutcome(t, s, p)
			}
		}
	}
}

// The half turn of each opening is left out.
func TestWinningOpenings(t *testing.T) {
	for side, want := range map[int]string{4: "d1 c2", 5: "e1 b2 c2 d2 e2 b3 c3"} {
		for _, n := range []int{1, 4} {
			r := rulesOf(t, side)
			o, openings := New(r, threads(n)), r.AppendMoves(nil, r.Start())
			var wins []string
			for _, p := range openings[:(len(openings)+1)/2] {
				if got, err := o.Solve(t.Context(), p, oracle.Question{}); err == nil && got.Value.Outcome() == game.Loss {
					wins = append(wins, r.MoveName(r.Start(), p))
				}
			}
			if got := strings.Join(wins, " "); got != want {
				t.Errorf("side %d, %d threads: %s win, want %s", side, n, got, want)
			}
		}
	}
}

func TestTheWinnerFinishesAgainstRandomReplies(t *testing.T) {
	for _, c := range []struct {
		side, games int
		lost        string
	}{
		{4, 20, "d1"},
		{5, 10, "e2"},
		{6, 2, "d3"},
		{11, 1, "h2 a1 g4 a2 f6 a3 e8 k11 d10"},
	} {
		r := rulesOf(t, c.side)
		o := New(r, threads(4))
		for seed := range uint64(c.games) {
			random, p := rand.New(rand.NewPCG(seed, 0)), parse(t, r, c.lost)
			for replies, _, ended := oracle.Ended(r, nil, p); !ended; replies, _, ended = oracle.Ended(r, nil, p) {
				p = replies[random.IntN(len(replies))]
				got, err := o.Solve(t.Context(), p, oracle.Question{Move: true})
				if err != nil || !got.HasBest || !slices.Contains(r.AppendMoves(nil, p), got.Best) {
					t.Fatalf("seed %d: no winning move at %s: %v", seed, r.Name(p), err)
				}
				p = got.Best
			}
		}
	}
}

func TestAStoppedOracleCanBeAskedAgain(t *testing.T) {
	r := rulesOf(t, 6)
	o, p := New(r, threads(4)), parse(t, r, "b2")
	for looks := 0; ; looks += 10 {
		got, err := o.Solve(stoptest.After(t.Context(), looks), p, oracle.Question{})
		if errors.Is(err, context.Canceled) {
			continue
		}
		if err != nil || looks == 0 || got.Value.Outcome() != game.Loss {
			t.Errorf("after %d looks: %v, %v; want a loss", looks, got.Value, err)
		}
		return
	}
}

func TestLimits(t *testing.T) {
	r := rulesOf(t, maxSide)
	if !Fits(r) || Fits(rulesOf(t, maxSide+1)) {
		t.Error("the largest board that fits is not 11x11")
	}
	if _, err := New(r, threads(1)).Solve(t.Context(), r.Start(), oracle.Question{Distance: true}); !errors.Is(err, dfpn.ErrDistance) {
		t.Errorf("a question of distance gives %v", err)
	}
	if _, err := New(r, oracle.Resources{Threads: 1, Memory: 1 << 20}).Solve(t.Context(), r.Start(), oracle.Question{}); err == nil || !fault.From(err).Limit {
		t.Errorf("too little memory gives %v", err)
	}
}
