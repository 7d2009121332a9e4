package proof_test

import (
	"context"
	"errors"
	"iter"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/zermelo-solver/zermelo/graph"
	"github.com/zermelo-solver/zermelo/internal/graphtest"
	"github.com/zermelo-solver/zermelo/internal/proof"
	"github.com/zermelo-solver/zermelo/internal/winning"
)

var aims = []graph.Aim{graph.Reach, graph.Safe, graph.Buchi, graph.MaxParity, graph.MinParity}

// choices yields, in one slice, each way to pick an option for every vertex.
func choices[T any](g *graph.Graph, options func(graph.Vertex) []T) iter.Seq[[]T] {
	return func(yield func([]T) bool) {
		picked := make([]T, g.NumVertices())
		var pick func(v graph.Vertex) bool
		pick = func(v graph.Vertex) bool {
			if int(v) == len(picked) {
				return yield(picked)
			}
			for _, picked[v] = range options(v) {
				if !pick(v + 1) {
					return false
				}
			}
			return true
		}
		pick(0)
	}
}

func edgesOrNone(g *graph.Graph, v graph.Vertex) []graph.Vertex {
	if g.Owner(v) == graph.Chance || len(g.Successors(v)) == 0 {
		return []graph.Vertex{graph.None}
	}
	return slices.Compact(slices.Sorted(slices.Values(g.Successors(v))))
}

// replies yields each positional play of the game in which p keeps to moves.
func replies(g *graph.Graph, p graph.Player, moves []graph.Vertex) iter.Seq[[]graph.Vertex] {
	return choices(g, func(v graph.Vertex) []graph.Vertex {
		if g.Owner(v) == p {
			return moves[v : v+1]
		}
		return edgesOrNone(g, v)
	})
}

// ending returns who has won once play is at v, if anyone. A move that is no edge loses.
func ending(g *graph.Graph, v, move graph.Vertex) (winner graph.Player, ended bool) {
	switch {
	case g.Aim() == graph.Reach && g.Marked(v):
		return graph.First, true
	case g.Aim() == graph.Safe && !g.Marked(v):
		return graph.Second, true
	}
	return g.Owner(v).Opponent(), g.Owner(v) != graph.Chance && !slices.Contains(g.Successors(v), move)
}

func playOut(g *graph.Graph, moves []graph.Vertex, v graph.Vertex) graph.Player {
	var play []graph.Vertex
	for ; !slices.Contains(play, v); v = moves[v] {
		if winner, ended := ending(g, v, moves[v]); ended {
			return winner
		}
		play = append(play, v)
	}
	cycle := play[slices.Index(play, v):]
	var priorities []uint64
	for _, w := range cycle {
		priorities = append(priorities, g.Priority(w))
	}
	switch aim := g.Aim(); {
	case aim == graph.MaxParity:
		return graph.Player(slices.Max(priorities) % 2)
	case aim == graph.MinParity:
		return graph.Player(slices.Min(priorities) % 2)
	case aim == graph.Safe, aim == graph.Buchi && slices.ContainsFunc(cycle, g.Marked):
		return graph.First
	}
	return graph.Second
}

func beatsEveryReply(g *graph.Graph, s *winning.Solution) bool {
	for v, winner := range s.Winners {
		for moves := range replies(g, winner, s.Moves) {
			if playOut(g, moves, graph.Vertex(v)) != winner {
				return false
			}
		}
	}
	return true
}

// claims yields every way to name winners and give them an edge, or one stray move.
func claims(g *graph.Graph, stray graph.Vertex) iter.Seq[*winning.Solution] {
	return func(yield func(*winning.Solution) bool) {
		for winners := range choices(g, func(graph.Vertex) []graph.Player { return []graph.Player{graph.First, graph.Second} }) {
			for moves := range choices(g, func(v graph.Vertex) []graph.Vertex {
				if g.Owner(v) != winners[v] {
					return []graph.Vertex{stray}
				}
				return append(edgesOrNone(g, v), stray)
			}) {
				if !yield(&winning.Solution{Winners: winners, Moves: moves}) {
					return
				}
			}
		}
	}
}

func reasonAgainst(t *testing.T, g *graph.Graph, s *winning.Solution) string {
	t.Helper()
	verdict, err := proof.CheckSolution(t.Context(), g, s)
	if err != nil {
		t.Fatal(err)
	}
	return verdict.Reason
}

func TestJustTheWinningStrategiesHold(t *testing.T) {
	for _, aim := range aims {
		for seed := range uint64(150) {
			g := graphtest.Random(seed, graphtest.Shape{Aim: aim, Vertices: 5, Degree: 3, Priorities: 6, DeadEnds: true})
			held := 0
			for s := range claims(g, graph.Vertex(seed%4)-1) {
				reason := reasonAgainst(t, g, s)
				if (reason == "") != beatsEveryReply(g, s) {
					t.Fatalf("seed %d: %v gets %q in\n%s", seed, *s, reason, graphtest.Describe(g))
				}
				if reason == "" {
					held++
				}
			}
			if held == 0 {
				t.Fatalf("seed %d: no solution holds in\n%s", seed, graphtest.Describe(g))
			}
		}
	}
}

// Some ranks make a solution hold just if it is right.
func TestRanksProveJustTheWinningStrategies(t *testing.T) {
	for seed := range uint64(100) {
		seeker := graph.Player(seed % 2)
		g := graphtest.Random(seed, graphtest.Shape{Aim: aims[seeker], Vertices: 3, Degree: 2, DeadEnds: true})
		for s := range claims(g, graph.None) {
			held := false
			for s.Ranks = range choices(g, func(graph.Vertex) []int32 { return []int32{winning.NoRank, 0, 1, 2} }) {
				held = held || reasonAgainst(t, g, s) == ""
			}
			if held != beatsEveryReply(g, s) {
				t.Fatalf("seed %d: %v and %v hold: %t, in\n%s", seed, s.Winners, s.Moves, held, graphtest.Describe(g))
			}
		}
	}
}

// solitaire returns a game in which Odd makes every move, and the claim that Even wins it all.
func solitaire(t *testing.T, aim graph.Aim, n int, vertex func(v graph.Vertex) (uint64, []graph.Vertex)) (*graph.Graph, *winning.Solution) {
	t.Helper()
	b := graph.NewBuilder(aim, "Even", "Odd")
	for v := range graph.Vertex(n) {
		priority, successors := vertex(v)
		b.Add(graph.Second, priority, successors...)
	}
	g, err := b.Build()
	if err != nil {
		t.Fatal(err)
	}
	return g, &winning.Solution{Winners: make([]graph.Player, n), Moves: slices.Repeat([]graph.Vertex{graph.None}, n)}
}

// topsACycle reports whether a walk from top comes back without meeting a priority that outranks it.
func topsACycle(g *graph.Graph, top graph.Vertex) bool {
	seen := map[graph.Vertex]bool{}
	for queue := []graph.Vertex{top}; len(queue) > 0; queue = queue[1:] {
		for _, w := range g.Successors(queue[0]) {
			if !seen[w] && (g.Priority(w) == g.Priority(top) || g.Priority(w) < g.Priority(top) == (g.Aim() == graph.MaxParity)) {
				seen[w], queue = true, append(queue, w)
			}
		}
	}
	return seen[top]
}

// Mending one losing cycle at a time leads through games in which they are ever rarer.
func TestEveryLosingCycleIsFound(t *testing.T) {
	for seed := range uint64(200) {
		r, aim := rand.New(rand.NewPCG(seed, 0)), aims[3+seed%2]
		n := 1 + r.IntN(60)
		priorities, edges := make([]uint64, n), make([][]graph.Vertex, n)
		for v := range n {
			priorities[v] = r.Uint64() >> []int{0, 58, 61, r.IntN(64)}[seed/2%4]
			for range 1 + r.IntN(3) {
				edges[v] = append(edges[v], graph.Vertex((v+n*4+r.IntN(9)-4)%n))
			}
		}
		for {
			g, s := solitaire(t, aim, n, func(v graph.Vertex) (uint64, []graph.Vertex) { return priorities[v], edges[v] })
			var losing []string
			for v := range graph.Vertex(n) {
				if priorities[v]%2 == 1 && topsACycle(g, v) {
					losing = append(losing, g.Name(v))
				}
			}
			verdict, err := proof.CheckSolution(t.Context(), g, s)
			if err == nil && verdict.Reason == "" && losing == nil {
				break
			}
			if err != nil || !slices.Contains(losing, verdict.Vertex) {
				t.Fatalf("seed %d: %+v, %v; but losing cycles start at %v in\n%s", seed, verdict, err, losing, graphtest.Describe(g))
			}
			priorities[g.ByName(verdict.Vertex)]--
		}
	}
}

// nested has a cycle from each even vertex down to 0 and back, so that taking away the
// highest priorities frees only two vertices at a time.
func nested(t *testing.T, n int, flaw graph.Vertex) (*graph.Graph, *winning.Solution) {
	t.Helper()
	return solitaire(t, graph.MaxParity, n, func(v graph.Vertex) (uint64, []graph.Vertex) {
		successors := []graph.Vertex{min(v+1, graph.Vertex(n-1))}
		if v%2 == 0 || v == flaw {
			successors = append(successors, 0)
		}
		return uint64(v), successors
	})
}

func TestDeeplyNestedCycles(t *testing.T) {
	const n = 50_001
	if g, s := nested(t, n, graph.None); reasonAgainst(t, g, s) != "" {
		t.Error(reasonAgainst(t, g, s))
	}
	g, s := nested(t, n, 12_345)
	const want = "12345 → 0 → 1 → 2 → … 12,339 moves … → 12342 → 12343 → 12344 → 12345, whose highest priority, 12345, is odd"
	if reason := reasonAgainst(t, g, s); !strings.HasSuffix(reason, want) {
		t.Errorf("got %q, want %q", reason, want)
	}
}

func TestAStoppedCheckGivesNoVerdict(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	g, s := nested(t, 11, graph.None)
	if verdict, err := proof.CheckSolution(ctx, g, s); !errors.Is(err, context.Canceled) || verdict.Solution != nil {
		t.Errorf("got %+v, %v", verdict, err)
	}
}
