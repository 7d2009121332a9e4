package parity

import (
	"slices"
	"testing"

	"github.com/zermelo-solver/zermelo/graph"
	"github.com/zermelo-solver/zermelo/internal/graphtest"
	"github.com/zermelo-solver/zermelo/internal/solve/attractor"
)

var aims = []graph.Aim{graph.MaxParity, graph.MinParity, graph.MaxParity, graph.Buchi}

// solutions solves g in every way. Preprocessing leaves little of a random game, so each
// algorithm also gets the whole.
func solutions(t *testing.T, g *graph.Graph) map[string]*Solution {
	t.Helper()
	all := map[string]*Solution{}
	for _, method := range []Method{Portfolio, Promotion, Improvement, Zielonka} {
		s, err := Solve(t.Context(), g, method)
		all[string(method)] = s
		if err == nil && method == Portfolio {
			all["explained"], err = Explained(t.Context(), g, 10)
		} else if err == nil {
			all[string(method)+" alone"], err = solveWhole(t.Context(), g, attractor.New(g), method.entrants()[0])
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return all
}

func TestWinnersMatchTheFixedPoint(t *testing.T) {
	for seed := range uint64(1500) {
		g := graphtest.Random(seed, graphtest.Shape{Aim: aims[seed%4], Vertices: 40, Degree: 4, Priorities: 1 + int(seed%7), DeadEnds: seed%5 == 0})
		want := graphtest.Winners(g)
		for way, s := range solutions(t, g) {
			if !slices.Equal(s.Winners, want) {
				t.Fatalf("seed %d, %s: winners = %v, want %v, in\n%s", seed, way, s.Winners, want, graphtest.Describe(g))
			}
		}
	}
}

func TestMovesBeatEveryReply(t *testing.T) {
	for seed := range uint64(1000) {
		g := graphtest.Random(seed, graphtest.Shape{Aim: aims[seed%4], Vertices: 8, Degree: 3, Priorities: 1 << (seed % 63), DeadEnds: seed%5 == 0})
		for way, s := range solutions(t, g) {
			if err := graphtest.BadMoves(g, &s.Solution); err != nil {
				t.Fatalf("seed %d, %s: %v, in\n%s", seed, way, err, graphtest.Describe(g))
			}
		}
	}
}
