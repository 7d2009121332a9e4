package toads_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/games/toads"
	"github.com/zermelo-solver/zermelo/internal/solve/partisan"
)

// plain is the rules with no theorem, as rewritings of the strip.
type plain struct{}

func (plain) AppendMoves(dst []string, strip string, left bool) []string {
	rewritings := map[bool][][2]string{true: {{"T.", ".T"}, {"TF.", ".FT"}}, false: {{".F", "F."}, {".TF", "FT."}}}
	for i := range strip {
		for _, rewriting := range rewritings[left] {
			if rest, found := strings.CutPrefix(strip[i:], rewriting[0]); found {
				dst = append(dst, strip[:i]+rewriting[1]+rest)
			}
		}
	}
	return dst
}

func parse(t *testing.T, text string) toads.Position {
	t.Helper()
	p, err := toads.Parse([]string{text})
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestTheoremsMatchPlainRules(t *testing.T) {
	s := partisan.NewStore(t.Context())
	fast, slow := partisan.NewValuer(s, toads.Rules{}), partisan.NewValuer(s, plain{})
	for strips := []string{"T", "F", "."}; len(strips[0]) <= 9; {
		strip := strips[0]
		strips = append(strips[1:], strip+"T", strip+"F", strip+".")
		if fast.Value(parse(t, strip)) != slow.Value(strip) || s.Err() != nil {
			t.Fatalf("%s has the wrong value (%v)", strip, s.Err())
		}
	}
}

func TestKnownValues(t *testing.T) {
	s := partisan.NewStore(t.Context())
	for strip, want := range map[string]string{"T.F": "*", "TT.FF": "*", "T.TFF": "^", "TTF.F": "v", "T" + strings.Repeat(".", 199): "199"} {
		if got, _ := s.String(partisan.NewValuer(s, toads.Rules{}).Value(parse(t, strip)), 100); got != want {
			t.Errorf("%s is %s, want %s", strip, got, want)
		}
	}
}

func TestDescriptions(t *testing.T) {
	p := parse(t, "t_ tf.")
	got := append([]string{p.String(), p.Title(), fmt.Sprint(toads.Rules{}.AppendParts(nil, parse(t, "FT.TTFF.FT")))}, p.Draw()...)
	for _, left := range []bool{true, false} {
		for name, next := range p.Moves(left) {
			got = append(got, fmt.Sprint(name, " ", next))
		}
	}
	want := []string{
		"T.TF.", "Toads and Frogs on 5 squares, with 2 toads and 1 frog", "[T. .F]", "T . T F .", "1 2 3 4 5",
		"toad 1 to 2 .TTF.", "toad 3 to 5 T..FT", "frog 4 to 2 TFT..",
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
		{" ", "needs a strip", false},
		{"T. Té.F", `"é" in "Té.F"`, false},
		{strings.Repeat(".", 201), "201 squares", true},
		{"TTTTTTTTTT..........FFFFFFFFFF", "more ways", true},
	} {
		_, err := toads.Parse([]string{test.text})
		if e, ok := errors.AsType[*fault.Error](err); !ok || !strings.Contains(e.Message, test.message) || e.Hint == "" || e.Limit != test.limit {
			t.Errorf("%q: got %v, want %s", test.text, err, test.message)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("TT..FF")
	f.Add("t_f TTFF")
	f.Fuzz(func(t *testing.T, text string) {
		p, err := toads.Parse([]string{text})
		if err == nil && parse(t, p.String()) != p {
			t.Errorf("%q is written as %v", text, p)
		}
	})
}
