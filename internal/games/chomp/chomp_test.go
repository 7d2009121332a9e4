package chomp_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/games/chomp"
	"github.com/zermelo-solver/zermelo/internal/ruletest"
)

func parse(t *testing.T, text string) chomp.Position {
	t.Helper()
	p, err := chomp.Parse(strings.Fields(text))
	if err != nil {
		t.Fatalf("Parse(%q): %v", text, err)
	}
	return p
}

func TestMovesMatchBitesOnRows(t *testing.T) {
	rules := chomp.Within(parse(t, "6 6 5 4"))
	all := ruletest.Minimax(rules, rules.Start()).Positions
	for _, p := range all {
		ruletest.CheckLaws(t, rules, p)
		var want []chomp.Position
		for row, length := range p.Lengths() {
			for column := max(0, 1-row); column < length; column++ {
				rows := p.Lengths()
				for below := row; below < len(rows); below++ {
					rows[below] = min(rows[below], column)
				}
				next := chomp.FromLengths(rows...)
				want = append(want, next)
				if name := rules.MoveName(p, next); name != fmt.Sprintf("row %d, column %d", row+1, column+1) {
					t.Fatalf("the move from %v to %v is named %s", p, next, name)
				}
			}
		}
		if got := rules.AppendMoves(nil, p); !slices.Equal(got, want) || p.NumMoves() != len(want) {
			t.Fatalf("the %d moves from %v are %v, want %v", p.NumMoves(), p, got, want)
		}
		if twin := p.Transposed(); slices.Contains(rules.AppendTwins(nil, p), twin) != slices.Contains(all, twin) || twin.Transposed() != p {
			t.Fatalf("the twins of %v are %v", p, rules.AppendTwins(nil, p))
		}
	}
}

func TestUnion(t *testing.T) {
	if got := parse(t, "9 3 3 1").Union(parse(t, "5 5 3 2 2")); got != parse(t, "9 5 3 2 2") {
		t.Errorf("Union = %v", got)
	}
}

func TestParse(t *testing.T) {
	for text, want := range map[string]string{
		"2x3": "3 3", "2 X 3": "3 3", "2×3": "3 3", "5, 3,3": "5 3 3", "3 2 0 0": "3 2", "4 2x3 3 1": "4 3 3 3 1", "1": "1",
		"9x1": "1 1 1 1 1 1 1 1 1", "2x1000000000": "1000000000 1000000000", "3 999999999x2": "3 999999999x2",
	} {
		if p := parse(t, text); chomp.Within(p).Name(p) != want {
			t.Errorf("Parse(%q) = %v, want %s", text, p, want)
		}
	}
}

func TestParseNamesTheFault(t *testing.T) {
	// The fault is at the ^.
	for text, want := range map[string]string{
		"3 ^5":                      "row 2 has 5 cells, more than the 3",
		"3 0 ^1":                    "row 3 has 1 cell, more than the 0",
		"^0":                        "the first row is empty",
		"^3x0":                      "the first row is empty",
		"^0x3":                      "at least one row",
		"3^x":                       "columns is missing",
		"3x3^x3":                    `"x" is not a number`,
		"3 ^-1":                     `"-1" is not a number`,
		"2x^1000000001":             "at most 1,000,000,000",
		"2x^9999999999999999999999": "at most 1,000,000,000",
		"1000000000x2 ^1":           "at most 1,000,000,000",
	} {
		_, err := chomp.Parse([]string{"", strings.Replace(text, "^", "", 1)})
		item, ok := errors.AsType[*fault.ItemError](err)
		if !ok || !strings.Contains(err.Error(), want) || item.Item != 1 || item.Part != strings.Index(text, "^") {
			t.Errorf("Parse(%q): %v (%#v), want %q", text, err, item, want)
		}
	}
}

func TestShow(t *testing.T) {
	p := parse(t, "3 1")
	rules := chomp.Within(p)
	if got, want := rules.Draw(p), []string{"  1 2 3", "1 X # #", "2 #"}; !slices.Equal(got, want) {
		t.Errorf("Draw = %q, want %q", got, want)
	}
	if got := rules.MoveAliases(p, parse(t, "2 1")); !slices.Contains(got, "1 3") || rules.Title() != "Chomp on the rows 3 1" {
		t.Errorf("MoveAliases = %q in %s", got, rules.Title())
	}
	if got := rules.Draw(parse(t, "1000000x1000000")); len(got) != 22 || len(got[1]) > 80 || !strings.HasSuffix(got[1], "# ...") {
		t.Errorf("Draw = %q", got)
	}
}

func FuzzParse(f *testing.F) {
	f.Add("8x10")
	f.Add("5, 3 2×2 0")
	f.Fuzz(func(t *testing.T, text string) {
		p, err := chomp.Parse([]string{text})
		if err != nil {
			return
		}
		rules := chomp.Within(p)
		rules.Draw(p)
		if again := parse(t, p.String()); again != p {
			t.Fatalf("%v is read back as %v", p, again)
		}
		if p.Cells() < 100 {
			ruletest.CheckLaws(t, rules, p)
		}
	})
}
