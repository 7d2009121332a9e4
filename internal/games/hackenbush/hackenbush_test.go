package hackenbush_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/games/hackenbush"
	"github.com/zermelo-solver/zermelo/internal/solve/partisan"
)

type edge struct {
	from, to int
	color    byte
}

// plain is the rules with no theorem. A position has a bit for each edge that is not cut.
type plain []edge

func (edges plain) AppendMoves(dst []int, uncut int, left bool) []int {
	grounded := 1
	for range edges {
		for i, e := range edges {
			if ends := 1<<e.from | 1<<e.to; uncut>>i&1 == 1 && grounded&ends != 0 {
				grounded |= ends
			}
		}
	}
	for i, e := range edges {
		if uncut>>i&1 == 1 && grounded>>e.from&1 == 1 && (e.color == 'G' || (e.color == 'B') == left) {
			dst = append(dst, uncut&^(1<<i))
		}
	}
	return dst
}

func parse(t *testing.T, text string) hackenbush.Position {
	t.Helper()
	p, err := hackenbush.Parse([]string{text})
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestTheoremsMatchPlainRulesOnGraphs(t *testing.T) {
	s := partisan.NewStore(t.Context())
	fast := partisan.NewValuer(s, hackenbush.Rules{})
	for seed := range uint64(900) {
		r, colors := rand.New(rand.NewPCG(seed, 0)), [...]string{"G", "BR", "BRG"}[seed%3]
		var edges plain
		var text []string
		for vertices := 1; len(edges) < 3+int(seed%7); {
			e := edge{vertices - 1 - r.IntN(1+r.IntN(vertices)), r.IntN(vertices), colors[r.IntN(len(colors))]}
			if r.IntN(4) > 0 {
				e.to = vertices
				vertices++
			}
			if r.IntN(4) == 0 {
				e.from, e.to = e.to, e.from
			}
			edges, text = append(edges, e), append(text, fmt.Sprintf("%d-%d:%c", e.from, e.to, e.color))
		}
		if fast.Value(parse(t, strings.Join(text, " "))) != partisan.NewValuer(s, edges).Value(1<<len(edges)-1) || s.Err() != nil {
			t.Fatalf("seed %d: %s has the wrong value (%v)", seed, text, s.Err())
		}
	}
}

func TestTheoremsMatchPlainRulesOnStalks(t *testing.T) {
	s := partisan.NewStore(t.Context())
	fast := partisan.NewValuer(s, hackenbush.Rules{})
	for stalks := []string{"B", "R", "G"}; len(stalks[0]) <= 6; {
		stalk := stalks[0]
		stalks = append(stalks[1:], stalk+"B", stalk+"R", stalk+"G")
		var edges plain
		for i := range len(stalk) {
			edges = append(edges, edge{i, i + 1, stalk[i]})
		}
		if fast.Value(parse(t, stalk)) != partisan.NewValuer(s, edges).Value(1<<len(edges)-1) || s.Err() != nil {
			t.Fatalf("%s has the wrong value (%v)", stalk, s.Err())
		}
	}
}

func TestKnownValues(t *testing.T) {
	s := partisan.NewStore(t.Context())
	long := func(letters string) string { return strings.Repeat(letters, 5000) }
	for text, want := range map[string]string{
		"0": "0", "BRB": "3/4", "GB": "^*", "GBB": "^[2]*", "0-a-b-0:G": "*",
		long("B") + "R" + long("G"): "9999/2*5000", long("BR") + " " + long("RB"): "0",
	} {
		if got, _ := s.String(partisan.NewValuer(s, hackenbush.Rules{}).Value(parse(t, text)), 100); got != want {
			t.Errorf("%.20s is %s, want %s", text, got, want)
		}
	}
}

func TestDescriptions(t *testing.T) {
	p := parse(t, "0-a-b:lr,a-b:R re")
	got := append([]string{p.String(), p.Title()}, parse(t, "B RG").Draw()...)
	for _, left := range []bool{true, false} {
		for name, next := range p.Moves(left) {
			got = append(got, fmt.Sprint(name, " to ", next))
		}
	}
	want := []string{
		"0-a:B a-b:R a-b:R RG", "Hackenbush with 1 blue edge, 3 red edges and 1 green edge", "   G", " B R", "=====",
		"cut blue 0-a to RG", "cut edge 2 of stalk 1 to 0-a:B a-b:R a-b:R R",
		"cut red a-b to 0-a:B a-b:R RG", "cut edge 1 of stalk 1 to 0-a:B a-b:R a-b:R", "cut edge 2 of stalk 1 to 0-a:B a-b:R a-b:R R",
	}
	if !slices.Equal(got, want) || p.Draw() != nil {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestRefusals(t *testing.T) {
	for _, test := range []struct {
		text, message string
		limit         bool
	}{
		{",", "needs a picture", false},
		{"BéR", `"é" in "BéR"`, false},
		{"0-a", `"0-a" has no color`, false},
		{"0--a:B", `"0--a" in "0--a:B" is not a path`, false},
		{"a:B", "is not a path", false},
		{"0-a:", "1 edge and 0 colors", false},
		{"0-a:B b-c:R", `"b-c" does not reach`, false},
		{strings.Repeat("B", hackenbush.MaxEdges+1), "30,000 edges", true},
		{"G" + strings.Repeat("B", hackenbush.MaxMixedStalk), "needs search", true},
		{strings.Repeat("0-a:B a-0:R ", 21), "42 edges needs search", true},
	} {
		_, err := hackenbush.Parse([]string{test.text})
		if e, ok := errors.AsType[*fault.Error](err); !ok || !strings.Contains(e.Message, test.message) || e.Hint == "" || e.Limit != test.limit {
			t.Errorf("%.20q: got %v, want %s", test.text, err, test.message)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"BRG lre", "0-a:B,a-b-0:RG", "0-0:G 0"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		p, err := hackenbush.Parse([]string{text})
		if err != nil || len(text) > 100 {
			return
		}
		positions := []hackenbush.Position{p}
		for _, next := range p.Moves(true) {
			positions = append(positions, next)
		}
		for _, p := range positions {
			if again := parse(t, p.String()); again.String() != p.String() || !slices.Equal(again.Draw(), p.Draw()) {
				t.Errorf("from %q, %v is read back as %v", text, p, again)
			}
		}
	})
}
