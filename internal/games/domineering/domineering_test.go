package domineering_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/games/domineering"
	"github.com/zermelo-solver/zermelo/internal/solve/partisan"
)

// plain is the rules with no theorem, on a board of 3x4 kept apart from the package's.
type plain struct{}

func (plain) AppendMoves(dst [][3][4]bool, board [3][4]bool, left bool) [][3][4]bool {
	for i := range 12 {
		row, column, otherRow, otherColumn := i/4, i%4, i/4, i%4+1
		if left {
			otherRow, otherColumn = row+1, column
		}
		if next := board; otherRow < 3 && otherColumn < 4 && board[row][column] && board[otherRow][otherColumn] {
			next[row][column], next[otherRow][otherColumn] = false, false
			dst = append(dst, next)
		}
	}
	return dst
}

func parse(t *testing.T, text string) domineering.Position {
	t.Helper()
	p, err := domineering.Parse(strings.Fields(text))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestTheoremsMatchPlainRules(t *testing.T) {
	s := partisan.NewStore(t.Context())
	fast, slow := partisan.NewValuer(s, domineering.Rules{}), partisan.NewValuer(s, plain{})
	for squares := range 1 << 12 {
		var board [3][4]bool
		text := []byte("####/####/####")
		for i := range 12 {
			if squares>>i&1 == 1 {
				board[i/4][i%4], text[i+i/4] = true, '.'
			}
		}
		if fast.Value(parse(t, string(text))) != slow.Value(board) || s.Err() != nil {
			t.Fatalf("%s has the wrong value (%v)", text, s.Err())
		}
	}
}

func TestDescriptions(t *testing.T) {
	p := parse(t, "..x | ...")
	got := append([]string{p.String(), p.Title(), parse(t, "3 × 1").String(), parse(t, "3X1").Title()}, p.Draw()...)
	for _, left := range []bool{true, false} {
		for name, next := range p.Moves(left) {
			got = append(got, fmt.Sprint(name, " ", next))
		}
	}
	want := []string{
		"..#/...", "Domineering on 2 rows and 3 columns, with 1 square taken", "3x1", "Domineering on 3 rows and 1 column",
		"  a b c", "1 . . #", "2 . . .",
		"a1-a2 #.#/#..", "b1-b2 .##/.#.", "a1-b1 ###/...", "a2-b2 ..#/##.", "b2-c2 ..#/.##",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestRefusals(t *testing.T) {
	for _, test := range []struct {
		text, message string
		limit         bool
	}{
		{"", "needs a board", false},
		{"3 4", `"3 4" is not the size`, false},
		{"-3x4", `"-3x4" is not the size`, false},
		{"0x4", "no squares", false},
		{"..é/...", `"é" in the row "..é"`, false},
		{".../..", `the row ".." has 2 squares`, false},
		{"99999999999999999999x99999999999999999999", "2,500 squares", true},
		{"2x40", "80 free squares", true},
		{"8x8", "49 blocks", true},
	} {
		_, err := domineering.Parse([]string{test.text})
		if e, ok := errors.AsType[*fault.Error](err); !ok || !strings.Contains(e.Message, test.message) || e.Hint == "" || e.Limit != test.limit {
			t.Errorf("%q: got %v, want %s", test.text, err, test.message)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"3x4", "1×900", "..#/.x.|#..", ". ."} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		p, err := domineering.Parse([]string{text})
		if err != nil {
			return
		}
		if rows, _ := p.Size(); parse(t, p.String()) != p || len(p.Draw()) != rows+1 {
			t.Errorf("%q is written as %v, and drawn as %q", text, p, p.Draw())
		}
	})
}
