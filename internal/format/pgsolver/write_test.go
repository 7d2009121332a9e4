package pgsolver

import (
	"errors"
	"io"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/zermelo-solver/zermelo/graph"
	"github.com/zermelo-solver/zermelo/internal/graphtest"
)

// rewritten writes g and reads it back.
func rewritten(t *testing.T, g *graph.Graph) (_ *graph.Graph, warnings []string) {
	t.Helper()
	var text strings.Builder
	warnings, err := Write(&text, g)
	if err != nil {
		t.Fatal(err)
	}
	again, doubts, err := readFrom(t.Context(), strings.NewReader(text.String()), inChunksOf(64))
	if err != nil || doubts != nil {
		t.Fatalf("%v, %v, in\n%s", err, doubts, &text)
	}
	return again, warnings
}

func built(t *testing.T, b *graph.Builder) *graph.Graph {
	t.Helper()
	g, err := b.Build()
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestRoundTrip(t *testing.T) {
	for seed := range uint64(100) {
		g := graphtest.Random(seed, graphtest.Shape{Aim: graph.MaxParity, Vertices: 300, Degree: 5, Priorities: 1 << (seed % 31)})
		if again, warnings := rewritten(t, g); summary(again) != summary(g) || warnings != nil {
			t.Fatalf("seed %d: %v, and\n%s\ncame back as\n%s", seed, warnings, summary(g), summary(again))
		}
	}
}

func TestEveryAimKeepsItsWinners(t *testing.T) {
	for _, aim := range []graph.Aim{graph.Reach, graph.Safe, graph.Buchi, graph.MinParity, graph.MaxParity} {
		for seed := range uint64(200) {
			g := graphtest.Random(seed, graphtest.Shape{Aim: aim, Vertices: 10, Degree: 3, Priorities: 5, DeadEnds: true})
			again, warnings := rewritten(t, g)
			if !slices.Equal(graphtest.Winners(again), graphtest.Winners(g)) {
				t.Fatalf("seed %d: other winners in\n%s\nthan in\n%s", seed, summary(again), graphtest.Describe(g))
			}
			if warnings == nil && (aim != graph.MaxParity || summary(again) != summary(g)) {
				t.Fatalf("seed %d: no warning for\n%s", seed, graphtest.Describe(g))
			}
		}
	}
}

func TestWriteSaysWhatItChanges(t *testing.T) {
	named := graph.NewBuilder(graph.MaxParity, "Ann", "Bob")
	named.Describe("A title", "")
	named.SetStart(1)
	named.Add(graph.First, 4, 0, 1)
	named.SetName(`say "a;b"`)
	named.SetLabel("lost")
	named.Add(graph.Second, 7)
	named.SetName(`/\ \\ \`)
	gaps, _, err := readFrom(t.Context(), pipe(`9 1 0 4; 4 2 1 9 "four";`), standard)
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		g        *graph.Graph
		want     string
		warnings []string
	}{
		{built(t, named), `parity 1;
start 1;
0 4 0 0,1 "say 'a;b'";
1 0 1 1 "/\ \\\ \\";
`, []string{"no move", `"Ann" is 0`, "title", "labels", "apostrophe"}},
		{gaps, "parity 1;\n0 2 1 1 \"four\";\n1 1 0 0 \"9\";\n", []string{"numbered again"}},
	} {
		var text strings.Builder
		warnings, err := Write(&text, c.g)
		if err != nil || text.String() != c.want || !slices.EqualFunc(warnings, c.warnings, strings.Contains) {
			t.Errorf("got %v, %q and\n%s\nwant %q and\n%s", err, warnings, &text, c.warnings, c.want)
		}
	}
}

func TestWriteRefuses(t *testing.T) {
	highest := graph.NewBuilder(graph.MinParity, even, odd)
	highest.Add(graph.First, math.MaxUint64, 0)
	for want, g := range map[string]*graph.Graph{
		"chance":   graphtest.Random(1, graphtest.Shape{Aim: graph.Reach, Least: 50, Vertices: 50, Degree: 2, Chance: true}),
		"too high": built(t, highest),
	} {
		var text strings.Builder
		if _, err := Write(&text, g); err == nil || !strings.Contains(err.Error(), want) || text.Len() > 0 {
			t.Errorf("got %v after %d bytes, want %s", err, text.Len(), want)
		}
	}
}

func TestWritePassesOnAFailure(t *testing.T) {
	r, w := io.Pipe()
	_ = r.Close()
	for _, n := range []int{1, 20_000} {
		g := graphtest.Random(1, graphtest.Shape{Aim: graph.MaxParity, Least: n, Vertices: n, Degree: 2})
		if _, err := Write(w, g); !errors.Is(err, io.ErrClosedPipe) {
			t.Errorf("%d vertices: %v", n, err)
		}
	}
}
