package attractor_test

import (
	"runtime"
	"slices"
	"testing"

	"github.com/zermelo-solver/zermelo/graph"
	"github.com/zermelo-solver/zermelo/internal/graphtest"
	"github.com/zermelo-solver/zermelo/internal/solve/attractor"
	"github.com/zermelo-solver/zermelo/internal/winning"
)

func solve(t *testing.T, g *graph.Graph) *winning.Solution {
	t.Helper()
	s, err := attractor.Reach(t.Context(), g)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestEveryAimMatchesItsFixedPoint(t *testing.T) {
	for _, aim := range []graph.Aim{graph.Reach, graph.Safe} {
		for seed := range uint64(1000) {
			g := graphtest.Random(seed, graphtest.Shape{Aim: aim, Vertices: 60, Degree: 3, DeadEnds: seed%2 == 0})
			s := solve(t, g)
			if want := graphtest.Winners(g); !slices.Equal(s.Winners, want) {
				t.Fatalf("seed %d: winners = %v, want %v, in\n%s", seed, s.Winners, want, graphtest.Describe(g))
			}
			if !slices.Equal(s.Ranks, graphtest.Ranks(g)) {
				t.Fatalf("seed %d: ranks = %v, want %v, in\n%s", seed, s.Ranks, graphtest.Ranks(g), graphtest.Describe(g))
			}
		}
	}
}

func TestMovesBeatEveryReply(t *testing.T) {
	for _, aim := range []graph.Aim{graph.Reach, graph.Safe} {
		for seed := range uint64(1000) {
			g := graphtest.Random(seed, graphtest.Shape{Aim: aim, Vertices: 8, Degree: 3, DeadEnds: seed%2 == 0})
			if err := graphtest.BadMoves(g, solve(t, g)); err != nil {
				t.Fatalf("seed %d: %v, in\n%s", seed, err, graphtest.Describe(g))
			}
		}
	}
}

func TestManyCoresGiveTheSameRanks(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(4))
	g := graphtest.Random(1, graphtest.Shape{Aim: graph.Reach, Least: 600_000, Vertices: 600_000, Degree: 3})
	s := solve(t, g)
	if !slices.Equal(s.Winners, graphtest.Winners(g)) {
		t.Error("the winners differ from the fixed point's")
	}
	for v, rank := range s.Ranks {
		if move := s.Moves[v]; rank > 0 && move != graph.None && s.Ranks[move] != rank-1 {
			t.Fatalf("the move from %d, of rank %d, is to rank %d", v, rank, s.Ranks[move])
		}
	}
	runtime.GOMAXPROCS(1)
	if !slices.Equal(s.Ranks, solve(t, g).Ranks) {
		t.Error("the ranks differ from those on one core")
	}
}

func TestALargeGraphMayHaveNoEdges(t *testing.T) {
	const n = 600_000
	b := graph.NewBuilder(graph.Reach, "A", "B")
	for v := range n {
		b.Grow(1, 0)
		b.Add(graph.Player(v%2), 0)
	}
	g, err := b.Build()
	if err != nil {
		t.Fatal(err)
	}
	if won := solve(t, g).Won(); won != [2]int{n / 2, n / 2} {
		t.Errorf("won = %v, want each player to win where the other is stuck", won)
	}
}
