package graph_test

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/zermelo-solver/zermelo/graph"
	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/graphtest"
	"github.com/zermelo-solver/zermelo/rat"
)

func build(t *testing.T, aim graph.Aim, add func(*graph.Builder)) *graph.Graph {
	t.Helper()
	b := graph.NewBuilder(aim, "Ann", "Bob")
	add(b)
	g, err := b.Build()
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func loop(b *graph.Builder) { b.Add(graph.First, 0, 0) }

func chance(b *graph.Builder, probabilities ...int64) {
	var shares []rat.Rat
	for _, p := range probabilities {
		shares = append(shares, rat.Int(p))
	}
	b.Chance(make([]graph.Vertex, len(shares)), shares)
}

func TestBuilderMistakes(t *testing.T) {
	for _, c := range []struct {
		want string
		add  func(*graph.Builder)
	}{
		{"at least one vertex", func(*graph.Builder) {}},
		{"player 0 or 1, not 2", func(b *graph.Builder) { b.Add(2, 0, 0); b.SetID(-1) }},
		{"player 0 or 1, not -1", func(b *graph.Builder) { b.Add(graph.Chance, 0, 0) }},
		{"no vertex has been added", (*graph.Builder).Mark},
		{"cannot be negative", func(b *graph.Builder) { loop(b); b.SetID(-1) }},
		{"just one label", func(b *graph.Builder) { loop(b); b.SetLabel("a"); b.SetLabel("b") }},
		{"in UTF-8", func(b *graph.Builder) { loop(b); b.SetName("\xff") }},
		{"leads to vertex -1", func(b *graph.Builder) { b.Add(graph.First, 0, graph.None) }},
		{"starts at vertex 1", func(b *graph.Builder) { loop(b); b.SetStart(1) }},
		{"needs a name", func(b *graph.Builder) { loop(b); b.SetName("a"); loop(b) }},
		{`two vertices are called "a"`, func(b *graph.Builder) { loop(b); b.SetName("a"); loop(b); b.SetName("a") }},
		{"sum to 2", func(b *graph.Builder) { chance(b, 1, 1) }},
		{"probability cannot be negative", func(b *graph.Builder) { chance(b, 2, -1) }},
		{"1 move and 0 probabilities", func(b *graph.Builder) { b.Chance([]graph.Vertex{0}, nil) }},
		{"has been used", func(b *graph.Builder) { loop(b); _, _ = b.Build(); b.Grow(1, 1); loop(b) }},
	} {
		b := graph.NewBuilder(graph.Reach, "Ann", "Bob")
		c.add(b)
		if g, err := b.Build(); g != nil || err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %s", err, c.want)
		}
	}
	parity := graph.NewBuilder(graph.MaxParity, "Ann", "Bob")
	chance(parity, 1)
	for want, b := range map[string]*graph.Builder{
		"no aim": graph.NewBuilder("win", "Ann", "Bob"), "two players": graph.NewBuilder(graph.Safe, "Ann", "Ann"), "chance goes only": parity,
	} {
		if err := b.Err(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestABadIDIsBlamedOnTheVertexAsAdded(t *testing.T) {
	for _, c := range []struct {
		ids        []graph.Vertex
		item, part int
	}{{[]graph.Vertex{7, 3, 7}, 2, fault.NoItem}, {[]graph.Vertex{7, 5, 4}, 0, 1}, {[]graph.Vertex{0, 1, 2}, 0, 0}} {
		b := graph.NewBuilder(graph.Reach, "Ann", "Bob")
		for _, id := range c.ids {
			b.Add(graph.First, 0, 7, 3)
			b.SetID(id)
		}
		_, err := b.Build()
		if e, ok := errors.AsType[*fault.ItemError](err); !ok || e.Item != c.item || e.Part != c.part {
			t.Errorf("ids %v: got %#v", c.ids, err)
		}
	}
}

// addShuffled adds the vertices of g in a random order, with ids so far apart.
func addShuffled(b *graph.Builder, g *graph.Graph, seed uint64, spacing graph.Vertex) {
	b.SetStart(g.Start() * spacing)
	for _, i := range rand.New(rand.NewPCG(seed, 1)).Perm(g.NumVertices()) {
		v := graph.Vertex(i)
		successors := slices.Clone(g.Successors(v))
		for i := range successors {
			successors[i] *= spacing
		}
		if g.Owner(v) == graph.Chance {
			b.Chance(successors, g.Probabilities(v))
		} else {
			b.Add(g.Owner(v), g.Priority(v), successors...)
		}
		if g.Marked(v) {
			b.Mark()
		}
		b.SetID(v * spacing)
		b.SetName(fmt.Sprint("name ", v))
		b.SetLabel(fmt.Sprint("label ", v))
	}
}

func TestBuildSortsByID(t *testing.T) {
	for seed := range uint64(200) {
		want := graphtest.Random(seed, graphtest.Shape{Aim: graph.Reach, Vertices: 20, Degree: 3, Priorities: 999, DeadEnds: true, Chance: true})
		want = want.WithStart(graph.Vertex(want.NumVertices() - 1))
		spacing := []graph.Vertex{1, 3, 100_000_000}[seed%3]
		g := build(t, graph.Reach, func(b *graph.Builder) { b.Describe("title", "comment"); addShuffled(b, want, seed, spacing) })
		if graphtest.Describe(g) != graphtest.Describe(want) || g.Start() != want.Start() || g.Title() != "title" || g.Comment() != "comment" {
			t.Fatalf("seed %d: got\n%s\nwant\n%s", seed, graphtest.Describe(g), graphtest.Describe(want))
		}
		for v := range graph.Vertex(g.NumVertices()) {
			id, name := int(v*spacing), fmt.Sprint("name ", v)
			if g.ID(v) != id || g.ByID(id) != v || g.Name(v) != name || g.ByName(name) != v || g.Label(v) != fmt.Sprint("label ", v) {
				t.Fatalf("seed %d: vertex %d has id %d, name %q and label %q", seed, v, g.ID(v), g.Name(v), g.Label(v))
			}
		}
	}
}

func TestIDsServeAsNames(t *testing.T) {
	g := build(t, graph.Reach, func(b *graph.Builder) { loop(b); loop(b); b.SetID(5); loop(b) })
	for name, want := range map[string]graph.Vertex{
		"0": 0, "2": 1, "5": 2, "1": graph.None, "6": graph.None, "-1": graph.None, "05": graph.None, "4294967301": graph.None, "": graph.None,
	} {
		if got := g.ByName(name); got != want || got != graph.None && g.Name(got) != name {
			t.Errorf("ByName(%q) = %d, want %d", name, got, want)
		}
	}
}

func TestPrioritiesOfEveryWidth(t *testing.T) {
	for _, priorities := range [][]uint64{
		{0, 255}, {255, 256, 1}, {256}, {1, math.MaxUint32, math.MaxUint32 + 1, 2}, {math.MaxUint64, 300}, {3, math.MaxUint64},
	} {
		g := build(t, graph.MaxParity, func(b *graph.Builder) {
			for i, p := range priorities {
				b.Grow(i, i)
				b.Add(graph.First, p, 0)
			}
		})
		for v, want := range priorities {
			if got := g.Priority(graph.Vertex(v)); got != want {
				t.Errorf("priority %d of %v came back as %d", v, priorities, got)
			}
		}
	}
}

func TestChanceDropsImpossibleMoves(t *testing.T) {
	g := build(t, graph.Safe, func(b *graph.Builder) { loop(b); chance(b, 0, 1, 0) })
	if p := g.Probabilities(1); !g.HasChance() || g.NumEdges() != 2 || len(p) != 1 || !p[0].Equal(rat.Int(1)) {
		t.Errorf("got\n%s", graphtest.Describe(g))
	}
	if _, err := g.WithAim(graph.Buchi); err == nil {
		t.Error("chance went with the aim buchi")
	}
}

func TestWithAimLeavesTheOriginal(t *testing.T) {
	g := build(t, graph.Reach, func(b *graph.Builder) { loop(b); b.Mark(); loop(b) })
	other, err := g.WithAim(graph.Buchi, 1)
	if err != nil || other.Aim() != graph.Buchi || other.Marked(0) || !other.Marked(1) {
		t.Errorf("got %v and\n%s", err, graphtest.Describe(other))
	}
	if g.Aim() != graph.Reach || !g.Marked(0) || g.Marked(1) {
		t.Errorf("the original became\n%s", graphtest.Describe(g))
	}
	if _, err := g.WithAim("win"); err == nil {
		t.Error("an unknown aim was taken")
	}
}
