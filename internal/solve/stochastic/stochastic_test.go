package stochastic

import (
	"context"
	"errors"
	"math"
	"slices"
	"testing"

	"github.com/zermelo-solver/zermelo/graph"
	"github.com/zermelo-solver/zermelo/internal/fault"
	"github.com/zermelo-solver/zermelo/internal/graphtest"
	"github.com/zermelo-solver/zermelo/internal/stoptest"
	"github.com/zermelo-solver/zermelo/rat"
)

func mustSolve(tb testing.TB, g *graph.Graph, traced bool) *Solution {
	tb.Helper()
	s, err := solve(tb.Context(), g, traced)
	if err != nil {
		tb.Fatal(err)
	}
	return s
}

func same(xs, ys []rat.Rat) bool { return slices.EqualFunc(xs, ys, rat.Rat.Equal) }

func smallGames(seed uint64) []*graph.Graph {
	shape := graphtest.Shape{Aim: []graph.Aim{graph.Reach, graph.Safe}[seed%2], Vertices: 8, Degree: 3, DeadEnds: true, Chance: true}
	return []*graph.Graph{graphtest.Random(seed, shape), tangle(seed, 7, 2)}
}

func TestSolveMatchesBruteForce(t *testing.T) {
	for seed := range uint64(600) {
		for _, g := range smallGames(seed) {
			want := bruteForce(g)
			for _, traced := range []bool{false, true} {
				s := mustSolve(t, g, traced)
				if !same(s.Values, want) {
					t.Fatalf("seed %d, traced %t: values = %v, want %v, in\n%s", seed, traced, s.Values, want, graphtest.Describe(g))
				}
				checkMoves(t, g, s)
				if !same(assured(g, graph.First, s.Moves), want) || !same(assured(g, graph.Second, s.Moves), want) {
					t.Fatalf("seed %d, traced %t: moves %v do not assure %v, in\n%s", seed, traced, s.Moves, want, graphtest.Describe(g))
				}
			}
		}
	}
}

func checkMoves(t *testing.T, g *graph.Graph, s *Solution) {
	t.Helper()
	for v := range graph.Vertex(g.NumVertices()) {
		options := g.Successors(v)
		if g.Owner(v) == graph.Chance || len(options) == 0 {
			options = []graph.Vertex{graph.None}
		}
		if !slices.Contains(options, s.Moves[v]) {
			t.Fatalf("the move from %d is %d, in\n%s", v, s.Moves[v], graphtest.Describe(g))
		}
	}
}

func TestEachRoundHasWhatItsStrategyAssures(t *testing.T) {
	improved := 0
	for seed := range uint64(300) {
		g := tangle(seed, 9, 2)
		s := mustSolve(t, g, true)
		for i, round := range s.Rounds {
			moves := slices.Clone(round.Moves)
			for v, move := range moves {
				if move == graph.None {
					moves[v] = s.Moves[v]
				}
			}
			if want := assured(g, graph.First, moves); !same(round.Chances, want) {
				t.Fatalf("seed %d: round %d has %v, want %v", seed, i, round.Chances, want)
			}
			improved += min(i, 1)
		}
	}
	if improved == 0 {
		t.Error("no game took a second round")
	}
}

// valueIteration returns the chances of reaching a target within many moves.
func valueIteration(g *graph.Graph) []float64 {
	x := make([]float64, g.NumVertices())
	for change := 1.0; change > 1e-13; {
		change = 0
		for v := range graph.Vertex(len(x)) {
			next, old := gather(x, g.Successors(v)), x[v]
			switch {
			case g.Marked(v):
				x[v] = 1
			case g.Owner(v) == graph.First:
				x[v] = slices.Max(next)
			case g.Owner(v) == graph.Second:
				x[v] = slices.Min(next)
			default:
				x[v] = 0
				for i, p := range g.Probabilities(v) {
					x[v] += p.Float64() * next[i]
				}
			}
			change = max(change, x[v]-old)
		}
	}
	return x
}

func TestSolveMatchesValueIteration(t *testing.T) {
	games := []*graph.Graph{lake(12, 8), pig(10, 0, 2, 3, 4, 5, 6), layers(30, 30), tug(30)}
	for seed := range uint64(10) {
		games = append(games, tangle(seed, 400, 5))
	}
	for i, g := range games {
		s := mustSolve(t, g, false)
		checkMoves(t, g, s)
		for v, want := range valueIteration(g) {
			if got := s.Values[v].Float64(); math.Abs(got-want) > 1e-8 {
				t.Fatalf("game %d: vertex %d has the value %v, want %v", i, v, got, want)
			}
		}
	}
}

func TestGamblersRuin(t *testing.T) {
	const goal = 200
	fair, biased := mustSolve(t, ruin(goal, rat.New(1, 2)), false), mustSolve(t, ruin(goal, rat.New(18, 37)), false)
	powers := []rat.Rat{one}
	for k := range goal {
		powers = append(powers, powers[k].Mul(rat.New(19, 18)))
	}
	for k := 1; k < goal; k++ {
		if got, want := fair.Values[k+1], rat.New(int64(k), goal); !got.Equal(want) {
			t.Fatalf("%d coins at fair odds: %v, want %v", k, got, want)
		}
		if got, want := biased.Values[k+1], one.Sub(powers[k]).Quo(one.Sub(powers[goal])); !got.Equal(want) {
			t.Fatalf("%d coins at roulette: %v, want %v", k, got, want)
		}
	}
}

// Neller and Presser (2004) solve Piglet to two points by hand.
func TestPiglet(t *testing.T) {
	for _, traced := range []bool{false, true} {
		if got := mustSolve(t, pig(2, 0, 1), traced).Values[start]; !got.Equal(rat.New(4, 7)) {
			t.Errorf("traced %t: the value is %v, want 4/7", traced, got)
		}
	}
}

func TestValuesOfSafetyAreThoseOfReachabilityTurnedRound(t *testing.T) {
	for seed := range uint64(10) {
		g := tangle(seed, 200, 5)
		b := graph.NewBuilder(graph.Safe, "Min", "Max")
		for v := range graph.Vertex(g.NumVertices()) {
			if g.Owner(v) == graph.Chance {
				b.Chance(g.Successors(v), g.Probabilities(v))
			} else {
				b.Add(g.Owner(v).Opponent(), 0, g.Successors(v)...)
			}
			if !g.Marked(v) {
				b.Mark()
			}
		}
		turned, err := b.Build()
		if err != nil {
			t.Fatal(err)
		}
		reach := mustSolve(t, g, true)
		for v, value := range mustSolve(t, turned, false).Values {
			if !value.Add(reach.Values[v]).Equal(one) {
				t.Fatalf("seed %d: vertex %d has the values %v and %v", seed, v, value, reach.Values[v])
			}
		}
	}
}

func TestSolveRefusesLongFractions(t *testing.T) {
	tiny, _ := rat.Parse("1e-900")
	path := unfold(0, func(m *maker[int], v int) {
		next := won
		if v < 20 {
			next = m.at(v + 1)
		}
		m.Chance([]graph.Vertex{next, lost}, []rat.Rat{tiny, one.Sub(tiny)})
	})
	for name, g := range map[string]*graph.Graph{"path": path, "ruin": ruin(60, tiny)} {
		_, err := Solve(t.Context(), g)
		if refusal, ok := errors.AsType[*fault.Error](err); !ok || !refusal.Limit {
			t.Errorf("%s: the error is %v, want a limit", name, err)
		}
	}
}

// Floats take the two gambles for equal, and the one listed first is the worse.
func TestFloatsDoNotDecide(t *testing.T) {
	tiny, _ := rat.Parse("1e-40")
	third := rat.New(1, 3)
	g := unfold(0, func(m *maker[int], v int) {
		if v == 0 {
			m.Add(graph.First, 0, start, m.at(1), m.at(2))
			return
		}
		edge := tiny.Mul(rat.Int(int64(v)))
		m.Chance([]graph.Vertex{won, lost, start}, []rat.Rat{third.Add(edge), third.Sub(edge), third})
	})
	s, want := mustSolve(t, g, false), rat.New(1, 2).Add(tiny.Mul(rat.Int(3)))
	if s.Moves[start] != start+2 || !s.Values[start].Equal(want) {
		t.Errorf("the move to %d gives %v, want that to %d and %v", s.Moves[start], s.Values[start], start+2, want)
	}
}

// Each pass of settleSure drops one rung of this ladder, so it gives up.
func TestSureWinsAreFoundBesideALongLadder(t *testing.T) {
	const rungs = 50
	g := unfold(0, func(m *maker[int], v int) {
		switch {
		case v == 0:
			m.Add(graph.First, 0, start, m.at(1), m.at(-1))
		case v < 0:
			m.roll(start, won)
		case v > 2*rungs:
			m.roll(won, lost)
		case v%2 == 1:
			m.Add(graph.First, 0, m.at(v), m.at(v+1))
		default:
			m.roll(won, m.at(v+1))
		}
	})
	s := mustSolve(t, g, false)
	if want := one.Sub(rat.New(1, 2<<rungs)); !s.Values[start].Equal(one) || s.Moves[start] != start+2 || !s.Values[start+1].Equal(want) {
		t.Errorf("the values are %v and the move is to %d", s.Values[start:start+2], s.Moves[start])
	}
}

func TestSolveStopsAtAnyPoint(t *testing.T) {
	for i, g := range []*graph.Graph{pig(2, 0, 1), tangle(1, 100, 3), layers(10, 10)} {
		want := mustSolve(t, g, false).Values
		for looks := 0; ; looks += 1 + looks/10 {
			s, err := Solve(stoptest.After(t.Context(), looks), g)
			if err == nil && looks > 0 && same(s.Values, want) {
				break
			}
			if !errors.Is(err, context.Canceled) {
				t.Fatalf("game %d, after %d looks: the error is %v", i, looks, err)
			}
		}
	}
}
