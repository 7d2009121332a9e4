package proof_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/zermelo-solver/zermelo/game"
	"github.com/zermelo-solver/zermelo/internal/movegraph"
	"github.com/zermelo-solver/zermelo/internal/proof"
	"github.com/zermelo-solver/zermelo/internal/solve/plain"
	"github.com/zermelo-solver/zermelo/internal/source"
)

func randomGraph(seed uint64) *movegraph.Graph {
	r := rand.New(rand.NewPCG(seed, 0))
	g := &movegraph.Graph{Names: strings.Split("abcd"[:1+r.IntN(4)], ""), Misere: seed%2 == 1}
	n := int32(len(g.Names))
	arrows := make([]movegraph.Arrow, r.IntN(7))
	for i := range arrows {
		arrows[i] = movegraph.Arrow{From: r.Int32N(n), To: r.Int32N(n)}
	}
	g.Start, g.Moves = r.Int32N(n), movegraph.NewArrows(int(n), arrows)
	return g
}

func checkLabels(t *testing.T, g *movegraph.Graph, outcomes []game.Outcome, rank func(v int) int) proof.Verdict {
	t.Helper()
	var labels []proof.Label
	for v, name := range g.Names {
		labels = append(labels, proof.Label{Vertex: name, Outcome: &outcomes[v]})
		if outcomes[v] != game.Draw {
			labels[v].Rank = new(rank(v))
		}
	}
	var text strings.Builder
	if err := proof.Write(&text, proof.Claim{Outcome: outcomes[g.Start].String()}, slices.Values(labels)); err != nil {
		t.Fatal(err)
	}
	verdict, err := proof.CheckLabels(t.Context(), g, source.Text{Body: text.String()})
	if err != nil {
		t.Fatal(err)
	}
	return verdict
}

// Of all the labellings of a graph, only the true one passes, whatever the ranks.
func TestOnlyTheTrueLabellingHolds(t *testing.T) {
	for seed := range uint64(100) {
		g, r := randomGraph(seed), rand.New(rand.NewPCG(seed, 1))
		truth := plain.LabelGraph(g)
		plies := func(v int) int { return int(truth.Plies[v]) }
		for code := range int(math.Pow(3, float64(len(g.Names)))) {
			outcomes := make([]game.Outcome, len(g.Names))
			for v := range outcomes {
				outcomes[v], code = game.Outcome(code%3-1), code/3
			}
			isTrue := slices.Equal(outcomes, truth.Outcomes)
			if verdict := checkLabels(t, g, outcomes, plies); (verdict.Reason == "") != isTrue {
				t.Fatalf("seed %d: %v gets %q, and the truth is %v", seed, outcomes, verdict.Reason, truth.Outcomes)
			}
			if !isTrue && checkLabels(t, g, outcomes, func(int) int { return r.IntN(4) }).Reason == "" {
				t.Fatalf("seed %d: %v passes, and the truth is %v", seed, outcomes, truth.Outcomes)
			}
		}
	}
}

func TestFalseLabellings(t *testing.T) {
	g := &movegraph.Graph{Names: []string{"a", "b"}, Moves: movegraph.NewArrows(2, []movegraph.Arrow{{From: 0, To: 1}, {From: 1, To: 0}})}
	const a, b = `{"vertex":"a","outcome":"draw"}`, `{"vertex":"b","outcome":"draw"}`
	for lines, want := range map[string]string{
		a + "\n" + b:                     "the claim is win, but the steps come to draw",
		a:                                "the proof has no line for this vertex",
		a + "\n" + a:                     "the proof has two lines for this vertex",
		`{"vertex":"c"}`:                 `the game has no vertex "c"`,
		`{"vertex":"a"}`:                 "a line needs an outcome",
		`{"vertex":"a","outcome":"win"}`: "a line needs an outcome, and a rank",
		// Without ranks, the three rules would let a cycle be won.
		`{"vertex":"a","outcome":"win","rank":1}` + "\n" + `{"vertex":"b","outcome":"loss","rank":0}`: `the move to "a" does not lead to a win of lower rank`,
	} {
		verdict, err := proof.CheckLabels(t.Context(), g, source.Text{Body: `{"zermelo_proof":1,"claim":{"outcome":"win"}}` + "\n" + lines})
		if err != nil || !strings.Contains(verdict.Reason, want) {
			t.Errorf("%s: %q, %v; want %q", lines, verdict.Reason, err, want)
		}
	}
}
