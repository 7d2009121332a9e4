package connect4_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/zermelo-solver/zermelo/game"
	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/games/connect4"
	"github.com/zermelo-solver/zermelo/internal/ruletest"
)

var sizes = []string{"1x1", "5x4", "6x4", "7x6", "8x7", "4x15", "32x1", "3x20", "9x7", "10x11", "16x7", "64x1", "2x63", "1x127"}

func rules(tb testing.TB, size string) *connect4.Rules {
	tb.Helper()
	r, err := connect4.New(size)
	if err != nil {
		tb.Fatal(err)
	}
	return r
}

// grid is the rules again, with a string of stones for each column.
type grid []string

func (g grid) at(column, row int) byte {
	if column >= len(g) || row < 0 || row >= len(g[column]) {
		return '.'
	}
	return g[column][row]
}

func (g grid) hasFour() bool {
	for column := range g {
		for row := range g[column] {
			for _, d := range [][2]int{{0, 1}, {1, 0}, {1, 1}, {1, -1}} {
				n := 1
				for g.at(column+n*d[0], row+n*d[1]) == g[column][row] {
					n++
				}
				if n >= 4 {
					return true
				}
			}
		}
	}
	return false
}

func (g grid) name(rows int) string {
	var name []byte
	for row := rows - 1; row >= 0; row-- {
		for column := range g {
			name = append(name, g.at(column, row))
		}
		name = append(name, '/')
	}
	return string(name[:len(name)-1])
}

func (g grid) open(rows int) (columns []int) {
	for column := range g {
		if len(g[column]) < rows {
			columns = append(columns, column)
		}
	}
	return columns
}

func TestRulesMatchAPlainGrid(t *testing.T) {
	for _, size := range sizes {
		for seed := range uint64(20) {
			playBesideGrid(t, rules(t, size), rand.New(rand.NewPCG(seed, 0)))
		}
	}
}

func playBesideGrid(t *testing.T, r *connect4.Rules, random *rand.Rand) {
	t.Helper()
	columns, rows := r.Size()
	g, p := make(grid, columns), r.Start()
	var played []string
	for {
		ruletest.CheckLaws(t, r, p)
		open := g.open(rows)
		result, ended := r.Result(p)
		if r.Name(p) != g.name(rows) || r.Layer(p) != len(played) || (result == game.Loss) != g.hasFour() || ended != (g.hasFour() || open == nil) {
			t.Fatalf("%s after %v is %s, a %v that has ended: %t", r.Identity(), played, r.Name(p), result, ended)
		}
		for _, input := range [][]string{played, {r.Name(p)}} {
			if got, err := r.Parse(input); got != p {
				t.Fatalf("%s: Parse(%q) = %s, %v", r.Identity(), input, r.Name(got), err)
			}
		}
		if ended {
			return
		}
		moves, i := r.AppendMoves(nil, p), random.IntN(len(open))
		if len(moves) != len(open) || r.MoveName(p, moves[i]) != strconv.Itoa(open[i]+1) {
			t.Fatalf("%s after %v has other moves than %v", r.Identity(), played, open)
		}
		g[open[i]] += []string{"x", "o"}[len(played)%2]
		p, played = moves[i], append(played, strconv.Itoa(open[i]+1))
	}
}

// The counts are Tromp's, and sequence A212693 in the OEIS.
func TestPositionsByPly(t *testing.T) {
	r := rules(t, "")
	layer := map[connect4.Position]bool{r.Start(): true}
	for _, want := range []int{7, 49, 238, 1120, 4263, 16422, 54859} {
		next := map[connect4.Position]bool{}
		for p := range layer {
			for _, move := range r.AppendMoves(nil, p) {
				next[move] = true
			}
		}
		if layer = next; len(layer) != want {
			t.Fatalf("%d positions, want %d", len(layer), want)
		}
	}
}

func TestShow(t *testing.T) {
	r := rules(t, "10X2")
	p, _ := r.Parse([]string{"10,10", "1"})
	want := []string{" .  .  .  .  .  .  .  .  .  O", " X  .  .  .  .  .  .  .  .  X", " 1  2  3  4  5  6  7  8  9 10"}
	if got := r.Draw(p); !slices.Equal(got, want) || r.Players()[r.Mover(p)] != "O" {
		t.Errorf("drawn as %q, with player %d to move", got, r.Mover(p))
	}
	if r := rules(t, ""); r.Title() != "Connect Four on 7 columns and 6 rows" || r.KeySize() != 6 {
		t.Errorf("%s has keys of %d bytes", r.Title(), r.KeySize())
	}
}

func TestBadSizes(t *testing.T) {
	for size, limit := range map[string]bool{"7": false, "0x6": false, "7x-6": false, "7x6x5": false, "11x11": true, "99999999999999999999x9": true} {
		if _, err := connect4.New(size); err == nil || fault.From(err).Limit != limit {
			t.Errorf("New(%q): %v", size, err)
		}
	}
}

func TestParseNamesTheFault(t *testing.T) {
	for _, c := range []struct {
		size, input, want string
		word, offset      int
	}{
		{"7x6", "4444444", `X cannot play "4": that column is full`, 0, 6},
		{"7x6", "44 5,8", `"8": that column is off the board`, 1, 2},
		{"7x6", "40", `"0": that column is off the board`, 0, 1},
		{"7x6", "4a", "not a column", 0, 1},
		{"7x6", "12121212", "X has won", 0, 7},
		{"2x1", "121", "the board is full", 0, 2},
		{"10x4", "1,4453", "with spaces or commas", 0, 2},
		{"3x2", "../...", "row 1 of the diagram has 2 cells", 0, 0},
		{"3x2", ".....", "5 cells, not 6", 0, 0},
		{"3x2", "... ... .", "3 rows, not 2", 0, 0},
		{"3x2", ".../.r.", "not a stone", 0, 5},
		{"3x2", ".X./...", "column 2 has a stone above an empty cell", 0, 1},
		{"3x2", ".../xx.", "X has 2 stones and O has 0", 0, 0},
		{"3x2", "x../o..", "no order of moves", 0, 0},
		{"5x2", "ooo../xxxxo", "O moved after X", 0, 0},
	} {
		_, err := rules(t, c.size).Parse(strings.Fields(c.input))
		at, ok := errors.AsType[*fault.ItemError](err)
		if !ok || !strings.Contains(err.Error(), c.want) || at.Item != c.word || at.Part != c.offset {
			t.Errorf("%s on %s: %#v: %v", c.input, c.size, at, err)
		}
	}
}

// BenchmarkExpand does what a strong solution does with each position.
func BenchmarkExpand(b *testing.B) {
	r := rules(b, "6x4")
	var keys [][]byte
	for seed := range uint64(100) {
		for _, p := range ruletest.Walk(rand.New(rand.NewPCG(seed, 0)), r, r.Start(), 24) {
			keys = append(keys, r.AppendKey(nil, p))
		}
	}
	var moves []connect4.Position
	var key []byte
	for i := 0; b.Loop(); i++ {
		p := r.FromKey(keys[i%len(keys)])
		if _, ended := r.Result(p); !ended {
			moves = r.AppendMoves(moves[:0], p)
			for _, next := range moves {
				key = r.AppendKey(key[:0], r.Canonical(next))
			}
		}
	}
}
