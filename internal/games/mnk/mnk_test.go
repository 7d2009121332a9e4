package mnk

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/zermelo-solver/zermelo/game"
	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/oracle"
	"github.com/zermelo-solver/zermelo/internal/ruletest"
)

func TestTicTacToeHasItsKnownPositions(t *testing.T) {
	r := newRules(3, 3, 3)
	truth := ruletest.Minimax(r, r.Start())
	classes := map[Position]bool{}
	for _, p := range truth.Positions {
		classes[r.Canonical(p)] = true
	}
	if len(truth.Positions) != 5478 || len(classes) != 765 || truth.Values[r.Start()] != oracle.Drawn {
		t.Errorf("%d positions in %d classes, and a %v", len(truth.Positions), len(classes), truth.Values[r.Start()])
	}
}

// lineInDiagram looks for k equal letters in a row, cell by cell.
func lineInDiagram(rows []string, k int) bool {
	for y, row := range rows {
		for x := range row {
			for _, way := range [][2]int{{1, 0}, {0, 1}, {1, 1}, {-1, 1}} {
				run := 0
				for i, j := x, y; row[x] != '.' && i >= 0 && i < len(row) && j < len(rows) && rows[j][i] == row[x]; i, j = i+way[0], j+way[1] {
					run++
				}
				if run >= k {
					return true
				}
			}
		}
	}
	return false
}

func TestRandomPlayKeepsTheLaws(t *testing.T) {
	for seed, size := range [][3]int{{1, 1, 1}, {1, 7, 3}, {7, 1, 2}, {2, 5, 2}, {3, 3, 4}, {4, 3, 3}, {5, 5, 4}, {8, 8, 5}, {13, 5, 4}, {3, 19, 4}, {19, 19, 5}} {
		r := newRules(size[0], size[1], size[2])
		walk := ruletest.Walk(rand.New(rand.NewPCG(uint64(seed), 0)), r, r.Start(), r.cells)
		var played []string
		for i, p := range walk {
			if i < 20 || i%32 == 0 {
				ruletest.CheckLaws(t, r, p)
			}
			if i > 0 {
				played = append(played, r.MoveName(walk[i-1], p))
			}
			for _, args := range [][]string{played, {r.Name(p)}} {
				if got, err := r.Parse(args); got != p || err != nil {
					t.Fatalf("%s: Parse(%q) = %s, %v", r.Identity(), args, r.Name(got), err)
				}
			}
			if result, _ := r.Result(p); (result == game.Loss) != lineInDiagram(strings.Split(r.Name(p), "/"), r.k) {
				t.Fatalf("%s: %s is a %v", r.Identity(), r.Name(p), result)
			}
		}
	}
}

func TestParseForgivesAndDraws(t *testing.T) {
	r := newRules(4, 3, 3)
	want := []string{"  a b c d", "1 O . . .", "2 . X . .", "3 . . . ."}
	for _, args := range [][]string{{"b2", "a1"}, {"B2, A1,"}, {"b2a1"}, {"O.../.X../...."}, {"o...", ".x..", "...."}} {
		if p, err := r.Parse(args); err != nil || !slices.Equal(r.Draw(p), want) {
			t.Errorf("Parse(%q) = %q, %v", args, r.Draw(p), err)
		}
	}
}

func TestParseSaysWhatIsWrongAndWhere(t *testing.T) {
	for _, c := range []struct {
		text, want   string
		word, offset int
	}{
		{"b2 a1,b2", "taken", 1, 3},
		{"a1 e1", "off the board", 1, 0},
		{"a99999999999999999999", "off the board", 0, 0},
		{"a1 22", "not a cell", 1, 0},
		{"a1 a2 b1 b2 c1 c2", "already over", 5, 0},
		{"x.../..é./....", "is not a stone", 0, 7},
		{"x.../.../....", "row 2 of the diagram has 3 cells", 0, 5},
		{"x.../....", "has 2 rows", 0, 0},
		{"xx../..../....", "X has 2 stones and O has 0", 0, 0},
		{"xxx./oo../o...", "O moved after X had won", 0, 0},
		{"xxx./oo../oo../xxx./o...", "X had won before", 0, 0},
	} {
		_, err := newRules(4, max(3, strings.Count(c.text, "/")+1), 3).Parse(strings.Fields(c.text))
		if item, ok := errors.AsType[*fault.ItemError](err); !ok || !strings.Contains(err.Error(), c.want) || item.Item != c.word || item.Part != c.offset {
			t.Errorf("Parse(%q): %#v, %v", c.text, err, err)
		}
	}
}

func TestNewNamesTheSizeOrTheMistake(t *testing.T) {
	for variant, want := range map[string]string{
		"3,3,3": "Tic-tac-toe", "4x1, 3": "3 in a row on 4 columns and 1 row", "": "needs a size", "3,0,3": "not a size", "3,3,k": "not a size",
		"20,3,3": "at most 19", "3,99999999999999999999,3": "at most 19",
	} {
		var got string
		if r, err := New(variant); err != nil {
			got = err.Error()
		} else {
			got = r.Title()
		}
		if !strings.Contains(got, want) {
			t.Errorf("New(%q) gives %q", variant, got)
		}
	}
}
