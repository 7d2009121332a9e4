package notation

import (
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/zermelo-solver/zermelo/graph"
	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/graphtest"
	"github.com/zermelo-solver/zermelo/internal/source"
	"github.com/zermelo-solver/zermelo/rat"
)

// checkRoundTrip writes g and reads it back. Only a warning excuses a difference.
func checkRoundTrip(t *testing.T, g *graph.Graph) (written string, warnings []string) {
	t.Helper()
	var out strings.Builder
	warnings, err := WriteOwned(&out, g)
	if err != nil {
		t.Fatal(err)
	}
	text, err := source.Decode("g", []byte(out.String()))
	if err != nil {
		t.Fatal(err)
	}
	again, _, err := ReadOwned(t.Context(), text)
	if err != nil || !DetectOwned(text) || again.NumEdges() != g.NumEdges() || warnings == nil && spelt(again) != spelt(g) {
		t.Fatalf("%s is written as\n%s\nwhich gives the error %v, or another game", spelt(g), &out, err)
	}
	return out.String(), warnings
}

func TestOwnedRoundTrip(t *testing.T) {
	for _, shape := range []graphtest.Shape{
		{Aim: graph.Reach, Chance: true},
		{Aim: graph.Safe, Chance: true},
		{Aim: graph.Buchi},
		{Aim: graph.MaxParity, Priorities: 1000},
		{Aim: graph.MinParity, Priorities: 3},
	} {
		shape.Vertices, shape.Degree, shape.DeadEnds = 40, 3, true
		for seed := range uint64(50) {
			if _, warnings := checkRoundTrip(t, graphtest.Random(seed, shape)); warnings != nil {
				t.Errorf("seed %d of %+v: warnings %q", seed, shape, warnings)
			}
		}
	}
}

func TestWriteOwnedUsesIDsAndWarns(t *testing.T) {
	b := graph.NewBuilder(graph.Buchi, "Ann", "Bob (2)")
	b.Describe("Gaps", "Two\nlines")
	b.Add(graph.First, 3, 70, 7)
	b.SetID(7)
	b.SetLabel("way\nin")
	b.Add(graph.Second, 0)
	b.SetID(70)
	b.Mark()
	b.SetStart(70)
	g, err := b.Build()
	if err != nil {
		t.Fatal(err)
	}
	const want = `title: Gaps
players: Ann, "Bob (2)"
start: 70
buchi: 70
# Two
# lines

7 (Ann) -> 70, 7  # way in
70 ("Bob (2)")
`
	got, warnings := checkRoundTrip(t, g)
	if got != want || len(warnings) != 2 || !strings.Contains(warnings[0], "priorities") || !strings.Contains(warnings[1], "labels") {
		t.Errorf("wrote\n%swith the warnings %q, want\n%s", got, warnings, want)
	}
	g, _ = g.WithAim(graph.MinParity, 0)
	if _, warnings = checkRoundTrip(t, g); !strings.Contains(warnings[0], "marks") {
		t.Errorf("the warnings are %q, want one for the marks", warnings)
	}
}

func TestWriteOwnedMakesNoGarbagePerEdge(t *testing.T) {
	g := graphtest.Random(1, graphtest.Shape{Aim: graph.Reach, Vertices: 20000, Degree: 4})
	allocations := testing.AllocsPerRun(1, func() { _, _ = WriteOwned(io.Discard, g) })
	if int(allocations) > g.NumEdges()/20 {
		t.Errorf("%v allocations for %d edges", allocations, g.NumEdges())
	}
}

// Whatever is read is written as a file that reads as the same game.
func FuzzReadOwned(f *testing.F) {
	f.Add("title: T\nplayers: A, B\nstart: b\nreach: {a,\n \"c, d\"}\n# note\na (A) -> b, \"c, d\" # label\nb (chance) -> a 1/3, b ⅔\n\"c, d\" (B)\n")
	f.Add("players: 0, 1\nparity: min\n1. x y (0, 3) → 2；\n2 （1，0） => ∅")
	f.Add("players: A, B\nsafe:\n1 (nature) -> 1, 2\n2 (chance) -> 1 0, 2 1")
	f.Fuzz(func(t *testing.T, body string) {
		text, err := source.Decode("g", []byte(body))
		if err != nil {
			return
		}
		detected := DetectOwned(text)
		g, _, err := ReadOwned(t.Context(), text)
		switch {
		case err != nil && fault.From(err).Line == 0:
			t.Fatalf("an error without a place: %v", err)
		case err == nil && !detected:
			t.Fatal("the game is read, but not detected")
		case err == nil:
			checkRoundTrip(t, g)
		}
	})
}

// Any names survive, in each place where one is written.
func FuzzOwnedNames(f *testing.F) {
	for _, name := range []string{
		"a 1/2", "a 1", "1/2", "a/", "none", "∅", "- a", "1. a", "start here", "reach: a", "a -> b", "a→", "a-", "（a）", "a；", "{a}", "#", `"`, `\`,
		"“a”", " a ", "a  b", "chance", "Nature", "A", "a\nb", "a\xff", "\ufeff",
	} {
		f.Add(name, "a")
	}
	f.Add("\xfe", "\xff")
	f.Fuzz(func(t *testing.T, first, second string) {
		b := graph.NewBuilder(graph.Safe, first, second)
		b.Describe(first, second)
		b.Add(graph.First, 0, 0)
		b.SetName(first)
		b.SetLabel(second)
		b.Mark()
		b.Add(graph.Second, 0, 1, 0)
		b.SetName(second)
		b.Chance([]graph.Vertex{0, 1}, slices.Repeat([]rat.Rat{rat.New(1, 2)}, 2))
		b.SetName("coin")
		b.Chance([]graph.Vertex{1}, []rat.Rat{rat.Int(1)})
		b.SetName("sure")
		b.SetStart(0)
		if g, err := b.Build(); err == nil {
			checkRoundTrip(t, g)
		}
	})
}
