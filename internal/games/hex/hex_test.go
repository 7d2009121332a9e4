package hex_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/zermelo-solver/zermelo/game"
	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/games/hex"
	"github.com/zermelo-solver/zermelo/internal/ruletest"
)

var _ interface {
	game.Rules[hex.Position]
	game.Namer[hex.Position]
	game.MoveNamer[hex.Position]
	game.Drawer[hex.Position]
	game.Sides[hex.Position]
	game.Encoder[hex.Position]
	game.Symmetric[hex.Position]
	game.Layered[hex.Position]
} = (*hex.Rules)(nil)

func board(t *testing.T, side int) *hex.Rules {
	t.Helper()
	r, err := hex.New(strconv.Itoa(side))
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// joined walks from cell to cell. Swapping the axes swaps the players' edges and keeps the neighbours.
func joined(p hex.Position, side, player int) bool {
	seen := make([]bool, side*side)
	var walk func(along, across int) bool
	walk = func(along, across int) bool {
		cell := [2]int{along*side + across, across*side + along}[player]
		if min(along, across) < 0 || across == side || seen[cell] || !p.Has(player, cell) {
			return false
		}
		seen[cell] = true
		return along == side-1 || slices.ContainsFunc([][2]int{{0, 1}, {0, -1}, {1, 0}, {-1, 0}, {1, -1}, {-1, 1}},
			func(step [2]int) bool { return walk(along+step[0], across+step[1]) })
	}
	for across := range side {
		if walk(0, across) {
			return true
		}
	}
	return false
}

func TestRandomGamesKeepTheLaws(t *testing.T) {
	for side := 1; side <= hex.MaxSide; side++ {
		r := board(t, side)
		for seed := range uint64(1 + 200/(side*side)) {
			met := ruletest.Walk(rand.New(rand.NewPCG(seed, 0)), r, r.Start(), side*side)
			var moves []string
			for i, p := range met {
				if _, ended := r.Result(p); ended != (joined(p, side, hex.Black) || joined(p, side, hex.White)) || ended != (i == len(met)-1) {
					t.Fatalf("seed %d: ended = %t at %s", seed, ended, r.Name(p))
				}
				if i > 0 {
					moves = append(moves, r.MoveName(met[i-1], p))
				}
				if (len(met)-1-i)%(1+side*side/8) != 0 {
					continue
				}
				ruletest.CheckLaws(t, r, p)
				for _, input := range [][]string{moves, {r.Name(p)}} {
					if got, err := r.Parse(input); err != nil || got != p {
						t.Fatalf("seed %d: %v reads as %s, %v", seed, input, r.Name(got), err)
					}
				}
			}
		}
	}
}

func TestWinningOpeningsOnThreeByThree(t *testing.T) {
	r := board(t, 3)
	truth := ruletest.Minimax(r, r.Start())
	var wins []string
	for _, p := range r.AppendMoves(nil, r.Start()) {
		if truth.Values[p].Outcome() == game.Loss {
			wins = append(wins, r.MoveName(r.Start(), p))
		}
	}
	if got := strings.Join(wins, " "); got != "c1 a2 b2 c2 a3" {
		t.Errorf("the winning openings are %s", got)
	}
}

func TestSizes(t *testing.T) {
	for variant, want := range map[string]int{"": 11, "7": 7, "7X7": 7, "19": 19, "20": 0, "0": 0, "-3": 0, "7x8": 0, "seven": 0} {
		if r, err := hex.New(variant); (err != nil) != (want == 0) || err == nil && r.Side() != want {
			t.Errorf("New(%q) = %v, %v", variant, r, err)
		}
	}
}

func TestParseForgivesAndDraws(t *testing.T) {
	r := board(t, 3)
	want := []string{"  a b c", "1 . . X", "2  . O .", "3   . . .", "    a b c"}
	for _, input := range [][]string{{"C1,", "b2"}, {" c1 , B2 "}, {"c1b2"}, {"..X/.O./..."}, {"..x", ".o.", "..."}} {
		if p, err := r.Parse(input); err != nil || !slices.Equal(r.Draw(p)[:5], want) {
			t.Errorf("%q reads as %q, %v", input, r.Draw(p), err)
		}
	}
}

func TestParseSaysWhatAndWhere(t *testing.T) {
	for _, c := range []struct {
		side         int
		input, want  string
		word, offset int
	}{
		{3, "a1 b2,a1", `Black cannot play "a1": that cell is taken`, 1, 3},
		{3, "a1d1", `White cannot play "d1": that cell is off the board`, 0, 2},
		{3, "a0", "off the board", 0, 0},
		{3, "a99999999999999999999", "off the board", 0, 0},
		{3, "a1 swap", `"swap" is not a cell`, 1, 0},
		{3, "é1", "is not a cell", 0, 0},
		{2, "a1 b1 a2 b2", "already over", 3, 0},
		{3, "x../...", "2 rows, not 3", 0, 0},
		{3, "x../../...", "row 2 of the diagram has 2 cells", 0, 4},
		{3, "x../.?./...", `"?" is not a stone`, 0, 5},
		{3, "xx./.../...", "Black has 2 stones and White has 0", 0, 0},
		{2, "xo/xo", "Black had won", 0, 0},
		{4, "xxoo/xxoo/xxoo/xxo.", "Black had won", 0, 0},
	} {
		_, err := board(t, c.side).Parse(strings.Fields(c.input))
		item, ok := errors.AsType[*fault.ItemError](err)
		if !ok || !strings.Contains(err.Error(), c.want) || item.Item != c.word || item.Part != c.offset {
			t.Errorf("%s: got %v (%#v), want %s", c.input, err, item, c.want)
		}
	}
}
