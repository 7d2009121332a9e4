package domineering_test

import (
	"bytes"
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	game "github.com/zermelo-solver/zermelo/internal/games/domineering"
	"github.com/zermelo-solver/zermelo/internal/solve/domineering"
	"github.com/zermelo-solver/zermelo/internal/solve/partisan"
)

func parse(t *testing.T, text string) game.Position {
	t.Helper()
	p, err := game.Parse([]string{text})
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// sameValue returns a test of the kernel against the general valuer.
func sameValue(t *testing.T) func(squares []byte, columns int) {
	t.Helper()
	s := partisan.NewStore(t.Context())
	slow := partisan.NewValuer(s, game.Rules{})
	kernels := map[int]*partisan.Valuer[game.Position]{}
	for _, small := range []int{2, 6, 11} {
		kernels[small] = domineering.NewSearchingValuer(s, game.Rules{}, small)
	}
	return func(squares []byte, columns int) {
		var rows []string
		for row := range slices.Chunk(squares, columns) {
			rows = append(rows, string(row))
		}
		p := parse(t, strings.Join(rows, "/"))
		for small, kernel := range kernels {
			for mover := range partisan.Side(2) {
				if kernel.Wins(mover, p, partisan.Value{}) != slow.Wins(mover, p, partisan.Value{}) {
					t.Fatalf("%v has the wrong winner if %v starts, when regions past %d squares are searched", p, mover, small)
				}
			}
			if kernel.Value(p) != slow.Value(p) || s.Err() != nil {
				t.Fatalf("%v has the wrong value when regions past %d squares are searched (%v)", p, small, s.Err())
			}
		}
	}
}

func TestEverySmallBoard(t *testing.T) {
	check := sameValue(t)
	for free := range 1 << 12 {
		squares := make([]byte, 12)
		for i := range squares {
			squares[i] = "#."[free>>i&1]
		}
		check(squares, 4)
	}
}

func TestRandomRegions(t *testing.T) {
	check := sameValue(t)
	for seed := range uint64(60) {
		r := rand.New(rand.NewPCG(seed, 0))
		size := [...][2]int{{5, 5}, {4, 6}, {7, 8}, {9, 4}, {12, 12}, {2, 31}}[seed%6]
		rows, columns := size[0], size[1]
		squares := bytes.Repeat([]byte("#"), rows*columns)
		row, column := r.IntN(rows), r.IntN(columns)
		for bytes.Count(squares, []byte(".")) < 17 {
			step := [...][2]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}[r.IntN(4)]
			for range 1 + r.IntN(3) {
				row, column = min(max(row+step[0], 0), rows-1), min(max(column+step[1], 0), columns-1)
				squares[row*columns+column] = '.'
			}
		}
		check(squares, columns)
	}
}

func TestPublishedValues(t *testing.T) {
	s := partisan.NewStore(t.Context())
	valuer := domineering.NewValuer(s, game.Rules{})
	for board, want := range map[string]string{
		"2x2": "+-1", "2x3": "{2|-1/2}", "4x2": "Tiny(2)", "3x4": "-3/2", "13x2": "0", "4x5": "1", "5x5": "0", "3x7": "{-3/4|-3}", "6x5": "3/2", "1x2500": "-1250",
		"4x4": "+-{0,{{2|0},2Tiny(2)|{2|0},Miny(2)}}",
	} {
		if got, _ := s.String(valuer.Value(parse(t, board)), 100); got != want {
			t.Errorf("%s is %s, want %s", board, got, want)
		}
	}
}

// 6x6 is its own negative, which the search, having picked a way up, does not know.
func TestLargeBoardsHavePublishedOutcomes(t *testing.T) {
	s := partisan.NewStore(t.Context())
	valuer := domineering.NewValuer(s, game.Rules{})
	for board, want := range map[string]partisan.Outcome{"4x9": partisan.LeftWins, "6x6": partisan.NextWins} {
		v := valuer.Value(parse(t, board))
		if got := s.Outcome(v); got != want || board == "6x6" && s.Neg(v) != v {
			t.Errorf("%s has the outcome %s, want %s", board, got, want)
		}
	}
}

func TestStoppedSearchCanGoOn(t *testing.T) {
	stopped, stop := context.WithCancel(t.Context())
	stop()
	s := partisan.NewStore(t.Context())
	valuer := domineering.NewValuer(s, game.Rules{})
	valuer.Value(parse(t, "3x5"))
	s.Reset(stopped)
	valuer.Value(parse(t, "6x6"))
	if !errors.Is(s.Err(), context.Canceled) {
		t.Fatalf("the search ended with %v", s.Err())
	}
	s.Reset(t.Context())
	if got, _ := s.String(valuer.Value(parse(t, "5x6")), 100); got != "-3/2" {
		t.Errorf("5x6 is now %s", got)
	}
}
