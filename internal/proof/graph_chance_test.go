package proof_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/zermelo-solver/zermelo/graph"
	"github.com/zermelo-solver/zermelo/internal/graphtest"
	"github.com/zermelo-solver/zermelo/internal/winning"
	"github.com/zermelo-solver/zermelo/rat"
)

// odds returns the first player's chance from each vertex when every move is fixed.
// It takes the vertices out of the Markov chain one by one.
func odds(g *graph.Graph, moves []graph.Vertex) []rat.Rat {
	n, one := g.NumVertices(), rat.Int(1)
	rows := make([][]rat.Rat, n) // the chance of each vertex coming next, then of each player's win
	for v := range graph.Vertex(n) {
		rows[v] = make([]rat.Rat, n+2)
		switch winner, ended := ending(g, v, moves[v]); {
		case ended:
			rows[v][n+int(winner)] = one
		case g.Owner(v) == graph.Chance:
			for i, w := range g.Successors(v) {
				rows[v][w] = rows[v][w].Add(g.Probabilities(v)[i])
			}
		default:
			rows[v][moves[v]] = one
		}
	}
	for v, row := range rows {
		leave := one.Sub(row[v])
		row[v] = rat.Rat{}
		if leave.IsZero() { // play never ends
			leave, row[n+1-slices.Index(aims, g.Aim())] = one, one
		}
		for w := range row {
			row[w] = row[w].Quo(leave)
		}
		for _, other := range rows {
			for w := range row {
				other[w] = other[w].Add(other[v].Mul(row[w]))
			}
			other[v] = rat.Rat{}
		}
	}
	values := make([]rat.Rat, n)
	for v, row := range rows {
		values[v] = row[n]
	}
	return values
}

// assured returns the values that p's moves make sure of against every positional reply.
func assured(g *graph.Graph, p graph.Player, moves []graph.Vertex) (worst []rat.Rat) {
	for play := range replies(g, p, moves) {
		values := odds(g, play)
		if worst == nil {
			worst = values
		}
		for v, value := range values {
			if value.Cmp(worst[v]) < 0 == (p == graph.First) {
				worst[v] = value
			}
		}
	}
	return worst
}

func sameValues(a, b []rat.Rat) bool { return slices.EqualFunc(a, b, rat.Rat.Equal) }

// rivals returns values that are near to those given: with one changed, or all that equal it.
func rivals(values []rat.Rat) [][]rat.Rat {
	all := [][]rat.Rat{values}
	for v, old := range values {
		for _, changed := range []rat.Rat{rat.Int(0), rat.Int(1), old.Add(rat.New(1, 7)), old.Sub(rat.New(1, 7))} {
			one, level := slices.Clone(values), slices.Clone(values)
			one[v] = changed
			for w := range level {
				if level[w].Equal(old) {
					level[w] = changed
				}
			}
			all = append(all, one, level)
		}
	}
	return all
}

func TestJustTheTrueValuesAndOptimalMovesHold(t *testing.T) {
	stalled := 0
	for seed := range uint64(300) {
		g := graphtest.Random(seed, graphtest.Shape{Aim: aims[seed%2], Vertices: 6, Degree: 3, DeadEnds: true, Chance: true})
		if !g.HasChance() {
			continue
		}
		held := 0
		for moves := range choices(g, func(v graph.Vertex) []graph.Vertex { return edgesOrNone(g, v) }) {
			least, most := assured(g, graph.First, moves), assured(g, graph.Second, moves)
			for _, values := range append(rivals(least), rivals(most)...) {
				reason := reasonAgainst(t, g, &winning.Solution{Values: values, Moves: moves})
				if (reason == "") != (sameValues(values, least) && sameValues(values, most)) {
					t.Fatalf("seed %d: %v by %v gets %q, and they assure %v to %v in\n%s", seed, values, moves, reason, least, most, graphtest.Describe(g))
				}
				if reason == "" {
					held++
				} else if strings.Contains(reason, "no progress") {
					stalled++
				}
			}
		}
		if held == 0 {
			t.Fatalf("seed %d: no solution holds in\n%s", seed, graphtest.Describe(g))
		}
	}
	if stalled == 0 {
		t.Error("no wrong fixed point was tried")
	}
}
